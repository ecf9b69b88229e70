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
from functools import cached_property
from typing import NamedTuple

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.tables import split_numbers

SYNONYMS, BORROWED = "synonyms", "borrowed"
SAME, DESCRIBED = "=", ":"
LEADING = 3  # So many synonyms are ranked by having few others.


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

    @cached_property
    def breadths(self) -> Counter[str]:
        """About how many synonyms each headword has."""
        counts = Counter[str]()
        for heads, sign, words in (each.partition(SAME) for each in self._text.split("\n")):
            for code in heads if sign else "":
                counts[code] += len(heads) + len(words)
            for code in words:
                counts[code] += len(heads)
        return counts


def thesauri_of(lexicon: Lexicon) -> list[Thesaurus]:
    """Those of the two sections that a lexicon has."""
    return list(filter(None, (lexicon.part(each, Thesaurus) for each in (SYNONYMS, BORROWED))))


def closest_synonyms(code: str, thesauri: list[Thesaurus], compared: int) -> list[str]:
    """The codes of a headword's synonyms, first those that the most and the best thesauri give.

    The few that have the fewest other synonyms lead, as one with many is often slang or figurative:
    in Spanish, gato means minino, and only now and then buscona. Next come those that are most
    often synonyms of the others. Only the synonyms of so many of them are `compared`.
    """
    given = [each.synonyms(code) for each in thesauri]
    votes = Counter("".join(given))

    def looseness(other: str) -> tuple[int, bool, int]:
        return -votes[other], other not in given[0], sum(e.breadths[other] for e in thesauri)

    narrowest = sorted(votes, key=looseness)
    for other in list(votes)[:compared]:
        votes.update(votes.keys() & "".join(each.synonyms(other) for each in thesauri))
    return narrowest[:LEADING] + sorted(narrowest[LEADING:], key=lambda each: -votes[each])
