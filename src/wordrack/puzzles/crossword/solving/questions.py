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
    if named := clue.runs_on or (found[1] if (found := _WITH.match(clue.text)) else ""):
        return _slots_named(named, clue, numbering)
    is_counted = split_enumeration(clue.text)[1]
    return [
        other
        for other, its in numbering.clues.items()
        if is_counted
        and _SEE.fullmatch(its.text)
        and _slots_named(its.text, its, numbering) == [at]
    ]


def _slots_named(text: str, clue: Printed, numbering: Numbering) -> list[int]:
    """In "17- and 27-Across", the way serves for the numbers before it too."""
    slots, way = [], ""
    for number, own in reversed(_NAME.findall(text)):
        way = own or way * ("-" in text)
        slots.append(numbering.slot(number, way, clue.way))
    return [each for each in reversed(slots) if each is not None]


def _questions(slots: list[int], grid: Grid, numbering: Numbering) -> Iterator[Question]:
    clue = numbering.clues.get(slots[0])
    sizes = [len(grid.slots[each].squares) for each in slots]
    text, printed = split_enumeration(clue.text if clue else "")
    lengths = lengths_in(printed)
    is_first_only = sum(lengths) == sizes[0]
    if clue and lengths and not (all(lengths) and (is_first_only or sum(lengths) == sum(sizes))):
        said = Message("clue-and-slot-differ", shape=enumeration(lengths), squares=sum(sizes))
        raise contradiction(clue, said)
    if len(slots) > 1 and (is_first_only or sum(sizes) > LONGEST_WORD):
        yield from (each for at in slots[1:] for each in _questions([at], grid, numbering))
        slots, text = slots[:1], text * is_first_only
        lengths = lengths * is_first_only
    text = "" if _SEE.fullmatch(text) else text[:LONGEST_READ]
    if len(slots) > 1 and (start := _WITH.match(text)):
        text = text[start.end() :]
    mentions = {
        each: _slots_named(each, clue, numbering) for each in _MENTION.findall(text) if clue
    }
    squares = [square for each in slots for square in grid.slots[each].squares]
    yield Question(slots, squares, text, lengths, mentions)
