"""The answers to one clue that have been thought of so far, and what each weighs.

An answer's *weight* is how likely it is before any crossing is heard: its prior, times the *lift*
that the clue gives it. The priors of all the listed entries add up to 1. Judging an answer against
its clue is slow, so most are judged only once their crossings make them contenders. Until then
they have only the lift of a `Hunch`.
"""

from collections.abc import Iterable
from math import fsum, sqrt
from operator import mul
from statistics import median_low

from wordrack.lexicon.block import Block
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.candidates import COMPOSED_GRADE, Candidate
from wordrack.puzzles.crossword.evidence import NAT, Answer, Evidence, Explanation
from wordrack.puzzles.crossword.solving.fitting import Fitting
from wordrack.puzzles.crossword.solving.hunches import Hunch
from wordrack.puzzles.crossword.solving.letter_pairs import Odds, letter_pairs_of
from wordrack.puzzles.crossword.solving.odds import BITS_A_CENTIBEL, BITS_A_NAT, bits_in, two_to_the

# These were tuned on the grids that are not held out.
# By length, the odds that an answer is in no list. The last serves for any longer one.
UNLISTED = (0, 0.014, 0.014, 0.014, 0.08, 0.15, 0.25, 0.4, 0.53, 1.1, 1.3, 1.4, 2.1)
MERE_LETTERS = 0.4  # The share of those that are not even words put together.
PHRASE_BITS = 4  # A phrase is so much likelier among those of its length than in running text.
PHRASE_RARITY = 700  # Every phrase is judged as if it were this rare, as its prior has its own.
PHRASE_LIFT_BITS = 1  # Gives back what the judge holds against a phrase for being made up.
LEAST_LIFT = 0.03  # A clue is often misread, so it rules nothing out.
# The odds that the answer is among a clue's leaders are only about this, times the root of their
# weight. For where many leaders suit a clue, so do many entries that it did not point to.
LEADERS_TRUST = 0.7
SAMPLED, SAMPLED_AMONG = 5, 100  # Everyday entries, whose scores show what no lift looks like.


def merits_of(codes: bytes, weights: Iterable[float], heard: list[Odds]) -> Iterable[float]:
    """The weights of some answers, whose codes are run together, times their letters' odds."""
    for place, odds in enumerate(heard):
        weights = map(mul, weights, map(odds.__getitem__, codes[place :: len(heard)]))
    return weights


