"""Phrases of any shape: anagrams of a name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from wordrack.lexicon.planes import members
from wordrack.search.budget import STEPS, Budget
from wordrack.search.patterns import Pattern, fits_squares
from wordrack.search.phrases.beam import Beam, Choices, Draft
from wordrack.search.phrases.costing import Phrase, Term
from wordrack.search.phrases.counts import size
from wordrack.search.phrases.crossing import Repeats
from wordrack.search.phrases.ordering import best_order, order_steps
from wordrack.search.phrases.sets import word_sets
from wordrack.search.phrases.vocabulary import Vocabulary
from wordrack.search.racks import Rack

WORD_COST = 90  # Keeps long words ahead of strings of little ones. Tuned on Jumble answers.
# A draft that leaves more than this many letters for each word still allowed is unlikely to be
# finished well, and each letter over adds CRAMMING_COST to its estimate.
USUAL_LENGTH, CRAMMING_COST = 5, 60
SHORT_LENGTH = 3  # Steps are shared out as if no phrase had shorter words than this, on average.

# How a search's steps are shared out.
LOOKING_UP_PARTS = 6  # One part in this many may go on looking the words up.
WRITING_PERCENT = 60  # Writing gets this share of the rest, or of a normal budget if that is less.
REORDERING_PARTS = 4  # One part in this many of writing's steps is added for finding best orders.
# To check a word that may come next, in half steps.
CHECK_HALF_STEPS, PATTERN_CHECK_HALF_STEPS = 1, 4


class Goal(NamedTuple):
    """What a phrase must be: the `pinned` words, and at most `most` others made of `letters`."""

    letters: str
    most: int
    shortest: int  # The fewest letters in a word that is not pinned.
    pinned: tuple[Term, ...]
    pattern: Pattern | None


def find_phrases(goal: Goal, vocabulary: Vocabulary, budget: Budget) -> list[Phrase]:
    """Each set of words once, unsorted. With no pattern, a set may not be in its best order."""
    costing = vocabulary.costing
    if not goal.letters and not goal.pattern:
        return [Phrase(0, goal.pinned)]
    words = Rack(goal.letters).words(vocabulary.lexicon, goal.shortest)
    terms = vocabulary.terms(words, budget, budget.left // LOOKING_UP_PARTS)
    if goal.pattern:
        return list(_write(goal, terms, vocabulary, budget).values())

    # Listing sets of words is quick, but knows nothing of how words go together. Writing phrases
    # from left to right knows that, but is slow. So writing finds the best, and listing the rest.
    writing = Budget(min(budget.left, STEPS["normal"]) * WRITING_PERCENT // 100)
    reordering = writing.left // REORDERING_PARTS
    budget.spend(writing.left + reordering)
    by_word = {term.word: term for term in terms}
    listing = Budget(budget.left)
    sets = list(word_sets(goal.letters, list(by_word), goal.most, listing))
    budget.complete &= listing.complete
    worth_writing = costing.model or not listing.complete
    written = _write(goal, terms, vocabulary, writing) if worth_writing else {}

    for key, phrase in sorted(written.items(), key=lambda each: each[1]):
        reordering -= order_steps(phrase.terms)
        if reordering < 0:
            break
        order = best_order(phrase.terms, costing)
        written[key] = Phrase(costing.cost(order) + WORD_COST * len(order), order)
    # A set that was only listed has no costs for its links, so it ranks below every written one.
    worst = max((phrase.cost for phrase in written.values()), default=0)
    phrases = list(written.values())
    for found in sets:
        whole = (*goal.pinned, *map(by_word.__getitem__, found))
        if not written or _key(whole) not in written:
            cost = sum([term.cost + WORD_COST for term in whole])
            phrases.append(Phrase(worst + cost, whole))
    return phrases


def _key(terms: Sequence[Term]) -> tuple[str, ...]:
    return tuple(sorted([term.word for term in terms]))


def _write(
    goal: Goal, terms: list[Term], vocabulary: Vocabulary, budget: Budget
) -> dict[tuple[str, ...], Phrase]:
    """The best order that was met of each set of words."""
    costing, pattern, pinned = vocabulary.costing, goal.pattern, goal.pinned
    letters, most = goal.letters, goal.most
    if pattern:  # The pinned words have places to fit too, so they are written like the others.
        letters, most = letters + "".join(term.word for term in pinned), most + len(pinned)
        terms = [*{term.word: term for term in (*terms, *pinned)}.values()]
    beam = Beam(vocabulary.lexicon, costing, letters, budget)
    if pattern:
        beam.reserve(pattern.squares(len(letters)))
    choices = Choices(terms, beam)
    most = min(most, len(letters))
    best: dict[tuple[str, ...], Phrase] = {}
    drafts = [beam.start(letters)]
    repeats = Repeats(pattern.placed_digits(len(letters)) if pattern else (), letters, budget)
    for words_left in range(most, 0, -1):
        options = _Options(choices, words_left, pattern, len(letters), budget)
        steps = budget.left // min(words_left, len(letters) // SHORT_LENGTH + 1)
        after = repeats.narrowed(options.after, choices)
        grown = beam.grow(drafts, choices, after, steps)
        room = USUAL_LENGTH * (words_left - 1)
        drafts = []
        for estimate, cost, left, placed, pair, origin in grown:
            if left:
                cramming = CRAMMING_COST * max(0, size(left) - room)
                drafts.append(Draft(estimate + cramming, cost, left, placed, pair, origin))
            elif not pattern or _meets(goal, placed):
                whole = placed if pattern else placed + pinned
                total = cost + costing.edges(placed[0], placed[-1]) + WORD_COST * len(whole)
                phrase = Phrase(total + sum(term.cost for term in whole[len(placed) :]), whole)
                key = _key(whole)
                best[key] = min(phrase, best.get(key, phrase))
        budget.found = len(best)
    return best


def _meets(goal: Goal, terms: tuple[Term, ...]) -> bool:
    words = [term.word for term in terms]
    pins = [term.word for term in goal.pinned]
    fits = not goal.pattern or goal.pattern.fits("".join(words))
    others = Counter(words) - Counter(pins)
    whole = others.total() == len(words) - len(pins)
    return fits and whole and all(len(word) >= goal.shortest for word in others)


class _Options(NamedTuple):
    """The words that can come next in a phrase of `length` letters."""

    choices: Choices
    words_left: int
    pattern: Pattern | None
    length: int
    budget: Budget

    def after(self, draft: Draft) -> Iterator[int]:
        left, choices = draft.left, self.choices
        numbers: Iterator[int] = iter(choices.numbers.get(left, ()))
        if self.words_left > 1:
            fitting, words = choices.within(left), choices.words
            if self.words_left == 2 or self.pattern:
                half_steps = PATTERN_CHECK_HALF_STEPS if self.pattern else CHECK_HALF_STEPS
                self.budget.spend(fitting.bit_count() * half_steps // 2)
            if self.words_left == 2:
                others = (n for n in members(fitting) if left - words[n] in choices.numbers)
            else:
                others = (n for n in members(fitting) if words[n] != left)
            numbers = chain(numbers, others)
        if not self.pattern:
            return numbers
        squares = self.pattern.squares(self.length)[self.length - size(left) :]
        terms = choices.terms
        return (n for n in numbers if fits_squares(squares, terms[n].word))
