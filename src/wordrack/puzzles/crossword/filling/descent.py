"""One depth-first search for a fill, which gives up after so many dead ends."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from wordrack.puzzles.crossword.filling.choices import Choices, Interlock
from wordrack.search.dice import Dice

COMPARED = 16  # A slot's best entries, of which one is tried.
POINTS_A_DOUBLING = 6  # So many points of score are worth twice the room for the crossings.
MOST_LUCK = 12  # Chance adds up to so many points, which is how a seed changes the fill.


class Outcome(NamedTuple):
    """How a search ended. With no `fill`, it `is_exhaustive` if there is none."""

    fill: Choices | None
    is_exhaustive: bool = False


class Descent:
    """Settles some slots, the most troubled first. Theme entries are placed before the rest."""

    def __init__(self, interlock: Interlock, dice: Dice) -> None:
        self._interlock, self._dice = interlock, dice
        self.places_themes_evenly = True

    def search(self, choices: Choices, slots: Collection[int], dead_ends: int) -> Outcome:
        """Choices in which each of the slots has one entry."""
        interlock, shelves = self._interlock, self._interlock.shelves
        themes = sorted({(-shelves[s].length, n) for s in slots for n in range(shelves[s].themed)})
        trail: list[tuple[Choices, int, int]] = []
        now: Choices | None = choices
        while interlock.budget.left > 0:
            if now is None:
                if not trail:
                    return Outcome(None, is_exhaustive=True)
                if (dead_ends := dead_ends - 1) < 0:
                    break
                before, slot, tried = trail.pop()
                now = interlock.narrowed(before, slot, before.entries[slot] ^ tried)
                continue
            homes = self._homes_of_next_theme(now, slots, themes)
            if homes is not None:
                if not homes:
                    now = None
                    continue
                slot, bit = max(homes, key=lambda home: self._appeal(now, home[0]))
            elif (open_slot := self._most_troubled(now, slots)) is None:
                return Outcome(now)
            else:
                slot, bit = open_slot, 1 << self._best_entry(now, open_slot)
            trail.append((now, slot, bit))
            now = interlock.narrowed(now, slot, bit)
        return Outcome(None)

    def _most_troubled(self, choices: Choices, slots: Collection[int]) -> int | None:
        """The open slot with the fewest entries for the dead ends that it has had a part in."""
        sizes, failures = choices.sizes, self._interlock.failures
        self._interlock.budget.spend(4 + len(slots) // 6)
        ease = [(sizes[each] / (1 + failures[each]), each) for each in slots if sizes[each] > 1]
        return min(ease)[1] if ease else None

    def _best_entry(self, choices: Choices, slot: int) -> int:
        """Of a slot's first few entries, the best by its score and the room that it leaves."""
        numbers = list(islice(_lowest_first(choices.entries[slot]), COMPARED))
        rooms = self._interlock.room_left(choices, slot, numbers)
        scores = self._interlock.shelves[slot].scores
        self._interlock.budget.spend(10 + len(numbers))
        luck = self._dice.below(1 << 4 * COMPARED)
        worths = [
            room * _WORTH[scores[number] + (luck >> 4 * at & 15) * MOST_LUCK // 16]
            for at, (number, room) in enumerate(zip(numbers, rooms, strict=True))
        ]
        return numbers[worths.index(max(worths))]

    def _homes_of_next_theme(
        self, choices: Choices, slots: Collection[int], themes: list[tuple[int, int]]
    ) -> list[tuple[int, int]] | None:
        """The slots that could take a theme entry that has none yet, each with its bit there."""
        shelves, entries = self._interlock.shelves, choices.entries
        for minus_length, number in themes:
            self._interlock.budget.spend(1 + len(slots) // 10)
            bit = 1 << number
            homes = [s for s in slots if shelves[s].length == -minus_length and entries[s] & bit]
            if all(choices.sizes[each] > 1 for each in homes):
                return [(each, bit) for each in homes]
        return None

    def _appeal(self, choices: Choices | None, slot: int) -> tuple[bool, bool, int]:
        """Setters put a theme entry across, and opposite another."""
        grid, luck = self._interlock.grid, self._dice.below(1 << 16)
        if not (choices and self.places_themes_evenly):
            return False, False, luck
        opposite = grid.opposite(slot)
        is_paired = opposite is not None and choices.sizes[opposite] <= 1
        return is_paired, grid.slots[slot].way == "across", luck


def _lowest_first(plane: int) -> Iterator[int]:
    """As `members`, but quicker for the first few."""
    number = -1
    while plane:
        skipped = (plane & -plane).bit_length()
        number += skipped
        plane >>= skipped
        yield number


_WORTH = [(POINTS_A_DOUBLING + n % POINTS_A_DOUBLING) << n // POINTS_A_DOUBLING for n in range(128)]
