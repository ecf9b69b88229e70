"""Picks the best plays without scoring them all."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf
from operator import itemgetter, mul, sub
from typing import NamedTuple

from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, GRADE_NAMES
from wordrack.lexicon.planes import members
from wordrack.puzzles.board.board import Board, Placement
from wordrack.puzzles.board.notation import Square
from wordrack.puzzles.board.position import Position, without
from wordrack.puzzles.board.scoring import Weights, line_scorings, score_of
from wordrack.puzzles.board.spans import Span
from wordrack.puzzles.board.vocabulary import Vocabulary
from wordrack.search.memo import Memo

# By the number of tiles laid: the values, highest first, and the leaves' worths that could be best.
Choices = dict[int, list[tuple[list[int], int]]]


class Play(NamedTuple):
    """A scored play. `formed` are the words that it makes, and `grade` is that of the main one."""

    placement: Placement | None  # None for a pass or a swap.
    formed: list[str]
    grade: str | None
    score: int
    leave: str
    value: int


class _Ranked(NamedTuple):
    """A play, as little of it as ranking needs. The greater of two is the better."""

    measure: int  # Its value or its score, whichever the order is by.
    other_measure: int
    commonness: int  # Of its word: the grade and the rarity, negated.
    # These are negated too, so that the first of two equal plays wins.
    negated_span: int
    negated_word_number: int
    tiles: str
    leave: str


class Scorer:
    """Ranks the plays of one rack. `worths` has the worth of each leave, by its sorted tiles."""

    def __init__(
        self, spans: list[Span], board: Board, rack: str, worths: Mapping[str, int]
    ) -> None:
        self._rack, self._worths = "".join(sorted(rack)), worths
        self._values = board.tile_set.values
        self._uses = Memo(partial(_use, self._rack))
        ways, blanks = self._ways(), rack.count(BLANK)
        self._choices = self._best_choices(ways)
        self._with_a_blank = self._best_choices(
            {leave: laid for leave, laid in ways.items() if leave.count(BLANK) < blanks}
        )
        self._plain_at = Memo(partial(_having_one_of, set(rack)))
        # By the number of tiles laid: the most that the rest can be worth.
        self._most_kept = {n: max(w for _, w in each) for n, each in self._choices.items()}
        scorings = line_scorings(board, {span.line[:2] for span in spans})
        self._spans = spans
        self._scorings = [
            scorings[line.number, line.is_down].weights(start, start + block.length)
            for line, start, block, _ in spans
        ]

    def best(self, offset: int, count: int, *, by_value: bool) -> list[Play]:
        """The best `count` plays in order, less the first `offset`. Common words win ties.

        Spans are taken in order of the most that they could give, until that is too little.
        """
        spans, weights = self._spans, self._scorings
        ceilings = [_ceiling(each, self._choices, by_value) for each in weights]
        kept: list[_Ranked] = []
        for at in (
            sorted(range(len(spans)), key=ceilings.__getitem__, reverse=True) if count else ()
        ):
            if len(kept) == count and ceilings[at] < kept[0].measure:
                break
            least = kept[0].measure if len(kept) == count else -inf
            span = spans[at]
            if self._with_a_blank and _ceiling(weights[at], self._with_a_blank, by_value) < least:
                span = self._sparing_blanks(span, weights[at])
            for each in self._ranked(at, span, weights[at], by_value, least):
                if len(kept) < count:
                    heapq.heappush(kept, each)
                elif each > kept[0]:
                    heapq.heapreplace(kept, each)
        order = sorted(kept, reverse=True)[offset:]
        return list(map(self._play, order))

    def _ways(self) -> dict[str, tuple[int, ...]]:
        """For each leave, the values of the tiles that are laid, the highest first."""
        ways: dict[str, tuple[int, ...]] = {self._rack: ()}
        for tile in sorted(self._rack, key=self._values.__getitem__, reverse=True):
            more = (self._values[tile],)
            ways |= {leave.replace(tile, "", 1): laid + more for leave, laid in ways.items()}
        return ways

    def _best_choices(self, ways: dict[str, tuple[int, ...]]) -> Choices:
        best: dict[tuple[int, ...], int] = {}
        for leave, values in ways.items():
            if (worth := self._worths[leave]) >= best.get(values, worth):
                best[values] = worth
        choices: Choices = {}
        for values, worth in sorted(best.items(), reverse=True):
            others = choices.setdefault(len(values), [])
            if not any(w >= worth and min(map(sub, v, values), default=0) >= 0 for v, w in others):
                others.append((list(values), worth))
        return choices

    def _sparing_blanks(self, span: Span, scoring: Weights) -> Span:
        """A span less the words that lay a letter which the rack lacks, and so need a blank."""
        plane = span.plane
        for place in scoring.places:
            plane &= self._plain_at[span.block, place]
        return span._replace(plane=plane)

    def _ranked(
        self, at: int, span: Span, scoring: Weights, by_value: bool, least: float
    ) -> Iterator[_Ranked]:
        """A span's plays, less those whose measure is below the `least`."""
        block, (fixed, places, weights) = span.block, scoring
        laid_of, value_of = itemgetter(*places), self._values.__getitem__
        most_kept = self._most_kept[len(places)] * by_value
        for number in members(span.plane):
            tiles = block.word(number)
            laid = laid_of(tiles)
            score = fixed + sum(map(mul, map(value_of, laid), weights))
            if score + most_kept < least:
                continue
            leave, lacking = self._uses["".join(sorted(laid))]
            if score + (worth := self._worths[leave]) * by_value < least:
                continue
            if lacking:
                score -= sum(
                    [weights[n] * value_of(laid[n]) for n in _blanks(laid, lacking, weights)]
                )
            value = score + worth
            rarity = (block.marks[number] & GRADE_BITS) << 16 | block.rarities[number]
            first, second = (value, score) if by_value else (score, value)
            # Calling _Ranked would take twice as long, and there may be 100,000 of them.
            yield tuple.__new__(_Ranked, (first, second, -rarity, -at, -number, tiles, leave))

    def _play(self, ranked: _Ranked) -> Play:
        at, tiles, leave = -ranked.negated_span, ranked.tiles, ranked.leave
        span, scoring = self._spans[at], self._scorings[at]
        line, start, (fixed, places, weights) = span.line, span.start, scoring
        laid = [tiles[place] for place in places]
        blanks = _blanks(laid, self._uses["".join(sorted(laid))][1], weights)
        values = [0 if n in blanks else self._values[tile] for n, tile in enumerate(laid)]
        score = fixed + sum(map(mul, values, weights))
        crosses = ((line.crosses[start + place], tiles[place]) for place in places)
        square = Square(start, line.number, True) if line.is_down else Square(line.number, start)
        return Play(
            Placement(square, tiles, places, sorted(places[n] for n in blanks)),
            [tiles, *(cross.before + tile + cross.after for cross, tile in crosses if cross)],
            GRADE_NAMES[span.block.marks[-ranked.negated_word_number] & GRADE_BITS],
            score,
            leave,
            score + self._worths[leave],
        )


