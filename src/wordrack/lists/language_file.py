"""Reads a built-in language's `language.toml`, for the build and for the scripts that make data."""

import tomllib
from pathlib import Path
from typing import Any

from wordrack.language.language import Language
from wordrack.language.languages import language_from, language_section
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE

LANGUAGE_FILE = "language.toml"


def language_folders(wordlists: Path) -> list[Path]:
    """The folder of each language, named by its code: the default one, and the rest in order."""
    folders = (path.parent for path in wordlists.glob(f"*/{LANGUAGE_FILE}"))
    return sorted(folders, key=lambda folder: (folder.name != DEFAULT_LANGUAGE, folder.name))


def read_language(folder: Path) -> Language:
    """A folder's language. A slip in its file is refused."""
    facts = _facts(folder)
    alphabet = Alphabet(folder.name, **facts.pop("alphabet"))
    language, letters = language_from(facts, alphabet), set(alphabet.letters)
    tiles = (tile for game in language.tile_sets for tile in language.tiles(game))
    used = "".join([*alphabet.vowels, *alphabet.folds.values(), *language.pile_sizes(), *tiles])
    faults = {
        "unknown keys": facts.keys() - Language._fields,
        "letters that the alphabet lacks": set(used) - letters,
        "letters that only the keyboard has, or lacks": set(alphabet.keyboard) - {" "} ^ letters,
        "accented letters with no tiles": {
            c for c in alphabet.accented if not alphabet.tiles_for(c)
        },
    }
    for fault, found in faults.items():
        if found:
            raise ValueError(f"{folder / LANGUAGE_FILE} has {fault}: {', '.join(sorted(found))}")
    return language


def section_from(folder: Path) -> bytes:
    """A folder's `language` section."""
    return language_section({k: v for k, v in _facts(folder).items() if k != "alphabet"})


def _facts(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / LANGUAGE_FILE).read_text(encoding="utf-8"))
