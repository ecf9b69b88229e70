"""WikDict's dictionaries, made from Wiktionary."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordlists.dictd import dictd_texts
from wordlists.packages import Package

DIGESTS = {
    "eng-fin": "037351c22b6f803358517d0293bab9619f6bef964e22cab68f63a174b5d22ebe",
    "eng-jpn": "3d06a55a8fa16a529b9f95b8d2fe3f7163700cea03aa7ee5b53c40dcdd6c6868",
    "eng-bul": "91e23fe0ec1dfff19b27d302d7fba32fcc93f95e9b8965939d6f4c966e478389",
    "deu-fra": "daea8e0b231a5c8c2aed6e59939943fb620fedb03b0e70f1f2874281005b981f",
    "deu-swe": "009de3adaca5aae064736abff4fc99388aebbf8259a2a6b4a33e1648f29d7e88",
    "deu-spa": "e63665882b310405aa50e1866743dbcaeb4b5ebb5f3cb3139ecafc8d7f694e1a",
    "swe-spa": "17de6bed1622f92cdec8359e6ef5b090e095501abdcae30519cb3551c79facf1",
    "eng-nor": "cf0c56bd607b30ec0481fcc002b062b9f220e6870a0d6abcc2796bebb68b2097",
    "ita-nor": "6d41fa35baabb15bff90fc540f2bbabe83339e6a521dccba6a2539e2ec4421de",
    "swe-nor": "5f706a7b777f2afd09f479b3b1230bbef81b4b6afca09d0e2386d1ca545d90c8",
    "fra-deu": "06bf0fc248aadca920628700883deb06151961dcd990a4cdc1f3a3f16dace8a7",
    "fra-ita": "3ae87cd3e8f246c7e65c43d7713da5910ef4a7bfd54d3fef7af502f7cec2ff6a",
    "fra-bul": "3328b6183408433dec5274fe435ead27562246e332804e008c178b625297b250",
    "fra-ell": "43ebe084353f4eea5a176b65ebccbc3c0d087c9d062f0d63b5d98f4ac377a5aa",
    "fra-fin": "b5ec25583a2b7236a4f035234d7119f9d707ab6eb6158fcbf22ea7e3b254e1c0",
    "fra-jpn": "320d31620f528d4534a1b9b53644d71343607af5c72fc3c5465cb53190b61c31",
    "fra-pol": "498f449e44d297ee264ba13730598ba57f05020df28c64d75fcdd66d7a566b1c",
    "fra-por": "2fd3fb111a091780259e99268fb51c3f0cd1f501c2c20a6cba0ccd30372eb7ab",
    "fra-rus": "44b1553f0fb5c10e7fec84456db95a43ab018fa28e0b99f98c387cd7cff57ed6",
    "fra-spa": "f9bccab15974febfee7a0993a7794e42f585b6dfd94a1ef16c597e5743b5f2f4",
    "fra-swe": "f0b81b0f7de6f9ebac9e2808daad8a057efa86f408c2733b2f86d10f9d327bf1",
    "fra-tur": "589bdf5767b724f92a277b60f2f0bc675e351481dad1ead05d7165854daaf565",
}
NUMBERING_GLOSSES = "dict-freedict-nld-"  # The Dutch Wiktionary starts a gloss with its number.
# WikDict's parts of speech, as a reader would name them. The rest are no words' parts.
PART_NAMES = {
    "n": "noun",
    "v": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "postposition": "preposition",
    **{each: each for each in ("article", "conjunction", "determiner", "interjection")},
    **{each: each for each in ("numeral", "particle", "preposition", "pronoun")},
}


class Article(NamedTuple):
    """A headword as one part of speech, which is WikDict's name for it, such as `n` or `pn`."""

    headword: str
    part: str
    glosses: list[str]


class TranslatedSense(NamedTuple):
    """Some translations of a headword, and the glosses of the senses that they are for."""

    headword: str
    part: str
    translations: list[str]
    glosses: list[str]


Dictionary = Package | str  # Its package, or its pair of languages if DIGESTS has that.


@cache
def package_of(pair: str) -> Package:
    """The package of one of the dictionaries in DIGESTS."""
    return Package("debian", f"dict-freedict-{pair}", "2022.12.07-2", DIGESTS[pair])


def wikdict_licence(dictionary: Dictionary) -> bytes:
    """A dictionary's own statement of its source and licence."""
    return next(text for key, text in _texts(dictionary) if key == "00databaseinfo").encode()


def articles(dictionary: Dictionary) -> Iterator[Article]:
    """The articles of one dictionary."""
    return (Article(word, part, _glosses(lines)) for word, part, lines in _parsed(dictionary))


def translated_senses(dictionary: Dictionary) -> Iterator[TranslatedSense]:
    """The senses of each article in turn, the main one first."""
    for headword, part, lines in _parsed(dictionary):
        for text in re.split(r"(?m)^\d+\. ", "\n".join(lines)):
            if own := text.splitlines():
                translations = re.sub(r" \d+\.$", "", own[0]).split(", ")
                yield TranslatedSense(headword, part, translations, _glosses(own))


def _parsed(dictionary: Dictionary) -> Iterator[tuple[str, str, list[str]]]:
    """Each article's headword, part of speech and further lines."""
    is_numbered = _package(dictionary).name.startswith(NUMBERING_GLOSSES)
    for key, text in _texts(dictionary):
        head, *lines = text.splitlines()
        lines = list(without_gloss_numbers(lines)) if is_numbered else lines
        if not key.startswith("00database"):
            part = re.search(r" <(\w+)[^<>]*>$", head)
            yield re.split(" [/<]", head)[0], part[1] if part else "", lines


def without_gloss_numbers(lines: list[str]) -> Iterator[str]:
    """An article's lines, where only the translations keep their numbers.

    A gloss follows a translation or a bare number. One whose number is also the next translation's
    is taken for that translation, unless that or a bare number follows it.
    """
    translations, may_be_gloss = 0, False
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        number = f"{translations + 1}. "
        is_next = line.startswith(number) and not following.startswith((number, " "))
        is_gloss = may_be_gloss and not (is_next and lines[0].startswith("1. "))
        yield re.sub(r"^\d+\.\s*", "", line) if is_gloss else line
        translations += not is_gloss and not line.startswith(" ")
        may_be_gloss = not is_gloss


def _glosses(lines: list[str]) -> list[str]:
    """Translations are the first line and those that are numbered. A bare number adds a gloss."""
    return [line.strip() for line in lines[1:] if line.strip() and not re.match(r" ?\d+\.", line)]


def _texts(dictionary: Dictionary) -> Iterator[tuple[str, str]]:
    package = _package(dictionary)
    return dictd_texts(package, package.name.removeprefix("dict-"))


def _package(dictionary: Dictionary) -> Package:
    return package_of(dictionary) if isinstance(dictionary, str) else dictionary


def tidy_gloss(gloss: str, longest: int) -> str:
    """A gloss less its markup, cut at a pause if it is long."""
    gloss = re.sub(r"\[\[(?:[^]|]*\|)?|]]|''+|<[^>]*>", "", gloss)
    gloss = " ".join(gloss.replace("`", "'").replace("\u2019", "'").split()).rstrip(".")
    if len(gloss) > longest:
        head = gloss[:longest]
        gloss = head.rpartition("; ")[0] or head.rpartition(" ")[0] + "\u2026"
    return gloss


def is_gloss(text: str) -> bool:
    """Whether a text says what something means, and is no stray template or cross-reference."""
    return not re.search(r"(?i)translations?\b|[{}]|^see\b", text)
