"""How likely a word is to be chosen as the answer, as a whole number from 1 to 1,023.

The constants were fitted to the share of each kind of word among the reference answers.
"""

from collections.abc import Container

from wordrack.lexicon.entry import GRADE_BITS, Entry

BY_GRADE = (1, 600, 330, 110, 40, 12)  # The first is for a list with no grades.
FULL_WEIGHT_RARITY = 615
HALVING_RARITY = 45
MOST_HALVINGS = 4

# By language: an ending, what stands in its place in the stem, and how many times less likely it
# makes a word. Setters avoid plurals, and mostly past tenses.
ENDINGS = {
    "en": [("s", "", 80), ("es", "", 80), ("ies", "y", 80), ("ed", "", 20), ("ed", "e", 20),
           ("ied", "y", 20)],
    "nb": [("en", "", 8), ("er", "", 8), ("et", "", 8), ("ene", "", 8)],
    "de": [("s", "", 8), ("en", "e", 4)],
    "fr": [("s", "", 20)],
    "es": [("s", "", 20), ("es", "", 20)],
}  # fmt: skip
LONGEST_ENDING = 3


def inflection(word: str, language: str, stems: Container[str]) -> int:
    """How many times less likely a word is for being a plural or the like: 1 if it isn't one."""
    for ending, replacement, times in ENDINGS[language]:
        stem = word.removesuffix(ending)
        if stem != word and not word.endswith("ss") and stem + replacement in stems:
            return times
    return 1


def weight(entry: Entry, language: str, stems: Container[str]) -> int:
    """A word's weight. `stems` are the lexicon's words that are a little shorter."""
    base = BY_GRADE[entry.marks & GRADE_BITS]
    halvings, part = divmod(max(0, entry.rarity - FULL_WEIGHT_RARITY), HALVING_RARITY)
    if halvings >= MOST_HALVINGS:
        halvings, part = MOST_HALVINGS, 0
    scaled = base * (2 * HALVING_RARITY - part) // (2 * HALVING_RARITY) >> halvings
    return max(1, scaled // inflection(entry.word, language, stems))
