"""A multiset of letters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE, alphabet_for, built_in_alphabets
from wordrack.messages import Message


class Letters:
    """Letters in no order, where repeats count. Immutable and hashable.

    Text is read as the solver reads it: case, spaces and punctuation don't matter, and accents
    fold as in `language`.

    >>> Letters("dirty") + Letters("room") == Letters("Dormitory")
    True
    >>> Letters("see") | Letters("sass")
    Letters('aeesss')
    >>> Letters("banana") - Letters("nab")
    Letters('aan')
    >>> Letters("anna") <= Letters("banana")
    True
    """

    __slots__ = ("_language", "_signature")

    def __init__(self, text: str = "", *, language: str = "en") -> None:
        if not isinstance(text, str):
            detail = Message("letters-need-text", type=type(text).__name__)
            raise WordrackError("bad-input", detail, "text")
        self._signature = "".join(sorted(alphabet_for(language, text).fold(text, "text")))
        self._language = language  # Only `repr` uses it, and sums and differences have none.

    def __add__(self, other: Letters) -> Letters:
        """The letters of both."""
        if not isinstance(other, Letters):
            return NotImplemented
        return letters_in(self._signature + other._signature)

    def __or__(self, other: Letters) -> Letters:
        """The fewest letters that spell either."""
        if not isinstance(other, Letters):
            return NotImplemented
        return self + (other - self)

    def __sub__(self, other: Letters) -> Letters:
        """What is left once the other's letters are taken out, as far as they are there."""
        if not isinstance(other, Letters):
            return NotImplemented
        left = self._signature
        for letter in other._signature:
            left = left.replace(letter, "", 1)
        return letters_in(left)

    def __le__(self, other: Letters) -> bool:
        """Whether the other's letters are enough to spell these."""
        if not isinstance(other, Letters):
            return NotImplemented
        return not self - other

    def __lt__(self, other: Letters) -> bool:
        if not isinstance(other, Letters):
            return NotImplemented
        return self <= other and self != other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Letters):
            return NotImplemented
        return self._signature == other._signature

    def __hash__(self) -> int:
        return hash(self._signature)

    def __len__(self) -> int:
        return len(self._signature)

    def __iter__(self) -> Iterator[str]:
        return iter(self._signature)

    def __str__(self) -> str:
        return self._signature

    def __repr__(self) -> str:
        alphabets = built_in_alphabets().items()
        fitting = (name for name, each in alphabets if set(self) <= set(each.letters))
        language = next(fitting, "und")  # The code for an unknown language.
        if language != DEFAULT_LANGUAGE:
            language = getattr(self, "_language", language)
        named = "" if language == DEFAULT_LANGUAGE else f", language={language!r}"
        return f"Letters({self._signature!r}{named})"

    def counts(self) -> dict[str, int]:
        """How often each letter occurs."""
        return dict(Counter(self._signature))


def letters_in(tiles: Iterable[str]) -> Letters:
    """The multiset of tiles that are already folded."""
    letters = Letters.__new__(Letters)
    letters._signature = "".join(sorted(tiles))
    return letters
