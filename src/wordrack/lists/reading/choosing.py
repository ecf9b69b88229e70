"""Chooses the alphabet in which a user's files are read."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TypeVar

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.index import Index
from wordrack.lexicon.own_alphabets import alphabet_from, alphabet_typed, language_code, script_of
from wordrack.lists.indexing import base_lexicon
from wordrack.lists.reading.options import Reading
from wordrack.lists.reading.reader import Reader
from wordrack.lists.reading.word_list import Item

File = tuple[str, bytes, Mapping[str, bytes]]  # As `Reader.read` takes one.
ITEMS_AT_ONCE = 10_000

R = TypeVar("R", bound=Reader)


class Files:
    """Some files, and what the user has said of them. With `most`, only their starts are taken."""

    def __init__(
        self, files: Sequence[File], reading: Reading, built_in: Index, most: int | None = None
    ) -> None:
        self._files, self._reading, self._built_in, self._most = files, reading, built_in, most
        self._known = built_in.alphabets()
        self.choices: dict[str, str] = {}  # Those of the last reader, even if it was refused.

    def read(self, before: Alphabet | None = None) -> Reader:
        """A reader that has read them.

        Its alphabet is the one that was typed, or a built-in language's, or else the files' own
        letters. A list that had its own letters `before` keeps those too.
        """
        typed, named = self._reading.alphabet, self._reading.language
        language = None if named is None else language_code(named, self._known)
        built_in = self._known.get(language or "")
        if typed is not None:
            alphabet = alphabet_typed(typed, language)
            is_usual = built_in and built_in.letters == alphabet.letters
            return self._read_in(built_in if built_in and is_usual else alphabet)
        if not language:
            return self._read_by_script()
        if built_in and not before:
            return self._read_in(built_in)
        counts = self._letters(language)
        # So many of each that none is taken for a stray.
        counts.update(dict.fromkeys(before.letters if before else "", counts.total() // 1000 + 1))
        return self._read_in(alphabet_from(counts, language))

    def _read_by_script(self) -> Reader:
        """In the default language, unless most of the letters are of another script."""
        usual = self._known[DEFAULT_LANGUAGE]
        reader = self._reader(Reader, usual, self._most)
        fault = None
        try:
            self._feed(reader)
        except WordrackError as error:
            fault = error
        if reader.is_mostly_strange and (fault is None or fault.message == "file-not-words"):
            counts = self._letters(DEFAULT_LANGUAGE)
            if script_of(counts) not in ("", script_of(Counter(usual.letters))):
                return self._read_in(alphabet_from(counts, None))
        if fault:
            raise fault
        return reader

    def _read_in(self, alphabet: Alphabet) -> Reader:
        self._feed(reader := self._reader(Reader, alphabet, self._most))
        return reader

    def _letters(self, language: str) -> Counter[str]:
        """How often the files' entries have each character."""
        self._feed(counter := self._reader(_LetterCounter, Alphabet(language, "a"), None))
        return counter.letters

    def _reader(self, kind: type[R], alphabet: Alphabet, most: int | None) -> R:
        _, column, encoding, capitals, _ = self._reading
        return kind(base_lexicon(alphabet, self._built_in), column, encoding, capitals, most)

    def _feed(self, reader: Reader) -> None:
        try:
            for path, data, beside in self._files:
                if len(self._files) == 1 or not path.lower().endswith(".aff"):  # Its .dic finds it.
                    reader.read(path, data, beside)
        finally:
            self.choices = reader.choices


class _LetterCounter(Reader):
    """Finds the entries as a reader does, but only counts their characters."""

    @cached_property
    def letters(self) -> Counter[str]:
        return Counter()

    def _take(self, path: str, items: Iterator[Item]) -> None:
        while text := " ".join(item[1] for item in islice(items, ITEMS_AT_ONCE)):
            self.letters.update(normalized(text))
            self._taken += 1
