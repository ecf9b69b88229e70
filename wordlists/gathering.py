"""Gathers the game words that a recipe asks for."""

import re
import unicodedata
from collections.abc import Container, Iterator
from typing import NamedTuple

from wordlists.frequencies import rarities
from wordlists.recipe import Doubted, Recipe, WordList
from wordlists.spellcheckers import dictionary_at
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lists.reading.hunspell import dictionary_items


class Gathered(NamedTuple):
    """Written forms: the game words, and the names and abbreviations that are in use."""

    words: set[str]
    names: set[str]
    abbreviations: set[str]


def gather(
    recipe: Recipe, alphabet: Alphabet, counted: Container[str], attested: Container[str]
) -> Gathered:
    """The entries of a recipe's lists. `attested` has what other sources know to be words."""
    taken = {
        form
        for each in recipe.words
        for form in entries_of(each)
        if len(form) >= each.shortest
        if form.casefold() in counted or (form.islower() and len(form) <= each.longest_uncounted)
    }
    listed = set(filter(str.islower, taken))
    vowelless = {f for f in listed if alphabet.vowels.isdisjoint(alphabet.fold_word(f) or "")}
    marked = set(recipe.abbreviations.split())
    unwanted = {*vowelless, *marked, *recipe.not_words.split()}
    unwanted |= set(filter(re.compile(recipe.not_matching).search, listed))
    if recipe.doubted:
        unwanted |= {form for form in _doubted(recipe.doubted) if form not in attested}
    words = (listed - unwanted) | set(recipe.more_words.split())
    in_use = {form for form in vowelless if form in counted and alphabet.fold_word(form)}
    return Gathered(words, taken - listed, (marked | in_use) - words)


def entries_of(source: WordList) -> set[str]:
    """All that a list has or its affixes make, names included. A ligature is written out."""
    if source.file.endswith(".dic"):
        words, affixes = dictionary_at(source.package, source.file)
        kept = "\n".join(_affix_lines(affixes, re.compile(source.without_affixes)))
        entries = {form for _, form, *_ in dictionary_items(source.file, words, kept)}
    else:
        entries = set(source.package.files[source.file].decode().splitlines())
    return {unicodedata.normalize("NFKC", each) for each in entries}


def _affix_lines(affixes: str, unwanted: re.Pattern[str]) -> Iterator[str]:
    """An `.aff` less some rules. Those that add a hyphen or an apostrophe make no game words."""
    for line in affixes.splitlines():
        rule = re.match(r"[PS]FX\s+(\S+)\s+\S+\s+([^/\s]+)\S*\s+\S", line)
        if not rule or not (
            re.search("['-]", rule[2]) or unwanted.fullmatch(rule.expand(r"\1 \2"))
        ):
            yield line


def _doubted(doubted: Doubted) -> Iterator[str]:
    lines = dictionary_at(doubted.package, doubted.file)[0].splitlines()
    foreign = rarities(doubted.borrowing_from)
    bare = (line for line in lines if "/" not in line)
    return (each for each in bare if len(each) <= doubted.longest or each in foreign)
