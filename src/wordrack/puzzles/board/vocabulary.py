"""The words that may be made in a game, and which of them fit some squares."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import OFFENSIVE, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.planes import Tally, members
from wordrack.lexicon.selection import Selection, WordFilter, inoffensive_sieve
from wordrack.puzzles.board.games import TileSet
from wordrack.puzzles.board.tiling import tiling_of
from wordrack.search.memo import Memo

WORDS_KEPT = 512

Demand = tuple[int, str]  # A place in a word, and the tiles that may stand there.


class Cross(NamedTuple):
    """The word across a line through an empty square: its tiles before the square and after it.

    `fitting` are the tiles that complete it, and `clean` those that don't make it offensive.
    """

    before: str
    after: str
    fitting: str
    clean: str


class Fitter:
    """Fits a block's playable words to spans, for one rack."""

    def __init__(self, block: Block, playable: int, rack: str) -> None:
        self.block, self._rack, self._tiles = block, rack, set(rack) - {BLANK}
        supplied, needed = Tally(), block.length - rack.count(BLANK)
        for tile in self._tiles:
            for plane in block.copies(tile)[: rack.count(tile)]:
                supplied.add(plane)
        # The words that the rack would spell if it had so many more blanks.
        self._lacking_at_most = Memo[int, int](lambda n: supplied.at_least(needed - n, playable))
        self._meeting: dict[Demand, int] = {}

    def fitting(self, demands: list[Demand], on_board: str) -> int:
        """The words that meet some demands, and that the rack and the board's tiles spell.

        The demands include those tiles. One whose letter is not on the rack supplies a letter of
        every word that meets them, so only the others need counting.
        """
        plane = self._lacking_at_most[len(on_board)]
        plane = plane and self.meeting(demands, plane)
        if not plane or self._tiles.isdisjoint(on_board):
            return plane
        # spelled[n] is the words that are short of at most n of the other tiles. Each of those
        # supplies one, to the words that need more of it than the rack has.
        others = [tile for tile in on_board if tile in self._tiles]
        shortfalls = range(len(on_board) - len(others), len(on_board))
        spelled = [plane & self._lacking_at_most[n] for n in shortfalls] + [plane]
        for at, tile in enumerate(others):
            copies, had = self.block.copies(tile), self._rack.count(tile) + others[:at].count(tile)
            needing = copies[had] if had < len(copies) else 0
            spelled = [fewer | more & needing for fewer, more in pairwise(spelled)]
        return spelled[0]

    def meeting(self, demands: list[Demand], plane: int) -> int:
        """Those of some words that meet every demand."""
        known, places = self._meeting, self.block.places
        for demand in demands:
            place, tiles = demand
            if len(tiles) == 1:
                plane &= places[place][tiles]
            else:
                if demand not in known:
                    known[demand] = reduce(or_, map(places[place].__getitem__, tiles), 0)
                plane &= known[demand]
            if not plane:
                break
        return plane


class Vocabulary:
    """A lexicon's words as tiles, less those that are not `wanted` and those that were `struck`.

    Offensive words stay in it, as the rules allow them. `harmless` tells them apart.
    """

    def __init__(
        self, lexicon: Lexicon, tiles: TileSet, wanted: WordFilter, struck: Iterable[str]
    ) -> None:
        self._lexicon, self._tiling, self._wanted = lexicon, tiling_of(lexicon, tiles), wanted
        self._struck = [tiles.of_word(word) for word in struck]
        self._every: dict[int, Selection] = {}
        self._playable: dict[int, list[tuple[Block, int]]] = {}
        # A board has nearly the same words from one turn, or one keystroke, to the next.
        self.entry = lru_cache(WORDS_KEPT)(self._entry)
        self._between = lru_cache(WORDS_KEPT)(self._letters_between)

    def has(self, tiles: str) -> bool:
        """Whether a word is valid: the lexicon has it, wanted or not, and it was not struck."""
        return tiles not in self._struck and self.entry(tiles) is not None

    def is_offensive(self, tiles: str) -> bool:
        """Whether a word is a slur or an obscenity."""
        entry = self.entry(tiles)
        return bool(entry and entry.marks & OFFENSIVE)

    def letters_for(self, rack: str) -> str:
        """The letters that a rack could lay."""
        return self._tiling.alphabet.letters if BLANK in rack else "".join(dict.fromkeys(rack))

    def fitters(self, length: int, rack: str) -> list[Fitter]:
        """What finds a rack's words of some length."""
        return [Fitter(block, plane, rack) for block, plane in self._of_length(length)]

    def cross(self, before: str, after: str, letters: str) -> Cross:
        """Which of some letters make a word between the tiles before a square and those after."""
        fitting, clean = self._between(before, after)
        at_hand = "".join(filter(fitting.__contains__, letters))
        if clean != fitting:
            return Cross(before, after, at_hand, "".join(filter(clean.__contains__, letters)))
        return Cross(before, after, at_hand, at_hand)

    def harmless(self, block: Block) -> int:
        """The words that the player is content to be shown."""
        return block.everything if self._wanted.offensive else block.marked(inoffensive_sieve())

    def _entry(self, tiles: str) -> Entry | None:
        """What the lexicon has on a word, wanted or not."""
        for block, plane in self._all_of_length(len(tiles)).planes:
            if (number := block.number_of(tiles, plane)) is not None:
                return block.entry(number)
        return None

    def _letters_between(self, before: str, after: str) -> tuple[str, str]:
        """The tiles that make a word between some others, and those that make a harmless one."""
        gap, fitting, clean = len(before), "", ""
        for block, playable in self._of_length(gap + 1 + len(after)):
            plane = playable & block.spelled(before) & block.spelled(after, gap + 1)
            harmless = plane & self.harmless(block)
            for number in members(plane):
                tile = block.word(number)[gap]
                fitting += tile
                clean += tile if harmless >> number & 1 else ""
        return fitting, clean

    def _all_of_length(self, length: int) -> Selection:
        if length not in self._every:
            self._every[length] = self._tiling.words(self._lexicon, length, length)
        return self._every[length]

    def _of_length(self, length: int) -> list[tuple[Block, int]]:
        if length not in self._playable:
            words = self._all_of_length(length).within(self._wanted.level, self._wanted.dialect)
            for word in self._struck:
                if len(word) == length:
                    words = Selection((b, plane & ~b.spelled(word)) for b, plane in words.planes)
            self._playable[length] = words.planes
        return self._playable[length]


vocabulary_of = remembered(4)(Vocabulary)  # Its `struck` must be a tuple.
