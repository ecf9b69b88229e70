"""Phrases of any shape: anagrams of a name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from wordrack.lexicon.planes import members
from wordrack.puzzles.budget import STEPS, Budget
from wordrack.puzzles.patterns import Pattern, fits_squares
from wordrack.puzzles.phrases.beam import Beam, Choices, Draft
from wordrack.puzzles.phrases.counts import size
from wordrack.puzzles.phrases.judge import Term
from wordrack.puzzles.phrases.ordering import best_order, order_steps
from wordrack.puzzles.phrases.sets import word_sets
from wordrack.puzzles.phrases.shaped import Phrase, Vocabulary
from wordrack.puzzles.racks import Rack

WORD_COST = 90  # Keeps long words ahead of strings of little ones. Tuned on Jumble answers.
USUAL_LENGTH = 5
CRAMMING_COST = 60  # For each letter that the words still allowed must take beyond the usual.


class Brief(NamedTuple):
    """Phrases are wanted of the `pinned` words, and at most `most` others made of `letters`."""

    letters: str
    most: int
    shortest: int
    pinned: tuple[Term, ...]
    pattern: Pattern | None


def find_phrases(brief: Brief, vocabulary: Vocabulary, budget: Budget) -> list[Phrase]:
    """Each set of words once, in no order. Those with no pattern may be in any order too."""
    judge = vocabulary.judge
    if not brief.letters and not brief.pattern:
        return [Phrase(0, brief.pinned)]
    words = Rack(brief.letters).words(vocabulary.lexicon, brief.shortest)
    terms = vocabulary.terms(words, budget, budget.left // 6)
    if brief.pattern:
        return list(_write(brief, terms, vocabulary, budget).values())

    # Listing sets is quick but blind to how words go together, and writing is the reverse. So
    # writing finds the best phrases, and listing, if it can finish, all the others.
    writing = Budget(min(budget.left, STEPS["normal"]) * 3 // 5)
    polishing = writing.left // 4
    budget.spend(writing.left + polishing)
    by_word = {term.word: term for term in terms}
    listing = Budget(budget.left)
    sets = list(word_sets(brief.letters, list(by_word), brief.most, listing))
    budget.complete &= listing.complete
    worth_writing = judge.model or not listing.complete
    written = _write(brief, terms, vocabulary, writing) if worth_writing else {}

    for key, phrase in sorted(written.items(), key=lambda each: each[1]):
        polishing -= order_steps(phrase.terms)
        if polishing < 0:
            break
        order = best_order(phrase.terms, judge)
        written[key] = Phrase(judge.cost(order) + WORD_COST * len(order), order)
    # An unwritten set's cost leaves out its links, which could only flatter it, so it goes last.
    worst = max((phrase.cost for phrase in written.values()), default=0)
    phrases = list(written.values())
    for found in sets:
        whole = (*brief.pinned, *map(by_word.__getitem__, found))
        if not written or _key(whole) not in written:
            cost = sum([term.cost + WORD_COST for term in whole])
            phrases.append(Phrase(worst + cost, whole))
    return phrases


def _key(terms: Sequence[Term]) -> tuple[str, ...]:
    return tuple(sorted([term.word for term in terms]))


def _write(
    brief: Brief, terms: list[Term], vocabulary: Vocabulary, budget: Budget
) -> dict[tuple[str, ...], Phrase]:
    """The best order that was met of each set of words."""
    judge, pattern, pinned = vocabulary.judge, brief.pattern, brief.pinned
    letters, most = brief.letters, brief.most
    if pattern:  # The pinned words have places to fit too, so they are written like the others.
        letters, most = letters + "".join(term.word for term in pinned), most + len(pinned)
        terms = [*{term.word: term for term in (*terms, *pinned)}.values()]
    beam = Beam(vocabulary.lexicon, judge, letters, budget)
    if pattern:
        beam.reserve(pattern.squares(len(letters)))
    choices = Choices(terms, beam)
    most = min(most, len(letters))
    best: dict[tuple[str, ...], Phrase] = {}
    drafts = [beam.start(letters)]
    for words_left in range(most, 0, -1):
        options = _Options(choices, words_left, pattern, len(letters), budget)
        steps = budget.left // min(words_left, len(letters) // 3 + 1)
        grown = beam.grow(drafts, choices, options.after, steps)
        room = USUAL_LENGTH * (words_left - 1)
        drafts = []
        for promise, cost, left, placed, pair, origin in grown:
            if left:
                cramming = CRAMMING_COST * max(0, size(left) - room)
                drafts.append((promise + cramming, cost, left, placed, pair, origin))
            elif not pattern or _meets(brief, placed):
                whole = placed if pattern else placed + pinned
                total = cost + judge.edges(placed[0], placed[-1]) + WORD_COST * len(whole)
                phrase = Phrase(total + sum(term.cost for term in whole[len(placed) :]), whole)
                key = _key(whole)
                best[key] = min(phrase, best.get(key, phrase))
        budget.found = len(best)
    return best


def _meets(brief: Brief, terms: tuple[Term, ...]) -> bool:
    words = [term.word for term in terms]
    pins = [term.word for term in brief.pinned]
    fits = not brief.pattern or brief.pattern.fits("".join(words))
    others = Counter(words) - Counter(pins)
    whole = others.total() == len(words) - len(pins)
    return fits and whole and all(len(word) >= brief.shortest for word in others)


class _Options(NamedTuple):
    """The words that can come next in a phrase of `length` letters."""

    choices: Choices
    words_left: int
    pattern: Pattern | None
    length: int
    budget: Budget

    def after(self, draft: Draft) -> Iterator[int]:
        left, choices = draft[2], self.choices
        numbers: Iterator[int] = iter(choices.numbers.get(left, ()))
        if self.words_left > 1:
            fitting, words = choices.within(left), choices.words
            if self.words_left == 2 or self.pattern:
                self.budget.spend(fitting.bit_count() * (4 if self.pattern else 1) // 2)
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
