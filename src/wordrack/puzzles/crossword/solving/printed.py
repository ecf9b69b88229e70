"""Reads clues as a paper prints them, and finds the slot of each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wordrack.errors import WordrackError, refusal
from wordrack.lexicon.alphabet import normalized
from wordrack.messages import Message, clipped
from wordrack.search.grid import Grid, Way

WAY = r"(?:across|down|ac|dn|a|d)\b"
# 14, or 14A, or "14 across:", and then any other slots that the answer runs on into: 5,12 down.
_NUMBERS = re.compile(
    rf"(\d{{1,3}})(?:{WAY}|[ -]{WAY}(?=[:,/]))?"
    rf"((?:(?:, ?| ?[/&] ?)\d{{1,3}}(?:{WAY}|[ -](?:across|down)\b)?)*)"
    r"(?: ?([.:)])(?!\d)|(?: [-\u2013\u2014])?(?= |$))",
    re.IGNORECASE | re.ASCII,
)
_HEADING = re.compile(r"(?:clues )?(across|down)(?: clues)?:?", re.IGNORECASE)


class Printed(NamedTuple):
    """A clue. `runs_on` names the further slots that were printed beside its number, as typed."""

    number: int
    way: Way
    text: str
    runs_on: str = ""


class Numbering:
    """The paper's number for each slot, which for a corner need not be the grid's own."""

    def __init__(self, grid: Grid, clues: Sequence[Printed]) -> None:
        own = sorted({slot.number for slot in grid.slots})
        printed = sorted({clue.number for clue in clues})
        ways = [dict(zip(own, own, strict=True))]
        if len(printed) == len(own):
            ways.append(dict(zip(own, printed, strict=True)))
        tries = [
            {(numbers[slot.number], slot.way): at for at, slot in enumerate(grid.slots)}
            for numbers in ways
        ]
        self._indexes = min(tries, key=lambda slots: sum(c[:2] not in slots for c in clues))
        self.numbers = [number for number, _ in self._indexes]
        self.clues: dict[int, Printed] = {}
        for clue in clues:
            at = self._indexes.get(clue[:2])
            if at is None:
                raise contradiction(clue, Message("clue-has-no-slot", numbered=len(own)))
            if self.clues.setdefault(at, clue) != clue:
                raise contradiction(clue, Message("clue-comes-twice"))

    def slot(self, number: str, way: str, usual: Way) -> int | None:
        """The index of a slot that a clue names. With no way, the `usual` one is tried first."""
        ways: list[Way] = [each for each in ("across", "down") if each.startswith(way[:1].lower())]
        found = (self._indexes.get((int(number), each)) for each in sorted(ways, key=usual.__ne__))
        return next((at for at in found if at is not None), None)


def read_clues(typed: Mapping[Way, Sequence[str]]) -> list[Printed]:
    """The clues in some texts, each of which may have many lines."""
    return [clue for way, texts in typed.items() for text in texts for clue in _clues_in(text, way)]


def contradiction(clue: Printed, fault: Message) -> WordrackError:
    """The error for a clue that doesn't suit the grid."""
    subject = Message(
        "the-numbered-clue", number=clue.number, way=clue.way, text=clipped(clue.text)
    )
    return WordrackError("contradiction", fault.about(subject), clue.way)


def _clues_in(text: str, way: Way) -> Iterator[Printed]:
    """A line that doesn't start as the first one did goes on with the clue above it."""
    clue, mark, param = None, None, way
    for line in filter(None, (" ".join(each.split()) for each in normalized(text).splitlines())):
        start = _NUMBERS.match(line)
        heading = _HEADING.fullmatch(line)
        if heading and (not clue or line[0].isupper()):
            yield from filter(None, [clue])
            clue, way = None, "across" if heading[1].lower() == "across" else "down"
        elif start and (not clue or start[3] or not mark):
            yield from filter(None, [clue])
            clue, mark = (
                Printed(int(start[1]), way, line[start.end() :].strip(), start[2]),
                start[3],
            )
        elif clue:
            clue = clue._replace(text=f"{clue.text} {line}".strip())
        else:
            raise refusal(param, Message("clue-has-no-number", text=clipped(line)))
    yield from filter(None, [clue])
