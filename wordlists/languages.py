"""The languages of this folder, read from their `language.toml`."""

from functools import cache
from pathlib import Path

from wordrack.language.language import Language
from wordrack.lists.language_file import language_folders, read_language

HERE = Path(__file__).parent
CODES = [folder.name for folder in language_folders(HERE)]


@cache
def language_named(code: str) -> Language:
    """The language whose folder has this name."""
    return read_language(HERE / code)


ENGLISH = language_named("en")