class Answers:
    """`weights` has every answer so far, and `judged` those that the clue has been asked about."""

    def __init__(self, evidence: Evidence, hunch: Hunch, lexicon: Lexicon) -> None:
        self.evidence, self.hunch, self._alphabet = evidence, hunch, lexicon.alphabet
        self._pairs, self._listed = letter_pairs_of(lexicon), evidence.candidates.tiles
        self.fitting = Fitting(self._listed.entries, lexicon.is_built_in)
        length = evidence.candidates.slot.longest
        self.unlisted = hunch.unlisted * UNLISTED[min(length, len(UNLISTED) - 1)]
        self.weights: dict[str, float] = {}
        self.judged: dict[str, Answer] = {}
        self._priors: dict[str, float] = {}
        self._unlisted: dict[str, Candidate] = {}
        self._boosts: dict[str, float] = {}
        self._usual_score, self._usual_prior, self._restraint = 0, 1.0, 1.0

    def read_clue(self, evidence: Evidence, leaders: int) -> None:
        """Think of some answers that a clue points to, and forget any earlier judgements."""
        self.evidence = evidence
        self.judged.clear()
        self.weights = {tiles: self._unjudged(tiles) for tiles in self._priors}
        likely = sorted(evidence.candidates.some_likely(SAMPLED_AMONG))
        sample = likely[:: max(1, len(likely) // SAMPLED)][: min(SAMPLED, 1 + leaders)]
        found = [evidence.answer(evidence.candidates[tiles]) for tiles in sample]
        self._usual_score = median_low([each.score for each in found] or [0])
        found += evidence.leaders(leaders) if leaders else ()
        for candidate, *_ in found:
            if not self._add_if_listed(candidate.tiles):
                self._add_unlisted(candidate, self._phrase_prior(candidate.rarity))
        self._usual_prior = median_low([self._priors[each] for each in sample] or [1])
        weight = fsum(self._priors[each.candidate.tiles] * self._lift(each) for each in found)
        self._restraint = LEADERS_TRUST / sqrt(0.5 + weight)
        for each in found:
            self._weigh(each)

    def add_entry(self, block: Block, number: int) -> None:
        """Think of a listed entry."""
        self.fitting.drop(block, number)
        if (tiles := block.word(number)) not in self._priors:
            self._add(tiles, self.fitting.prior(block, number))

    def add_phrase(self, words: list[str], cost: int) -> None:
        """Think of some words that go together, at a cost in centibels."""
        if not self._add_if_listed(tiles := "".join(words)):
            forms = (" ".join(words),)
            phrase = Candidate(tiles, forms, COMPOSED_GRADE, PHRASE_RARITY, is_composed=True)
            self._add_unlisted(phrase, self._phrase_prior(cost))

    def add_letters(self, tiles: str) -> None:
        """Think of any letters."""
        if not self._add_if_listed(tiles):
            chance = self._pairs.chance(self._alphabet.encode(tiles))
            letters = Candidate(tiles, (tiles,), 0, PHRASE_RARITY)
            self._add_unlisted(letters, self.unlisted * MERE_LETTERS * chance)

    def boost(self, tiles: str, times: float) -> None:
        """Make an answer more likely or less, for some reason other than its clue."""
        self._boosts[tiles] = self._boosts.get(tiles, 1) * times
        if tiles in self.weights:
            self.weights[tiles] *= times

    def is_known(self, tiles: str) -> bool:
        """Whether an answer that was thought of is an entry or a phrase, and not mere letters."""
        return tiles not in self._unlisted or self._unlisted[tiles].is_composed

    def judge(self, tiles: str) -> None:
        """Ask the clue about an answer that was thought of, unless it has been asked."""
        if tiles not in self.judged:
            candidate = self._unlisted.get(tiles) or self.evidence.candidates[tiles]
            if self.is_known(tiles):
                self._weigh(self.evidence.answer(candidate))
            else:
                self.judged[tiles] = Answer(candidate)

    def lift(self, tiles: str) -> float:
        """By how many bits the clue has made a judged answer likelier."""
        return bits_in(self.weights[tiles] / self._unclued(tiles))

    def explain(self, tiles: str, *, is_settled: bool = False) -> Explanation:
        """How an answer is written, and why it suits the clue."""
        self.judge(tiles)
        return self.evidence.explain(self.judged[tiles], is_settled=is_settled)

    def merits(self, heard: list[Odds]) -> dict[str, float]:
        """Each answer's weight, times the odds of its letters."""
        codes = self._alphabet.encode("".join(self.weights))
        return dict(zip(self.weights, merits_of(codes, self.weights.values(), heard), strict=True))

    def _add_if_listed(self, tiles: str) -> bool:
        """Whether some tiles had been thought of, or are an entry and now have been."""
        if tiles not in self._priors:
            for place in sorted(self._listed.places(tiles), key=lambda p: -self.fitting.prior(*p)):
                self.add_entry(*place)
        return tiles in self._priors

    def _add_unlisted(self, candidate: Candidate, prior: float) -> None:
        self._unlisted[candidate.tiles] = candidate
        self._add(candidate.tiles, prior)

    def _add(self, tiles: str, prior: float) -> None:
        self._priors[tiles] = prior
        self.weights[tiles] = self._unjudged(tiles)

    def _phrase_prior(self, cost: int) -> float:
        return self.unlisted * two_to_the(PHRASE_BITS - cost * BITS_A_CENTIBEL)

    def _unclued(self, tiles: str) -> float:
        return self._priors[tiles] * self._boosts.get(tiles, 1)

    def _unjudged(self, tiles: str) -> float:
        return self._unclued(tiles) * self.hunch.last_letters[self._alphabet.codes[tiles[-1]]]

    def _weigh(self, answer: Answer) -> None:
        tiles, lift = answer.candidate.tiles, LEAST_LIFT + self._restraint * self._lift(answer)
        self.judged[tiles], self.weights[tiles] = answer, self._unclued(tiles) * lift

    def _lift(self, answer: Answer) -> float:
        """An entry's score counts how common it is, as its prior does, so that is taken out."""
        tiles, bits = answer.candidate.tiles, (answer.score - self._usual_score) * BITS_A_NAT / NAT
        if tiles in self._unlisted:
            return two_to_the(bits + PHRASE_LIFT_BITS)
        return two_to_the(bits) * self._usual_prior / self._priors[tiles]
