"""The four lists that a language model wrote, and English as it would be without them.

A model may have met the reference puzzles, so accuracy is also measured with its lists switched
off. For that, `refresh` records what the lists added to the data in PROVENANCE_FILE, and
`compile_without_lists` takes it out again.

The phrase model, the crossword entries, the sounds and what reads a clue are not made again. They
hold nothing from these lists, though newer.txt has a small say in which words they cover.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from wordlists.languages import ENGLISH, lexicon_of
from wordrack.language.cryptic import PART as CRYPTIC
from wordrack.language.definitions import ODD_WORDS
from wordrack.language.definitions import PART as DEFINITIONS
from wordrack.language.idioms import PART as IDIOMS
from wordrack.lexicon.source import Compiled
from wordrack.lexicon.tables import join_tables, split_tables
from wordrack.lists.packed import PART_SUFFIX, read_words

HERE = Path(__file__).parent
PROVENANCE_FILE = "provenance.json.gz"

Sections = Mapping[str, bytes]  # By part, such as "idioms".


class Lists(NamedTuple):
    """What sayings.txt, verb-sayings.txt, glosses.txt and newer.txt hold. By default, nothing."""

    sayings: tuple[str, ...] = ()
    verb_sayings: tuple[str, ...] = ()
    glosses: tuple[str, ...] = ()
    newer: tuple[str, ...] = ()


class Provenance(NamedTuple):
    """The words and idioms that only the lists give, and the definitions that they displace.

    `definitions` has, for each section and each word that the lists affect, the lines that the word
    has without them.
    """

    words: list[str]
    idioms: list[str]
    definitions: dict[str, dict[str, list[str]]]

    def packed(self) -> bytes:
        """The content of PROVENANCE_FILE."""
        return json.dumps(self._asdict(), indent=0).encode()


def read_lists(folder: Path = HERE) -> Lists:
    """The lists, less their comments."""

    def lines(name: str) -> list[str]:
        text = (folder / name).read_text(encoding="utf-8")
        return [line for line in text.splitlines() if not line.startswith("#")]

    def sayings(name: str) -> tuple[str, ...]:
        return tuple(each.strip() for each in ",".join(lines(name)).split(",") if each.strip())

    return Lists(
        sayings=sayings("sayings.txt"),
        verb_sayings=sayings("verb-sayings.txt"),
        glosses=tuple(lines("glosses.txt")),
        newer=tuple(" ".join(lines("newer.txt")).split()),
    )


def provenance(added_words: Iterable[str], shipped: Sections, without: Sections) -> Provenance:
    """What tells the sections that are made with the lists from those that are made without."""
    definitions = {}
    for part in (DEFINITIONS, ODD_WORDS):
        ours, theirs = _by_key(shipped[part]), _by_key(without[part])
        changed = (word for word in {*ours, *theirs} if ours.get(word) != theirs.get(word))
        definitions[part] = {word: theirs.get(word, []) for word in sorted(changed)}
    idioms = _idioms(shipped[IDIOMS]) - _idioms(without[IDIOMS])
    return Provenance(sorted(added_words), sorted(idioms), definitions)


def sections_without_lists(shipped: Sections, added: Provenance) -> dict[str, bytes]:
    """The sections, with what the lists added taken out."""
    sections, unwanted = dict(shipped), set(added.idioms)
    for part, displaced in added.definitions.items():
        sections[part] = _section(_by_key(shipped[part]) | displaced)
    kept = {
        lengths: ",".join(each for each in line.split(",") if each not in unwanted)
        for lengths, (line,) in _by_key(shipped[IDIOMS]).items()
    }
    sections[IDIOMS] = _section({lengths: [line] for lengths, line in kept.items() if line})
    return sections


def compile_without_lists(*, stock_words: bool = True) -> Compiled:
    """The index of `en` with the lists switched off, from the committed data alone.

    The tables of cryptic conventions stay, but their `stock_words` may be switched off too.
    """
    added = Provenance(**json.loads(gzip.decompress((HERE / PROVENANCE_FILE).read_bytes())))
    shipped = {
        path.name.removesuffix(PART_SUFFIX): gzip.decompress(path.read_bytes())
        for path in sorted(HERE.glob(f"*{PART_SUFFIX}"))
    }
    newer = set(added.words)
    entries = (entry for entry in read_words(HERE) if entry.word not in newer)
    parts = sections_without_lists(shipped, added)
    if not stock_words:
        parts[CRYPTIC] = join_tables([*split_tables(parts[CRYPTIC])[:-2], b"", b""])
    return lexicon_of(ENGLISH.code, entries, parts)


def _by_key(section: bytes) -> dict[str, list[str]]:
    """A section of sorted lines: for each key, the rest of its lines."""
    found = defaultdict(list)
    for line in section.decode().split("\n")[:-1]:
        key, _, rest = line.partition("\t")
        found[key].append(rest)
    return dict(found)


def _section(by_key: Mapping[str, list[str]]) -> bytes:
    return "".join(f"{key}\t{rest}\n" for key in sorted(by_key) for rest in by_key[key]).encode()


def _idioms(section: bytes) -> set[str]:
    return {each for (line,) in _by_key(section).values() for each in line.split(",")}
