"""Fills one corner of a grid, so that the slots which lead out of it can still be filled well."""

from wordrack.puzzles.crossword.filling.filler import Filled, fill_grid
from wordrack.puzzles.crossword.filling.setting import Setting
from wordrack.search.budget import STEPS, Budget
from wordrack.search.dice import Dice

LOOKING_AHEAD = 2  # It gets one of so many parts of the steps.


def fill_corner(corner: Setting, dice: Dice) -> Filled:
    """The corner's part of a fill of its neighbours too or, failing that, a fill of it alone."""
    budget = corner.interlock.budget
    lent = min(budget.left, STEPS["normal"]) // LOOKING_AHEAD
    share = Budget(lent)
    wider = corner.widened(share)
    filled = fill_grid(wider, dice).grid if wider.wanted != corner.wanted else None
    budget.spend(lent - share.left)
    if not filled:
        return fill_grid(corner, dice)
    grid = corner.grid
    kept = {square for slot in corner.wanted for square in grid.slots[slot].squares}
    squares = (filled.squares[at] if at in kept else each for at, each in enumerate(grid.squares))
    return Filled(grid.holding(squares), [])
