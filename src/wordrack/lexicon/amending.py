"""Adds words to an index and removes them, compiling again only the blocks of their lengths."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.compiler import Blocks, columns_of, section_of
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.manifest import OWN_PHRASES, Edition, Section
from wordrack.lexicon.section import unpack_section
from wordrack.lexicon.source import Compiled

Changed = Mapping[str, Entry | None]  # New entries by their tiles. None removes one.


def amended(
    edition: Edition, read: Callable[[Section], bytes], words: Changed, phrases: Changed
) -> Compiled:
    """A changed edition, holding only the sections that are new."""
    alphabet, size = edition.alphabet, edition.size
    held = {length for each in edition.sections for length in each.lengths}
    # Sections that are still empty: for words of new lengths, and for the first phrases.
    empty = [Section("", "", 0, tuple({len(word) for word in words} - held))]
    if all(each.part != OWN_PHRASES for each in edition.sections):
        empty.append(Section(OWN_PHRASES, "", 0))

    sections, made = [], {}
    for section in (*edition.sections, *empty):
        has_phrases = section.part == OWN_PHRASES
        here = {word: entry for word, entry in words.items() if len(word) in section.lengths}
        if not (changes := phrases if has_phrases else here):
            sections += [] if section in empty else [section]
            continue
        old = {} if section in empty else unpack_section(read(section), alphabet)
        blocks = _changed(old, changes, alphabet)
        size += 0 if has_phrases else _count(blocks) - _count(old)
        if blocks:
            new, data = section_of(blocks)
            sections.append(new._replace(part=OWN_PHRASES, lengths=()) if has_phrases else new)
            made[sections[-1].name] = data
    return Compiled(edition._replace(size=size, sections=tuple(sections)), made)


def _changed(old: Blocks, changes: Changed, alphabet: Alphabet) -> Blocks:
    by_length: dict[int, dict[str, Entry | None]] = defaultdict(dict)
    for word, entry in changes.items():
        by_length[len(word)][word] = entry
    blocks = {length: columns for length, columns in old.items() if length not in by_length}
    for length, changed in by_length.items():
        block = Block(length, old[length], alphabet) if length in old else None
        entries = {e.word: e for e in map(block.entry, range(block.count))} if block else {}
        for word, entry in changed.items():
            known = entries.pop(word, None)
            if entry:
                entries[word] = _merged(known, entry) if known else entry
        if entries:
            blocks[length] = columns_of(list(entries.values()), alphabet)
    return dict(sorted(blocks.items()))


def _count(blocks: Blocks) -> int:
    return sum(len(columns.marks) for columns in blocks.values())


def _merged(known: Entry, added: Entry) -> Entry:
    """A word that is added though it was there keeps its flags, and the better of its grades."""
    grade = min(known.marks & GRADE_BITS, added.marks & GRADE_BITS)
    return known._replace(marks=known.marks & ~GRADE_BITS | grade)
