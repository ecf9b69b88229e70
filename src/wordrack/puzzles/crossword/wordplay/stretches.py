"""The stretches of an answer that a clue spells, for when it can't be made to spell the whole.

Most clues have some piece that no dictionary gives. The pieces that are found still speak for an
answer, and the more so if few words have those letters in those places.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from wordrack.language.usage import Usage
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.wordplay.chart import Chart
from wordrack.puzzles.crossword.wordplay.glue import Glue
from wordrack.puzzles.crossword.wordplay.ways import Grounds, Way, weigh

WAYS_TRIED, MOST_STRETCHES = 3, 8  # To the same letters, and in all.
LEAST_SCORE = -10_000  # A stretch may make this up by where its words stand.
SHORTEST_REST, RAREST_REST = 3, 560  # For what a stretch leaves of the answer to count as a word.
STEPS_A_STRETCH = 12


class Stretch(NamedTuple):
    """A way to some of an answer's letters, which are the set bits of `places`."""

    score: int
    places: int
    way: Way
    grounds: Grounds

    def given(self, grounds: Grounds) -> "Stretch":
        """The same stretch, with some more evidence."""
        return Stretch(self.score + weigh(grounds), self.places, self.way, self.grounds + grounds)


class Stretches:
    """One clue's. `steps` is the work that has been done so far."""

    def __init__(self, chart: Chart, glue: Glue, lexicon: Lexicon, usage: Usage | None) -> None:
        self._chart, self._glue, self._usage = chart, glue, usage
        self._block_of = cache(lexicon.block)
        self.steps = 0

    def of(self, answer: str) -> list[Stretch]:
        """The best few that speak for an answer."""
        # A way to every letter counts too, though it has no use for many of the clue's words.
        grounds: Grounds = ("stretch_is_all", 1), ("letter", len(answer))
        places, ways = (1 << len(answer)) - 1, self._chart.wholes[answer][:WAYS_TRIED]
        found = [Stretch(weigh(grounds) + each.score, places, each, grounds) for each in ways]
        for name, places, ways in self._spelled(answer):
            self.steps += STEPS_A_STRETCH
            grounds = (
                (name, 1),
                ("stretch_letter", places.bit_count()),
                ("stretch_surprise", self._surprise(answer, places)),
                ("stretch_leaves_a_word", self._leaves_a_word(answer, places)),
            )
            score = weigh(grounds)
            found += [Stretch(score + e.score, places, e, grounds) for e in ways[:WAYS_TRIED]]
        found.sort(key=_score, reverse=True)
        return [each for each in found[:MOST_STRETCHES] if each.score > LEAST_SCORE]

    def best_within(
        self, stretches: list[Stretch], start: int, end: int, length: int
    ) -> list[Stretch]:
        """The best one or two that are spelled by the clue's words from `start` up to `end`."""
        links, within = self._glue.links, []
        first, last = start + (start in links), end - (end - 1 in links)
        for each in stretches:
            if start <= each.way.start and each.way.end <= end:
                opens = each.places & 1 and each.way.start <= first
                closes = each.places >> (length - 1) and each.way.end >= last
                within.append(each.given((("stretch_in_its_place", bool(opens or closes)),)))
        within = sorted((each for each in within if each.score > 0), key=_score, reverse=True)
        for other in within[1:]:
            if _are_apart(within[0], other):
                is_all = (within[0].places | other.places).bit_count() == length
                return [within[0], other.given((("stretches_are_the_answer", is_all),))]
        return within[:1]

    def _spelled(self, answer: str) -> Iterator[tuple[str, int, list[Way]]]:
        """The ways to an answer's start, its end, both together, or neither."""
        size, ways, pieces = len(answer), self._chart.ways, self._chart.pieces
        whole = (1 << size) - 1
        for at in range(1, size):
            if found := ways[answer[:at]]:
                yield "stretch_at_the_start", (1 << at) - 1, found
            if found := pieces[answer[at:]]:
                yield "stretch_at_the_end", whole >> at << at, found
            for end in range(at + 1, size):
                if end - at > 2 and (found := pieces[answer[at:end]]):
                    yield "stretch_within", (1 << end) - (1 << at), found
                if found := pieces.get(answer[:at] + answer[end:], []):
                    yield "stretch_around", whole ^ ((1 << end) - (1 << at)), found

    def _surprise(self, answer: str, places: int) -> int:
        """How few words of an answer's length have its letters at some places, in half bits."""
        if not (block := self._block_of(len(answer))):
            return 0
        planes = [block.at(at, letter) for at, letter in enumerate(answer) if places >> at & 1]
        return (block.count**2 // (1 + reduce(and_, planes).bit_count()) ** 2).bit_length()

    def _leaves_a_word(self, answer: str, places: int) -> bool:
        rest = "".join([each for at, each in enumerate(answer) if not places >> at & 1])
        use = self._usage.get(rest) if self._usage and len(rest) >= SHORTEST_REST else None
        return use is not None and use.rarity <= RAREST_REST


def _score(stretch: Stretch) -> int:
    return stretch.score


def _are_apart(one: Stretch, other: Stretch) -> bool:
    """Whether they share no letter of the answer, and no word of the clue."""
    in_the_clue = one.way.end <= other.way.start or other.way.end <= one.way.start
    return in_the_clue and not one.places & other.places
