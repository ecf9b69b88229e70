"""Compiles words into an index. `section` and `manifest` describe what it writes."""

import io
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import accumulate, repeat
from operator import itemgetter

from wordrack.lexicon import section as layout
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.manifest import FORMAT, Edition, Remark, Section
from wordrack.lexicon.source import Compiled
from wordrack.messages import Message
from wordrack.progress import report_progress

# A look-up reads and hashes a whole section, so sections stay small however long the list is.
# At this size English takes two, and the first serves every rack of up to nine tiles.
SECTION_BYTES = 2_300_000

Blocks = dict[int, layout.Columns]

# While a list is compiled, each entry is one string of bytes, which takes a fraction of the memory
# of an `Entry`: its grade and its rarity, its tiles, its marks, and then any written forms. So the
# rows of one length sort into their block's order.
_RANK = struct.Struct(">BH")


def compile_lexicon(
    name: str,
    alphabet: Alphabet,
    entries: Iterable[Entry],
    *,
    credits: str = "",
    remark: Message | None = None,
    parts: Mapping[str, bytes] = {},
) -> Compiled:
    """The index of some distinct words. Their order makes no difference to its bytes.

    `parts` are further sections, by name, which are taken as they are.
    """
    by_length = _by_length(entries, alphabet)
    size, blocks = sum(map(len, by_length.values())), {}
    for length in sorted(by_length):
        report_progress(f"Indexing {name}: words of {length} letters")
        blocks[length] = block_of(by_length.pop(length), length)

    sections = dict(map(section_of, _bands(blocks)))
    for part, data in parts.items():
        sections[Section(part, sha256(data).hexdigest(), len(data))] = data
    kept = Remark.of(remark) if remark else None
    edition = Edition(name, alphabet, size, credits, tuple(sections), kept)
    return Compiled(edition, {section.name: data for section, data in sections.items()})


def part_of(entries: Iterable[Entry], alphabet: Alphabet) -> bytes:
    """Entries that are no game words, laid out as one section for `Lexicon.entries_in`."""
    by_length = _by_length(entries, alphabet)
    return section_of({n: block_of(by_length.pop(n), n) for n in sorted(by_length)})[1]


def columns_of(entries: list[Entry], alphabet: Alphabet) -> layout.Columns:
    """The block of some words of one length."""
    return block_of([_row(entry, alphabet) for entry in entries], len(entries[0].word))


def _by_length(entries: Iterable[Entry], alphabet: Alphabet) -> dict[int, list[bytes]]:
    by_length = defaultdict(list)
    for entry in entries:
        by_length[len(entry.word)].append(_row(entry, alphabet))
    return by_length


def _row(entry: Entry, alphabet: Alphabet) -> bytes:
    before, after = around_tiles(entry)
    return before + alphabet.encode(entry.word) + after


def around_tiles(entry: Entry) -> tuple[bytes, bytes]:
    """What an entry's row has before its tiles, and after them."""
    _, marks, rarity, spellings = entry
    rank = _RANK.pack(marks & GRADE_BITS, rarity)
    if not spellings:
        return rank, marks.to_bytes()
    forms = " ".join(form.replace(" ", layout.GAP) for form in spellings)
    return rank, (marks | layout.SPELLED).to_bytes() + forms.encode()


def block_of(rows: list[bytes], length: int) -> layout.Columns:
    """The block of some rows. Their list is emptied, to make room for sorting the signatures."""
    rows.sort()
    count, marks_at = len(rows), _RANK.size + length
    tiles = _joined(map(itemgetter(slice(_RANK.size, marks_at)), rows))
    marks = bytes(map(itemgetter(marks_at), rows))
    rarities = _joined(map(itemgetter(slice(_RANK.size - layout.RARITY_WIDTH, _RANK.size)), rows))
    forms = {n: rows[n][marks_at + 1 :] for n, each in enumerate(marks) if each & layout.SPELLED}
    rows.clear()

    def signature(number: int) -> bytes:
        return bytes(sorted(tiles[number * length : (number + 1) * length]))

    width = layout.number_width(count)
    return layout.Columns(
        tiles=tiles,
        marks=marks,
        rarities=rarities,
        signatures=as_column(sorted(range(count), key=signature), width),
        spelled=as_column(forms, width),
        ends=as_column(accumulate(map(len, forms.values())), layout.END_WIDTH),
        text=_joined(forms.values()),
    )


def as_column(values: Iterable[int], width: int) -> bytes:
    """Some integers, each in so many bytes."""
    return _joined(map(int.to_bytes, values, repeat(width)))


def _joined(pieces: Iterable[bytes]) -> bytes:
    """As `b"".join`, which would hold every piece at once, with 80 bytes more for each."""
    whole = io.BytesIO()
    whole.writelines(pieces)
    return whole.getvalue()


def _bands(blocks: Blocks) -> Iterator[Blocks]:
    """Runs of neighbouring lengths that fit in a section; a larger block stands alone."""
    band: Blocks = {}
    room = SECTION_BYTES
    for length, columns in blocks.items():
        size = sum(map(len, columns))
        if band and size > room:
            yield band
            band, room = {}, SECTION_BYTES
        band[length] = columns
        room -= size
    if band:
        yield band


def section_of(band: Blocks) -> tuple[Section, bytes]:
    """The section that holds some blocks."""
    parts = [layout.HEADER.pack(layout.MAGIC, FORMAT, len(band))]
    for length, columns in band.items():
        spelled = len(columns.ends) // layout.END_WIDTH
        counts = len(columns.marks), spelled, len(columns.text)
        parts.append(layout.DIRECTORY_ROW.pack(length, *counts))
    for columns in band.values():
        parts.extend(columns)
    data = b"".join(parts)
    part = f"words-{min(band)}-{max(band)}"
    return Section(part, sha256(data).hexdigest(), len(data), tuple(band)), data
