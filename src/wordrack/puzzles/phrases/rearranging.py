"""Anagrams of a name or a phrase, the most natural first."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordrack.errors import WordrackError, refusal
from wordrack.language.idioms import PART, Idioms
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.selection import Selection, WordFilter
from wordrack.messages import Message
from wordrack.search.budget import STEPS, Budget
from wordrack.search.patterns import Pattern
from wordrack.search.phrases.costing import Costing, Phrase
from wordrack.search.phrases.crossing import Crossing, check_pattern
from wordrack.search.phrases.free import Goal, find_phrases
from wordrack.search.phrases.ordering import best_order, in_order
from wordrack.search.phrases.sets import word_sets
from wordrack.search.phrases.shape import Shape, squares_in
from wordrack.search.phrases.shaped import Pool, fill
from wordrack.search.phrases.vocabulary import Vocabulary
from wordrack.search.racks import Rack

# By default a phrase may have a word for every four letters, and always four words.
LETTERS_A_WORD, WORDS_ALWAYS_ALLOWED = 4, 4
PLACING_STEPS = 20_000  # The least that one way to place the pinned words is worth trying with.
MOST_PLACINGS = 10**6
WEIGHED_AS_IDIOMS = 100  # So many of the best phrases may rise for being or holding a set phrase.
VARIED, VARIED_AMONG = 100, 3000  # So many are picked for variety, from so many of the best.
REPEAT_COST = 40  # In centibels. It was set by reading the first pages for a few names.
SHORTEST_NOTICED = 3  # Nobody minds seeing "a" or "in" again.
LONGEST_IDIOM = 10  # Ordering more words than this to look for one would take long, in vain.


class Wishes(NamedTuple):
    """What the player wants of the phrases, apart from their letters."""

    pinned: list[str]  # Words that every phrase has.
    banned: frozenset[str]
    shape: Shape
    pattern: Pattern | None
    most_words: int | None
    shortest: int


class Ranking(NamedTuple):
    """A page of phrases, how many were found, and whether the search was whole."""

    page: list[str]
    total: int
    complete: bool


class Rearrangement:
    """Some words to rearrange. Wishes that can't all be met are refused at once.

    `left` are the letters that the pinned words leave, in alphabetical order.
    """

    def __init__(
        self, words: list[str], wishes: Wishes, lexicon: Lexicon, word_filter: WordFilter
    ) -> None:
        self._words, self._wishes = sorted(words), wishes
        self._lexicon, self._filter = lexicon, word_filter
        letters, taken = letters_in("".join(words)), letters_in("".join(wishes.pinned))
        if lacking := taken - letters:
            needed = list(lexicon.alphabet.upper(str(lacking)))
            fault = Message("included-needs-letters", letters=needed)
            raise refusal("include", fault, "contradiction")
        _check(wishes, len(letters))
        self.left = "".join(sorted(letters - taken, key=lexicon.alphabet.codes.__getitem__))
        usual = max(WORDS_ALWAYS_ALLOWED, -(-len(letters) // LETTERS_A_WORD))
        self._most_unpinned = (wishes.most_words or usual) - len(wishes.pinned)

    def hidden(self) -> int:
        """How many offensive words the phrases do without."""
        return self._filter.hidden(self._makeable())

    def ranked(self, steps: int, offset: int, limit: int | None) -> Ranking:
        """A page of the phrases found within `steps`, leaving out the original text."""
        wishes, costing, budget = self._wishes, Costing(self._lexicon), Budget(steps)
        vocabulary = Vocabulary(self._lexicon, costing, self._filter, wishes.banned)
        found = (self._shaped if wishes.shape else self._free)(vocabulary, budget)
        given = sorted(self._words + [piece.printed for piece in wishes.shape if piece.printed])
        ranked = sorted(
            each
            for each in found
            if len(each.terms) != len(given) or sorted([term.word for term in each.terms]) != given
        )
        is_free = not wishes.shape and not wishes.pattern
        if idioms := self._lexicon.part(PART, Idioms):
            best = ranked[:WEIGHED_AS_IDIOMS]
            orders = (
                best_order(terms, costing) if is_free and len(terms) <= LONGEST_IDIOM else terms
                for terms in (each.terms for each in best)
            )
            credits = (idioms.credit([term.word for term in terms]) for terms in orders)
            ranked[: len(best)] = sorted(
                each._replace(cost=each.cost - credit)
                for each, credit in zip(best, credits, strict=True)
            )
        if is_free:
            ranked[:VARIED_AMONG] = _varied(ranked[:VARIED_AMONG], wishes.pinned)
        stop = None if limit is None else offset + limit
        page: Iterable[Phrase] = ranked[offset:stop]
        if is_free:
            page = in_order(ranked[:stop], offset, costing, max(steps, STEPS["normal"]))
        return Ranking([each.text for each in page], len(ranked), budget.complete)

    def unranked(self) -> Iterator[str]:
        """Every set of words as it is found, in bounded memory. Shape and pattern are ignored."""
        shown = self._filter.shown(self._makeable()).plain()
        usable = [word for word in shown if word not in self._wishes.banned]
        most, pinned = self._most_unpinned, tuple(self._wishes.pinned)
        sets: Iterable[tuple[str, ...]] = [()] if most >= 0 else []
        if self.left:
            sets = word_sets(self.left, usable, most, Budget(STEPS["unlimited"]))
        for found in sets:
            whole = pinned + found
            if len(whole) != len(self._words) or sorted(whole) != self._words:
                yield " ".join(whole)

    def _makeable(self) -> Selection:
        return Rack(self.left).words(self._lexicon, self._wishes.shortest)

    def _free(self, vocabulary: Vocabulary, budget: Budget) -> list[Phrase]:
        wishes = self._wishes
        pinned = tuple(map(vocabulary.costing.given, wishes.pinned))
        goal = Goal(self.left, self._most_unpinned, wishes.shortest, pinned, wishes.pattern)
        return find_phrases(goal, vocabulary, budget) if goal.most >= 0 else []

    def _shaped(self, vocabulary: Vocabulary, budget: Budget) -> list[Phrase]:
        """Each way to place the pinned words in the shape gets an even share of the steps."""
        wishes = self._wishes
        crossing = Crossing(wishes.pattern, wishes.shape, self._lexicon.alphabet)
        most = max(1, min(budget.left // PLACING_STEPS, MOST_PLACINGS))
        shapes = list(islice(_placings(wishes.shape, sorted(wishes.pinned)), most + 1))
        budget.complete &= len(shapes) <= most
        phrases = {}
        for done, shape in enumerate(shapes):
            share = Budget(steps := budget.left // (len(shapes) - done))
            plain = tuple(piece._replace(pun=0) for piece in shape)
            for phrase in fill(plain, [Pool(0, self.left)], crossing, vocabulary, share):
                if crossing.admits(term.word for term in phrase.terms):
                    phrases[phrase.text] = phrase
            budget.settle(share, steps)
        return list(phrases.values())


def _varied(ranked: list[Phrase], pinned: list[str]) -> list[Phrase]:
    """The phrases in an order that keeps a few good words from filling the first page.

    A phrase is put off by REPEAT_COST for each earlier phrase that had its most used word.
    """
    uses = Counter[str]()
    # A cost can only rise, so a phrase that is still first with its new cost is the next best.
    waiting = [(each.cost, place) for place, each in enumerate(ranked)]
    order: list[Phrase] = []
    while waiting and len(order) < VARIED:
        cost, place = heapq.heappop(waiting)
        phrase = ranked[place]
        words = {term.word for term in phrase.terms if len(term.word) >= SHORTEST_NOTICED}
        now = phrase.cost + REPEAT_COST * max(map(uses.__getitem__, words), default=0)
        if now > cost:
            heapq.heappush(waiting, (now, place))
        else:
            order.append(phrase)
            uses.update(words.difference(pinned))
    return order + [ranked[place] for place in sorted(place for _, place in waiting)]


def _check(wishes: Wishes, length: int) -> None:
    if both := sorted(wishes.banned.intersection(wishes.pinned)):
        raise refusal("exclude", Message("included-and-excluded", word=both[0]), "contradiction")
    if wishes.shape and squares_in(wishes.shape) != length:
        detail = Message("shape-and-text-differ", squares=squares_in(wishes.shape), letters=length)
        raise WordrackError("contradiction", detail, "shape")
    if wishes.pattern and not wishes.shape:
        check_pattern(wishes.pattern, length)


def _placings(shape: Shape, words: list[str]) -> Iterator[Shape]:
    """The shape with the words printed in it, in each way that they fit."""
    lengths = [piece.length for piece in shape if not piece.printed]
    if any(lengths.count(len(w)) < sum(len(v) == len(w) for v in words) for w in words):
        return
    if not words:
        yield shape
    for at, piece in enumerate(shape if words else ()):
        if not piece.printed and piece.length == len(words[0]):
            placed = (*shape[:at], piece._replace(printed=words[0]), *shape[at + 1 :])
            yield from _placings(placed, words[1:])
