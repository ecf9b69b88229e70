"""Puts all of a slot's candidates in order, by a straight clue, a cryptic one or none."""

from collections.abc import Iterator

from wordrack.language.scores import ScoreFilter
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.puzzles.crossword.evidence import Answer, Evidence
from wordrack.puzzles.crossword.slot import Slot
from wordrack.search.budget import STEPS, Budget

EXPLAINED = 1000  # No meaning is sought for an answer further down.


class Ranking:
    """The answers for one request. Those that the clue points to come first, and then the rest."""

    def __init__(
        self,
        slot: Slot,
        clue: str,
        cryptic: bool,
        lexicon: Lexicon,
        wanted: WordFilter,
        scored: ScoreFilter | None = None,
    ) -> None:
        self.evidence = Evidence(
            clue, slot, cryptic, lexicon, wanted, Budget(STEPS["normal"]), scored
        )
        self.candidates = fitting = self.evidence.candidates
        self._leaders = {each.candidate.tiles: each for each in self.evidence.leaders()}
        self.total = len(fitting) + sum(
            tiles not in fitting.tiles and tiles not in fitting.composed for tiles in self._leaders
        )

    def page(self, places: range) -> Iterator[Answer]:
        """The answers at some places, from 0, the best first."""
        offset, end, leaders = places.start, places.stop, self._leaders
        yield from list(leaders.values())[offset:end]
        first = max(offset, len(leaders))
        if first < end:
            rest = self.candidates.likeliest(first - len(leaders), end - len(leaders), leaders)
            is_straight = self.evidence.has_meanings and not self.evidence.cryptic
            for place, candidate in enumerate(rest, first):
                is_explained = is_straight and place < EXPLAINED
                yield self.evidence.answer(candidate) if is_explained else Answer(candidate)
