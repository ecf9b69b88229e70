"""Stems, and text that is written in them.

A *stem* is a word with no inflection, and its *code* is one character, from FIRST_CODE up. Text
with a code for each word is small, and `str.find` searches it by word. In such text:

    a code      stands for a space and its stem
    GLUE        before a code, takes that space away
    CAPITAL     before a code, gives its stem a capital; ALL_CAPITALS, after one, is for "USA"
    BACK        takes away the letter before it, so "cities" is the code of city, BACK, "ies"
    the rest    stands for itself, and is all below FIRST_CODE
"""

import re
from functools import cached_property

from wordrack.language.inflections import PARTS_TAKING, PLAIN, Inflections
from wordrack.language.written import tiles_of

FIRST_CODE = 0x100
GLUE, CAPITAL, ALL_CAPITALS, BACK = "\x01", "\x02", "\x03", "\x08"
PARTS_IN_BITS = "nva"
LIGHTEST = 12  # Lighter stems, such as "with", say nothing of an answer.
_MARKED = re.compile(f"{CAPITAL} (.)|(\\w+){ALL_CAPITALS}|.{BACK}")


class Stems:
    """The stems in the order of their codes, and a byte for each in `parts` and in `weights`.

    A bit of `parts` is set for each of PARTS_IN_BITS that the stem can be. A weight says how much
    it tells to meet the stem in a text, which is more for a rarer one.
    """

    def __init__(
        self, words: list[str], parts: bytes, weights: bytes, inflections: Inflections
    ) -> None:
        self.words, self.inflections = words, inflections
        self._parts, self._weights = parts, weights
        self.codes = dict(
            zip(words, map(chr, range(FIRST_CODE, FIRST_CODE + len(words))), strict=True)
        )
        literal = list(map(chr, range(FIRST_CODE)))
        self._spelled = literal + [f" {word}" for word in words]
        self._tiles = [each if each in f";{BACK}" else tiles_of(each) for each in literal] + words

    @cached_property
    def idle(self) -> frozenset[str]:
        """The characters of coded text that tell nothing: the lightest codes, and all but codes."""
        light = (FIRST_CODE + at for at, weight in enumerate(self._weights) if weight < LIGHTEST)
        return frozenset(map(chr, [*range(FIRST_CODE), *light]))

    def word(self, code: str) -> str:
        """The stem that a code stands for."""
        return self.words[ord(code) - FIRST_CODE]

    def weight(self, code: str) -> int:
        """How much a stem tells."""
        return self._weights[ord(code) - FIRST_CODE]

    def parts(self, code: str) -> str:
        """The parts of speech that a stem can be."""
        bits = self._parts[ord(code) - FIRST_CODE]
        return "".join(part for bit, part in enumerate(PARTS_IN_BITS) if bits >> bit & 1)

    def readings(self, word: str) -> list[tuple[str, str]]:
        """The codes that a word is a form of, each with the ending. Its own comes first."""
        codes = self.codes
        found = [(codes[word], PLAIN)] if word in codes else []
        for stem, ending in self.inflections.stems(word):
            if stem in codes and not set(self.parts(codes[stem])).isdisjoint(PARTS_TAKING[ending]):
                found.append((codes[stem], ending))
        return found

    def codes_of(self, word: str) -> str:
        """The codes of its `readings`."""
        return "".join([code for code, _ in self.readings(word)])

    def spelled(self, coded: str) -> str:
        """Coded text as people write it."""
        text = _MARKED.sub(_unmarked, coded.translate(self._spelled))
        return text.replace(f"{GLUE} ", "").lstrip()

    def tiles(self, coded: str) -> list[str]:
        """The tiles of each of some coded forms, which have ; between them."""
        text = coded.translate(self._tiles)
        return (re.sub(f".{BACK}", "", text) if BACK in text else text).split(";")


def _unmarked(found: re.Match[str]) -> str:
    return f" {found[1].upper()}" if found[1] else (found[2] or "").upper()
