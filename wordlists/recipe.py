"""A language's `sources.toml`, which says how its lexicon is made. `maker` follows it.

The file's keys are the fields of `Recipe`. Each package is a table `[packages.NAME]`, with the keys
of `Pinned`. Tables such as `[[words]]` and `[[thesauri]]` have the fields of their own classes, and
name their package. Patterns are regular expressions, and lists of words have spaces between.
"""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordlists.borrowed import Lender
from wordlists.licences import debian_licence
from wordlists.mythes import Mythes
from wordlists.packages import Package

RECIPE_FILE = "sources.toml"
BOARD_WIDTH = 15
NOTHING = "(?!)"  # A pattern that no text matches.


class Pinned(Package):
    """A package of Debian's, with what must go along with its data.

    Some packages have one copyright file for many dictionaries, and `notice_of` is then the folder
    that it lists this one under. `licences` names those texts that the file only points to.
    """

    def __init__(
        self,
        name: str,
        version: str,
        sha256: str,
        notice_of: str = "",
        licences: Sequence[str] = (),
    ) -> None:
        super().__init__("debian", name, version, sha256)
        self._notice_of, self._licences = notice_of, licences

    def licence(self) -> bytes:
        """Its notice, and the licences that it names."""
        return debian_licence(self, self._notice_of, *self._licences)


class WordList(NamedTuple):
    """A file of a package: a word on each line, or a hunspell `.dic` with its `.aff` beside it."""

    package: Pinned
    file: str
    shortest: int = 2
    # A word that is longer than this is taken only if wordfreq has counted it.
    longest_uncounted: int = BOARD_WIDTH
    # Leaves out a dictionary's affixes whose flag, a space and the letters that they add match it.
    without_affixes: str = NOTHING


class Doubted(NamedTuple):
    """A hunspell dictionary whose entries that take no affix may be abbreviations, or foreign.

    Those are left out that are short, or that wordfreq counts in the language that it borrows from,
    unless the definitions or the tables of inflections have them.
    """

    package: Pinned
    file: str
    longest: int
    borrowing_from: str


class Recipe(NamedTuple):
    """Game words are the lists' entries that are in lower case and have a vowel."""

    packages: list[Pinned]
    words: list[WordList]
    # Those that have a vowel. Crosswords and `spell` know them, as they do those that have none.
    abbreviations: str = ""
    not_words: str = ""
    not_matching: str = NOTHING  # Leaves out the words in which it is found.
    doubted: Doubted | None = None
    more_words: str = ""  # These are taken whatever else the recipe says.
    # Another language of wordfreq's, which grades the words that this one's counts don't reach.
    frequencies_borrowed_from: str = ""
    definitions: Sequence[Pinned] = ()  # WikDict's dictionaries from this language.
    thesauri: Sequence[Mythes] = ()
    lenders: Sequence[Lender] = ()  # WikDict's dictionaries into this language.
    # spaCy's tables of this language's inflections.
    lemma_tables: Sequence[str] = ("lookup",)
    # The commonest so many are kept, which bounds the size.
    most_names: int = 20_000
    most_headwords: int = 30_000


def read_recipe(folder: Path) -> Recipe:
    """The recipe in a language's folder."""
    path = folder / RECIPE_FILE
    try:
        keys = tomllib.loads(path.read_text(encoding="utf-8"))
        pinned = {name: Pinned(name, **each) for name, each in keys.pop("packages").items()}

        def with_package(table: dict[str, Any]) -> dict[str, Any]:
            return table | {"package": pinned[table["package"]]}

        for key, kind in {"words": WordList, "thesauri": Mythes, "lenders": Lender}.items():
            keys[key] = [kind(**with_package(each)) for each in keys.get(key, ())]
        if "doubted" in keys:
            keys["doubted"] = Doubted(**with_package(keys["doubted"]))
        keys["definitions"] = [pinned[name] for name in keys.get("definitions", ())]
        return Recipe(list(pinned.values()), **keys)
    except KeyError as error:
        raise SystemExit(f"{path} needs a table for {error}.") from error
    except (TypeError, tomllib.TOMLDecodeError) as error:
        raise SystemExit(f"{path} is no recipe: {error}") from error
