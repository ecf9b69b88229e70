"""How likely a typo is, given the word that was meant: some slips are far commoner than others.

The costs are estimates in centibels, which were checked against the reference typos.
"""

from functools import cache
from itertools import accumulate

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
        self._strays = [_stray(typed, at, alphabet.keyboard) for at in range(len(typed))]
        self._mistakes = [_mistakes_for(got, self._vowels, alphabet.keyboard) for got in typed]
        self._heard: Slips | None = None

    def cost(self, word: str, *, by_ear: bool = False) -> int:
        """How unlikely the typo is from someone who meant a word. `by_ear` if they sound alike."""
        cost, first, last = self._cheapest(word), self._typed[0], self._typed[-1]
        if word[0] != first and unmarked(word[0]) != first:
            cost += FIRST_LETTER
        if word[-1] != last and unmarked(word[-1]) != last:
            cost += LAST_LETTER
        if not by_ear or cost <= BY_EAR:
            return cost
        self._heard = self._heard or Slips(respelled(self._typed), self._alphabet)
        heard = self._heard._cheapest(respelled(word))
        return min(cost, BY_EAR + (heard * HEARD_PERCENT + cost * SEEN_PERCENT) // 100)

    def _cheapest(self, word: str) -> int:
        """The cost of the cheapest slips that turn a word into the typo.

        This is the usual table of edit distances. A row has a cell for each start of the word.
        """
        typed = self._typed
        start, end = shared_ends(typed, word, spare=1)  # What is right needs no table.
        letters, omissions = word[start : len(word) - end], self._omissions(word, start, end)
        rows = [[0, *accumulate(omissions)]]
        for i in range(start, len(typed) - end):
            got, stray, mistakes, above = typed[i], self._strays[i], self._mistakes[i], rows[-1]
            before = typed[i - 1] if i > start else ""
            row = [cost := above[0] + stray]
            for j, meant in enumerate(letters):
                cost += omissions[j]
                if (other := above[j] + mistakes[meant]) < cost:
                    cost = other
                if (other := above[j + 1] + stray) < cost:
                    cost = other
                if j and meant == before and got == letters[j - 1]:
                    cost = min(cost, rows[-2][j - 1] + SWAP)
                if (
                    cost > MOVED
                    and j > 1
                    and (got == letters[j - 2] or got == letters[j - 1])
                    and i > start + 1
                    and _is_moved(typed[i - 2 : i + 1], letters[j - 2 : j + 1])
                ):
                    cost = min(cost, rows[-3][j - 2] + MOVED)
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


def _is_moved(got: str, meant: str) -> bool:
    """Whether one of three letters has jumped the other two, as the u of "tounge" has, or the outer
    ones have changed places, as in "revelant"."""
    return got in meant + meant or got == meant[::-1]


def _stray(typed: str, at: int, keyboard: str) -> int:
    """What it costs that a letter of a typo is one too many."""
    got, before, after = typed[at], typed[at - 1 : at], typed[at + 1 : at + 2]
    if got in (before, after):
        return DOUBLING + (STRAY - DOUBLING) // 4
    is_near = _neighbours(got, before, keyboard) or _neighbours(got, after, keyboard)
    return STRAY_NEIGHBOUR if is_near else STRAY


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
