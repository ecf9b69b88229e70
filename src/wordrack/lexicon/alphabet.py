"""A language's tiles, and how typed text folds into them."""

import re
import unicodedata
from codecs import charmap_decode
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from wordrack.errors import WordrackError
from wordrack.messages import Message, typed_text

BLANK = "?"
MOST_LETTERS = 64
APOSTROPHES = "'`\u00b4\u02bc\u2018\u2019\u2032"
HYPHENS = "-\u2010\u2011\u2012\u2013\u2014\u2212"
QUOTES = '"\u201a\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb\u2039\u203a'
PUNCTUATION = frozenset(APOSTROPHES + HYPHENS + QUOTES + ".,;:!()\u00a1\u00bf\u2026")
# Pasted text carries these unseen: soft hyphens, zero-width and direction marks, a BOM.
INVISIBLE = "\t\n\r\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
# What an alphabet is made from, besides its language's code, and the type of each.
FACTS: dict[str, type[Any]] = {
    **dict.fromkeys(("letters", "vowels", "accented", "keyboard", "title", "other_names"), str),
    **dict.fromkeys(("folds", "capitals"), dict),
}
LETTER_KINDS = ("Ll", "Lu", "Lt", "Lo")  # Unicode's categories. The last has no case.

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_HYPHENS_AS_SPACES = str.maketrans(dict.fromkeys(HYPHENS, " "))
# Accented letters that Unicode doesn't decompose.
_STROKED = {"\u00f8": "o", "\u0142": "l", "\u0111": "d", "\u0131": "i"}
_JOINED = {"\u00e6": "a", "\u0153": "o"}


