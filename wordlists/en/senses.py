"""The "senses" section and the glossaries, as `wordrack.language.senses` describes them."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from wordlists.en.dictionary import Dictionary, Sense
from wordlists.en.stems import UNSEEN
from wordlists.en.wordnet import antonyms
from wordlists.languages import ENGLISH
from wordrack.language import stems as coding
from wordrack.language.inflections import Inflections
from wordrack.language.senses import key_of
from wordrack.language.written import tiles_of, words_of
from wordrack.lexicon.tables import join_numbers, join_tables

HEAVIEST = 100


def senses_section(dictionary: Dictionary, words: list[str], rarities: Mapping[str, int]) -> bytes:
    """The dictionary, written in the given stems."""
    parts = bytes(
        sum(
            1 << bit
            for bit, part in enumerate(coding.PARTS_IN_BITS)
            if part in dictionary.parts.get(word, ())
        )
        for word in words
    )
    stems = coding.Stems(words, parts, b"", Inflections(ENGLISH.inflections, dictionary.irregulars))
    writer = _Writer(stems)
    lines = list(map(writer.line, dictionary.senses))
    mentions = Counter(char for line in lines for char in set(line))
    weights = bytes(
        _weight(mentions[stems.codes[word]] / len(lines), rarities.get(word, UNSEEN))
        for word in words
    )
    return join_tables(
        [
            "\n".join(words).encode(),
            parts,
            weights,
            "\n".join(map(" ".join, dictionary.irregulars)).encode(),
            *_sense_tables(lines, dictionary.numbers),
            "".join(f"{word}\t{other}\n" for word, other in sorted(antonyms())).encode(),
        ]
    )


def glossary_section(senses: Sequence[Sense], stems: coding.Stems) -> bytes:
    """Further senses, written in the dictionary's stems."""
    numbers = defaultdict(list)
    for number, sense in enumerate(senses):
        for tiles in set(map(tiles_of, sense.forms)):
            numbers[tiles].append(number)
    return join_tables(_sense_tables(map(_Writer(stems).line, senses), numbers))


def _sense_tables(lines: Iterable[str], numbers_of: Mapping[str, list[int]]) -> list[bytes]:
    rows = sorted(
        (key_of(tiles), rank, number)
        for tiles, numbers in numbers_of.items()
        for rank, number in enumerate(numbers)
    )
    return [
        "\n".join(lines).encode(),
        join_numbers([key for key, _, _ in rows]),
        join_numbers([number for _, _, number in rows]),
    ]


def _weight(share_of_senses: float, rarity: int) -> int:
    """From 0 for "the" to HEAVIEST, by how rare a stem is in senses and in English at large."""
    in_senses = -100 * math.log10(max(share_of_senses, 1e-5))
    return max(0, min(HEAVIEST, round((min(in_senses + 60, rarity) + rarity) / 8 - 45)))


class _Writer:
    def __init__(self, stems: coding.Stems) -> None:
        self._stems = stems
        self._word = cache(self._coded_word)

    def line(self, sense: Sense) -> str:
        forms = ";".join(self._coded(form) for form in sense.forms)
        gloss = self._coded(sense.gloss)
        readings = map(self._stems.readings, words_of(" ".join(sense.neighbours)))
        neighbours = dict.fromkeys(each[0][0] for each in readings if each)
        news = "".join(code for code in neighbours if code not in forms + gloss)
        return f"{sense.part}\t{forms}\t{gloss}\t{news}"

    def _coded(self, text: str) -> str:
        narrow = (
            c if ord(c) < coding.FIRST_CODE else unicodedata.normalize("NFKD", c) for c in text
        )
        text = re.sub("[^ -~\u00a1-\u00ff]", "", re.sub("[\u2013\u2014]", "-", "".join(narrow)))
        coded = re.sub(r"( ?)(?<![\w'])([^\W\d_]+)", lambda m: self._word(m[1], m[2]), f" {text}")
        return coded.lstrip(" ")

    def _coded_word(self, space: str, word: str) -> str:
        lower = word.lower()
        for code, _ in self._stems.readings(lower):
            stem = self._stems.words[ord(code) - coding.FIRST_CODE]
            shared = max(size for size in range(len(stem) + 1) if lower.startswith(stem[:size]))
            coded = code + coding.BACK * (len(stem) - shared) + lower[shared:]
            if len(stem) - shared > 1:
                continue
            if word == lower.capitalize():
                coded = coding.CAPITAL + coded
            elif word == stem.upper():
                coded += coding.ALL_CAPITALS
            elif word != lower:
                break
            return coded if space else coding.GLUE + coded
        return space + word
