"""How likely a typo is, given the word that was meant: some slips are far commoner than others.

The costs are estimates in centibels, which were checked against the reference typos.
"""

from functools import cache
from itertools import accumulate
from os.path import commonprefix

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


def slip_cost(typed: str, word: str, alphabet: Alphabet, *, by_ear: bool = False) -> int:
    """How unlikely it is that someone who meant a word typed this. `by_ear` if they sound alike."""
    ends = sum(
        cost
        for at, cost in ((0, FIRST_LETTER), (-1, LAST_LETTER))
        if word[at] != typed[at] and unmarked(word[at]) != typed[at]
    )
    cost = ends + _slips(typed, word, alphabet)
    if not by_ear:
        return cost
    heard = _slips(respelled(typed), respelled(word), alphabet)
    return min(cost, BY_EAR + (heard * HEARD_PERCENT + cost * SEEN_PERCENT) // 100)


def _slips(typed: str, word: str, alphabet: Alphabet) -> int:
    """The cheapest slips that turn a word into a typo."""
    vowels, keyboard = alphabet.vowels, alphabet.keyboard
    start = max(0, len(commonprefix([typed, word])) - 1)  # What is right needs no table.
    end = max(0, len(commonprefix([typed[start:][::-1], word[start:][::-1]])) - 1)
    strays = [_stray(typed, at, keyboard) for at in range(start, len(typed) - end)]
    omissions = [_omitted(word, at, vowels) for at in range(start, len(word) - end)]
    typed, word = typed[start : len(typed) - end], word[start : len(word) - end]
    rows = [[0, *accumulate(omissions)]]
    for i, got in enumerate(typed):
        above, row = rows[-1], [rows[-1][0] + strays[i]]
        for j, meant in enumerate(word):
            cost = above[j] + (0 if got == meant else _mistaken(got, meant, vowels, keyboard))
            cost = min(cost, above[j + 1] + strays[i], row[j] + omissions[j])
            if i and j and got == word[j - 1] and meant == typed[i - 1]:
                cost = min(cost, rows[-2][j - 1] + SWAP)
            if i > 1 and j > 1 and _is_moved(typed[i - 2 : i + 1], word[j - 2 : j + 1]):
                cost = min(cost, rows[-3][j - 2] + MOVED)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _is_moved(got: str, meant: str) -> bool:
    """Whether one of three letters has jumped the other two, as the u of "tounge" has."""
    return got in meant + meant


def _beside(text: str, at: int) -> str:
    return text[max(0, at - 1) : at] + text[at + 1 : at + 2]


def _omitted(word: str, at: int, vowels: frozenset[str]) -> int:
    if word[at] in _beside(word, at):
        return DOUBLING
    return VOWEL_OMITTED if word[at] in vowels else OMITTED


def _stray(typed: str, at: int, keyboard: str) -> int:
    beside = _beside(typed, at)
    if typed[at] in beside:
        return DOUBLING + (STRAY - DOUBLING) // 4
    is_near = any(_neighbours(typed[at], each, keyboard) for each in beside)
    return STRAY_NEIGHBOUR if is_near else STRAY


@cache
def _mistaken(got: str, meant: str, vowels: frozenset[str], keyboard: str) -> int:
    if unmarked(got) == unmarked(meant):
        return MARK
    if got in vowels and meant in vowels:
        return VOWEL_FOR_VOWEL
    if {got, meant} in _ALIKE:
        return SOUND_ALIKE
    return NEIGHBOUR if _neighbours(got, meant, keyboard) else WRONG


@cache
def _neighbours(one: str, other: str, keyboard: str) -> bool:
    rows = enumerate(keyboard.split())
    places = {key: (row, at + row / 3) for row, keys in rows for at, key in enumerate(keys)}
    if one not in places or other not in places:
        return False
    return all(abs(a - b) <= 1.1 for a, b in zip(places[one], places[other], strict=True))
