"""Writes phrases from left to right, and when steps are short goes on with the most promising."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, islice
from operator import attrgetter
from typing import NamedTuple

from wordrack.language.languages import language_of
from wordrack.language.phrase_model import UNKNOWN
from wordrack.lexicon.index import Lexicon
from wordrack.search.budget import Budget
from wordrack.search.patterns import Square
from wordrack.search.phrases.costing import Costing, Term
from wordrack.search.phrases.counts import Fitter, Packing, size

DRAFT_STEPS = 12
WORD_STEPS = 5
# So that one draft can't use up the steps, each gets an even share, among at most this many.
SHARES = 120

# The estimated cost of an unused letter, which is higher if Countdown's piles have few of it.
LETTER_COST, SCARCITY_COST = 45, 70
VOWEL_PERCENT, IMBALANCE_COST = 39, 360


class Draft(NamedTuple):
    """The start of a phrase."""

    estimate: int  # Its cost, plus a guess at what the letters left will cost.
    cost: int
    left: int  # The letters not yet used, packed.
    terms: tuple[Term, ...]
    pair: int  # The model's number for its last two words, or UNKNOWN.
    origin: int  # Which of the starting sets of letters it grew from.


class Choices(Fitter):
    """The terms that may come next, the best value for their letters first."""

    def __init__(self, terms: Iterable[Term], beam: "Beam") -> None:
        worth = beam.letter_costs.__getitem__
        self.terms = sorted(terms, key=lambda term: (term.cost - sum(map(worth, term.word)), term))
        super().__init__([beam.packing.pack(term.word) for term in self.terms], beam.packing)


class Beam:
    """Grows drafts a word at a time, those with the best estimate first."""

    def __init__(self, lexicon: Lexicon, costing: Costing, letters: str, budget: Budget) -> None:
        self.costing = costing
        self.budget = budget
        self.packing = Packing(letters)
        self.letter_costs = _letter_costs(lexicon)
        self._costs = [self.letter_costs[letter] for letter in self.packing.letters]
        self._vowels = self.packing.pack(lexicon.alphabet.vowels & set(letters)) * 0xFF
        self._guesses: dict[int, int] = {}
        self._reserved: list[int] = []  # By how many letters are left.

    def reserve(self, squares: Sequence[Square]) -> None:
        """Keep back the letters that later squares are known to need. There must be no blanks."""
        known = ["".join(each) if len(each) == 1 else "" for each in reversed(squares)]
        counts = (self.packing.pack(each) if each in self.packing.letters else 0 for each in known)
        self._reserved = list(accumulate(counts, initial=0)) if any(known) else []

    def start(self, letters: str, cost: int = 0, origin: int = 0) -> Draft:
        """A draft with no words yet."""
        left = self.packing.pack(letters)
        return Draft(cost + self._guess(left), cost, left, (), UNKNOWN, origin)

    def grow(
        self,
        drafts: list[Draft],
        choices: Choices,
        options: Callable[[Draft], Iterable[int]],
        steps: int,
        *,
        linked: bool = True,
    ) -> list[Draft]:
        """Each draft with each of its `options` added, as far as `steps` go."""
        budget, take, guesses = self.budget, self.packing.take, self._guesses
        link_to, terms, words = self.costing.link, choices.terms, choices.words
        reserved, stop_at = self._reserved, budget.left - steps
        most = min(len(terms), max(1, steps // WORD_STEPS // min(len(drafts) or 1, SHARES)))
        grown = []
        new = tuple.__new__  # Twice as quick as calling Draft, in the search's innermost loop.
        for turn, draft in enumerate(sorted(drafts, key=attrgetter("estimate"))):
            if turn and budget.left < stop_at:
                budget.complete = False
                break
            _, cost, left, placed, pair, origin = draft
            last = placed[-1].id if placed and linked else UNKNOWN
            numbers = list(islice(options(draft), most + 1))
            budget.complete &= len(numbers) <= most
            budget.spend(DRAFT_STEPS + len(numbers) * WORD_STEPS)
            for number in numbers:
                term, rest = terms[number], take(left, words[number])
                if reserved and take(reserved[size(rest)], rest):
                    continue
                link, now = link_to(last, pair, term.id)
                total = cost + term.cost + link
                guess = guesses.get(rest) or self._guess(rest)
                grown.append(new(Draft, (total + guess, total, rest, (*placed, term), now, origin)))
        return grown

    def _guess(self, left: int) -> int:
        """What the letters left will cost: more for scarce ones, or a poor mix of vowels."""
        if not left:
            return 0
        letters = sum(map(int.__mul__, self._costs, self.packing.unpack(left)))
        excess = 100 * size(left & self._vowels) - VOWEL_PERCENT * size(left)
        self._guesses[left] = letters + IMBALANCE_COST * excess**2 // (10_000 * size(left))
        return self._guesses[left]


def _letter_costs(lexicon: Lexicon) -> dict[str, int]:
    sizes, alphabet = language_of(lexicon).pile_sizes(), lexicon.alphabet
    return {
        letter: LETTER_COST + SCARCITY_COST // sizes.get(letter, 1) for letter in alphabet.letters
    }
