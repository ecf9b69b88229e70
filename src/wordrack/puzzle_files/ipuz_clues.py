"""The clues of an .ipuz file, each given to its slot."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from wordrack.errors import WordrackError, refusal
from wordrack.messages import Message, clipped
from wordrack.puzzle_files.ipuz_text import plain
from wordrack.search.grid import Grid, NumberedSlot, slot_name

Fields = Mapping[str, Any]

_ENUMERATION = re.compile(r"\(\d[^()]*\)\s*$")


def read_clues(document: Fields, grid: Grid) -> dict[NumberedSlot, str]:
    """Each slot's clue. One that continues in other slots is worded as a newspaper prints it."""
    clues: dict[NumberedSlot, str] = {}
    references: dict[NumberedSlot, str] = {}
    for way, clue in _listed(document, grid):
        first, *rest = _slots_of(clue, way, grid)
        text = plain(clue.get("clue")).strip()
        lengths = document.get("showenumerations", True) and clue.get("enumeration")
        if text and lengths and not _ENUMERATION.search(text):
            text += f" ({plain(lengths).strip('()')})"
        if text and rest and not text.startswith("With "):
            text = f"With {' and '.join(map(_printed, rest))}: {text}"
        clues[first] = " / ".join(filter(None, [clues.get(first), text]))
        references |= dict.fromkeys(rest, f"See {_printed(first)}")
    return references | {slot: text for slot, text in clues.items() if text}


def _listed(document: Fields, grid: Grid) -> Iterator[tuple[str, Fields]]:
    """Every clue as an object, with its way. A file may also have pairs, or bare text."""
    for direction, clues in (document.get("clues") or {}).items():
        way = _way(direction)
        if clues and way not in ("across", "down"):
            raise refusal("grid", Message("puzzle-file-direction", direction=clipped(direction)))
        numbers = [slot.number for slot in grid.slots if slot.way == way]
        for place, clue in enumerate(clues or []):
            if isinstance(clue, list):
                clue = {"number": clue[0], "clue": clue[1]}  # noqa: PLW2901
            fields = clue if isinstance(clue, dict) else {"clue": clue}
            if not fields.keys() & {"number", "numbers", "cells"}:
                if len(clues) != len(numbers):
                    said = Message("puzzle-file-clue-count", clues=len(clues), slots=len(numbers))
                    raise refusal("grid", said)
                fields = {**fields, "number": numbers[place]}
            yield way, fields


def _slots_of(clue: Fields, way: str, grid: Grid) -> list[NumberedSlot]:
    """The slots that a clue's answer fills, in order."""
    # Such as 7, "7", "7, 12" or [7, 12].
    numbers = re.findall(r"(\d+)\s*([ad]?)", str(clue.get("numbers") or clue.get("number")).lower())
    if clue.get("cells"):
        # The standard counts from 1, but many programs count from 0.
        for origin in (1, 0):
            slots = _slots_along([(y + 1 - origin, x + 1 - origin) for x, y in clue["cells"]], grid)
            if slots and slots[0].way == way:
                numbers = numbers or [(slots[0].number, "")]
                if slots[0].number == int(numbers[0][0]):
                    break
        else:
            raise _misplaced(clue, way)
        if len(slots) > 1:
            return slots
    if not numbers:
        raise _misplaced(clue, way)

    named = {slot.name: slot for slot in grid.slots}
    own, other = ("A", "D") if way == "across" else ("D", "A")
    names = [f"{int(numbers[0][0])}{own}"]
    for each in clue.get("continued") or []:
        names.append(f"{each['number']}{_way(each.get('direction', way))[:1].upper()}")
    for number, initial in [] if clue.get("continued") else numbers[1:]:
        names.append(number + (initial.upper() or (own if number + own in named else other)))
    for name in names:
        if name not in named:
            raise refusal("grid", Message("puzzle-clue-misplaced", slot=clipped(name)))
    return [named[name] for name in names]


def _slots_along(path: list[tuple[int, int]], grid: Grid) -> list[NumberedSlot]:
    """The whole slots that some squares make up in turn, or none if they don't."""
    paths = {slot: list(map(grid.position, slot.squares)) for slot in grid.slots}
    slots: list[NumberedSlot] = []
    while path:
        found = [slot for slot, own in paths.items() if path[: len(own)] == own]
        if not found:
            return []
        slots.append(found[0])
        path = path[len(paths.pop(found[0])) :]
    return slots


def _misplaced(clue: Fields, way: str) -> WordrackError:
    name = slot_name(clue.get("number", "?"), way)
    return refusal("grid", Message("puzzle-clue-misplaced", slot=clipped(name)))


def _way(direction: str) -> str:
    """A direction may have a label to show after it, as in Across:Horizontal."""
    return direction.partition(":")[0].strip().lower()


def _printed(slot: NumberedSlot) -> str:
    return f"{slot.number}-{slot.way.title()}"
