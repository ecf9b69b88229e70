"""What a setter has asked for: the slots that are open, and the entries that may go in each."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordrack.lexicon.entry import Entry
from wordrack.puzzles.crossword.filling.choices import Interlock
from wordrack.puzzles.crossword.filling.repeats import Roots
from wordrack.puzzles.crossword.filling.stock import Shelf, Stock
from wordrack.search.budget import Budget
from wordrack.search.grid import EMPTY, Grid


class Wishes(NamedTuple):
    """Theme entries to place, the tiles of entries to keep out, and the lowest score to use."""

    themes: Sequence[Entry] = ()
    banned: Collection[str] = ()
    min_score: int = 0


class Setting:
    """A grid that is to be filled, or some `chosen` slots of it and those that cross them.

    `wanted` are the open slots to fill. `allowed` has a plane of entries for each of those, and for
    the open slots that cross them, which must still be left some entry.
    `taken` has the roots of the setter's own entries.
    """

    def __init__(
        self, grid: Grid, stock: Stock, wishes: Wishes, chosen: Collection[int], budget: Budget
    ) -> None:
        self.grid, self._stock, self._wishes = grid, stock, wishes
        written = list(map(grid.letters, grid.slots))
        self.wanted = self.open_around(chosen or range(len(written)))
        watched = self.open_around(self.wanted)
        self.themes = [each.word for each in wishes.themes if each.word not in written]

        by_length = {n: self._shelf(stock, n) for n in {len(written[each]) for each in watched}}
        usable = {length: self._usable(shelf) for length, shelf in by_length.items()}
        shelves = {slot: by_length[len(written[slot])] for slot in watched}
        fitting = {s: _fitting(shelves[s], usable[len(written[s])], written[s]) for s in watched}
        # A slot further out that nothing fits is no fault of this part of the grid.
        self.allowed = {s: plane for s, plane in fitting.items() if plane or s in self.wanted}

        roots = Roots(stock.scoring.lexicon)
        given = [stock.scoring.best(each) for each in written if EMPTY not in each]
        own = [*(each.entry for each in given), *wishes.themes]
        self.taken = frozenset().union(*map(roots.of, own))
        self.interlock = Interlock(grid, shelves, roots, budget)

    def widened(self, budget: Budget) -> "Setting":
        """The same with the slots that cross these wanted too, though not for theme entries."""
        wider = Setting(self.grid, self._stock, self._wishes, self.wanted, budget)
        for slot in wider.allowed.keys() - self.wanted:
            themed = wider.interlock.shelves[slot].themed
            wider.allowed[slot] = wider.allowed[slot] >> themed << themed
        return wider

    def open_around(self, slots: Iterable[int]) -> list[int]:
        """Those with an empty square, of some slots and the slots that cross them."""
        grid = self.grid
        near = {each for s in slots for each in (s, *(c.other for c in grid.crossings[s]))}
        return sorted(each for each in near if EMPTY in grid.letters(grid.slots[each]))

    def _shelf(self, stock: Stock, length: int) -> Shelf:
        themes = [each for each in self.themes if len(each) == length]
        return stock.shelf(length).with_themes(themes) if themes else stock.shelf(length)

    def _usable(self, shelf: Shelf) -> int:
        plane = shelf.from_score(self._wishes.min_score)
        for tiles in self._wishes.banned:
            if len(tiles) == shelf.length:
                plane &= ~shelf.spelled(tiles)
        return plane


def _fitting(shelf: Shelf, plane: int, written: str) -> int:
    for place, square in enumerate(written):
        if square != EMPTY:
            plane &= shelf.at(place, square)
    return plane
