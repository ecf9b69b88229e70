"""How a lexicon's words are spelled, for judging the words that it lacks."""

from collections import Counter
from math import log10
from weakref import WeakKeyDictionary

from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.ciphers.cipher import APOSTROPHE, is_symbol

EDGE = "|"  # Stands before and after a word.
USUAL_LETTER = 120  # The cost of a letter of which nothing is known.
# Of each length it learns from the likeliest third of the words, or from so many if that is fewer.
LONGEST_SAMPLED, SAMPLED_PARTS, SAMPLED_A_LENGTH = 9, 3, 1200
SMOOTHING = 8  # A context that was seen this often counts as much as the shorter one within it.

_learned: "WeakKeyDictionary[Lexicon, Spelling]" = WeakKeyDictionary()


class Spelling:
    """The cost of each letter after the two before it, learned from a lexicon's likeliest words."""

    def __init__(self, lexicon: Lexicon) -> None:
        blocks = [block for block, _ in lexicon.words(1, LONGEST_SAMPLED).planes]
        sizes = [min(block.count // SAMPLED_PARTS + 1, SAMPLED_A_LENGTH) for block in blocks]
        words = [b.word(n) for b, size in zip(blocks, sizes, strict=True) for n in range(size)]
        text = _edged((2 * EDGE).join(words))
        self._counts = Counter(map("".join, zip(text, text[1:], text[2:], strict=False)))
        for triple, count in list(self._counts.items()):
            for start in (triple[:2], triple[:1], ""):
                self._counts[start] += count
        self._letters = lexicon.alphabet.letters
        self._costs: dict[str, int] = {}
        # How much rarer each letter is than a usual one, wherever it stands.
        self.surprise = {each: self.last_cost(each) - USUAL_LETTER for each in self._letters}

    def cost(self, word: str) -> int:
        """How unlikely a word is, by its letters alone."""
        return sum(map(self.last_cost, triples_of(word)))

    def last_cost(self, run: str) -> int:
        """The cost of a run's last letter, after the others. Some may still be symbols."""
        cost = self._costs.get(run)
        if cost is None:
            cost = USUAL_LETTER if is_symbol(run[-1]) else round(-100 * log10(self._chance(run)))
            self._costs[run] = cost
        return cost

    def _chance(self, run: str) -> float:
        shorter = self._chance(run[1:]) if len(run) > 1 else 1 / len(self._letters)
        return (self._counts[run] + SMOOTHING * shorter) / (self._counts[run[:-1]] + SMOOTHING)


def spelling_of(lexicon: Lexicon) -> Spelling:
    """A lexicon's spelling, which is learned once."""
    if lexicon not in _learned:
        _learned[lexicon] = Spelling(lexicon)
    return _learned[lexicon]


def triples_of(word: str) -> list[str]:
    """Each letter of a word, and then its end, with the two characters before it.

    >>> triples_of("at")
    ['||a', '|at', 'at|']
    """
    text = _edged(word.replace(APOSTROPHE, ""))
    return [text[at : at + 3] for at in range(len(text) - 2)]


def _edged(text: str) -> str:
    return f"{EDGE}{EDGE}{text}{EDGE}"
