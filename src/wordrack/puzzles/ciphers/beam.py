"""Reads a cipher's words one at a time, and keeps the most promising keys after each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import heappush, heappushpop
from itertools import pairwise
from typing import NamedTuple

from wordrack.language.phrase_model import UNKNOWN
from wordrack.puzzles.ciphers.cipher import Cipher, CipherWord, is_symbol
from wordrack.puzzles.ciphers.judging import unlisted_cost
from wordrack.puzzles.ciphers.spelling import USUAL_LETTER, Spelling
from wordrack.puzzles.ciphers.vocabulary import Vocabulary
from wordrack.search.budget import Budget

MARGIN = 2200  # A draft that is so much dearer than the best is dropped, however few there are.
BEST_LINK = -250  # Few neighbours go together better than this.
# How many of a word's readings the best draft looks at, for each draft that is kept. Later drafts
# look at fewer, down to the fewest.
READINGS_A_DRAFT, FEWEST_READINGS = 6, 20
# In choosing the next word, in halvings of the number of its readings: what each of its letters
# is worth if it is known, and what each other place that a new letter fills is worth.
KNOWN_WORTH, SPREAD_WORTH = 3.5, 0.25

DRAFT_STEPS, OPTION_STEPS, LINK_STEPS, KEPT_STEPS, ORDER_STEPS = 4, 5, 1, 3, 1


class Draft(NamedTuple):
    """A key so far. Its `estimate` is the cost of the words read, and of its letters elsewhere."""

    estimate: int
    key: str
    taken: int  # A bit for each letter that the key has.
    ids: tuple[int, ...]  # In the phrase model, of the words read.
    passes: int  # How many words it has passed over, as ones that the lexicon lacks.


class _Option(NamedTuple):
    """A reading of a word: what it adds to a draft's estimate, and the letters that it gives."""

    added: int
    letters: int
    id: int
    text: str


