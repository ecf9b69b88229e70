"""The phrase model: which words follow which, and which sound alike.

It is a section of the index, called "phrases": a u32 size for each table of `Tables`, then the
tables. Integers are little-endian. A word's *id* is its line in `vocabulary`.

A *link* says how much rarer a word is after some others than it is anywhere, in centibels, so a
negative one is a good fit. Tables hold links as signed bytes, in units of LINK_UNIT.
"""

import re
import sys
from array import array
from bisect import bisect_left, bisect_right
from typing import NamedTuple, TypeAlias
from zlib import crc32

PART = "phrases"
UNKNOWN = -1  # The id of a word that the model lacks, and the number of a pair that it lacks.
LINK_UNIT = 5
RARITY_UNIT = 4
BUCKET_BITS = 15

Ints: TypeAlias = "array[int]"


class Tables(NamedTuple):
    """The model's tables, each with its `array` type in TYPES."""

    vocabulary: Ints  # Lines of text: the lexicon's words, an empty line, then names and the like.
    rarities: Ints  # By id.
    openings: Ints  # By id: the link from the start of a sentence.
    closings: Ints  # By id: the link to the end of one.
    backoffs: Ints  # By id: the link to any word that has no pair with it.
    rows: Ints  # By id: where its pairs start. A pair's *number* is its place in the next two.
    seconds: Ints  # By pair: the second word's id, rising within a row.
    pair_links: Ints
    buckets: Ints  # Where each bucket's triples start; see `triple_key`.
    prints: Ints  # By triple: its fingerprint, rising within a bucket.
    triple_links: Ints
    sounders: Ints  # Rising ids, each with a word that it sounds like in the next table.
    sounded: Ints
    exactly: Ints  # Whether those two sound just the same.
    skeletons: Ints  # Rising values of `skeleton`, each with a word that has it in the next table.
    fleshed: Ints


TYPES = "BBbbbIHbIHbHHBIH"


def triple_key(pair: int, third: int) -> tuple[int, int]:
    """A triple's bucket and fingerprint. Three bytes a triple, for a false hit in 4,000 tries."""
    mixed = ((pair << 16 | third) * 0x9E3779B97F4A7C15 >> 33) & 0x7FFFFFFF
    return mixed >> 16, mixed & 0xFFFF


_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("gh|^k(?=n)|w(?=r)", ""),
        ("t?ch|sh|[tcs]i(?=[aeou])", "S"),
        ("c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("[cq]", "k"),
        ("(?<!^)[aeiouyhw]", ""),
        ("^h?[aeiou]", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def skeleton(spelling: str) -> int:
    """A hash of an English spelling's consonant sounds: dyenasty has that of dynasty."""
    for pattern, sound in _SOUNDS:
        spelling = pattern.sub(sound, spelling)
    return crc32(spelling.encode())


def pack_model(tables: Tables) -> bytes:
    """The section's bytes."""
    parts = [_little_endian(table[:]).tobytes() for table in tables]
    return _little_endian(array("I", map(len, parts))).tobytes() + b"".join(parts)


def _little_endian(table: Ints) -> Ints:
    if sys.byteorder == "big":
        table.byteswap()
    return table


class PhraseModel:
    """A section's tables, ready for look-ups."""

    def __init__(self, data: bytes) -> None:
        at = 4 * len(TYPES)
        tables = []
        for code, size in zip(TYPES, _little_endian(array("I", data[:at])), strict=True):
            tables.append(_little_endian(array(code, data[at : at + size])))
            at += size
        self.tables = Tables(*tables)
        text = self.tables.vocabulary.tobytes().decode()
        self.words = text.split("\n")
        if at != len(data) or len(self.tables.rows) != len(self.words) + 1:
            raise ValueError("the tables don't fit together")
        self.ids = dict(zip(self.words, range(len(self.words)), strict=True))
        self.lexicon_text, _, self.extras_text = text.partition("\n\n")

    def link(self, last: int, pair: int, word: int) -> tuple[int, int]:
        """The link to a word from the `last`, which ended `pair`; and the pair that they make."""
        if last == UNKNOWN:
            return 0, UNKNOWN
        tables = self.tables
        end = tables.rows[last + 1]
        at = bisect_left(tables.seconds, word, tables.rows[last], end)
        if at == end or tables.seconds[at] != word:
            return tables.backoffs[last] * LINK_UNIT, UNKNOWN
        if pair != UNKNOWN:
            bucket, fingerprint = triple_key(pair, word)
            end = tables.buckets[bucket + 1]
            found = bisect_left(tables.prints, fingerprint, tables.buckets[bucket], end)
            if found < end and tables.prints[found] == fingerprint:
                return tables.triple_links[found] * LINK_UNIT, at
        return tables.pair_links[at] * LINK_UNIT, at

    def sounds_like(self, word: int) -> list[tuple[int, bool]]:
        """The words that one may be a pun on, each with whether it sounds just the same."""
        tables = self.tables
        return [(tables.sounded[n], bool(tables.exactly[n])) for n in _run(tables.sounders, word)]

    def spelled_like(self, spelling: str) -> list[int]:
        """The words that have a spelling's `skeleton`."""
        return [self.tables.fleshed[n] for n in _run(self.tables.skeletons, skeleton(spelling))]


def _run(table: Ints, value: int) -> range:
    return range(bisect_left(table, value), bisect_right(table, value))
