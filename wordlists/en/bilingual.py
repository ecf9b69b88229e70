"""What is taken from bilingual dictionaries: foreign words, exclamations and sayings.

They are all under the GPL, so it is kept in sections of its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from wordlists.dictd import dictd_texts
from wordlists.en.dictionary import Sense, is_writable
from wordlists.en.knowledge import UNSEEN, Knowledge
from wordlists.frequencies import rarities
from wordlists.packages import Package, gpl
from wordrack.language.inflections import NOUN, OTHER
from wordrack.language.written import tiles_of, words_of

DING = Package(
    "debian",
    "trans-de-en",
    "1.9-6",
    "45f6b4cf1c434776fba6811d7bc522efabb5425c43ba8afd0e289bf9e2e53df4",
)
FREEDICTS = {
    language: Package("debian", f"dict-freedict-{code}-eng", "2022.04.21-1", digest)
    for language, code, digest in (
        ("French", "fra", "fb853d1f3da00ddddfe60dc3b88b5aaca122eecf3ba5c219131bea479d6274db"),
        ("Italian", "ita", "f0d7a5dd47cefd2e7e8e3be19dc78df6607989324bb1ad8bc61b9a657c3a4774"),
        ("Latin", "lat", "bcd9561ea0b94ddafb18e84f4fc8bff843462de2ed69ac31e23b3b45238b7a47"),
        ("Spanish", "spa", "debf5f88fcdaebe824704664cdbb42b6c14f82ab4adda4e91bc388b16200eefc"),
    )
}
# A few places where each is spoken, model-labelled. Clues name them in place of the language.
PLACES = {
    "French": ["France", "Paris"],
    "German": ["Germany", "Berlin"],
    "Italian": ["Italy", "Rome"],
    "Latin": ["Roman", "Caesar"],
    "Spanish": ["Spain", "Madrid", "Mexico"],
}
LONGEST_FOREIGN, MEANINGS, RAREST_GERMAN = 7, 3, 470
LONGEST_SAYING, LONGEST_EXCLAMATION, RAREST_IN_A_SAYING = 8, 4, 700
_REMARK = re.compile(r"\([^()]*\)|\[[^]]*]|\{[^}]*}|<[^>]*>|(?<!\S)/[^/]+/")
_FIGURATIVE = re.compile(r"\[(?:fig|prov|coll|humor|übtr|Sprw)\.]|\[slang]")


def bilingual_licence() -> bytes:
    """The packages' copyright files, of which several are the same, and the GPL."""
    packages = (DING, *FREEDICTS.values())
    texts = dict.fromkeys(p.files[f"usr/share/doc/{p.name}/copyright"] for p in packages)
    return b"\n".join(texts) + gpl()


def translations(known: Knowledge) -> Iterator[Sense]:
    """The short foreign words that English lists hold, and exclamations that mean the same."""
    meanings: dict[tuple[str, str], list[str]] = defaultdict(list)
    for language, word, english in (*_freedict_words(), *_german_words()):
        tiles = tiles_of(word)
        if word.isalpha() and 1 < len(tiles) <= LONGEST_FOREIGN and known.rarity(tiles):
            news = (each for each in english if tiles_of(each) != tiles and _is_plain(each, known))
            meanings[language, word] += news
    for (language, word), english in sorted(meanings.items()):
        if english and is_writable(word):
            gloss = f"{language} for {', '.join(list(dict.fromkeys(english))[:MEANINGS])}"
            yield Sense([word], NOUN, gloss, PLACES[language], [])
    groups = (_exclamations(english, known) for _, english in _ding())
    for forms in sorted({each for each in groups if len(each) > 1}):
        yield Sense(list(forms), OTHER, "an exclamation", [], [])


def sayings_section(known: Knowledge) -> bytes:
    """The "sayings" section: Ding's figurative phrases and its short sentences."""
    found = set()
    for german, english in _ding():
        is_figurative = _FIGURATIVE.search(german + english)
        for text in _texts(english):
            words = words_of(re.sub(r"^to | s(?:b|th)\.(?:/sth\.)?$", "", text))
            is_short_sentence = text.endswith(("!", "?", ".")) and len(words) <= 5
            is_wanted = (is_figurative or is_short_sentence) and 1 < len(words) <= LONGEST_SAYING
            if is_wanted and "/" not in text and _is_plain(" ".join(words), known):
                found.add(" ".join(words))
    return "".join(f"{each}\n" for each in sorted(found)).encode()


@cache
def _ding() -> list[tuple[str, str]]:
    """Ding's German and English, in pairs."""
    lines = DING.files["usr/share/trans/de-en"].decode().replace("\u2019", "'").splitlines()
    sides = (line.partition(" :: ") for line in lines if not line.startswith("#"))
    return [pair for de, _, en in sides for pair in zip(de.split("|"), en.split("|"), strict=False)]


def _texts(side: str) -> list[str]:
    """The alternatives on one side of a pair, less their remarks."""
    return [" ".join(each.split()) for each in _REMARK.sub("", side).split(";")]


def _is_plain(text: str, known: Knowledge) -> bool:
    """Whether a text has only harmless, everyday words."""
    words = words_of(text)
    is_everyday = (w in "ai" or (known.rarity(w) or UNSEEN) <= RAREST_IN_A_SAYING for w in words)
    return bool(words) and all(is_everyday) and {"sb", "sth", "sbs"}.isdisjoint(words)


def _exclamations(english: str, known: Knowledge) -> tuple[str, ...]:
    said = [each[:-1].rstrip("!?.") for each in _texts(english) if each.endswith(("!", "?", "."))]
    short = (each for each in said if len(each.split()) <= LONGEST_EXCLAMATION)
    plain = [each for each in short if is_writable(each) and _is_plain(each, known)]
    return tuple(e if re.match(r"I\b", e) else e[0].lower() + e[1:] for e in plain)


def _freedict_words() -> Iterator[tuple[str, str, list[str]]]:
    for language, package in FREEDICTS.items():
        for key, text in dictd_texts(package, package.name.removeprefix("dict-")):
            head, _, rest = text.partition("\n")
            if not key.startswith("00"):
                english = re.split(r"\s*(?:[,\n]|\d\.)\s*", _REMARK.sub("", rest))
                yield language, head.partition(" /")[0], [each for each in english if each]


def _german_words() -> Iterator[tuple[str, str, list[str]]]:
    counted = rarities("de")
    for german, english in _ding():
        word = _texts(german)[0]
        if counted.get(word.lower(), UNSEEN) <= RAREST_GERMAN:
            yield "German", word, [e for e in _texts(english)[:1] if len(e.split()) == 1]
