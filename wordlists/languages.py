"""The languages of this folder, read from their `language.toml`."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from wordrack.language.language import Language
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.manifest import LANGUAGE
from wordrack.lexicon.source import Compiled
from wordrack.lists.language_file import language_folders, read_language, section_from

HERE = Path(__file__).parent
CODES = [folder.name for folder in language_folders(HERE)]


@cache
def language_named(code: str) -> Language:
    """The language whose folder has this name."""
    return read_language(HERE / code)


def lexicon_of(code: str, entries: Iterable[Entry], parts: Mapping[str, bytes] = {}) -> Compiled:
    """An index of some words, which knows all that their language's own would."""
    parts = {**parts, LANGUAGE: section_from(HERE / code)}
    return compile_lexicon(code, language_named(code).alphabet, entries, parts=parts)


ENGLISH = language_named("en")
