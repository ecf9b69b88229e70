"""What a whole key costs: how unlikely its plain text is, in centibels.

The constants were tuned on every other line of the reference cryptograms and codewords.
"""

from collections import Counter
from heapq import nsmallest

from wordrack.language.phrase_model import LINK_UNIT, UNKNOWN
from wordrack.puzzles.ciphers.cipher import APOSTROPHE, Cipher, CipherWord, Clause, Role, is_symbol
from wordrack.puzzles.ciphers.spelling import Spelling, triples_of
from wordrack.puzzles.ciphers.vocabulary import Reading, Vocabulary
from wordrack.search.budget import Budget

# A word that the lexicon lacks costs this, and then its spelling or the words that it is made of.
UNLISTED_COST: dict[Role, int] = {"entry": 450, "word": 550, "name": 200}
# However short it is, it is dearer than any word that is listed, unless it is likely to be a name.
LEAST_UNLISTED: dict[Role, int] = {"entry": 1050, "word": 1150, "name": 0}
SHORTEST_PART, LONGEST_COMPOUND = 2, 30
# How far the phrase model is believed on neighbours, and on the ends of a sentence.
LINK_PERCENT, EDGE_PERCENT = 90, 70
FULL_NAME_CREDIT = 300  # For an author whose whole name is an entry.

WORD_STEPS, TRIPLE_STEPS = 3, 1


def unlisted_cost(role: Role, spelling: int) -> int:
    """The cost of a word that the lexicon lacks, given that of its letters."""
    return max(UNLISTED_COST[role] + spelling, LEAST_UNLISTED[role] + spelling // 4)


class Judge:
    """Costs a cipher's keys, and finishes those whose words leave some symbols open."""

    def __init__(
        self, cipher: Cipher, vocabulary: Vocabulary, spelling: Spelling, budget: Budget
    ) -> None:
        self._cipher, self._vocabulary, self._spelling = cipher, vocabulary, spelling
        self._budget = budget
        self._readings: dict[tuple[CipherWord, str], tuple[Reading, bool]] = {}
        self._parts: dict[str, int | None] = {}

    def cost(self, key: str) -> int:
        """The cost of a key that has every letter."""
        self._budget.spend(WORD_STEPS * len(self._cipher.words))
        return sum(self._clause_cost(clause, key) for clause in self._cipher.clauses)

    def unlisted(self, key: str) -> list[CipherWord]:
        """The words that a key turns into none of the lexicon's, apart from likely names."""
        words = (word for word in self._cipher.words if word.role != "name")
        return [word for word in words if not self._read(word, key)[1]]

    def finished(self, key: str, width: int) -> list[str]:
        """The ways to give the open symbols letters that spell best, at most `width` of them."""
        symbols = sorted(filter(is_symbol, key), key=lambda each: -self._cipher.counts[ord(each)])
        if not symbols:
            return [key]
        words = (word.text.translate(key) for word in self._cipher.words)
        open_words = [each for each in words if any(map(is_symbol, each))]
        triples = Counter(triple for word in open_words for triple in triples_of(word))
        spare = [each for each in self._vocabulary.lexicon.alphabet.letters if each not in key]
        cost_of, drafts = self._spelling.last_cost, [(0, key)]
        for symbol in symbols:
            near = [(triple, times) for triple, times in triples.items() if symbol in triple]
            longer = []
            for cost, draft in drafts[: width if self._budget.left > 0 else 1]:
                runs = [(triple.translate(draft), times) for triple, times in near]
                rest = cost - sum(cost_of(run) * times for run, times in runs)
                for letter in (each for each in spare if each not in draft):
                    added = sum([cost_of(run.replace(symbol, letter)) * n for run, n in runs])
                    longer.append((rest + added, draft.replace(symbol, letter)))
            self._budget.spend(TRIPLE_STEPS * len(longer) * (len(near) + 2))
            drafts = nsmallest(width, longer)
        return [draft for _, draft in drafts]

    def _clause_cost(self, clause: Clause, key: str) -> int:
        readings = [self._read(word, key)[0] for word in clause.words]
        cost = sum([each.cost for each in readings])
        if len(readings) > 1 and all(word.role == "name" for word in clause.words):
            tiles = "".join(each.text for each in readings).replace(APOSTROPHE, "")
            cost -= FULL_NAME_CREDIT * (self._part_cost(tiles) is not None)
        if not (model := self._vocabulary.model):
            return cost
        links, last, pair = 0, UNKNOWN, UNKNOWN
        for reading in readings:
            link, pair = model.link(last, pair, reading.id)
            links, last = links + link, reading.id
        first, edges = readings[0].id, 0
        if clause.opens and first != UNKNOWN:
            edges += model.tables.opening_links[first]
        if clause.closes and last != UNKNOWN:
            edges += model.tables.closing_links[last]
        return cost + (links * LINK_PERCENT + edges * LINK_UNIT * EDGE_PERCENT) // 100

    def _read(self, word: CipherWord, key: str) -> tuple[Reading, bool]:
        """A word as a key reads it, and whether the lexicon has that."""
        plain = word.text.translate(key)
        if (word, plain) not in self._readings:
            listed = self._vocabulary.readings(word, plain, 1)
            self._budget.spend(TRIPLE_STEPS * len(plain))
            cost = self._spelling.cost(plain)
            if not listed and len(plain) <= LONGEST_COMPOUND:
                cost = self._compound_cost(plain.replace(APOSTROPHE, ""), cost)
            unlisted = Reading(unlisted_cost(word.role, cost), plain, UNKNOWN)
            self._readings[word, plain] = min([unlisted, *listed]), bool(listed)
        return self._readings[word, plain]

    def _compound_cost(self, tiles: str, most: int) -> int:
        """The cost of some letters as words run together, if that is less than `most`."""
        costs = [0] + [most] * len(tiles)  # By how many of the letters the words cover.
        for start in range(len(tiles)):
            if costs[start] < most:
                for end in range(start + SHORTEST_PART, len(tiles) + 1):
                    if (cost := self._part_cost(tiles[start:end])) is not None:
                        costs[end] = min(costs[end], costs[start] + cost)
        return costs[-1]

    def _part_cost(self, tiles: str) -> int | None:
        if tiles not in self._parts:
            self._parts[tiles] = self._vocabulary.cost_of(tiles)
        return self._parts[tiles]
