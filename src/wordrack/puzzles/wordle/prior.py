"""How likely a word is to be the answer, and how willing a player is to guess it."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from wordrack.language.language import Language
from wordrack.lexicon.entry import GRADE_BITS, Entry


class Prior(NamedTuple):
    """A word's grade gives it a weight, which falls if the word is rarely written.

    Past `full_weight_rarity` the weight halves with each `halving_rarity`, at most `most_halvings`
    times. Between one halving and the next it falls in a straight line.
    """

    by_grade: tuple[int, ...]  # The first is for a list with no grades; then common to obscure.
    full_weight_rarity: int
    halving_rarity: int
    most_halvings: int

    def weight(self, grade: int, rarity: int, times_shunned: int) -> int:
        """The weight of a word, from 1 to 1,023."""
        span = self.halving_rarity
        halvings, part = divmod(max(0, rarity - self.full_weight_rarity), span)
        if halvings >= self.most_halvings:
            halvings, part = self.most_halvings, 0
        scaled = self.by_grade[grade] * (2 * span - part) // (2 * span) >> halvings
        return max(1, scaled // times_shunned)


# Fitted to Wordle's answers before 2024, by wordlists/en/fit_wordle.py.
PRIOR = Prior(
    by_grade=(1, 1000, 447, 178, 40, 7), full_weight_rarity=595, halving_rarity=60, most_halvings=10
)
# By grade, in millionths of a turn: what a guess must gain to be advised before an ordinary one.
# This is a preference for words that players know, and is not fitted.
ODDITY_BY_GRADE = (0, 0, 0, 30_000, 50_000, 80_000)
_weight = lru_cache(maxsize=10_000)(PRIOR.weight)


def weight(entry: Entry, language: Language, stems: Container[str]) -> int:
    """A word's weight, from 1 to 1,023. `stems` are the words that are a little shorter."""
    grade, rarity = entry.marks & GRADE_BITS, entry.rarity
    if _weight(grade, rarity, 1) == 1:  # Most of a large lexicon's words can weigh no less.
        return 1
    return _weight(grade, rarity, language.times_shunned(entry.word, stems.__contains__))


def oddity(entry: Entry) -> int:
    """What a word has against it as a guess: few know it, and the game may refuse it."""
    return ODDITY_BY_GRADE[entry.marks & GRADE_BITS]
