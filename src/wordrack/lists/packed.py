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
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, repeat
from pathlib import Path

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.compiler import around_tiles, block_of, compile_lexicon, section_of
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
    word, read_head, read_facts = "", cache(_head), cache(_facts)
    for head, _, facts in _lines(text):
        shared, rest = read_head(head)
        word = word[:shared] + rest
        yield Entry(word, *read_facts(facts)[1:])


def read_words(folder: Path) -> Iterator[Entry]:
    """The entries of the built-in lexicon whose sources are in `folder`."""
    return unpack(_text_in(folder))


class PackedWords:
    """A words file, sorted by length, from which any one section can be compiled.

    Most lines have the same fields as many others, so each distinct field is read only once.
    """

    def __init__(self, folder: Path, alphabet: Alphabet) -> None:
        @cache
        def read_head(head: str) -> tuple[int, bytes]:
            shared, rest = _head(head)
            return shared, alphabet.encode(rest)

        # By length: the words' codes, run together, and the rest of each word's row.
        self._tiles: dict[int, bytearray] = defaultdict(bytearray)
        self._around: dict[int, list[tuple[bytes, bytes]]] = defaultdict(list)
        word, read_facts = b"", cache(lambda facts: around_tiles(_facts(facts)))
        for head, _, facts in _lines(_text_in(folder)):
            shared, rest = read_head(head)
            word = word[:shared] + rest
            self._tiles[len(word)] += word
            self._around[len(word)].append(read_facts(facts))

    def section(self, lengths: Iterable[int]) -> bytes:
        """The section that holds the words of some lengths."""
        return section_of({length: block_of(self._rows(length), length) for length in lengths})[1]

    def _rows(self, length: int) -> list[bytes]:
        tiles = bytes(self._tiles[length])
        return [
            before + tiles[at : at + length] + after
            for at, (before, after) in zip(count(0, length), self._around[length], strict=False)
        ]


def compile_built_in(folder: Path, alphabet: Alphabet, entries: Iterable[Entry]) -> Compiled:
    """The index of some entries, with the credits and the ready-made sections of their `folder`."""
    credits = (folder / CREDITS_FILE).read_text(encoding="utf-8").strip()
    names = (path.name.removesuffix(PART_SUFFIX) for path in sorted(folder.glob(f"*{PART_SUFFIX}")))
    parts = {name: ready_made(folder, name) for name in names}
    return compile_lexicon(folder.name, alphabet, entries, credits=credits, parts=parts)


def ready_made(folder: Path, part: str) -> bytes:
    """A section that a language's folder has as it stands, such as its definitions."""
    return gzip.decompress((folder / f"{part}{PART_SUFFIX}").read_bytes())


def _text_in(folder: Path) -> str:
    return gzip.decompress((folder / WORDS_FILE).read_bytes()).decode()


def _lines(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line after the header, parted at its first tab."""
    header, *lines = text.splitlines()
    if header != HEADER:
        raise ValueError(f"a words file starts with {HEADER!r}, not {header!r}")
    return map(str.partition, lines, repeat("\t"))


def _head(field: str) -> tuple[int, str]:
    """How many letters a word shares with the one before, and the rest of it."""
    rest = field.lstrip(string.digits)
    return int(field[: -len(rest)]), rest


def _facts(fields: str) -> Entry:
    """What a line's further fields say, as an entry with no word."""
    marks, rarity, spellings, *_ = f"{fields}\t\t".split("\t")
    return Entry("", _marks(marks), int(rarity or UNCOUNTED), tuple(spellings.split()))


@cache
def _marks(field: str) -> int:
    grade = int(field[0]) if field[:1].isdigit() else _OBSCURE
    return grade | sum(flag for letter, flag in _FLAGS.items() if letter in field)
