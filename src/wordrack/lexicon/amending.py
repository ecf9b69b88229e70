"""Adds words to an index and removes them, compiling again only the blocks of their lengths."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from wordrack.lexicon.block import Block
from wordrack.lexicon.compiler import columns_of, section_of
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.languages import ALPHABETS
from wordrack.lexicon.manifest import Edition, Section
from wordrack.lexicon.section import unpack_section
from wordrack.lexicon.source import Compiled


def amended(
    edition: Edition, read: Callable[[Section], bytes], changes: Mapping[str, Entry | None]
) -> Compiled:
    """A changed edition, holding only the sections that are new. None removes a word."""
    alphabet, size = ALPHABETS[edition.language], edition.size
    by_length: dict[int, dict[str, Entry | None]] = defaultdict(dict)
    for word, entry in changes.items():
        by_length[len(word)][word] = entry
    homeless = tuple(sorted(set(by_length).difference(*(s.lengths for s in edition.sections))))

    sections, made = [], {}
    for section in (*edition.sections, Section("", "", 0, homeless)):
        if by_length.keys().isdisjoint(section.lengths):
            sections += [section] if section.part else []
            continue
        blocks = unpack_section(read(section), alphabet) if section.part else {}
        for length in by_length.keys() & section.lengths:
            old = Block(length, blocks.pop(length), alphabet) if length in blocks else None
            entries = {each.word: each for each in map(old.entry, range(old.count))} if old else {}
            size -= len(entries)
            for word, entry in by_length[length].items():
                known = entries.pop(word, None)
                if entry:
                    entries[word] = _merged(known, entry) if known else entry
            size += len(entries)
            if entries:
                blocks[length] = columns_of(list(entries.values()), alphabet)
        if blocks:
            new, made[new.name] = section_of(dict(sorted(blocks.items())))
            sections.append(new)
    return Compiled(edition._replace(size=size, sections=tuple(sections)), made)


def _merged(known: Entry, added: Entry) -> Entry:
    """A word that is added though it was there keeps its flags, and the better of its grades."""
    grade = min(known.marks & GRADE_BITS, added.marks & GRADE_BITS)
    return known._replace(marks=known.marks & ~GRADE_BITS | grade)
