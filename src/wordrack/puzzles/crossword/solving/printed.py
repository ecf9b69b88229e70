"""Reads clues as a paper prints them, and finds the slot of each."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordrack.errors import WordrackError, refusal
from wordrack.lexicon.alphabet import normalized
from wordrack.messages import Message, clipped
from wordrack.search.grid import Grid, Way

WAY = r"(?:across|down|ac|dn|a|d)\b"
# How a clue starts: 14, or 14A, or "14 across:"; then any other slots that the answer runs on into,
# as in "5,12 down"; and then perhaps a mark, such as a full stop.
_START = re.compile(
    rf"(?P<number>\d{{1,3}})(?P<way>{WAY}|-(?:across|down)\b|[ -]{WAY}(?=[:,/]))?"
    rf"(?P<runs_on>(?:(?:, ?| ?[/&] ?)\d{{1,3}}(?:{WAY}|[ -](?:across|down)\b)?)*)"
    r"(?:(?P<mark> ?[:)]|\.)(?!\d)|(?: [-\u2013\u2014])?(?= |$)|(?=(?-i:[A-Z][a-z])))",
    re.IGNORECASE | re.ASCII,
)
_HEADING = re.compile(r"(?:clues )?(across|down)(?: clues)?:?", re.IGNORECASE)
_LENGTHS = r"\(\d{1,2}(?:[, -]{1,2}\d{1,2}){0,12}\)"
_ENDS_IN_LENGTHS = re.compile(rf"{_LENGTHS}$")
# Clues that were copied from a page may come as one paragraph, with the headings in it.
_HEADING_WITHIN = re.compile(
    rf"(^|{_LENGTHS} | (?=[A-Z]+:? \d+\. ))(ACROSS|DOWN|Across|Down):? (?=\d+\.? \S)"
)
_NUMBER_WITHIN = re.compile(r"(?<=\d\)) (?=\d)| (?=\d{1,3}\. \S)")


class Printed(NamedTuple):
    """A clue. `runs_on` names the further slots that were printed beside its number, as typed.

    If it may be only the rest of the clue before it, `as_rest` is the text that it would add.
    """

    number: int
    way: Way
    text: str
    runs_on: str = ""
    as_rest: str = ""


class Numbering:
    """The paper's number for each slot, which for a corner need not be the grid's own."""

    def __init__(self, grid: Grid, clues: Sequence[Printed]) -> None:
        own = sorted({slot.number for slot in grid.slots})
        certain = [clue for clue in clues if not clue.as_rest]
        printed = [sorted({clue.number for clue in some}) for some in (certain, clues)]
        renumberings = [
            dict(zip(own, numbers, strict=True))
            for numbers in (own, *printed)
            if len(numbers) == len(own)
        ]
        tries = [
            {(numbers[slot.number], slot.way): at for at, slot in enumerate(grid.slots)}
            for numbers in renumberings
        ]
        self._indexes = min(tries, key=lambda slots: sum(c[:2] not in slots for c in certain))
        self.numbers = [number for number, _ in self._indexes]
        self.clues: dict[int, Printed] = {}
        for clue in _rejoined(clues, set(self._indexes) - {clue[:2] for clue in certain}):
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


def _rejoined(clues: Sequence[Printed], unclued: set[tuple[int, Way]]) -> list[Printed]:
    """What may be the rest of a clue is taken to be so, unless it names a slot that has no clue."""
    whole: list[Printed] = []
    for clue in clues:
        if clue.as_rest and clue[:2] not in unclued:
            whole[-1] = whole[-1]._replace(text=f"{whole[-1].text} {clue.as_rest}".strip())
        else:
            whole.append(clue)
            unclued = unclued - {clue[:2]}
    return whole


def _clues_in(text: str, param: Way) -> list[Printed]:
    """A line with no number goes on with the clue above it. One with a number may do so too."""
    clues, way = list[Printed](), param
    above, first = "", None  # Under the last heading: the line before, and the first clue's start.
    for line in _lines_of(text, param):
        if (heading := _HEADING.fullmatch(line)) and (not first or line[0].isupper()):
            first, way = None, _way_of(heading[1])
            continue
        for place, part in enumerate(_NUMBER_WITHIN.split(line)):
            if start := _START.match(part):
                rest = part[start.end() :].strip()
                number, its_way = int(start["number"]), _way_of(start["way"] or way)
                is_new = not first or (
                    not place
                    and (_ENDS_IN_LENGTHS.search(above) or _is_like(start, first, clues[-1]))
                )
                clues.append(
                    Printed(number, its_way, rest, start["runs_on"], "" if is_new else part)
                )
                first = first or start
            elif first:
                last = clues[-1]
                as_rest = last.as_rest and f"{last.as_rest} {part}"
                clues[-1] = last._replace(text=f"{last.text} {part}".strip(), as_rest=as_rest)
            else:
                raise refusal(param, Message("clue-has-no-number", text=clipped(line)))
            above = part
    return clues


def _lines_of(text: str, way: Way) -> list[str]:
    """With each heading on a line of its own, and without a title above the first."""
    tidied = (" ".join(each.split()) for each in normalized(text).lstrip("\ufeff").splitlines())
    split = (_HEADING_WITHIN.sub("\\1\n\\2\n", each).splitlines() for each in tidied)
    lines = [line.strip() for some in split for line in some if line.strip()]
    for at, line in enumerate(lines):
        if (heading := _HEADING.fullmatch(line)) or _START.match(line):
            return lines[at:] if heading and _way_of(heading[1]) == way else lines
    return lines


def _is_like(start: re.Match[str], first: re.Match[str], above: Printed) -> bool:
    """Whether a line starts as its list's clues do: with the same mark, and with a capital."""
    rest = start.string[start.end() :].strip()
    loses_capital = not start["mark"] and rest[:1].islower() and above.text[:1].isupper()
    return start["mark"] == first["mark"] and not loses_capital


def _way_of(word: str) -> Way:
    return "across" if word.lstrip(" -")[0] in "aA" else "down"
