"""Looks a clue up among the definitions of a user's own list."""

import re
from itertools import islice

from wordrack.language.definitions import Definitions
from wordrack.language.languages import language_of
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_DEFINITIONS

MOST_READ = 2000  # Of the definitions that have the clue's longest word.
_IDLE = frozenset(["a", "an", "the", "to", "s"])  # The last is what is left of 's.


class OwnClues:
    """`answers` are the tiles of each entry that has every word of the clue in one definition.

    Those with the fewest other words there come first.
    """

    def __init__(self, clue: str, lexicon: Lexicon) -> None:
        self._definitions, self._asked = lexicon.part(OWN_DEFINITIONS, Definitions), _words(clue)
        self._lexicon, self._language = lexicon, language_of(lexicon.listed)
        self.answers: list[str] = []
        if self._definitions and self._asked:
            found = self._definitions.mentioning(max(sorted(self._asked), key=len))
            read = [(_words(text), tiles) for tiles, text in islice(found, MOST_READ)]
            fitting = sorted((len(words), tiles) for words, tiles in read if self._asked <= words)
            self.answers = [lexicon.alphabet.fold(tiles, None) for _, tiles in fitting]

    def definitions(self, tiles: str) -> list[str]:
        """An entry's definitions."""
        if not self._definitions:
            return []
        is_respelled = self._lexicon.listed is not self._lexicon
        listed = [tiles, *(self._language.readings(tiles) if is_respelled else ())]
        return [s.text for each in listed for s in self._definitions.senses(each, self._language)]

    def meaning(self, tiles: str, matched: str | None) -> str | None:
        """An entry's definition that has the clue's words, or the matched one, or its first."""
        texts = self.definitions(tiles)
        return min(texts, key=lambda t: (not self._asked <= _words(t), t != matched), default=None)

    def mentioning(self, word: str) -> list[str]:
        """The tiles of the entries whose definitions have a word, or a longer one."""
        found = self._definitions.mentioning(word) if self._definitions else ()
        return [tiles for tiles, _ in islice(found, MOST_READ)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower())) - _IDLE
