"""The game's colours, and rows as people type or paste them."""

from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet, is_space, normalized
from wordrack.messages import Message, clipped

GREEN, YELLOW, GREY = "G", "Y", "-"
BETWEEN_BOARDS = "/"
SHORTEST, USUAL, LONGEST = 4, 5, 8
TURNS = 6

_MARKS = {
    **dict.fromkeys("G2\U0001f7e9\U0001f7e7", GREEN),  # High contrast has orange for green,
    **dict.fromkeys("Y1\U0001f7e8\U0001f7e6", YELLOW),  # and blue for yellow.
    **dict.fromkeys("-0BX._\u2b1b\u2b1c", GREY),
}
# Phones make these of two or three hyphens or dots, and put a selector after some emoji.
_UNDO = str.maketrans({"\u2014": "--", "\u2013": "-", "\u2026": "...", "\ufe0f": "", "\ufe0e": ""})


class Row(NamedTuple):
    """A guess and its colours."""

    word: str
    colors: str

    def __str__(self) -> str:
        return f"{self.word}:{self.colors}"


def colors(guess: str, answer: str) -> str:
    """Greens first, then yellows from the left while the answer has copies to spare.

    >>> colors("added", "dread")
    'YY-YG'
    """
    spare = [letter for letter, guessed in zip(answer, guess, strict=True) if letter != guessed]
    marks = []
    for guessed, letter in zip(guess, answer, strict=True):
        if guessed == letter:
            marks.append(GREEN)
        elif guessed in spare:
            spare.remove(guessed)
            marks.append(YELLOW)
        else:
            marks.append(GREY)
    return "".join(marks)


def revealed(row: Row) -> list[str]:
    """The letters that a row shows to be in the answer, as often as it shows them."""
    return [letter for letter, mark in zip(*row, strict=True) if mark != GREY]


def obeys(guess: str, row: Row) -> bool:
    """Hard mode: greens stay in place, and revealed letters are all used again."""
    stays = all(mark != GREEN or a == b for a, b, mark in zip(guess, *row, strict=True))
    shown = revealed(row)
    return stays and all(guess.count(letter) >= shown.count(letter) for letter in shown)


def are_marks(typed: str) -> bool:
    """Whether a text is nothing but colours, for one board or several."""
    marks = typed.translate(_UNDO).replace(BETWEEN_BOARDS, "").upper()
    return all(mark in _MARKS or is_space(mark) for mark in marks)


def read_row(typed: str, alphabet: Alphabet) -> tuple[str, list[str]]:
    """The word that a user typed as WORD:COLORS, or with a space for the colon, and its colours.

    There is a set of those for each board. Where there are several, some may be empty.
    """
    letters, colon, marks = (
        normalized(typed).strip().partition(":" if ":" in normalized(typed) else " ")
    )
    if not colon or (colon == " " and not are_marks(marks)):
        raise row_error(typed, Message("row-has-no-colors"))
    word = alphabet.fold(letters, "rows")
    marks = _tidied(marks.translate(_UNDO), len(word))
    sets = marks.split(BETWEEN_BOARDS)
    for mark in "".join(sets):
        if mark.upper() not in _MARKS:
            raise row_error(typed, Message("row-strange-color", character=mark))
    if len(sets) == 1 and len(marks) != len(word):
        raise row_error(typed, Message("row-counts-differ", letters=len(word), colors=len(marks)))
    if marks and not any(sets):
        raise row_error(typed, Message("row-has-no-colors"))
    for board, each in enumerate(sets, 1):
        if len(each) not in (0, len(word)):
            fault = Message("board-counts-differ", letters=len(word), colors=len(each), board=board)
            raise row_error(typed, fault)
    return word, ["".join(_MARKS[mark.upper()] for mark in each) for each in sets]


def _tidied(marks: str, length: int) -> str:
    """Spaces mean nothing. But they, or commas or bars, part boards if they part whole sets."""
    parts = "".join(" " if is_space(mark) or mark in ",|" else mark for mark in marks).split()
    if len(parts) > 1 and BETWEEN_BOARDS not in marks and set(map(len, parts)) == {length}:
        return BETWEEN_BOARDS.join(parts)
    return "".join(mark for mark in marks if not is_space(mark))


def row_error(typed: str, fault: Message, code: str = "bad-input") -> WordrackError:
    """The error for something that is wrong with a typed row."""
    return WordrackError(code, fault.about(Message("the-row", text=clipped(typed))), "rows")
