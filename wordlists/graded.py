"""Makes the lexicons that are graded by frequency alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from wordlists.frequencies import rarities, wordfreq_licence
from wordlists.languages import language_named
from wordlists.packages import Package
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import OFFENSIVE, UNCOUNTED, Entry, grade_marks
from wordrack.lexicon.manifest import write_manifest
from wordrack.lists.packed import CREDITS_FILE, EDITION_FILE, PART_SUFFIX, WORDS_FILE, pack

NAUGHTY_WORDS = Package(
    "npm",
    "naughty-words",
    "1.2.0",
    "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
)
GRADE_UP_TO_RARITY = {540: "common", 610: "familiar", 690: "uncommon", UNCOUNTED - 1: "rare"}


def offensive_words(folder: Path) -> set[str]:
    """The entries of a language's offensive.txt."""
    lines = (folder / "offensive.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def offensive_test(language: str) -> Callable[[str], bool]:
    """What says whether some tiles are offensive in a language.

    In its offensive.txt, * stands for any letters or none, and ! starts an exception.
    """
    fold = language_named(language).alphabet.fold_word
    listed = sorted(offensive_words(Path(__file__).parent / language))

    def matcher(entries: Iterable[str]) -> Callable[[str], object]:
        patterns = (".*".join(str(fold(piece)) for piece in each.split("*")) for each in entries)
        return re.compile("|".join(patterns) or "(?!)").fullmatch

    is_listed = matcher(each for each in listed if each[0] != "!")
    is_excepted = matcher(each[1:] for each in listed if each[0] == "!")
    return lambda tiles: bool(is_listed(tiles) and not is_excepted(tiles))


def graded_files(
    language: str, written_forms: Iterable[str], licence: bytes, further: Mapping[str, bytes] = {}
) -> dict[str, bytes]:
    """Every generated file of a language's folder, not yet compressed, with some `further` ones.

    `licence` is that of the words. The offensive ones were picked with the help of naughty-words.
    """
    licences = {
        "licences/words.txt": licence,
        "licences/naughty-words.txt": NAUGHTY_WORDS.files["LICENSE"],
    }
    return lexicon_files(language, written_forms, rarities(language), {**further, **licences})


def lexicon_files(
    language: str,
    written_forms: Iterable[str],
    counted: Mapping[str, int],
    further: Mapping[str, bytes],
) -> dict[str, bytes]:
    """Some files, and those of words that are graded by how they were counted, commonest first."""
    folder, alphabet = Path(__file__).parent / language, language_named(language).alphabet
    forms = defaultdict(set)
    for written in written_forms:
        if word := alphabet.fold_word(written):
            forms[word].add(written)
    folded: dict[str | None, int] = {}
    for form, rarity in counted.items():  # From the commonest.
        folded.setdefault(alphabet.fold_word(form), rarity)

    def commonest_first(form: str) -> tuple[int, str, str]:
        return counted.get(form.casefold(), UNCOUNTED), form.swapcase(), form

    is_offensive, entries = offensive_test(language), []
    for word, written_as in forms.items():
        spellings = sorted(written_as, key=commonest_first)
        rarity = folded.get(word, UNCOUNTED)
        grade = next((g for most, g in GRADE_UP_TO_RARITY.items() if rarity <= most), "obscure")
        marks = grade_marks(grade) | (OFFENSIVE if is_offensive(word) else 0)
        entries.append(Entry(word, marks, rarity, () if spellings == [word] else tuple(spellings)))
    credits = (folder / CREDITS_FILE).read_text(encoding="utf-8").strip()
    parts = {
        n.removesuffix(PART_SUFFIX): further[n] for n in sorted(further) if n.endswith(PART_SUFFIX)
    }
    compiled = compile_lexicon(language, alphabet, entries, credits=credits, parts=parts)
    return {
        **further,
        WORDS_FILE: pack(entries).encode(),
        EDITION_FILE: write_manifest([compiled.edition], alphabets=False),
        "licences/wordfreq.txt": wordfreq_licence(),
    }
