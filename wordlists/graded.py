"""Makes the lexicons that are graded by frequency alone."""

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
    """The words of a language's offensive.txt. One that ends with * is the start of several."""
    lines = (folder / "offensive.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def offensive_test(language: str) -> Callable[[str], bool]:
    """What says whether some tiles are offensive in a language."""
    fold = language_named(language).alphabet.fold_word
    listed = offensive_words(Path(__file__).parent / language)
    whole = set(map(fold, listed))
    stems = tuple(str(fold(each[:-1])) for each in listed if each.endswith("*"))
    return lambda tiles: tiles in whole or tiles.startswith(stems)


def graded_files(
    language: str, written_forms: Iterable[str], licence: bytes, further: Mapping[str, bytes] = {}
) -> dict[str, bytes]:
    """Every generated file of a language's folder, not yet compressed, with some `further` ones."""
    folder, alphabet = Path(__file__).parent / language, language_named(language).alphabet
    forms = defaultdict(set)
    for written in written_forms:
        if word := alphabet.fold_word(written):
            forms[word].add(written)
    counted = rarities(language)
    folded: dict[str | None, int] = {}
    for form, rarity in counted.items():  # From the commonest.
        folded.setdefault(alphabet.fold_word(form), rarity)

    def commonest_first(form: str) -> tuple[int, str]:
        return counted.get(form.casefold(), UNCOUNTED), form.swapcase()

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
        "licences/words.txt": licence,
        "licences/wordfreq.txt": wordfreq_licence(),
        "licences/naughty-words.txt": NAUGHTY_WORDS.files["LICENSE"],
    }
