"""Reads an index through a source: sections are fetched when first needed, verified and kept."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cached_property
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
from wordrack.lexicon.section import unpack_section
from wordrack.lexicon.selection import Selection, page_of
from wordrack.lexicon.source import Source, manifest_for
from wordrack.messages import Message, clipped

T = TypeVar("T")


class Lexicon:
    """One edition of a word list."""

    def __init__(self, edition: Edition, source: Source) -> None:
        self.edition = edition
        self.alphabet = edition.alphabet
        self.is_built_in = edition.is_built_in
        self._source = source
        self._loaded: dict[Section, object] = {}
        self._loading: dict[Section, threading.Lock] = {}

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
        return Selection(
            (block, block.everything)
            for section in self.edition.sections
            if any(shortest <= length <= longest for length in section.lengths)
            for block in self._load(section, self._blocks_in)
            if shortest <= block.length <= longest
        )

    def find(self, word: str) -> Entry | None:
        """The entry of a folded word."""
        letters = letters_in(word)
        anagrams = self.words(len(word), len(word)).where(lambda block: block.anagrams(letters))
        return next((entry for entry in page_of([anagrams]) if entry.word == word), None)

    def part(self, name: str, read: Callable[[bytes], T]) -> T | None:
        """A section that holds no words, such as the phrase model, if the lexicon has it."""
        section = next((each for each in self.edition.sections if each.part == name), None)
        return self._load(section, read) if section else None

    def entries_in(self, part: str) -> Selection:
        """The entries of a part that is laid out as words are, but that the games never see."""
        blocks = self.part(part, self._blocks_in) or []
        return Selection((block, block.everything) for block in blocks)

    def _blocks_in(self, data: bytes) -> list[Block]:
        blocks = unpack_section(data, self.alphabet)
        return [Block(length, columns, self.alphabet) for length, columns in blocks.items()]

    def _load(self, section: Section, read: Callable[[bytes], T]) -> T:
        with self._loading.setdefault(section, threading.Lock()):
            if section not in self._loaded:
                try:
                    self._loaded[section] = read(self.verified(section))
                except (ValueError, TypeError) as error:
                    said = Message("index-section-malformed", section=section.name)
                    raise WordrackError("unavailable", said) from error
            return cast(T, self._loaded[section])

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
