"""Every play of a rack, found once for each text that a line has had.

A play changes the texts of few lines, so most of a position's plays are already known. Unlike
`moves`, this has every way to use a blank, since the tile that is kept or exposed may matter later.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations
from operator import getitem, itemgetter, mul
from typing import NamedTuple

from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.planes import members
from wordrack.puzzles.board.board import Board, Placement
from wordrack.puzzles.board.endgame.allowance import Allowance
from wordrack.puzzles.board.endgame.lines import DEAD, FIRST_SIGN, Lines
from wordrack.puzzles.board.games import TileSet
from wordrack.puzzles.board.layout import EMPTY
from wordrack.puzzles.board.notation import Square
from wordrack.puzzles.board.scoring import LineScoring, Weights
from wordrack.puzzles.board.vocabulary import Fitter, Vocabulary
from wordrack.search.memo import Memo

# What each piece of work costs, when it is not remembered.
LISTING_STEPS, LINE_STEPS, STRETCH_STEPS, SEGMENT_STEPS, PATTERN_STEPS = 8, 4, 14, 4, 9
SPAN_STEPS, WORD_STEPS, OPTION_STEPS, FITTER_STEPS = 12, 3, 2, 15


class Span(NamedTuple):
    """A run of squares that a word could fill. Sets of squares have a bit for each."""

    start: Square
    pattern: str  # Its tiles, and EMPTY.
    scoring: Weights
    empty: list[int]  # The numbers of its empty squares.
    covers: int  # The set of those.
    zone: int  # Those, and the squares at both ends of every word that it makes.


class Option(NamedTuple):
    """A play. It stays legal, with the same score, until a tile is laid in its `zone`."""

    score: int
    used: str  # The rack's tiles that it takes, sorted.
    zone: int
    covers: int
    tiles: str  # As they are laid.
    span: Span | None  # None for a pass.

    def laid_on(self, squares: str) -> str:
        """The squares after it."""
        for at, tile in zip(self.span.empty if self.span else (), self.tiles, strict=True):
            squares = squares[:at] + tile + squares[at + 1 :]
        return squares

    def placement(self, tile_set: TileSet) -> Placement | None:
        """Where it goes, unless it is a pass."""
        if not self.span:
            return None
        laid, tiles = self.span.scoring.places, iter(self.tiles)
        word = "".join(next(tiles) if each == EMPTY else each for each in self.span.pattern)
        blanks = [place for place in laid if word[place].isupper()]
        return Placement(self.span.start, tile_set.lower(word), laid, blanks)


PASS = Option(0, "", 0, 0, "", None)
Options = dict[str, list[Option]]  # By the tiles used, with the highest score first.


class _Laying(NamedTuple):
    """One way for a rack to supply some letters."""

    tiles: str
    used: str
    values: list[int]


class Finder:
    """Finds the options of any rack that holds only some of `tiles`, on any later board."""

    def __init__(
        self, board: Board, tiles: str, vocabulary: Vocabulary, allowance: Allowance
    ) -> None:
        self.vocabulary, self.allowance = vocabulary, allowance
        self.lines = Lines(board, vocabulary.letters_for(tiles), vocabulary, allowance)
        self.spans = Memo(self._span)
        self.upper = board.tile_set.upper
        self.values, self._bonus = board.tile_set.values, board.tile_set.game.bonus
        self._racks: dict[str, _RackFinder] = Memo(partial(_RackFinder, self))

    def options(self, squares: str, rack: str) -> Options:
        """Every play of a rack."""
        by_line = map(getitem, self._racks[rack].lines, self.lines.texts(squares))
        found: list[Option] = sorted(chain.from_iterable(by_line), key=itemgetter(0), reverse=True)
        options: Options = {}
        for option in found:
            if option[1] in options:
                options[option[1]].append(option)
            else:
                options[option[1]] = [option]
        self.allowance.spend(LISTING_STEPS + len(found) // 2)
        return options

    def _span(self, key: tuple[int, int, str]) -> Span:
        """The span of a line, from one of its squares, whose text is some segment."""
        self.allowance.spend(SPAN_STEPS)
        (line, start, segment), layout = key, self.lines.layout
        is_down = line >= layout.height
        number = line - layout.height * is_down
        square = Square(start, number, True) if is_down else Square(number, start)
        along, aside = (layout.width, 1) if is_down else (1, layout.width)
        length, breadth = (layout.height, layout.width)[:: 1 if is_down else -1]
        first, stop = start * along + number * aside, start + len(segment)

        own = list(map(self.lines.points.get, segment))
        crossings = list(map(self.lines.crossings.get, segment))
        premiums = layout.premiums[is_down][number][start:stop]
        across = [each.points if each else None for each in crossings]
        scoring = LineScoring(own, across, premiums, self._bonus).weights(0, len(segment))

        empty = [first + place * along for place in scoring.places]
        covers = zone = sum([1 << at for at in empty])
        zone |= 1 << first - along if start else 0
        zone |= 1 << first + len(segment) * along if stop < length else 0
        for place, at in zip(scoring.places, empty, strict=True):
            _, _, before, after = crossings[place] or ("", 0, 0, 0)
            zone |= 1 << at - (before + 1) * aside if number > before else 0
            zone |= 1 << at + (after + 1) * aside if number + after + 1 < breadth else 0
        pattern = "".join([EMPTY if n is None else t for t, n in zip(segment, own, strict=True)])
        return Span(square, self.lines.lower(pattern), scoring, empty, covers, zone)


class _RackFinder:
    """One rack's options, remembered at each step from a line down to the words of a pattern.

    A *stretch* is the part of a line between squares that the rack can't fill, a *segment* is the
    text of one span, and a *pattern* is a segment's letters alone.
    """

    def __init__(self, finder: Finder, rack: str) -> None:
        self._finder, self._rack, self._spend = finder, rack, finder.allowance.spend
        self._crossings, layout = finder.lines.crossings, finder.lines.layout
        self._rows = layout.height
        self.lines = [Memo(partial(self._in_line, n)) for n in range(layout.height + layout.width)]
        self._live_signs = Memo(self._live_sign)
        self._as_pattern = Memo[int, int | str](lambda c: EMPTY if c >= FIRST_SIGN else c)
        self._stretches = Memo(self._in_stretch)
        self._spans = Memo(self._in_span)
        self._segments = Memo(self._fitting_segment)
        self._patterns = Memo(self._fitting_pattern)
        self._fitters = Memo(self._fitters_of)
        self._layings = Memo(self._ways_to_lay)

    def _in_line(self, line: int, text: str) -> list[Option]:
        self._spend(LINE_STEPS)
        found: list[Option] = []
        start = 0
        for stretch in text.translate(self._live_signs).split(DEAD):
            if len(stretch) > 1:
                found += self._stretches[line, start, stretch]
            start += len(stretch) + 1
        return found

    def _live_sign(self, code: int) -> int | str:
        """A sign is as good as dead if none of this rack's tiles fits it."""
        crossing = self._crossings.get(chr(code))
        is_live = not crossing or BLANK in self._rack or set(crossing.fitting) & set(self._rack)
        return code if is_live else DEAD

    def _in_stretch(self, key: tuple[int, int, str]) -> list[Option]:
        line, offset, stretch = key
        self._spend(STRETCH_STEPS)
        found: list[Option] = []
        crossings, segments = self._crossings, self._segments
        # A span runs from just after one of these gaps to just before another.
        gaps = [at for at, each in enumerate(stretch) if each == EMPTY or each in crossings]
        gaps = [-1, *gaps, len(stretch)]
        for first, before in enumerate(gaps):
            for after in gaps[first + 2 : first + 2 + len(self._rack)]:
                segment = stretch[before + 1 : after]
                if segments[segment]:
                    is_lone = after == gaps[first + 2] and stretch[gaps[first + 1]] != EMPTY
                    if not (is_lone and line >= self._rows):  # It is then a play across too.
                        found += self._spans[line, offset + before + 1, segment]
        return found

    def _in_span(self, key: tuple[int, int, str]) -> list[Option]:
        span, layings = self._finder.spans[key], self._segments[key[2]]
        self._spend(OPTION_STEPS * (1 + len(layings)))
        (fixed, _, weights), zone, covers = span.scoring, span.zone, span.covers
        new = tuple.__new__  # Calling Option would take twice as long.
        return [
            new(Option, (fixed + sum(map(mul, values, weights)), used, zone, covers, tiles, span))
            for tiles, used, values in layings
        ]

    def _fitting_segment(self, segment: str) -> list[_Laying]:
        """What the rack can lay in a segment's empty squares."""
        self._spend(SEGMENT_STEPS)
        if len(segment) < 2 or not segment.strip(EMPTY):
            return []
        pattern = self._finder.lines.lower(segment.translate(self._as_pattern))
        found: list[_Laying] = []
        for fitter, plane in self._patterns[pattern]:
            signs = enumerate(map(self._crossings.get, segment))
            if words := fitter.meeting([(at, each.fitting) for at, each in signs if each], plane):
                self._spend(WORD_STEPS * (1 + words.bit_count()))
                laid_of = itemgetter(*[at for at, each in enumerate(pattern) if each == EMPTY])
                for number in members(words):
                    found += self._layings["".join(laid_of(fitter.block.word(number)))]
        return found

    def _fitting_pattern(self, pattern: str) -> list[tuple[Fitter, int]]:
        self._spend(PATTERN_STEPS)
        demands = [(at, each) for at, each in enumerate(pattern) if each != EMPTY]
        on_board = pattern.replace(EMPTY, "")
        fitters = self._fitters[len(pattern)]
        return [(each, plane) for each in fitters if (plane := each.fitting(demands, on_board))]

    def _fitters_of(self, length: int) -> list[Fitter]:
        self._spend(FITTER_STEPS)
        return self._finder.vocabulary.fitters(length, self._rack)

    def _ways_to_lay(self, letters: str) -> list[_Laying]:
        found = []
        for tiles in _with_blanks(letters, self._rack.count(BLANK), self._finder.upper):
            self._spend(WORD_STEPS)
            taken = [BLANK if each.isupper() else each for each in tiles]
            if all(taken.count(each) <= self._rack.count(each) for each in taken):
                values = list(map(self._finder.values.__getitem__, taken))
                found.append(_Laying(tiles, "".join(sorted(taken)), values))
        return found


def _with_blanks(letters: str, most: int, upper: Callable[[str], str]) -> Iterator[str]:
    """The letters, with each choice of up to so many of them as blanks."""
    yield letters
    for count in range(1, most + 1):
        for places in combinations(range(len(letters)), count):
            yield "".join([upper(each) if n in places else each for n, each in enumerate(letters)])
