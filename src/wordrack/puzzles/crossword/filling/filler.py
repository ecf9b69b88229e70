"""Finds a fill: from the best entries first, and from worse ones only where those fail."""

from typing import NamedTuple

from wordrack.puzzles.crossword.filling.choices import Choices
from wordrack.puzzles.crossword.filling.descent import Descent, Outcome
from wordrack.puzzles.crossword.filling.polishing import polished
from wordrack.puzzles.crossword.filling.setting import Setting
from wordrack.search.budget import STEPS
from wordrack.search.dice import Dice
from wordrack.search.grid import Grid

FLOORS = (60, 50, 40, 30, 20, 12, 0)  # The lowest score that a slot may use, as it is let down.
FIRST_DEAD_ENDS = 30  # A search starts again after so many, and each time after a fifth more.
MOST_STUCK = 4
TRIES_AT_EVEN_THEMES = 6
PATIENCE = 0.5  # By this share of its steps, a search has let every slot down to the last floor.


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
        steps, patience = budget.left, PATIENCE * min(budget.left, STEPS["normal"])
        dead_ends, tries = FIRST_DEAD_ENDS, 0
        while budget.left > 0:
            least = int((len(FLOORS) - 1) * (steps - budget.left) / patience)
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
            self._lower(blame, outcome.is_exhaustive)
            if not outcome.is_exhaustive:
                dead_ends, tries = dead_ends + dead_ends // 5, tries + 1
        return Outcome(None)

    def _plane(self, slot: int, least_level: int) -> int:
        floor = FLOORS[min(max(self._levels[slot], least_level), len(FLOORS) - 1)]
        return self._widest.entries[slot] & self._interlock.shelves[slot].from_score(floor)

    def _lower(self, blame: list[int], is_needed: bool) -> None:
        """Let down the slots most to blame or, if they are at the last floor, those round them."""
        last, levels, most = len(FLOORS) - 1, self._levels, max(blame)
        slots = [slot for slot in levels if 3 * blame[slot] >= most]
        while is_needed and all(levels.get(each, last) == last for each in slots):
            wider = self._setting.open_around(slots)
            if len(slots) >= len(levels) and set(levels) <= set(slots):
                return
            slots = wider if len(wider) > len(slots) else list(levels)
        for slot in slots:
            if slot in levels:
                levels[slot] = min(last, levels[slot] + 1)


def _written(setting: Setting, fill: Choices) -> Grid:
    grid, shelves = setting.grid, setting.interlock.shelves
    squares = list(grid.squares)
    for slot in setting.wanted:
        word = shelves[slot].word(fill.entries[slot].bit_length() - 1)
        for square, letter in zip(grid.slots[slot].squares, word, strict=True):
            squares[square] = letter
    return grid.holding(squares)
