"""Spelling: the words within a few edits of a typo, ranked by how people really slip.

The costs are estimates in centibels, which were checked against the reference typos.
"""

from functools import cache

from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, Entry

DOUBLING, SWAP, VOWEL_OMITTED, OMITTED = 40, 55, 60, 70
STRAY_NEIGHBOUR, STRAY = 85, 100
VOWEL_FOR_VOWEL, SOUND_ALIKE, NEIGHBOUR, WRONG = 85, 90, 105, 145
FIRST_LETTER, LAST_LETTER = 30, 15
RARITY_PERCENT, GRADE_STEP, RAREST = 14, 14, 820

LONG_WORD = 7  # From here on a third edit is worth looking for.

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, at + row / 3) for row, keys in enumerate(_KEYBOARD) for at, key in enumerate(keys)
}
_ALIKE = [set(pair) for pair in ("cs", "sz", "ck", "ct", "gj", "mn", "dt", "fv", "bp", "iy", "kq")]


def usual_distance(typed: str) -> int:
    """How far it is worth searching."""
    return 3 if len(typed) >= LONG_WORD else 2 if len(typed) > 2 else 1


def within(block: Block, typed: str, most: int) -> list[int]:
    """The words at most 0, 1, ... `most` edits from a typo, where a swap is one edit.

    This is the usual table of edit distances, filled for all the words at once: cell (i, j) holds,
    for each number of edits, the words whose first j letters are that near the typo's first i.
    """
    nothing = [0] * (most + 1)
    table: dict[tuple[int, int], list[int]] = {}
    gap = block.length - len(typed)
    for i in range(len(typed) + 1):
        for j in range(max(0, i - most), min(block.length, i + most) + 1):
            if abs(j - i) + abs(gap - (j - i)) > most:
                continue  # No path through this cell is short enough.
            if not i or not j:
                table[i, j] = [block.everything if i + j <= n else 0 for n in range(most + 1)]
                continue
            same = block.at(j - 1, typed[i - 1])
            both, extra, short = (
                table.get(at, nothing) for at in ((i - 1, j - 1), (i - 1, j), (i, j - 1))
            )
            swap = i > 1 and j > 1 and block.at(j - 1, typed[i - 2]) & block.at(j - 2, typed[i - 1])
            before = table.get((i - 2, j - 2), nothing)
            cell = table[i, j] = [both[0] & same]
            for n in range(most):
                cell.append(both[n + 1] & same | both[n] | extra[n] | short[n] | before[n] & swap)
    return table.get((len(typed), block.length), nothing)


def unlikeliness(typed: str, entry: Entry, vowels: frozenset[str]) -> int:
    """How unlikely it is that someone meant a word and typed this."""
    word = entry.word
    grade = max(0, (entry.marks & GRADE_BITS) - 1)
    prior = min(entry.rarity, RAREST) * RARITY_PERCENT // 100 + grade * GRADE_STEP
    ends = FIRST_LETTER * (word[0] != typed[0]) + LAST_LETTER * (word[-1] != typed[-1])
    return prior + ends + _slips(typed, word, vowels)


def _slips(typed: str, word: str, vowels: frozenset[str]) -> int:
    """The cheapest slips that turn a word into a typo."""
    strays = [_stray(typed, at) for at in range(len(typed))]
    omissions = [_omitted(word, at, vowels) for at in range(len(word))]
    rows = [[sum(omissions[:j]) for j in range(len(word) + 1)]]
    for i, got in enumerate(typed):
        above, row = rows[-1], [rows[-1][0] + strays[i]]
        for j, meant in enumerate(word):
            cost = above[j] + (0 if got == meant else _mistaken(got, meant, vowels))
            cost = min(cost, above[j + 1] + strays[i], row[j] + omissions[j])
            if i and j and got == word[j - 1] and meant == typed[i - 1]:
                cost = min(cost, rows[-2][j - 1] + SWAP)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _beside(text: str, at: int) -> str:
    return text[max(0, at - 1) : at] + text[at + 1 : at + 2]


def _omitted(word: str, at: int, vowels: frozenset[str]) -> int:
    if word[at] in _beside(word, at):
        return DOUBLING
    return VOWEL_OMITTED if word[at] in vowels else OMITTED


def _stray(typed: str, at: int) -> int:
    beside = _beside(typed, at)
    if typed[at] in beside:
        return DOUBLING + (STRAY - DOUBLING) // 4
    return STRAY_NEIGHBOUR if any(_neighbours(typed[at], each) for each in beside) else STRAY


@cache
def _mistaken(got: str, meant: str, vowels: frozenset[str]) -> int:
    if got in vowels and meant in vowels:
        return VOWEL_FOR_VOWEL
    if {got, meant} in _ALIKE:
        return SOUND_ALIKE
    return NEIGHBOUR if _neighbours(got, meant) else WRONG


@cache
def _neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1.1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
