"""Finds the everyday words that a language's main list is too old to have."""

from collections.abc import Collection

from wordlists.frequencies import rarities
from wordlists.languages import HERE, language_named
from wordlists.lemmas import Lemmas, pairs_in
from wordrack.lexicon.entry import UNCOUNTED

RAREST = 630  # In centibels: about once in two million words.
MOSTLY_ENGLISH = 100  # A word that is so much commoner in English was counted in quotations.
SHORTEST = 4  # A shorter word that a list lacks is mostly an abbreviation.
NEWER_FILE = "newer.txt"


def newer_words(language: str, words: Collection[str], lemmas: Lemmas) -> set[str]:
    """The headwords of a newer dictionary that are in everyday use, and their inflections in use.

    Frequencies take no notice of capitals, and count quoted English too. So a word is passed over
    if the dictionary also has it as a name, if it is far commoner in English, or if it has no
    inflection in use. The words of the language's `newer.txt` are added, if it has one.
    """
    alphabet, counted = language_named(language).alphabet, rarities(language)
    english = rarities("en")
    listed = set(map(alphabet.fold_word, words))

    def is_new(form: str, rarest: int) -> bool:
        tiles = alphabet.fold_word(form) or ""
        is_sayable = len(tiles) >= SHORTEST and not alphabet.vowels.isdisjoint(tiles)
        rarest = min(rarest, english.get(form, UNCOUNTED) + MOSTLY_ENGLISH)
        rarity = counted.get(form.casefold(), UNCOUNTED)
        return rarity <= rarest and is_sayable and tiles not in listed

    names = {each.lower() for each in lemmas if each[:1].isupper()}
    found = {
        each
        for form, headword in pairs_in(lemmas)
        if form != headword and form.islower() and headword.islower() and headword not in names
        if is_new(headword, RAREST) and is_new(form, UNCOUNTED - 1) and form not in names
        for each in (form, headword)
    }
    path = HERE / language / NEWER_FILE
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return found | {word for line in lines if not line.startswith("#") for word in line.split()}
