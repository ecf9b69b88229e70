"""How the German lexicon is made from its packages."""

import re
from collections.abc import Iterator

from wordlists.en.scowl import scowl_lists
from wordlists.frequencies import rarities
from wordlists.glossed import Glossary
from wordlists.graded import graded_files
from wordlists.lemmas import Lemmas, hunspell_lemmas, joined, pairs_in
from wordlists.licences import debian_licence
from wordlists.mythes import Mythes
from wordlists.names import name_files, names_in
from wordlists.newer import newer_words
from wordlists.packages import Package, gpl
from wordlists.spellcheckers import has_no_vowel, only_with_a_stop
from wordlists.synonyms import synonym_files

WORDS = Package(
    "debian",
    "wngerman",
    "20161207-11",
    "9053a69641bcf59233055f1b3ca341046751534b2b32d1e32c67b23ab9b98fec",
)
HUNSPELL = Package(
    "debian",
    "hunspell-de-de",
    "20161207-11",
    "03073af4e73702d1dc1524986365672bcbfbaefab6b04dad0e653f19d75a30f9",
)
NEWER_HUNSPELL = Package(
    "debian",
    "hunspell-de-de-frami",
    "1:7.5.0-1",
    "06c08d9a62ec8c01322018dc6b1a424f2e6b046690628b8be9fda69bbcf95394",
)
MYTHES = Package(
    "debian",
    "mythes-de",
    "20160424-4",
    "d6dd3e78cee27689f20e5e832b8a47ba674f421c925ab8eeb1d992dda09606b0",
)
THESAURUS = Mythes(MYTHES, "th_de_DE_v2.dat", broader="Oberbegriff", unwanted="derb|vulg")
# How Wiktionary glosses a name. Every noun has a capital, so that says nothing.
NAMING = re.compile(
    r"Vorname|Nachname|Familienname|Eigenname|Markenname|Ortsteil|Stadtteil|Hauptstadt (?:von|de)"
    r"|(?:^|^die |und )Hauptstadt (?:und |[A-ZÄÖÜ])|^Stadt in der [A-Z]"
    r"|^(?:\S+ ){0,3}(?:\w*[Ss]tadt|Gemeinde|Ort|Staat|Inselstaat|Bundesland|Bundesstaat|Land|Fluss"
    r"|Nebenfluss|Insel|Kanton|Provinz|Region|Gebirge) (?:in|im|am|an der|der USA|des Rheins) [A-Z]"
)
_NOUN_ENDINGS = ("e", "n", "s", "en", "es", "er", "ern", "nen")
_DECLINED = ("e", "em", "en", "er", "es")
ENDINGS = {
    "noun": [(each, "") for each in _NOUN_ENDINGS],
    "adjective": [(grade + each, "") for grade in ("", "er", "st", "est") for each in _DECLINED],
    "verb": [
        *((each, "en") for each in ("e", "st", "t", "est", "et", "te", "ten", "test", "tet")),
        *(("nd" + each, "n") for each in ("", *_DECLINED)),
    ],
}


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/de, not yet compressed."""
    glossary = Glossary("de", ("deu-fra", "deu-swe"), NAMING, ENDINGS)
    listed = set(WORDS.files["usr/share/dict/ngerman"].decode().split())
    abbreviations, known_names = (
        set(_abbreviations(listed, glossary)),
        set(_names(listed, glossary)),
    )
    unplayable = abbreviations | known_names
    # A capital after the first letter marks an abbreviation.
    forms = {each for each in listed | _further(glossary) if each[1:].islower()} - unplayable
    # spaCy's table also has the spellings of before 1996, such as läßt.
    todays = {each.lower() for each in forms if "ss" in each}
    forms -= {each for each in forms - listed if "ß" in each and each.casefold() in todays}
    lemmas = hunspell_lemmas(NEWER_HUNSPELL, "de_DE_frami")
    forms |= newer_words("de", forms | unplayable, lemmas)
    acronyms = (each for each in listed if not each[1:].islower())
    names = names_in(
        "de", [*known_names, *glossary.names, *acronyms, *_likely_names(lemmas, forms)], forms
    )
    further = {
        # Every noun has a capital, so a name such as Rom may be a game word too.
        **glossary.files(forms, [*names, *sorted(forms & glossary.names.keys())]),
        **name_files("de", names + sorted(f"{each}." for each in abbreviations - {*names}), forms),
        **synonym_files(
            "de",
            {*forms, *names},
            joined(lemmas, glossary.lemmas),
            thesaurus=THESAURUS.senses(),
            defined=[*glossary.glosses, *glossary.names],
        ),
        "licences/hunspell.txt": debian_licence(NEWER_HUNSPELL, "de"),
        "licences/thesaurus.txt": debian_licence(MYTHES, "de", "LGPL-2.1"),
    }
    licence = WORDS.files["usr/share/doc/wngerman/copyright"] + gpl()
    return graded_files("de", forms, licence, further)


def _likely_names(lemmas: Lemmas, words: set[str]) -> Iterator[str]:
    """The stems in use that have no plural, and are not made from words; and their genitives."""
    inflected = {stem for form, stem in pairs_in(lemmas) if form not in (stem, f"{stem}s")}
    stems, counted = {stem for _, stem in pairs_in(lemmas)} - inflected, rarities("de")
    for stem in (each for each in stems if each.casefold() in counted):
        parts = ((stem[:at], stem[at:].capitalize()) for at in range(3, len(stem) - 4))
        is_compound = any(
            b in words and not words.isdisjoint([a, a.lower(), a[:-1]]) for a, b in parts
        )
        if not is_compound and stem.lower() not in words:
            yield from (
                each for each in (stem, f"{stem}s") if each in lemmas and each.casefold() in counted
            )


def _further(glossary: Glossary) -> set[str]:
    """WikDict's headwords that are in use, and their listed inflections."""
    counted = rarities("de")
    words = {each for each in glossary.glosses if each.isalpha() and each.casefold() in counted}
    words = {
        each for each in words - glossary.names.keys() if len(each) > 3 and not has_no_vowel(each)
    }
    forms = (form for form, lemmas in glossary.lemmas.items() if lemmas[0] in words)
    plurals = (each + "n" for each in words if each[0].isupper() and each.endswith("e"))
    return words | {each for each in (*forms, *plurals) if each.casefold() in counted}


def _abbreviations(listed: set[str], glossary: Glossary) -> Iterator[str]:
    marked = only_with_a_stop(HUNSPELL, "de_DE") | glossary.abbreviations
    for each in listed:
        is_word = glossary.glosses.get(each) or glossary.headwords_of(each)
        is_cry = "interjection" in glossary.glosses.get(each, ())
        if (each in marked and not is_word) or (has_no_vowel(each) and not is_cry):
            yield each


def _names(listed: set[str], glossary: Glossary) -> Iterator[str]:
    """WikDict's and SCOWL's names that nothing shows to be common nouns, and their genitives."""
    english = (
        each
        for kind in ("upper", "proper-names")
        for *_, names in scowl_lists(kind)
        for each in names
    )
    for name in listed & {*glossary.names, *english}:
        is_noun = name in glossary.glosses or glossary.headwords_of(name)
        has_plural = any(name + ending in listed for ending in ("e", "en", "n"))
        if not is_noun and (name in glossary.names or not has_plural):
            yield name
            if name + "s" not in glossary.glosses:
                yield name + "s"
