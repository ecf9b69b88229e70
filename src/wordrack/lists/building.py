"""Builds the package's index from `wordlists`. Each folder with a `language.toml` is a language.

`selections/NAME.txt.gz`, in the default language's folder, makes a further lexicon from some of its
words. It has its credits, on lines that start with #, and then a word on each line.
"""

import gzip
import shutil
from collections.abc import Mapping
from pathlib import Path

from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import Entry, grade_marks
from wordrack.lexicon.manifest import LANGUAGE, LEAVES, Edition, read_manifest
from wordrack.lexicon.source import Compiled
from wordrack.lists.folder import Folder
from wordrack.lists.language_file import language_folders, read_language, section_from
from wordrack.lists.packed import (
    EDITION_FILE,
    LEAVES_FOLDER,
    PART_SUFFIX,
    WORDS_FILE,
    compile_built_in,
    read_words,
)

SELECTIONS_FOLDER, SELECTION_SUFFIX = "selections", ".txt.gz"


def build_index(wordlists: Path, path: str) -> None:
    """Compile the default language for this package, and copy in the other languages' data."""
    default, *others = language_folders(wordlists)
    lexicons = _with_selections(default)
    for folder in others:
        if (folder / EDITION_FILE).exists():  # Its data has been generated.
            alphabet = read_language(folder).alphabet
            (edition,) = read_manifest((folder / EDITION_FILE).read_bytes(), alphabet)
            lexicons.append(_with_text_parts(Compiled(edition, {}), folder))
            Path(path, folder.name).mkdir(parents=True, exist_ok=True)
            parts = (each.name for each in folder.glob(f"*{PART_SUFFIX}"))
            for name in (WORDS_FILE, *parts):
                shutil.copyfile(folder / name, Path(path, folder.name, name))
    Folder(path).write(lexicons)


def _with_text_parts(lexicon: Compiled, folder: Path) -> Compiled:
    """With the small sections that may be edited without generating anything."""
    lexicon = lexicon.with_part(LANGUAGE, section_from(folder))
    for path in sorted((folder / LEAVES_FOLDER).glob("*.txt")):
        lexicon = lexicon.with_part(LEAVES + path.stem, path.read_text(encoding="utf-8").encode())
    return lexicon


def _with_selections(folder: Path) -> list[Compiled]:
    """A language's lexicon, and then those that are selected from it."""
    entries = {entry.word: entry for entry in read_words(folder)}
    words = compile_built_in(folder, read_language(folder).alphabet, entries.values())
    whole = _with_text_parts(words, folder)
    paths = sorted((folder / SELECTIONS_FOLDER).glob(f"*{SELECTION_SUFFIX}"))
    return [whole, *(_selection(path, whole.edition, entries) for path in paths)]


def _selection(path: Path, base: Edition, known: Mapping[str, Entry]) -> Compiled:
    """It has sections of its own only for its words. One that the language lacks is obscure."""
    lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    credits = [line.lstrip("# ") for line in lines if line.startswith("#")]
    obscure = grade_marks("obscure")
    entries = (known.get(word) or Entry(word, obscure) for word in lines[len(credits) :])
    name, both = path.name.removesuffix(SELECTION_SUFFIX), "\n".join([*credits, base.credits])
    own = compile_lexicon(name, base.alphabet, entries, credits=both)
    edition = own.edition._replace(sections=own.edition.sections + base.lent, is_selection=True)
    return Compiled(edition, own.sections)
