"""WordNet, which gives definitions, the senses that read a clue, and idioms."""

import re
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from wordlists.packages import Package

WORDNET = Package(
    "debian",
    "wordnet-base",
    "1:3.0-37",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
# Each part of speech, as WordNet's files and as a reader would name it.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PART_LETTERS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
_PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# WordNet takes these for regular, but their headwords are too short for the solver to look for.
_SHORT_VERBS = {"verb": ["does do", "doing do", "goes go", "going go", "being be"]}

Key = tuple[str, str]  # A part of speech, and an offset in its data file.


class Synset(NamedTuple):
    """One sense: the words that have it, as written, and its pointers to other senses."""

    forms: list[str]
    gloss: str
    examples: list[str]
    pointers: list[tuple[str, Key]]

    @property
    def is_instance(self) -> bool:
        """Whether it is one person, place or event."""
        return any(symbol == "@i" for symbol, _ in self.pointers)


def wordnet_lines(name: str) -> list[str]:
    """The entries of one of its files."""
    lines = WORDNET.files[f"usr/share/wordnet/{name}"].decode().splitlines()
    return [line for line in lines if not line.startswith(" ")]  # The licence is indented.


@cache
def synsets() -> dict[Key, Synset]:
    """Every sense."""
    found = {}
    for part in PARTS:
        for line in wordnet_lines(f"data.{part}"):
            head, _, text = line.partition("|")
            offset, _, _, count, *fields = head.split()
            end = 2 * int(count, 16)
            forms = [each.partition("(")[0].replace("_", " ") for each in fields[:end:2]]
            pointers = [
                (fields[at], (_PART_LETTERS[fields[at + 2]], fields[at + 1]))
                for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            ]
            gloss = text.partition('"')[0].strip(" ;:")
            found[part, offset] = Synset(forms, gloss, re.findall('"([^"]+)"', text), pointers)
    return found


def antonyms() -> set[tuple[str, str]]:
    """The pairs of plain words that have opposite senses."""
    senses = synsets()
    return {
        (word, other)
        for sense in senses.values()
        for symbol, key in sense.pointers
        if symbol == "!"
        for word, other in product(sense.forms, senses[key].forms)
        if word != other and re.fullmatch("[a-z]+", word + other)
    }


def senses_of_lemmas(part: str) -> dict[str, list[Key]]:
    """Each lemma of a part of speech, in lower case, with its senses from the commonest."""
    rows = (line.split() for line in wordnet_lines(f"index.{part}"))
    return {
        lemma.replace("_", " "): [(part, offset) for offset in fields[-int(count) :]]
        for lemma, _, count, *fields in rows
    }


@cache
def uses() -> Counter[tuple[str, str]]:
    """How often each lemma was met as each part of speech, in WordNet's tagged texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in wordnet_lines("cntlist.rev"):
        key, _, count = line.split()
        lemma, _, number = key.partition("%")
        counts[lemma.replace("_", " "), _PART_NUMBERS[number[0]]] += int(count)
    return counts


def irregular_forms(part: str) -> list[tuple[str, str]]:
    """Inflections that follow no rule, each with its headword."""
    rows = (line.split() for line in wordnet_lines(f"{part}.exc") + _SHORT_VERBS.get(part, []))
    return [(form, headword) for form, headword, *_ in rows if form != headword]
