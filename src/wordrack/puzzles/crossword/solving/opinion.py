"""What a clue makes of its squares, given what it hears of them from the clues that cross it."""

import heapq
from math import fsum
from operator import mul, truediv

from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.solving.answers import MERE_LETTERS, Answers, merits_of
from wordrack.puzzles.crossword.solving.letter_pairs import Odds, letter_pairs_of
from wordrack.puzzles.crossword.solving.phrasing import phrases_for
from wordrack.search.budget import Budget

# These were tuned on the grids that are not held out.
FETCHED, JUDGED, SPOKEN_FOR = 28, 9, 120  # At most so many answers, each time that it thinks.
CHANCE_TO_JUDGE, CHANCE_TO_COMPOSE = 0.0005, 0.03
NARROW = 0.8  # No phrase is composed while the entries not thought of weigh more than this.
UNTHOUGHT_LIFT = 0.45  # The clue didn't point to them, which counts against them.
SHORTEST_PHRASE = 4
STEPS_A_SQUARE, STEPS_A_SEARCH_OF_A_SQUARE, LETTERS_A_STEP = 18, 60, 20
USUAL_ENTRIES = 80_000  # A search among more takes longer. No length of English has so many.


class Opinion:
    """It speaks for the leading answers one by one, and for all the rest as a chain of letters.

    The rest are the answers that no list holds, and the entries that have not been thought of.
    """

    def __init__(self, answers: Answers, lexicon: Lexicon, budget: Budget) -> None:
        self.answers, self._budget = answers, budget
        self._alphabet, self._pairs = lexicon.alphabet, letter_pairs_of(lexicon)
        self._unthought = 1.0  # The weight in the chain of the entries that were not thought of.
        entries = max(len(answers.evidence.candidates.tiles.entries), USUAL_ENTRIES)
        self._steps_a_search = STEPS_A_SEARCH_OF_A_SQUARE * entries // USUAL_ENTRIES
        self._weights: list[float] = []
        self._codes = b""
        self._judged = 0  # So many of the answers that it speaks for, the first, were judged.
        self.open_share = 1.0  # When it last spoke: the chance of an answer that was not judged.

    def speak(self, heard: list[Odds]) -> list[Odds]:
        """Each square's odds, on any scale, by the clue and by all the other squares."""
        size = len(heard)
        self._budget.spend(STEPS_A_SQUARE * size + len(self._codes) // LETTERS_A_STEP)
        merits, hunched = list(merits_of(self._codes, self._weights, heard)), self._hunched(heard)
        fit, by_chain = self._pairs.spread(hunched)
        of_chain = self._chain_weight * fit
        self.open_share = fsum([of_chain, *merits[self._judged :]]) / fsum([of_chain, *merits])
        said = []
        for place, odds in enumerate(heard):
            sums = list(map(mul, by_chain[place], hunched[place]))
            sums = list(map((of_chain / fsum(sums)).__mul__, sums))
            for code, merit in zip(self._codes[place::size], merits, strict=True):
                sums[code] += merit
            said.append(list(map(truediv, sums, odds)))
        return said

    def chances(self, heard: list[Odds]) -> dict[str, float]:
        """The chance of each answer that has been thought of."""
        return self._chances(heard, self._pairs.spread(self._hunched(heard))[0])

    def think(self, heard: list[Odds]) -> None:
        """Think of the entries and phrases that suit what is heard, and judge the likeliest."""
        answers, hunched = self.answers, self._hunched(heard)
        fit = self._pairs.spread(hunched)[0]
        self._budget.spend(self._steps_a_search * len(heard) + 2 * FETCHED)
        found, rest = answers.fitting.best(hunched, FETCHED)
        for place in found:
            answers.add_entry(*place)
        self._unthought = min(1, rest / fit)
        chances = self._chances(heard, fit)
        unlisted = (1 - fsum(chances.values())) * answers.unlisted / self._chain_weight
        if unlisted > CHANCE_TO_COMPOSE and self._unthought < NARROW:
            self._compose(hunched)
            chances = self._chances(heard, fit)
        waiting = [t for t in chances if chances[t] > CHANCE_TO_JUDGE and t not in answers.judged]
        for tiles in heapq.nlargest(JUDGED, waiting, key=chances.__getitem__):
            before = answers.weights[tiles]
            answers.judge(tiles)
            chances[tiles] *= answers.weights[tiles] / before
        self.take_up(chances)

    def take_up(self, chances: dict[str, float]) -> None:
        """Speak from now on for the likeliest of some answers."""
        judged = self.answers.judged
        leading = heapq.nlargest(SPOKEN_FOR, chances, key=chances.__getitem__)
        leading.sort(key=judged.__contains__, reverse=True)
        self._judged = sum(map(judged.__contains__, leading))
        self._codes = self._alphabet.encode("".join(leading))
        self._weights = list(map(self.answers.weights.__getitem__, leading))

    def _hunched(self, heard: list[Odds]) -> list[Odds]:
        """The odds for the answers that have not been thought of."""
        return [*heard[:-1], list(map(mul, heard[-1], self.answers.hunch.last_letters))]

    def _compose(self, heard: list[Odds]) -> None:
        evidence = self.answers.evidence
        if evidence.references and len(heard) >= SHORTEST_PHRASE:
            ends, model = evidence.candidates.slot.ends, evidence.references.model
            for phrase in phrases_for(heard, ends, model, self._alphabet, self._budget):
                self.answers.add_phrase(*phrase)

    @property
    def _chain_weight(self) -> float:
        return self.answers.unlisted * MERE_LETTERS + self._unthought * UNTHOUGHT_LIFT

    def _chances(self, heard: list[Odds], fit: float) -> dict[str, float]:
        merits = self.answers.merits(heard)
        self._budget.spend(len(merits) * (4 + len(heard)) // LETTERS_A_STEP)
        scale = 1 / (fsum(merits.values()) + self._chain_weight * fit)
        return dict(zip(merits, map(scale.__mul__, merits.values()), strict=True))
