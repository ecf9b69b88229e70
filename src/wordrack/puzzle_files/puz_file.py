"""Across Lite's .puz, through puzpy.

Version 1 is in Windows-1252, and version 2 in UTF-8. A square is one byte in both, so in version 2
a letter such as Ø is a rebus of one letter.
"""

import puz

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message
from wordrack.puzzle_files.puzzle import TEXTS, Puzzle, by_way, clue_of, emptied
from wordrack.puzzle_files.squares import (
    blank_grid,
    damage,
    entered_rows,
    is_withheld,
    one_letter,
    solution_rows,
)
from wordrack.search.grid import BLOCK, EMPTY, Grid, NumberedSlot

_FROM_FILE = str.maketrans({puz.BLACKSQUARE: BLOCK, puz.BLACKSQUARE2: BLOCK})
_TO_FILE = str.maketrans({BLOCK: puz.BLACKSQUARE, EMPTY: puz.BLANKSQUARE})
_STAND_IN = "X"  # For the letter of a square that is a rebus.


def read(data: bytes, alphabet: Alphabet) -> Puzzle:
    """The puzzle in a file's bytes."""
    file = _loaded(data)
    if file.puzzletype == puz.PuzzleType.Diagramless:
        raise refusal("grid", Message("puzzle-file-diagramless"))
    solution = list(_decoded(file.solution, file).translate(_FROM_FILE))
    entered = list(_decoded(file.fill, file).translate(_FROM_FILE))
    rebus = file.rebus()
    is_stand_in = is_withheld(solution) and not rebus.get_rebus_squares()
    is_absent = is_stand_in or file.solution_state != puz.SolutionState.Unlocked
    shape = entered if is_absent and BLOCK in entered else solution
    blank = blank_grid([each == BLOCK for each in shape], file.height, file.width)

    for at in rebus.get_rebus_squares():
        text = _decoded(rebus.get_rebus_solution(at) or "", file)
        solution[at] = one_letter(text, blank.position(at), alphabet)
    entered = [_decoded(text, file) or each for text, each in zip(rebus.fill, entered, strict=True)]

    slots = _in_file_order(blank)
    if file.clues and len(file.clues) != len(slots):
        said = Message("puzzle-file-clue-count", clues=len(file.clues), slots=len(slots))
        raise refusal("grid", said)
    clues = {slot: _decoded(clue, file) for slot, clue in zip(slots, file.clues, strict=False)}
    circled = file.markup().get_markup_squares(puz.GridMarkup.Circled)
    return Puzzle(
        solution=None if is_absent else solution_rows(solution, blank, alphabet),
        entered=entered_rows(entered, blank, alphabet),
        across=by_way(clues, "across"),
        down=by_way(clues, "down"),
        circles=[blank.position(at) for at in circled if blank.squares[at] != BLOCK],
        title=_decoded(file.title, file),
        author=_decoded(file.author, file),
        copyright=_decoded(file.copyright, file),
        notes=_decoded(file.notes, file),
    )


def written(puzzle: Puzzle, alphabet: Alphabet) -> bytes:
    """A puzzle as version 1.3, which every program reads, unless its letters need version 2."""
    entered = Grid(puzzle.entered)
    solution = Grid(puzzle.solution) if puzzle.solution else emptied(entered)
    texts = [getattr(puzzle, name) for name in TEXTS]
    texts += [clue_of(puzzle, slot) for slot in _in_file_order(entered)]
    try:
        alphabet.upper(solution.squares + entered.squares).encode(puz.ENCODING)
        texts, file = [each.encode("cp1252").decode(puz.ENCODING) for each in texts], puz.Puzzle()
    except UnicodeEncodeError:
        file = puz.Puzzle("2.0")
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.height, file.width = entered.height, entered.width
    file.solution = alphabet.upper(solution.squares).translate(_TO_FILE)
    file.fill = alphabet.upper(entered.squares).translate(_TO_FILE)
    if not puzzle.solution:
        file.solution_state = puz.SolutionState.NotProvided
    if file.encoding == puz.ENCODING_UTF8 and not (file.solution + file.fill).isascii():
        _move_wide_letters_to_rebus(file)
    circled = [(row - 1) * file.width + column - 1 for row, column in puzzle.circles]
    file.markup().set_markup_squares(circled, puz.GridMarkup.Circled)
    return file.tobytes()


def _loaded(data: bytes) -> puz.Puzzle:
    file = puz.Puzzle()
    try:
        file.load(data)
    except puz.PuzzleFormatError as error:
        # puzpy takes stray bytes after the end for one more extension. It checks those last, so
        # when it finds fault with one that has no known name, the puzzle is read and is sound.
        strays = file.extensions.keys() - {each.value for each in puz.Extensions}
        if not any(error.message.startswith(f"extension {code!r}") for code in strays):
            raise damage() from error
    return file


def _decoded(text: str, file: puz.Puzzle) -> str:
    """puzpy reads version 1 as Latin-1, which lacks the curly quotes and dashes of real files."""
    if file.encoding == puz.ENCODING_UTF8:
        return text
    return text.encode(puz.ENCODING).decode("cp1252", errors="replace")


def _in_file_order(grid: Grid) -> list[NumberedSlot]:
    return sorted(grid.slots, key=lambda slot: (slot.number, slot.way))


def _move_wide_letters_to_rebus(file: puz.Puzzle) -> None:
    rebus = file.rebus()
    for at, letter in enumerate(file.solution):
        if not letter.isascii():
            rebus.add_rebus_squares(at, letter)
    # Set directly, as puzpy's helper keeps a player's letter only where the solution has a rebus.
    rebus.fill = ["" if letter.isascii() else letter for letter in file.fill]
    file.extensions[puz.Extensions.RebusFill] = b"".join(map(file.encode_zstring, rebus.fill))
    file.solution, file.fill = (
        "".join(letter if letter.isascii() else _STAND_IN for letter in squares)
        for squares in (file.solution, file.fill)
    )
