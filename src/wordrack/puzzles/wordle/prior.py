"""How likely a word is to be chosen as the answer, as a whole number from 1 to 1,023.

The constants were fitted to the share of each kind of word among the reference answers.
"""

from collections.abc import Container

from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.puzzles.inflections import inflection

BY_GRADE = (1, 600, 330, 110, 40, 12)  # The first is for a list with no grades.
FULL_WEIGHT_RARITY = 615
HALVING_RARITY = 45
MOST_HALVINGS = 4


def weight(entry: Entry, language: str, stems: Container[str]) -> int:
    """A word's weight. `stems` are the lexicon's words that are a little shorter."""
    base = BY_GRADE[entry.marks & GRADE_BITS]
    halvings, part = divmod(max(0, entry.rarity - FULL_WEIGHT_RARITY), HALVING_RARITY)
    if halvings >= MOST_HALVINGS:
        halvings, part = MOST_HALVINGS, 0
    scaled = base * (2 * HALVING_RARITY - part) // (2 * HALVING_RARITY) >> halvings
    return max(1, scaled // inflection(entry.word, language, stems.__contains__))
