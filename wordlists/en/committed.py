"""The English data that is committed, for the scripts that build on it."""

import gzip
from pathlib import Path

from wordlists.languages import ENGLISH
from wordrack.language.entries import Entries
from wordrack.lexicon.entry import LONGEST_WORD, Entry
from wordrack.lists.packed import PART_SUFFIX

HERE = Path(__file__).parent


def section(part: str) -> bytes:
    """A section's bytes."""
    return gzip.decompress((HERE / f"{part}{PART_SUFFIX}").read_bytes())


def write_section(part: str, data: bytes) -> None:
    """Replace a section."""
    (HERE / f"{part}{PART_SUFFIX}").write_bytes(gzip.compress(data, mtime=0))


def entries_in(data: bytes) -> dict[str, Entry]:
    """The names, abbreviations and phrases of an "entries" section, by their tiles."""
    places = Entries(data, ENGLISH.alphabet).of_lengths(1, LONGEST_WORD).places()
    return {entry.word: entry for entry in (block.entry(number) for block, number in places)}
