"""Hunspell's dictionaries, which know abbreviations and accents that plain word lists don't."""

import re

from wordlists.packages import Package
from wordrack.lists.reading.hunspell import dictionary_items, encoding_in


def dictionary_texts(package: Package, name: str) -> tuple[str, str]:
    """The `.dic` and the `.aff` that have a name."""
    return dictionary_at(package, f"usr/share/hunspell/{name}.dic")


def dictionary_at(package: Package, file: str) -> tuple[str, str]:
    """A `.dic` of a package, and the `.aff` beside it."""
    words, affixes = package.files[file], package.files[file.removesuffix(".dic") + ".aff"]
    encoding = encoding_in(affixes) or "utf-8"
    return words.decode(encoding), affixes.decode(encoding)


def stems_in(package: Package, name: str) -> set[str]:
    """The words that a dictionary lists, before any affix."""
    return set(re.findall(r"(?m)^[^/\s]+", dictionary_texts(package, name)[0]))


def only_with_a_stop(package: Package, name: str) -> set[str]:
    """The words that a dictionary has only as abbreviations: usw, for "usw."."""
    stems = stems_in(package, name)
    return {each[:-1] for each in stems if each.endswith(".")} - stems


def every_form(package: Package, name: str) -> set[str]:
    """All that a dictionary's affixes make."""
    return {form for _, form, *_ in dictionary_items(name, *dictionary_texts(package, name))}


def has_no_vowel(word: str) -> bool:
    """Whether a word can only be read out letter by letter, as km is."""
    return not re.search("(?i)[aeiouyäöüæøåéè]", word)
