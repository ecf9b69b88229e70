"""Phrases of a known shape: a Jumble's final answer, or a crossword's enumeration."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from wordrack.language.phrase_model import UNKNOWN
from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.letters import Letters, letters_in
from wordrack.lexicon.planes import members
from wordrack.search.budget import Budget
from wordrack.search.patterns import Square, fits_squares, fitting_squares
from wordrack.search.phrases.beam import Beam, Choices, Draft
from wordrack.search.phrases.costing import Costing, Phrase, Term
from wordrack.search.phrases.counts import size
from wordrack.search.phrases.crossing import Crossing, Repeats
from wordrack.search.phrases.shape import Piece, Shape, squares_in
from wordrack.search.phrases.vocabulary import Vocabulary
from wordrack.search.racks import Rack

BLANK_STEPS = 25  # What blanks add to finding the words that fit.
PRINTED_STEPS = 2  # To add a printed word to a draft.
CHECKS_A_STEP = 2  # How many words a step checks for leaving a last word.
LOOKING_UP_PARTS = 4  # At most a quarter of the steps go on looking the words up.


class Pool(NamedTuple):
    """Letters to make a phrase from, and the cost of choosing them over the other pools.

    If there are fewer letters than squares, the rest may be any letter.
    """

    cost: int
    letters: str


def fill(
    shape: Shape,
    pools: Sequence[Pool],
    crossing: Crossing,
    vocabulary: Vocabulary,
    budget: Budget,
) -> list[Phrase]:
    """The phrases that fit a shape and the crossing letters that have a place, in no order."""
    lexicon, costing = vocabulary.lexicon, vocabulary.costing
    blanks = squares_in(shape) - min(len(pool.letters) for pool in pools)
    either = reduce(Letters.__or__, (letters_in(pool.letters) for pool in pools))
    rack = Rack(f"{either}{BLANK * blanks}")
    beam = Beam(lexicon, costing, lexicon.alphabet.letters if blanks else str(either), budget)

    ends = accumulate(piece.length for piece in shape)
    open_places = [place for place, piece in enumerate(shape) if not piece.printed]
    steps = budget.left // LOOKING_UP_PARTS // max(1, len(open_places))
    choices, empty = {}, list[Square]()
    for place, (piece, end) in enumerate(zip(shape, ends, strict=True)):
        own = crossing.squares[end - piece.length : end]
        if not piece.printed:
            empty += own
            choices[place] = Choices(_terms(place, own, rack, vocabulary, budget, steps), beam)
        elif not fits_squares(own, piece.printed):
            return []

    if not blanks:
        beam.reserve(empty)
    printed = "".join(piece.printed or "" for piece in shape)
    repeats = Repeats(crossing.digits, f"{either}{printed}{BLANK * blanks}", budget)
    drafts = [beam.start(pool.letters, pool.cost, origin) for origin, pool in enumerate(pools)]
    for place, piece in enumerate(shape):
        if piece.printed:
            drafts = _with_printed(drafts, costing.given(piece.printed), costing, budget)
            continue
        later = [choices[each] for each in open_places if each > place]
        options = _Options(piece, squares_in(shape[place:]), choices[place], later, budget)
        # A pun stands for some other word, so its neighbours say nothing of it yet.
        linked = not piece.pun and not (place and shape[place - 1].pun)
        steps = budget.left // (len(later) + 1)
        after = repeats.narrowed(options.after, choices[place])
        drafts = beam.grow(drafts, choices[place], after, steps, linked=linked)
    return [
        Phrase(cost + costing.edges(terms[0], terms[-1]), terms, origin)
        for _, cost, _, terms, _, origin in drafts
    ]


def _terms(
    place: int,
    squares: Sequence[Square],
    rack: Rack,
    vocabulary: Vocabulary,
    budget: Budget,
    steps: int,
) -> list[Term]:
    if place in vocabulary.only:
        return [each for each in vocabulary.only[place](rack) if fits_squares(squares, each.word)]
    words = rack.words(vocabulary.lexicon, len(squares), len(squares))
    terms = vocabulary.terms(words.where(lambda b: fitting_squares(b, squares)), budget, steps)
    extras = vocabulary.extras(place, rack)
    return terms + [each for each in extras if fits_squares(squares, each.word)]


def _with_printed(drafts: list[Draft], term: Term, costing: Costing, budget: Budget) -> list[Draft]:
    budget.spend(PRINTED_STEPS * len(drafts))
    longer = []
    for estimate, cost, left, placed, pair, origin in drafts:
        link, now = costing.link(placed[-1].id if placed else UNKNOWN, pair, term.id)
        added = term.cost + link
        longer.append(Draft(estimate + added, cost + added, left, (*placed, term), now, origin))
    return longer


class _Options(NamedTuple):
    """The words that can fill a piece, given the `squares` still empty and the `later` pieces."""

    piece: Piece
    squares: int
    choices: Choices
    later: list[Choices]
    budget: Budget

    def after(self, draft: Draft) -> Iterator[int] | Sequence[int]:
        left, choices = draft.left, self.choices
        if blanks := self.squares - size(left):
            self.budget.spend(BLANK_STEPS)
            return members(choices.sharing(left, self.piece.length - blanks))
        if not self.later:
            return choices.numbers.get(left, ())
        fitting = choices.within(left)
        if len(self.later) > 1:
            return members(fitting)
        self.budget.spend(fitting.bit_count() // CHECKS_A_STEP)
        endings, words = self.later[0].numbers, choices.words
        return [number for number in members(fitting) if left - words[number] in endings]
