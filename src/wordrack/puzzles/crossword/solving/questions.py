"""What a grid asks: each clue, with the squares that its answer fills."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordrack.lexicon.entry import LONGEST_WORD
from wordrack.messages import Message
from wordrack.puzzles.crossword.slot import Lengths, enumeration
from wordrack.puzzles.crossword.solving.printed import WAY, Numbering, Printed, contradiction
from wordrack.search.grid import Grid
from wordrack.search.phrases.shape import lengths_in, split_enumeration

LONGEST_READ = 256  # Characters of a clue.
# A slot's name, as "17-Across" or "17"; and several, as "17-, 27- and 40-Across".
_NAME = re.compile(rf"(\d{{1,3}})[ -]?({WAY})?", re.IGNORECASE | re.ASCII)
_NAMES = r"(?:\d{1,3}-?(?:,? and |,? & |, ?|/))*\d{1,3}[ -]?(?:across|down)\b"
_MENTION = re.compile(rf"\b{_NAMES}", re.IGNORECASE | re.ASCII)
_SEE = re.compile(rf"see {_NAME.pattern}\.?", re.IGNORECASE | re.ASCII)
_WITH = re.compile(rf"with ((?:{_NAMES}(?:,? and |, )?)+)(?<=[sn])[,:] ", re.IGNORECASE | re.ASCII)


class Question(NamedTuple):
    """A clue for one slot, or for several that its answer runs through, by their indexes.

    `mentions` has the slots that the clue names, by the words that name them.
    """

    slots: list[int]
    squares: list[int]
    clue: str
    lengths: Lengths
    mentions: Mapping[str, list[int]]

    def worded(self, answers: Mapping[int, str]) -> str:
        """The clue with the answers of the slots that it names, or nothing, in their place."""

        def answer(found: re.Match[str]) -> str:
            return " ".join(answers.get(each, "") for each in self.mentions.get(found[0], ()))

        return " ".join(_MENTION.sub(answer, self.clue).split())


def questions_of(grid: Grid, numbering: Numbering) -> list[Question]:
    """A question for every slot, less those into which another's answer runs on."""
    clues = numbering.clues
    followers = {at: _followers(at, numbering) for at in clues}
    questions, taken = list[Question](), set[int]()
    for at in sorted(range(len(grid.slots)), key=lambda each: not followers.get(each)):
        if at not in taken:
            slots = list(dict.fromkeys([at, *followers.get(at, ())]))
            slots = [each for each in slots if each not in taken]
            taken.update(slots)
            questions += _questions(slots, grid, numbering)
    return sorted(questions, key=lambda each: each.slots)


def _followers(at: int, numbering: Numbering) -> list[int]:
    """The slots that a slot's answer runs on into: "5,12", "With 12-Down", or 12's "See 5"."""
    clue = numbering.clues[at]
    if named := _runs_on(clue):
        return _slots_named(named, clue, numbering)
    is_counted = split_enumeration(clue.text)[1]
    return [
        other
        for other, its in numbering.clues.items()
        if is_counted
        and _SEE.fullmatch(text := split_enumeration(its.text)[0])
        and _slots_named(text, its, numbering) == [at]
    ]


def _runs_on(clue: Printed) -> str:
    """The words that name the further slots of a clue's answer, if it has any."""
    return clue.runs_on or (found[1] if (found := _WITH.match(clue.text)) else "")


def _slots_named(text: str, clue: Printed, numbering: Numbering) -> list[int]:
    """In "17- and 27-Across", the way serves for the numbers before it too."""
    slots, way = [], ""
    for number, own in reversed(_NAME.findall(text)):
        way = own or (way if "-" in text else "")
        slots.append(numbering.slot(number, way, clue.way))
    return [each for each in reversed(slots) if each is not None]


def _questions(slots: list[int], grid: Grid, numbering: Numbering) -> Iterator[Question]:
    """One question for the slots of an answer, or one for each if they can't be asked together."""
    squares = [square for each in slots for square in grid.slots[each].squares]
    if not (clue := numbering.clues.get(slots[0])):
        yield Question(slots, squares, "", (), {})
        return
    text, printed = split_enumeration(clue.text)
    lengths, named = lengths_in(printed), _runs_on(clue)
    counts_first_only = sum(lengths) == len(grid.slots[slots[0]].squares)
    leaves_grid = len(_slots_named(named, clue, numbering)) < len(_NAME.findall(named))
    fits = sum(lengths) > len(squares) if leaves_grid else sum(lengths) == len(squares)
    if lengths and not (all(lengths) and (counts_first_only or fits)):
        said = Message("clue-and-slot-differ", shape=enumeration(lengths), squares=len(squares))
        raise contradiction(clue, said)

    if slots[1:] and counts_first_only and not _WITH.match(text):  # The clue is the first's alone.
        yield from (each for at in slots for each in _questions([at], grid, numbering))
    elif (leaves_grid and not (clue.runs_on and counts_first_only)) or len(squares) > LONGEST_WORD:
        # The clue says nothing of a part of its answer, so only the crossings can.
        yield from (Question([at], list(grid.slots[at].squares), "", (), {}) for at in slots)
    else:
        text = "" if _SEE.fullmatch(text) else text[:LONGEST_READ]
        if slots[1:] and (start := _WITH.match(text)):
            text, lengths = text[start.end() :], () if counts_first_only else lengths
        mentions = {each: _slots_named(each, clue, numbering) for each in _MENTION.findall(text)}
        yield Question(slots, squares, text, lengths, mentions)
