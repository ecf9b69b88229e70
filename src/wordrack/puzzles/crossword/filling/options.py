"""The entries that one slot could take."""

from typing import NamedTuple

from wordrack.lexicon.planes import members
from wordrack.puzzles.crossword.filling.filler import stuck_slots
from wordrack.puzzles.crossword.filling.setting import Setting, Wishes
from wordrack.puzzles.crossword.filling.stock import Stock
from wordrack.search.budget import Budget
from wordrack.search.grid import EMPTY, Grid

STEPS_AN_OPTION = 150  # To look it up and describe it, besides trying it.
# Unlike the filler, this tries it against whole shelves, which takes longer the longer they are.
SHELVED_A_STEP = 150


class Options(NamedTuple):
    """The tiles of a slot's best entries, how many it may have in all, and slots that are stuck."""

    best: list[str]
    total: int
    stuck: list[int]


def options_for(
    slot: int, grid: Grid, stock: Stock, wishes: Wishes, limit: int | None, budget: Budget
) -> Options:
    """Each of the best is tried in the grid, and is left out if that leaves some slot no entry.

    A crossing slot that no entry fits already is passed over, as its setter may have one in mind.
    """
    if EMPTY not in (written := grid.letters(grid.slots[slot])):
        return Options([written][:limit], 1, [])
    setting = Setting(grid, stock, wishes, [slot], budget)
    interlock = setting.interlock
    stuck = [each for each, plane in setting.allowed.items() if not plane]
    planes = {each: plane for each, plane in setting.allowed.items() if plane or each == slot}
    start = interlock.start(planes, setting.taken)
    if not start:
        return Options([], 0, stuck or stuck_slots(interlock.failures))
    best: list[str] = []
    total = start.sizes[slot]
    steps = STEPS_AN_OPTION + len(interlock.shelves[slot].scores) // SHELVED_A_STEP
    for number in members(start.entries[slot]):
        if len(best) == limit:
            break
        if budget.left <= 0:
            budget.complete = False
            break
        budget.spend(steps)
        if start.sizes[slot] == 1 or interlock.narrowed(start, slot, 1 << number):
            best.append(interlock.shelves[slot].word(number))
        else:
            total -= 1
    return Options(best, total, stuck or ([] if total else stuck_slots(interlock.failures)))
