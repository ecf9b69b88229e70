"""What a lexicon knows of one word."""

from typing import NamedTuple

GRADES = ("common", "familiar", "uncommon", "rare", "obscure")
LONGEST_WORD = 64
UNCOUNTED = 0xFFFF

# An index keeps a word's grade and flags in one byte, its *marks*. The low bits hold the grade:
# 1 for common to 5 for obscure, and 0 in a list that has none, which so passes every level.
GRADE_BITS = 0b111
GRADE_NAMES = (None, *GRADES)  # By those bits.
US_ONLY = 1 << 3
UK_ONLY = 1 << 4
OFFENSIVE = 1 << 5


class Entry(NamedTuple):
    """A word as tiles, with its marks, its rarity and its written forms.

    `rarity` orders the words of one grade. It is the word's frequency in centibels below 1 (300
    is once in a thousand words), or UNCOUNTED. `spellings` is empty where `word` is the only one.
    """

    word: str
    marks: int = 0
    rarity: int = UNCOUNTED
    spellings: tuple[str, ...] = ()

    @property
    def forms(self) -> tuple[str, ...]:
        """The ways to write it, the usual one first."""
        return self.spellings or (self.word,)

    @property
    def grade(self) -> str | None:
        """The grade's name."""
        return GRADE_NAMES[self.marks & GRADE_BITS]


def grade_marks(grade: str) -> int:
    """A grade as the marks hold it."""
    return GRADES.index(grade) + 1
