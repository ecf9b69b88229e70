"""How likely a typo is, given the word that was meant: some slips are far commoner than others.

The costs are estimates in centibels, which were checked against the reference typos.
"""

from functools import cache, lru_cache
from itertools import accumulate, repeat
from operator import add
from typing import NamedTuple

from wordrack.language.edits import shared_ends
from wordrack.language.sounds import respelled
from wordrack.lexicon.alphabet import Alphabet, unmarked
from wordrack.lexicon.entry import GRADE_BITS, Entry

DOUBLING, SWAP, VOWEL_OMITTED, OMITTED = 40, 55, 60, 65
STRAY_NEIGHBOUR, STRAY, MOVED = 85, 100, 90
VOWEL_FOR_VOWEL, SOUND_ALIKE, NEIGHBOUR, WRONG = 85, 90, 105, 145
FIRST_LETTER, LAST_LETTER, MARK = 30, 15, 25
BY_EAR, HEARD_PERCENT, SEEN_PERCENT = 55, 45, 15
RARITY_PERCENT, GRADE_STEP, RAREST = 14, 14, 820

_ALIKE = [set(pair) for pair in ("cs", "sz", "ck", "ct", "gj", "mn", "dt", "fv", "bp", "iy", "kq")]


def rareness(entry: Entry) -> int:
    """How unlikely it is that someone meant a word, whatever they typed."""
    grade = max(0, (entry.marks & GRADE_BITS) - 1)
    return min(entry.rarity, RAREST) * RARITY_PERCENT // 100 + grade * GRADE_STEP


def slip_cost(typed: str, word: str, alphabet: Alphabet) -> int:
    """How unlikely it is that someone who meant a word typed this."""
    return Slips(typed, alphabet).cost(word)


class Slips:
    """A typo, ready to be compared with many words."""

    def __init__(self, typed: str, alphabet: Alphabet) -> None:
        self._typed, self._alphabet, self._vowels = typed, alphabet, alphabet.vowels
        padded, keyboard = f"  {typed} ", alphabet.keyboard
        self._letters = [
            _typed_letter(padded[at : at + 4], self._vowels, keyboard) for at in range(len(typed))
        ]
        self._heard: Slips | None = None

    def cost(self, word: str, *, by_ear: bool = False) -> int:
        """How unlikely the typo is from someone who meant a word. `by_ear` if they sound alike."""
        cost = seen = self._cheapest(word)
        first, last = self._typed[0], self._typed[-1]
        if word[0] != first and unmarked(word[0]) != first:
            cost += FIRST_LETTER
        if word[-1] != last and unmarked(word[-1]) != last:
            cost += LAST_LETTER
        if not by_ear or cost <= BY_EAR:
            return cost
        as_heard, said = respelled(self._typed), respelled(word)
        if said == as_heard:
            heard = 0
        elif (as_heard, said) == (self._typed, word):
            heard = seen
        else:
            self._heard = self._heard or Slips(as_heard, self._alphabet)
            heard = self._heard._cheapest(said)
        return min(cost, BY_EAR + (heard * HEARD_PERCENT + cost * SEEN_PERCENT) // 100)

    def _cheapest(self, word: str) -> int:
        """The cost of the cheapest slips that turn a word into the typo.

        This is the usual table of edit distances. A row has a cell for each start of the word.
        """
        typed = self._typed
        start, end = shared_ends(typed, word, spare=1)  # What is right needs no table.
        letters, omissions = word[start : len(word) - end], self._omissions(word, start, end)
        rows = [[0, *accumulate(omissions)]]
        for stray, mistakes, pairs, reorderings in self._letters[start : len(typed) - end]:
            above = rows[-1]
            # What each cell costs if this letter of the typo stands for its letter of the word.
            matched = list(map(add, above, map(mistakes.__getitem__, letters)))
            if pairs[0] in letters or pairs[1] in letters:
                _reorder(matched, letters, reorderings, rows)
            row = [cost := above[0] + stray]
            for j, as_matched in enumerate(matched):
                cost += omissions[j]
                if as_matched < cost:
                    cost = as_matched
                if above[j + 1] + stray < cost:
                    cost = above[j + 1] + stray
                row.append(cost)
            rows.append(row)
        return rows[-1][-1]

    def _omissions(self, word: str, start: int, end: int) -> list[int]:
        """What it costs to leave out each letter of a word, less so many at each end."""
        padded, vowels = f" {word} ", self._vowels
        return [
            DOUBLING
            if (letter := word[at]) == padded[at] or letter == padded[at + 2]
            else (VOWEL_OMITTED if letter in vowels else OMITTED)
            for at in range(start, len(word) - end)
        ]


class _TypedLetter(NamedTuple):
    """How one letter of a typo may have come to be there."""

    stray: int  # The cost of its being one too many.
    mistakes: dict[str, int]  # The cost by the letter that was meant.
    pairs: tuple[str, str]  # Each of the `reorderings` has one of these in it.
    reorderings: list[tuple[str, int]]  # What it and those before may stand for, and the cost.


def _reorder(
    matched: list[int], letters: str, reorderings: list[tuple[str, int]], rows: list[list[int]]
) -> None:
    """Lower the costs in a row wherever the word has its last letters in another order."""
    for meant, price in reorderings:
        size, at = len(meant), letters.find(meant)
        while at >= 0 and size <= len(rows):
            matched[at + size - 1] = min(matched[at + size - 1], rows[-size][at] + price)
            at = letters.find(meant, at + 1)


@lru_cache(maxsize=4096)
def _typed_letter(around: str, vowels: frozenset[str], keyboard: str) -> _TypedLetter:
    """The third of four letters. A space is no letter."""
    earlier, before, got, after = tuple(around)
    if got in (before, after):
        stray = DOUBLING + (STRAY - DOUBLING) // 4
    else:
        is_near = _neighbours(got, before, keyboard) or _neighbours(got, after, keyboard)
        stray = STRAY_NEIGHBOUR if is_near else STRAY
    # One may jump two others, as in "tounge", or the outer ones change places, as in "revelant".
    moved = before + got + earlier, got + earlier + before, got + before + earlier
    reorderings = [(got + before, SWAP), *zip(moved, repeat(MOVED))]
    mistakes = _mistakes_for(got, vowels, keyboard)
    return _TypedLetter(stray, mistakes, (got + before, got + earlier), reorderings)


class _Mistakes(dict[str, int]):
    """What it costs that one letter was typed, by the letter that was meant."""

    def __init__(self, got: str, vowels: frozenset[str], keyboard: str) -> None:
        self._got, self._vowels, self._keyboard = got, vowels, keyboard
        self[got] = 0

    def __missing__(self, meant: str) -> int:
        got = self._got
        if unmarked(got) == unmarked(meant):
            cost = MARK
        elif got in self._vowels and meant in self._vowels:
            cost = VOWEL_FOR_VOWEL
        elif {got, meant} in _ALIKE:
            cost = SOUND_ALIKE
        else:
            cost = NEIGHBOUR if _neighbours(got, meant, self._keyboard) else WRONG
        return self.setdefault(meant, cost)


_mistakes_for = cache(_Mistakes)


@cache
def _neighbours(one: str, other: str, keyboard: str) -> bool:
    rows = enumerate(keyboard.split())
    places = {key: (row, at + row / 3) for row, keys in rows for at, key in enumerate(keys)}
    if one not in places or other not in places:
        return False
    return all(abs(a - b) <= 1.1 for a, b in zip(places[one], places[other], strict=True))