class _Kept:
    """The best few of the ways to go on that are offered."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.ways: list[tuple[int, Draft, _Option]] = []  # A heap by negated estimate.
        self.bar = 1 << 30  # The estimate that a way must be under.

    def add(self, estimate: int, draft: Draft, option: _Option) -> None:
        if len(self.ways) < self.width:
            heappush(self.ways, (-estimate, draft, option))
        else:
            heappushpop(self.ways, (-estimate, draft, option))
            self.bar = -self.ways[0][0]


class Beam:
    """The search of one cipher."""

    def __init__(
        self, cipher: Cipher, vocabulary: Vocabulary, spelling: Spelling, budget: Budget
    ) -> None:
        self._cipher, self._vocabulary, self._budget = cipher, vocabulary, budget
        self._surprise = spelling.surprise
        self._bits = {each: 1 << n for each, n in vocabulary.lexicon.alphabet.codes.items()}
        self._times = Counter(cipher.words)
        self._pairs = [pair for clause in cipher.clauses for pair in pairwise(clause.words)]

    def order(self, key: str, last: Iterable[CipherWord] = ()) -> list[CipherWord]:
        """The words, each being the one that then has the fewest readings for what it tells."""
        known = {chr(number) for number, char in enumerate(key) if not is_symbol(char)}
        symbols = {word: set(filter(is_symbol, word.text)) for word in self._times}
        sizes = {word: self._vocabulary.count(word).bit_length() for word in symbols}
        late = {*last, *(word for word in symbols if word.role == "name" or not sizes[word])}

        def doubt(word: CipherWord) -> tuple[bool, float]:
            new = symbols[word] - known
            spread = sum(self._cipher.counts[ord(each)] for each in new)
            left = sizes[word] - KNOWN_WORTH * (len(symbols[word]) - len(new))
            return bool(new) and word in late, max(0, left) - SPREAD_WORTH * spread if new else -1e9

        order, left = [], list(symbols)
        while left:
            self._budget.spend(ORDER_STEPS * len(left))
            word = min(left, key=doubt)
            known |= symbols[word]
            # Words that have no symbol of their own only test a key, so they come at once.
            tests = [each for each in left if each != word and symbols[each] <= known]
            order += [word, *sorted(tests, key=lambda each: -len(each.text))]
            left = [each for each in left if not symbols[each] <= known]
        return order

    def search(self, key: str, order: Sequence[CipherWord], width: int) -> list[Draft]:
        """The best drafts that go on from a key, the best first. It narrows as steps run out."""
        taken = sum(self._bits[char] for char in key if not is_symbol(char))
        drafts = [Draft(0, key, taken, (), 0)]
        for step, word in enumerate(order):
            if self._budget.left <= 0:
                self._budget.complete, width = False, 1
                drafts = drafts[:1]
            drafts = self._read(word, drafts, self._neighbours(word, order[:step]), width)
        return drafts

    def _neighbours(
        self, word: CipherWord, read: Sequence[CipherWord]
    ) -> tuple[list[int], list[int]]:
        """The steps at which the words just before this one were read, and those just after it."""
        if not self._vocabulary.model:
            return [], []
        steps = {each: step for step, each in enumerate(read)}
        self._budget.spend(len(self._pairs) // 4)
        return (
            [steps[first] for first, second in self._pairs if second == word and first in steps],
            [steps[second] for first, second in self._pairs if first == word and second in steps],
        )

    def _read(
        self,
        word: CipherWord,
        drafts: list[Draft],
        neighbours: tuple[list[int], list[int]],
        width: int,
    ) -> list[Draft]:
        """The best ways for the drafts to read one more word, or to pass it over.

        Drafts compete only with those that have passed over as many words. Else the right key
        would be lost whenever a name came early.
        """
        fewest = min(draft.passes for draft in drafts)
        kept = {fewest + n: _Kept(max(1, width >> n)) for n in range(3)}
        kept = defaultdict(lambda: _Kept(max(1, width >> 3)), kept)
        price = unlisted_cost(word.role, USUAL_LETTER * (len(word.text) + 1))
        options: dict[str, list[_Option]] = {}
        links = len(neighbours[0]) + len(neighbours[1])
        for place, draft in enumerate(drafts):
            if self._budget.left <= 0 and options:
                self._budget.complete = False
                break
            so_far = word.text.translate(draft.key)
            if so_far not in options:
                most = FEWEST_READINGS + READINGS_A_DRAFT * width // (1 + place // 2)
                options[so_far] = self._options(word, so_far, most)
            rivals, tried, looked = kept[draft.passes], 0, 0
            for looked, option in enumerate(options[so_far]):  # noqa: B007
                estimate = draft.estimate + option.added
                if estimate + BEST_LINK * links >= rivals.bar:
                    break
                if not option.letters & draft.taken:
                    tried += 1
                    if links:
                        estimate += self._links(draft.ids, option.id, neighbours)
                    if estimate < rivals.bar:
                        rivals.add(estimate, draft, option)
            self._budget.spend(DRAFT_STEPS + looked // 6 + tried * (1 + LINK_STEPS * links))
            if not tried or is_symbol(min(so_far)):
                passing = _Option(price * self._times[word], 0, UNKNOWN, "")
                if draft.estimate + passing.added < kept[draft.passes + 1].bar:
                    kept[draft.passes + 1].add(draft.estimate + passing.added, draft, passing)
        ways = sorted((-way[0], *way[1:]) for each in kept.values() for way in each.ways)
        self._budget.spend(KEPT_STEPS * len(ways))
        limit = ways[0][0] + MARGIN
        return [_longer(word, *way) for way in ways if way[0] <= limit]

    def _options(self, word: CipherWord, so_far: str, most: int) -> list[_Option]:
        """A word's readings, the most promising first.

        A draft pays for a letter's rarity at every place of its symbol, as soon as it has the
        letter. It gets that back for a word's own places when it reads the word.
        """
        times, surprise = self._times[word], self._surprise
        new = {char: place for place, char in enumerate(so_far) if is_symbol(char)}
        elsewhere = [
            (place, self._cipher.counts[ord(char)] - times * so_far.count(char))
            for char, place in new.items()
        ]
        pairs = zip(word.text, so_far, strict=True)
        refund = times * sum(surprise.get(char, 0) for symbol, char in pairs if is_symbol(symbol))
        options = []
        for cost, text, id_ in self._vocabulary.readings(word, so_far, most):
            added, letters = cost * times - refund, 0
            for place, count in elsewhere:
                added += count * surprise[text[place]]
                letters |= self._bits[text[place]]
            options.append(_Option(added, letters, id_, text))
        self._budget.spend(OPTION_STEPS * (1 + len(options)))
        return sorted(options)

    def _links(self, ids: Sequence[int], id_: int, neighbours: tuple[list[int], list[int]]) -> int:
        assert self._vocabulary.model
        link, total = self._vocabulary.model.link, 0
        for step in neighbours[0]:
            total += link(ids[step], UNKNOWN, id_)[0]
        for step in neighbours[1]:
            total += link(id_, UNKNOWN, ids[step])[0]
        return total


def _longer(word: CipherWord, estimate: int, draft: Draft, option: _Option) -> Draft:
    key = draft.key
    if option.letters:
        pairs = zip(word.text, option.text, strict=True)
        key = key.translate({ord(symbol): letter for symbol, letter in pairs if is_symbol(symbol)})
    ids, passes = (*draft.ids, option.id), draft.passes + (not option.text)
    return Draft(estimate, key, draft.taken | option.letters, ids, passes)
