"""From what a file has in each square, row by row, to a puzzle's two grids."""

from collections.abc import Sequence

from wordrack.errors import WordrackError, refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message, clipped
from wordrack.search.grid import BLOCK, EMPTY, Grid, check_size

# What programs write in a square whose letter isn't known.
_NO_LETTER = frozenset(("", "\0", "-", "?", "_", "*", EMPTY))


def damage() -> WordrackError:
    """The error for a file that breaks its format's rules."""
    return refusal("grid", Message("puzzle-file-damaged"))


def blank_grid(blocks: Sequence[bool], height: int, width: int) -> Grid:
    """The empty grid that has these blocks."""
    check_size(height, width)
    if len(blocks) != height * width:
        raise damage()
    return Grid([EMPTY * width]).holding(BLOCK if is_block else EMPTY for is_block in blocks)


def is_withheld(solution: Sequence[str]) -> bool:
    """Whether a solution is only a stand-in, as in a prize puzzle: it has no letter, or only X."""
    squares = {each.strip().upper() for each in solution} - {BLOCK}
    return squares <= _NO_LETTER or squares == {"X"}


def solution_rows(solution: Sequence[str], blank: Grid, alphabet: Alphabet) -> list[str]:
    """The setter's letters. A square that holds anything but one letter is refused."""
    squares = []
    for at, (text, shape) in enumerate(zip(map(str.strip, solution), blank.squares, strict=True)):
        if text in _NO_LETTER or text == shape == BLOCK:
            squares.append(shape)
        elif BLOCK in (text, shape):
            raise refusal("grid", Message("puzzle-grids-differ"))
        else:
            squares.append(one_letter(text, blank.position(at), alphabet))
    return blank.holding(squares).rows


def one_letter(text: str, position: tuple[int, int], alphabet: Alphabet) -> str:
    """The letter in a square of a solution."""
    tiles = alphabet.fold_word(text)
    if tiles and len(tiles) == 1:
        return tiles
    (row, column), shown = position, clipped(text)
    if len(text) == 1 and text.isalpha():
        language = alphabet.language
        said = Message("puzzle-file-foreign", text=shown, row=row, column=column, language=language)
    else:
        said = Message("puzzle-file-rebus", text=shown, row=row, column=column)
    raise refusal("grid", said)


def entered_rows(entered: Sequence[str], blank: Grid, alphabet: Alphabet) -> list[str]:
    """The player's letters. Their jottings, such as two letters in a square, leave it empty."""
    tiles = (alphabet.fold_word(text.strip()) or "" for text in entered)
    pairs = zip(tiles, blank.squares, strict=True)
    squares = (tile if shape == EMPTY and len(tile) == 1 else shape for tile, shape in pairs)
    return blank.holding(squares).rows
