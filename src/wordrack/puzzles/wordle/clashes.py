"""Rows that can't all be true of any string of letters, and how to mend them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message
from wordrack.puzzles.wordle.feedback import GREEN, GREY, YELLOW, Row, revealed

NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
_UNSEEN = "?"  # Any letter that no row has tried.


class _Mend(NamedTuple):
    """The rows once one square has another colour. `row` and `square` count from 1."""

    rows: list[Row]
    row: int
    square: int
    color: str


def check_rows(
    rows: Sequence[Row],
    alphabet: Alphabet,
    likelihood: Callable[[list[Row]], int],
    board: int | None,
) -> None:
    """Refuse rows that clash. `likelihood` weighs the words that some rows leave.

    `board` is their board's number, if there are several.
    """
    if _agree(rows, letters := alphabet.letters):
        return
    count = next(n for n in range(1, len(rows) + 1) if not _agree(rows[:n], letters))
    row = rows[count - 1]
    mends = [each for each in _one_square_off(rows) if _agree(each.rows, letters)]
    mends.sort(key=lambda each: (-each.row, -likelihood(each.rows)))
    fault = Message(
        "rows-clash",
        row=count,
        word=row.word,
        colors=row.colors,
        letters=list(alphabet.upper(_culprits(rows[:count], letters))),
        within_row=not _agree([row], letters),
        remedy=_remedy(mends, alphabet),
    )
    if board:
        fault = Message("fault-on-board", board=board, fault=fault)
    error = WordrackError("contradiction", fault, "rows")
    for each in mends:
        mend: dict[str, int | str] = {"row": each.row, "square": each.square, "color": each.color}
        error.mends.append(mend | {"board": board} if board else mend)
    raise error


def _remedy(mends: Sequence[_Mend], alphabet: Alphabet) -> Message:
    changes = [
        Message(
            "recolored-square",
            square=square,
            letter=alphabet.upper(rows[row - 1].word[square - 1]),
            row=row,
            color=color,
        )
        for rows, row, square, color in mends
    ]
    if len(mends) == 1:
        mended = mends[0].rows[mends[0].row - 1]
        return Message("one-change-would-mend", change=changes[0], mended=str(mended))
    return Message("changes-would-mend", changes=changes) if mends else Message("check-colors")


def _culprits(rows: Sequence[Row], letters: str) -> str:
    """The fewest letters of the last row whose colours must be wrong. Greens are trusted most."""
    word, marks = rows[-1]
    suspects = sorted(dict.fromkeys(word), key=lambda each: marks[word.index(each)] == GREEN)
    sets = ("".join(each) for n in range(1, len(suspects)) for each in combinations(suspects, n))
    return next((each for each in sets if _agree(rows, letters, each)), "".join(suspects))


def _one_square_off(rows: Sequence[Row]) -> Iterator[_Mend]:
    for number, (word, marks) in enumerate(rows):
        for place, mark in enumerate(marks):
            for other in (each for each in NAMES if each != mark):
                mended = Row(word, marks[:place] + other + marks[place + 1 :])
                every = [*rows[:number], mended, *rows[number + 1 :]]
                yield _Mend(every, number + 1, place + 1, NAMES[other])


def _agree(rows: Sequence[Row], letters: str, excused: str = "") -> bool:
    """Whether some string gives every row. What the last row says of `excused` is passed over."""
    if not rows:
        return True
    tried = {letter for row in rows for letter in row.word}
    open_to = [tried | ({_UNSEEN} if len(tried) < len(letters) else set()) for _ in rows[0].word]
    least = dict.fromkeys(tried | {_UNSEEN}, 0)
    most = dict.fromkeys(least, len(open_to))
    for number, row in enumerate(rows, 1):
        shown, greyed = revealed(row), set()
        for place, (letter, mark) in enumerate(zip(*row, strict=True)):
            if letter in excused and number == len(rows):
                continue
            if mark == YELLOW and letter in greyed:  # The game gives yellows from the left.
                return False
            open_to[place] = (
                open_to[place] & {letter} if mark == GREEN else open_to[place] - {letter}
            )
            least[letter] = max(least[letter], shown.count(letter))
            if mark == GREY:
                greyed.add(letter)
                most[letter] = min(most[letter], shown.count(letter))
    if sum(least.values()) > len(open_to) or any(least[each] > most[each] for each in least):
        return False

    @cache
    def can_fill(place: int, owed: str) -> bool:
        """Whether the places from here on can take the letters that are `owed`."""
        if len(owed) > len(open_to) - place or place == len(open_to):
            return not owed
        # A letter with no upper limit can fill any place that is open to it.
        if any(most[each] > least[each] for each in open_to[place]) and can_fill(place + 1, owed):
            return True
        paying = open_to[place].intersection(owed)
        return any(can_fill(place + 1, owed.replace(each, "", 1)) for each in paying)

    return can_fill(0, "".join(letter * least[letter] for letter in sorted(least)))