def play_of(placement: Placement | None, position: Position, vocabulary: Vocabulary) -> Play:
    """Any play or pass, legal or not. Its value is just its score."""
    if not placement:
        return Play(None, [], None, 0, position.rack, 0)
    entry, score = vocabulary.entry(placement.tiles), score_of(placement, position.board)
    formed, leave = position.board.formed(placement), without(position.rack, placement.used())
    return Play(placement, formed, entry.grade if entry else None, score, leave, score)


def _ceiling(span: Weights, choices: Choices, by_value: bool) -> float:
    """The most that any of some choices could give in a span."""
    heaviest, most = sorted(span.weights, reverse=True), -inf
    for values, worth in choices[len(heaviest)]:
        if (points := sum(map(mul, values, heaviest), worth * by_value)) > most:
            most = points
    return span.fixed + most


def _having_one_of(tiles: set[str], where: tuple[Block, int]) -> int:
    """The words of a block that have one of some tiles at a place."""
    block, place = where
    return sum(block.at(place, tile) for tile in tiles & block.letters)


def _use(rack: str, laid: str) -> tuple[str, str]:
    """What some sorted tiles leave on a rack, and which of them must be blanks."""
    lacking = ""
    for tile in laid:
        if tile in rack:
            rack = rack.replace(tile, "", 1)
        else:
            rack, lacking = rack.replace(BLANK, "", 1), lacking + tile
    return rack, lacking


def _blanks(laid: Sequence[str], lacking: str, weights: list[int]) -> list[int]:
    """Which of the laid tiles are blanks: of each letter, those on the lightest, latest squares."""
    chosen: list[int] = []
    for tile in lacking:
        lightest = -1
        for n, each in enumerate(laid):
            if (
                each == tile
                and n not in chosen
                and (lightest < 0 or weights[n] <= weights[lightest])
            ):
                lightest = n
        chosen.append(lightest)
    return chosen
