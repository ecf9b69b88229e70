"""Adds words to an index and removes them, changing only the blocks of their lengths."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.compiler import Blocks, columns_of, section_of
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.manifest import OWN_PHRASES, Edition, Section
from wordrack.lexicon.planes import members
from wordrack.lexicon.section import Columns, unpack_section
from wordrack.lexicon.source import Compiled
from wordrack.lexicon.splicing import spliced

Changed = Mapping[str, Entry | None]  # New entries by their tiles. None removes one.
_NO_WORDS = Columns(tiles=b"", marks=b"")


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
        columns = _changed_block(length, old.get(length, _NO_WORDS), changed, alphabet)
        if columns.marks:
            blocks[length] = columns
    return dict(sorted(blocks.items()))


def _changed_block(length: int, old: Columns, changes: Changed, alphabet: Alphabet) -> Columns:
    block, gone, entries = Block(length, old, alphabet), set(), []
    for word, entry in changes.items():
        alike = members(block.anagrams(letters_in(word)))
        number = next((n for n in alike if block.word(n) == word), None)
        if number is not None:
            gone.add(number)
        if entry:
            entries.append(entry if number is None else _merged(block.entry(number), entry))
    return spliced(old, gone, columns_of(entries, alphabet) if entries else _NO_WORDS, length)


def _count(blocks: Blocks) -> int:
    return sum(len(columns.marks) for columns in blocks.values())


def _merged(known: Entry, added: Entry) -> Entry:
    """A word that is added though it was there keeps its flags, and the better of its grades."""
    grade = min(known.marks & GRADE_BITS, added.marks & GRADE_BITS)
    return known._replace(marks=known.marks & ~GRADE_BITS | grade)
