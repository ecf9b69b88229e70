"""Reads an index through a source: sections are fetched when first needed, verified and kept."""

from __future__ import annotations

from _thread import LockType, allocate_lock  # `threading` is slow to import.
from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import TypeVar, cast

from wordrack.errors import WordrackError, suggestion
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import LONGEST_WORD, Entry
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.manifest import (
    Edition,
    Section,
    damaged_section,
    read_manifest,
    unreadable_manifest,
)
from wordrack.lexicon.section import columns_in, split_section, unpack_section
from wordrack.lexicon.selection import Selection, page_of
from wordrack.lexicon.source import Source, manifest_for
from wordrack.messages import Message, clipped

T = TypeVar("T")

_uses = count(1)


class Lexicon:
    """One edition of a word list.

    `held` counts the bytes of the sections that it has read. Of two lexicons, the one with the
    greater `last_use` was named by a later request, or was read for one.
    """

    def __init__(self, edition: Edition, source: Source) -> None:
        self.edition = edition
        self.alphabet = edition.alphabet
        self.is_built_in = edition.is_built_in
        self._source = source
        self.held = self.last_use = 0
        self._loaded: dict[Section | int, object] = {}  # Sections as they were read, and blocks.
        self._loading: dict[Section | int, LockType] = {}

    def unloaded(self) -> Lexicon:
        """The same lexicon, with nothing read yet."""
        return Lexicon(self.edition, self._source)

    @cached_property
    def version(self) -> str:
        """That of its edition."""
        return self.edition.version

    @property
    def listed(self) -> Lexicon:
        """The lexicon as its list spells it. That is itself, unless it was respelled for grids."""
        return self

    def words(self, shortest: int = 1, longest: int = LONGEST_WORD) -> Selection:
        """Every word whose length is in the range."""
        blocks = map(self.block, range(shortest, min(longest, LONGEST_WORD) + 1))
        return Selection((block, block.everything) for block in blocks if block)

    def block(self, length: int) -> Block | None:
        """The words of one length, if there are any."""
        section = self._by_length.get(length)
        return section and self._once(length, section, lambda: self._unpacked(length, section))

    def find(self, word: str) -> Entry | None:
        """The entry of a folded word."""
        letters = letters_in(word)
        anagrams = self.words(len(word), len(word)).where(lambda block: block.anagrams(letters))
        return next((entry for entry in page_of([anagrams]) if entry.word == word), None)

    def part(self, name: str, read: Callable[[bytes], T]) -> T | None:
        """A section that holds no words, such as the phrase model, if the lexicon has it."""
        section = self._by_part.get(name)
        return self._load(section, read) if section else None

    def entries_in(self, part: str) -> Selection:
        """The entries of a part that is laid out as words are, but that the games never see."""
        blocks = self.part(part, self._blocks_in) or []
        return Selection((block, block.everything) for block in blocks)

    def _blocks_in(self, data: bytes) -> list[Block]:
        blocks = unpack_section(data, self.alphabet)
        return [Block(length, columns, self.alphabet) for length, columns in blocks.items()]

    @cached_property
    def _by_length(self) -> dict[int, Section]:
        return {length: each for each in self.edition.sections for length in each.lengths}

    @cached_property
    def _by_part(self) -> dict[str, Section]:
        return {each.part: each for each in reversed(self.edition.sections)}

    def _unpacked(self, length: int, section: Section) -> Block | None:
        """A look-up needs one block of a section, so each is copied out and checked by itself."""
        packed = self._load(section, split_section)
        if length not in packed:
            return None
        block = Block(length, columns_in(packed[length], self.alphabet), self.alphabet)
        del packed[length]  # The section's own bytes go with its last block.
        return block

    def _load(self, section: Section, read: Callable[[bytes], T]) -> T:
        def loaded() -> T:
            value = read(self.verified(section))
            self.held += section.size
            self.last_use = next(_uses)  # A list may draw on a lexicon that no request names.
            return value

        return self._once(section, section, loaded)

    def _once(self, key: Section | int, section: Section, make: Callable[[], T]) -> T:
        """What is made from a section, by the first thread that wants it."""
        if key not in self._loaded:
            with self._loading.setdefault(key, allocate_lock()):
                try:
                    if key not in self._loaded:
                        self._loaded[key] = make()
                except (ValueError, TypeError) as error:
                    said = Message("index-section-malformed", section=section.name)
                    raise WordrackError("unavailable", said) from error
        return cast(T, self._loaded[key])

    def verified(self, section: Section) -> bytes:
        """A section's bytes, checked against its hash."""
        try:
            data = self._source.read(section.name)
        except OSError as error:
            said = Message("index-section-unreadable", section=section.name, reason=_reason(error))
            raise WordrackError("unavailable", said) from error
        if not section.matches(data):
            raise damaged_section(section.name)
        return data


class Index:
    """The lexicons of one manifest. A call works on one Index, so it sees one manifest."""

    def __init__(self, manifest: bytes, lexicons: list[Lexicon]) -> None:
        self.manifest = manifest
        self.lexicons = {lexicon.edition.name: lexicon for lexicon in lexicons}

    def alphabets(self) -> dict[str, Alphabet]:
        """Those of the built-in lexicons, by their languages."""
        built_in = (each.alphabet for each in self.lexicons.values() if each.is_built_in)
        return {each.language: each for each in built_in}

    def built_in_for(self, lexicon: Lexicon) -> Lexicon:
        """The built-in lexicon in another's alphabet, or that one itself if there is none."""
        found = self.lexicons.get(lexicon.edition.language)
        is_right = found and found.is_built_in and found.alphabet == lexicon.alphabet
        return found if found and is_right else lexicon

    def lexicon(self, name: str) -> Lexicon:
        """The lexicon that a user named."""
        if name not in self.lexicons:
            alphabets = (each.alphabet for each in self.lexicons.values())
            usual = next((each.language for each in alphabets if each.is_called(name)), None)
            remedy = suggestion(usual if usual and usual in self.lexicons else name, self.lexicons)
            said = Message("index-lexicon-unknown", name=clipped(name), remedy=remedy)
            raise WordrackError("unknown-lexicon", said, "lexicon")
        self.lexicons[name].last_use = next(_uses)
        return self.lexicons[name]


def open_index(source: Source, last: Index | None = None, wanted: str | None = None) -> Index:
    """The source's current index. Lexicons that are unchanged since `last` stay loaded.

    If only one lexicon is `wanted`, the others may be there in name alone.
    """
    try:
        manifest = manifest_for(source, wanted)
    except OSError as error:
        raise unreadable_manifest(error) from error
    if last and last.manifest == manifest:
        return last
    loaded, lexicons = last.lexicons if last else {}, []
    for edition in read_manifest(manifest):
        old = loaded.get(edition.name)
        lexicons.append(old if old and old.edition == edition else Lexicon(edition, source))
    return Index(manifest, lexicons)


def _reason(error: OSError) -> str | Message:
    return error.strerror or Message("index-no-reason")
