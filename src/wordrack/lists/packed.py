"""The compact form in which the built-in lexicons' words are committed, and their compilation.

`wordlists/<language>/words.txt.gz` is gzipped UTF-8. After its header it has a line for each word,
in sorted order, with tabs between these fields and empty ones left off the end:

    word       how many letters it shares with the word before, then the rest: 3ing
    marks      a grade from 1 (common) to 4 (rare), none for obscure; then any of a (American),
               b (British) and x (offensive)
    rarity     see `Entry`; empty if it was never counted
    spellings  its written forms, with spaces between
"""

import gzip
import string
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import (
    GRADE_BITS,
    OFFENSIVE,
    UK_ONLY,
    UNCOUNTED,
    US_ONLY,
    Entry,
    grade_marks,
)
from wordrack.lexicon.source import Compiled

HEADER = "wordrack words 1"
WORDS_FILE = "words.txt.gz"
PART_SUFFIX = ".bin.gz"  # A further section of the index, ready made: phrases.bin.gz.
EDITION_FILE = "edition.json"  # The manifest of a lexicon that is compiled on first use.
CREDITS_FILE = "credits.txt"
LEAVES_FOLDER = "leaves"  # With a GAME.txt for each board game, which is a section as it stands.
_FLAGS = {"a": US_ONLY, "b": UK_ONLY, "x": OFFENSIVE}
_OBSCURE = grade_marks("obscure")


def pack(entries: Iterable[Entry]) -> str:
    """The text of a words file."""
    lines, last = [HEADER], ""
    for word, marks, rarity, spellings in sorted(entries):
        shared = next((n for n, letter in enumerate(last) if word[n] != letter), len(last))
        grade = marks & GRADE_BITS
        flags = "".join(letter for letter, flag in _FLAGS.items() if marks & flag)
        fields = (
            f"{shared}{word[shared:]}",
            flags if grade == _OBSCURE else f"{grade}{flags}",
            "" if rarity == UNCOUNTED else str(rarity),
            " ".join(spellings),
        )
        lines.append("\t".join(fields).rstrip("\t"))
        last = word
    return "\n".join(lines) + "\n"


def unpack(text: str) -> Iterator[Entry]:
    """The entries in the text of a words file."""
    header, *lines = text.splitlines()
    if header != HEADER:
        raise ValueError(f"a words file starts with {HEADER!r}, not {header!r}")
    word = ""
    for line in lines:
        head, marks, rarity, spellings, *_ = f"{line}\t\t\t".split("\t")
        rest = head.lstrip(string.digits)
        word = word[: int(head[: -len(rest)])] + rest
        yield Entry(word, _marks(marks), int(rarity or UNCOUNTED), tuple(spellings.split()))


def read_words(folder: Path) -> Iterator[Entry]:
    """The entries of the built-in lexicon whose sources are in `folder`."""
    return unpack(gzip.decompress((folder / WORDS_FILE).read_bytes()).decode())


def compile_built_in(folder: Path, alphabet: Alphabet, entries: Iterable[Entry]) -> Compiled:
    """The index of some entries, with the credits and the ready-made sections of their `folder`."""
    credits = (folder / CREDITS_FILE).read_text(encoding="utf-8").strip()
    parts = {
        path.name.removesuffix(PART_SUFFIX): gzip.decompress(path.read_bytes())
        for path in sorted(folder.glob(f"*{PART_SUFFIX}"))
    }
    return compile_lexicon(folder.name, alphabet, entries, credits=credits, parts=parts)


@cache
def _marks(field: str) -> int:
    grade = int(field[0]) if field[:1].isdigit() else _OBSCURE
    return grade | sum(flag for letter, flag in _FLAGS.items() if letter in field)
