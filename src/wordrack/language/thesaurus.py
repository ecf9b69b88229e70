"""Which headwords mean the same, and which words describe them.

A section is a text in the codes of `headwords`, held as a table of numbers (see `lexicon.tables`).
Each line has some *heads*, a sign, and some further words:

    heads = words   the heads are synonyms of each other, and of each of the words
    heads : words   the words describe each head: they say what kind of thing it is

"synonyms" is made from a thesaurus, and "borrowed" from dictionaries of other languages, whose
glosses are translated word by word. Their licences differ.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.tables import split_numbers

SYNONYMS, BORROWED = "synonyms", "borrowed"
SAME, DESCRIBED = "=", ":"


class Line(NamedTuple):
    """One line of a section."""

    heads: str
    sign: str
    words: str


class Thesaurus:
    """A section, searched where it lies."""

    def __init__(self, data: bytes) -> None:
        self._text = split_numbers(data).tobytes().decode(f"utf-32-{sys.byteorder[0]}e")
        self.size = len(self._text)

    def lines(self, code: str) -> Iterator[Line]:
        """The lines that have a headword."""
        text, end = self._text, 0
        while (at := text.find(code, end)) >= 0:
            end = text.index("\n", at)
            line = text[text.rfind("\n", 0, at) + 1 : end]
            yield Line(*line.partition(SAME if SAME in line else DESCRIBED))

    def synonyms(self, code: str) -> str:
        """The codes of a headword's synonyms."""
        same = (each for each in self.lines(code) if each.sign == SAME)
        found = "".join(heads + words * (code in heads) for heads, _, words in same)
        return "".join(dict.fromkeys(found.replace(code, "")))


def thesauri_of(lexicon: Lexicon) -> list[Thesaurus]:
    """Those of the two sections that a lexicon has."""
    return list(filter(None, (lexicon.part(each, Thesaurus) for each in (SYNONYMS, BORROWED))))


def closest_synonyms(code: str, thesauri: list[Thesaurus], compared: int) -> list[str]:
    """The codes of a headword's synonyms, first those that are most often synonyms of the others.

    Only the synonyms of so many of them are `compared`.
    """
    votes = Counter("".join(each.synonyms(code) for each in thesauri))
    for other in list(votes)[:compared]:
        votes.update(votes.keys() & "".join(each.synonyms(other) for each in thesauri))
    return sorted(votes, key=lambda each: -votes[each])
