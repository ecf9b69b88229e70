"""Finds a fill: from the best entries first, and from worse ones only where those fail."""

from typing import NamedTuple

from wordrack.puzzles.crossword.filling.choices import Choices
from wordrack.puzzles.crossword.filling.descent import Descent, Outcome
from wordrack.puzzles.crossword.filling.polishing import polished
from wordrack.puzzles.crossword.filling.setting import Setting
from wordrack.search.budget import STEPS
from wordrack.search.dice import Dice
from wordrack.search.grid import Grid

FIRST_DEAD_ENDS = 30  # A search starts again after so many, and each time after an eighth more.
MOST_STUCK = 4
TRIES_AT_EVEN_THEMES = 6


class Floor(NamedTuple):
    """The lowest score that a slot may use. The others are percentages of the search's steps."""

    score: int
    for_troubled_from: int
    for_all_from: int


# Tuned on the block patterns of newspaper grids. The last two let in entries that few would know.
FLOORS = (
    Floor(60, 0, 0),
    Floor(50, 0, 8),
    Floor(40, 0, 16),
    Floor(30, 0, 24),
    Floor(20, 5, 32),
    Floor(12, 30, 50),
    Floor(0, 45, 65),
)


class Filled(NamedTuple):
    """A filled grid, or else the slots that were the trouble."""

    grid: Grid | None
    stuck: list[int]


def fill_grid(setting: Setting, dice: Dice) -> Filled:
    """The best fill that the budget finds. The budget is left incomplete if it missed one."""
    interlock, descent = setting.interlock, Descent(setting.interlock, dice)
    found = None
    if widest := interlock.start(setting.allowed, setting.taken):
        found, is_exhaustive = _Floors(setting, widest).search(descent)
        interlock.budget.complete = bool(found) or is_exhaustive
    if not found:
        empty = [slot for slot, plane in setting.allowed.items() if not plane]
        return Filled(None, empty or stuck_slots(interlock.failures))
    return Filled(_written(setting, polished(found, setting, descent)), [])


def stuck_slots(failures: list[int]) -> list[int]:
    """The few slots that were in the most dead ends, the worst first."""
    worst = sorted(range(len(failures)), key=lambda slot: -failures[slot])[:MOST_STUCK]
    return [slot for slot in worst if failures[slot] and 2 * failures[slot] >= max(failures)]


class _Floors:
    """For each slot, how far down FLOORS it has been let."""

    def __init__(self, setting: Setting, widest: Choices) -> None:
        self._setting, self._widest, self._interlock = setting, widest, setting.interlock
        self._levels = dict.fromkeys(setting.allowed, 0)

    def search(self, descent: Descent) -> Outcome:
        """Search again and again, for longer, with lower floors where the last search failed."""
        budget, failures = self._interlock.budget, self._interlock.failures
        steps, spent = budget.left, 0
        dead_ends, tries = FIRST_DEAD_ENDS, 0
        while budget.left > 0:
            least = max(at for at, floor in enumerate(FLOORS) if floor.for_all_from <= spent)
            planes = {slot: self._plane(slot, least) for slot in self._levels}
            before = failures[:]
            start = self._interlock.start(planes, self._setting.taken)
            descent.places_themes_evenly = tries < TRIES_AT_EVEN_THEMES
            outcome = Outcome(None, is_exhaustive=True)
            if start:
                outcome = descent.search(start, self._setting.wanted, dead_ends)
            is_widest = all(plane == self._widest.entries[s] for s, plane in planes.items())
            if outcome.fill or (outcome.is_exhaustive and is_widest):
                return outcome
            blame = [now - then for now, then in zip(failures, before, strict=True)]
            spent = 100 * (steps - budget.left) // min(steps, STEPS["normal"])
            troubled = [slot for slot in self._levels if 3 * blame[slot] >= max(blame)]
            if outcome.is_exhaustive:
                self._lower(self._with_room_to_fall(troubled), spent=100)
            else:
                self._lower(troubled, spent)
                dead_ends, tries = dead_ends + dead_ends // 8, tries + 1
        return Outcome(None)

    def _plane(self, slot: int, least_level: int) -> int:
        floor = FLOORS[max(self._levels[slot], least_level)].score
        return self._widest.entries[slot] & self._interlock.shelves[slot].from_score(floor)

    def _lower(self, slots: list[int], spent: int) -> None:
        lowest = max(at for at, floor in enumerate(FLOORS) if floor.for_troubled_from <= spent)
        for slot in slots:
            self._levels[slot] += self._levels[slot] < lowest

    def _with_room_to_fall(self, slots: list[int]) -> list[int]:
        """Some slots or, if they are all at the last floor, the nearest that are not."""
        while all(self._levels[each] == len(FLOORS) - 1 for each in slots):
            wider = [each for each in self._setting.open_around(slots) if each in self._levels]
            if len(wider) == len(slots):
                return list(self._levels)
            slots = wider
        return slots


def _written(setting: Setting, fill: Choices) -> Grid:
    grid, shelves = setting.grid, setting.interlock.shelves
    squares = list(grid.squares)
    for slot in setting.wanted:
        word = shelves[slot].word(fill.entries[slot].bit_length() - 1)
        for square, letter in zip(grid.slots[slot].squares, word, strict=True):
            squares[square] = letter
    return grid.holding(squares)