def normalized(text: str) -> str:
    """The text with full-width characters narrowed and accents composed."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_FULL_WIDTH))


def unmarked(letter: str) -> str:
    """A letter as it is typed with no accent, stroke or ligature: z for ż, l for ł, a for æ."""
    return _STROKED.get(letter) or _JOINED.get(letter) or unicodedata.normalize("NFD", letter)[0]


def is_space(char: str) -> bool:
    """Whether the character is a space of any width, none included."""
    return char in INVISIBLE or unicodedata.category(char) == "Zs"


class Alphabet:
    """The letters of one language's word games. It is data, which travels with each lexicon.

    `letters` are in the language's own order. A letter's *code* is its place in that order, so
    words held as codes sort alphabetically as plain bytes. `accented` are the further letters that
    the language is written with. Each loses its accent, unless `folds` gives its tiles. `capitals`
    has those that are not Unicode's usual ones, so use `lower` and `upper` on a user's words, and
    never those of `str`. `keyboard` and `other_names` have spaces between their rows and names.
    """

    def __init__(
        self,
        language: str,
        letters: str,
        *,
        vowels: str = "",
        accented: str = "",
        folds: Mapping[str, str] = {},
        capitals: Mapping[str, str] = {},
        keyboard: str = "",
        title: str = "",
        other_names: str = "",
    ) -> None:
        self.language, self.title, self.other_names = language, title, other_names
        self.letters, self.accented, self.keyboard = letters, accented, keyboard
        self.folds, self.capitals = folds, capitals
        self._vowels = vowels

    def data(self) -> dict[str, Any]:
        """What it is made from, as a manifest holds it: its arguments, less the empty ones."""
        facts = {name: getattr(self, name) for name in FACTS} | {"vowels": self._vowels}
        return {name: fact for name, fact in facts.items() if fact}

    def __repr__(self) -> str:
        return f"Alphabet({self.language!r}, **{self.data()!r})"

    def __eq__(self, other: object) -> bool:
        return self is other or repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.letters)

    @cached_property
    def vowels(self) -> frozenset[str]:
        """The letters that are vowels."""
        return frozenset(self._vowels)

    @cached_property
    def consonants(self) -> frozenset[str]:
        """The other letters."""
        return frozenset(self.letters) - self.vowels

    @cached_property
    def codes(self) -> dict[str, int]:
        """Each letter's code."""
        return {letter: code for code, letter in enumerate(self.letters)}

    @cached_property
    def _readings(self) -> dict[str, str]:
        return {**_STROKED, **self.folds}

    @cached_property
    def _usual_folds(self) -> dict[int, str]:
        return {ord(each): self.tiles_for(each) or each for each in self.accented}

    @cached_property
    def _to_codes(self) -> dict[int, int]:
        return str.maketrans(self.codes)

    @cached_property
    def lower(self) -> Callable[[str], str]:
        """Gives a text in lower case. In Turkish, I is the capital of the dotless letter."""
        smalls = {ord(big): small for small, big in self.capitals.items() if small in self.codes}
        return (lambda text: text.translate(smalls).lower()) if smalls else str.lower

    @cached_property
    def upper(self) -> Callable[[str], str]:
        """Gives a text in capitals. In Greek they have no stress marks."""
        capitals = str.maketrans(dict(self.capitals))
        return (lambda text: text.translate(capitals).upper()) if capitals else str.upper

    def cased(self, form: str, typed: str) -> str:
        """A form with the capitals of what was typed, as well as its own: Receive for Recieve."""
        if len(typed) > 1 and typed.isupper():
            return self.upper(form)
        first = form[:1]  # As the only capital, it keeps any accent.
        capital = self.upper(first) if first in self.codes else first.upper()
        return capital + form[1:] if typed[:1].isupper() else form

    def is_called(self, name: str) -> bool:
        """Whether someone might call the language this: Swedish, or sv-SE."""
        called = re.split("[-_]", name.lower())[0]
        return called in (self.language, self.title.lower(), *self.other_names.split())

    def with_letters(self, more: str) -> "Alphabet":
        """An alphabet for words that may have further letters. The others keep their codes."""
        facts = self.data()
        facts["letters"] = "".join(dict.fromkeys(self.letters + more))
        return Alphabet(self.language, **facts)

    def encode(self, tiles: str) -> bytes:
        """Folded letters as codes."""
        return tiles.translate(self._to_codes).encode("latin-1")

    def decode(self, codes: bytes) -> str:
        """Codes as letters."""
        return charmap_decode(codes, "strict", self.letters)[0]

    def tiles_for(self, char: str) -> str | None:
        """The tiles that one character stands for (É is e, ß is ss), or None if it is no letter."""
        if char in self.codes:
            return char
        if "\u0300" <= char <= "\u036f" or unicodedata.combining(char):
            return ""  # An accent that has no composed form with its letter.
        if (lower := self.lower(char)) in self.codes:
            return lower
        if lower in self.folds:
            return self.folds[lower]
        if unicodedata.category(char) not in LETTER_KINDS or char in "\u00aa\u00ba":  # As in 1st.
            return None
        parts = unicodedata.normalize("NFKD", char).lower()
        # Shed accents from the outside in, so that a letter which the alphabet keeps survives.
        while len(parts) > 1 and unicodedata.combining(parts[-1]):
            if (composed := unicodedata.normalize("NFC", parts)) in self.codes:
                return composed
            parts = parts[:-1]
        tiles = "".join(p if p in self.codes else self._readings.get(p, p) for p in parts)
        return tiles if all(tile in self.codes for tile in tiles) else None

    def with_finals(self, text: str) -> str:
        """A text of tiles, with each word's last letter in any form that it has only there."""
        for form, tile in self.folds.items():
            if "FINAL" in unicodedata.name(form, ""):
                text = re.sub(rf"(?<=\w){re.escape(tile)}\b", form, text)
        return text

    def fold_word(self, written: str) -> str | None:
        """The tiles of a written word, or None if it holds anything but letters."""
        lower = self.lower(written)
        if not lower.strip(self.letters):
            return lower
        if not (plain := lower.translate(self._usual_folds)).strip(self.letters):
            return plain
        tiles = []
        for char in normalized(written):
            if (tile := self.tiles_for(char)) is None:
                return None
            tiles.append(tile)
        return "".join(tiles)

    def fold(self, typed: str, param: str | None, *, blanks: bool = False) -> str:
        """The tiles in typed text, less its spaces and punctuation; `blanks` keeps each `?`."""
        tiles = []
        for char in normalized(typed):
            if (tile := self.tiles_for(char)) is not None:
                tiles.append(tile)
            elif char == BLANK and blanks:
                tiles.append(BLANK)
            elif char not in PUNCTUATION and not is_space(char):
                fault = self._fault(char, blanks).about(typed_text(typed))
                raise WordrackError("bad-input", fault, param)
        return "".join(tiles)

    def words_of(self, written: str) -> list[str]:
        """The tiles of each word of a phrase."""
        parts = written.translate(_HYPHENS_AS_SPACES).split()
        return ["".join(filter(None, map(self.tiles_for, each))) for each in parts]

    def _fault(self, char: str, blanks: bool) -> Message:
        if char == BLANK:
            return Message("blank-not-allowed")
        return Message("strange-character", character=self.stranger(char), blanks=blanks)

    def stranger(self, char: str) -> Message:
        """How a message names a character that the alphabet lacks."""
        return Message(
            "not-a-letter",
            character=char,
            number=f"U+{ord(char):04X}",
            # A Cyrillic "a" looks just like ours, so its number is what tells the user anything.
            needs_number=char.isprintable() and not char.isascii(),
            language=self.language,
        )
