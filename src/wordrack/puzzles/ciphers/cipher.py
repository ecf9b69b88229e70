"""A cipher, as the search sees both a codeword and a cryptogram.

The search writes symbol number n as `chr(n)`, which comes before every letter. A *key* is a string
with each symbol's letter at the symbol's number, or the symbol itself while its letter is unknown.
So `str.translate` deciphers a word as far as a key can:

>>> "\\0\\1\\2\\0".translate("th\\2")
'th\\x02t'
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

APOSTROPHE = "\u2019"  # The straight one could be taken for a symbol.

# An entry fills a slot of a grid, and may be a name or a phrase. The others are words of a text.
Role = Literal["entry", "word", "name"]


class CipherWord(NamedTuple):
    """A word in symbols. It may also hold apostrophes, and letters that were never enciphered."""

    text: str
    role: Role


class Clause(NamedTuple):
    """Words with no punctuation between them, and whether they open or close a sentence."""

    words: Sequence[CipherWord]
    opens: bool = False
    closes: bool = False


class Cipher:
    """The symbols as the player knows them, and the words. Each slot of a grid is a clause."""

    def __init__(self, symbols: Sequence[str], clauses: Sequence[Clause]) -> None:
        self.symbols, self.clauses = symbols, clauses
        self.words = [word for clause in clauses for word in clause.words]
        self.is_prose = any(word.role != "entry" for word in self.words)
        text = "".join(word.text for word in self.words)
        self.counts = [text.count(chr(number)) for number in range(len(symbols))]

    def key_of(self, known: Mapping[str, str]) -> str:
        """The key that has only some symbols' letters."""
        return "".join(known.get(each, chr(number)) for number, each in enumerate(self.symbols))


def is_symbol(char: str) -> bool:
    """Whether a character of a word or a key is still to be deciphered."""
    return char < "a"
