"""How the French lexicon is made from its packages."""

import re

from wordlists.borrowed import Lender
from wordlists.glossed import Glossary
from wordlists.graded import graded_files
from wordlists.languages import language_named
from wordlists.lemmas import hunspell_lemmas, joined
from wordlists.licences import debian_licence
from wordlists.mythes import Mythes
from wordlists.names import name_files, names_in
from wordlists.newer import newer_words
from wordlists.packages import Package, gpl
from wordlists.spellcheckers import has_no_vowel
from wordlists.synonyms import synonym_files
from wordlists.wikdict import DIGESTS, package_of, wikdict_licence

WORDS = Package(
    "debian",
    "wfrench",
    "1.2.7-2",
    "a5cbe63b988adbdb973983aab5b76fe2b715e9a37b012f31ad1e925b1a4b4c29",
)
HUNSPELL = Package(
    "debian",
    "hunspell-fr-comprehensive",
    "1:7.0-1",
    "95492f44ddfef23a4cea1981aaa64610bee84ca3da8d5aa68552310873659d8d",
)
MYTHES = Package(
    "debian",
    "mythes-fr",
    "1:7.5.0-1",
    "c9cdf4b669f05662e2ad474c72f78b2b7a6c3dc4d35d645ac08b334c50b1f94a",
)
THESAURUS = Mythes(MYTHES, "thes_fr.dat")
LENDER = Lender(package_of("deu-fra"), "de")
MOST_NAMES = 12_000  # The rest are mostly villages.
# Model-labelled: cries that have no vowel, and pieces of words that the list has alone.
CRIES = {"brrr", "pfft", "pst"}
PIECES = {"ac", "ec", "qu"}
NAMING = re.compile("^(?:Prénom|Nom de famille)")
_CONJUGATED = """e es ons ez ent é ée és ées ant ais ait ions iez aient ai as a âmes âtes èrent erai
eras era erons erez eront erais erait erions eriez eraient asse asses ât assent"""
ENDINGS = {
    "noun": [("s", ""), ("x", ""), ("aux", "al")],
    "adjective": [("s", ""), ("e", ""), ("es", ""), ("aux", "al"), ("ère", "er"), ("euse", "eux")],
    "verb": [(ending, "er") for ending in _CONJUGATED.split()],
}


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/fr, not yet compressed."""
    forms = set(filter(str.islower, WORDS.files["usr/share/dict/french"].decode().split()))
    glossary = Glossary(
        "fr", [each for each in DIGESTS if each.startswith("fra-")], NAMING, ENDINGS
    )
    lemmas = hunspell_lemmas(HUNSPELL, "fr")
    forms |= newer_words("fr", forms, lemmas)
    abbreviations = set(filter(_is_abbreviation, forms))
    forms -= abbreviations | PIECES
    names = names_in("fr", [*lemmas, *glossary.names], forms, MOST_NAMES)
    further = {
        **glossary.files(forms, names),
        **name_files("fr", names + sorted(f"{each}." for each in abbreviations), forms),
        **synonym_files(
            "fr",
            {*forms, *names},
            joined(lemmas, glossary.lemmas),
            thesaurus=THESAURUS.senses(),
            borrowed=LENDER.senses(),
            defined=[*glossary.glosses, *glossary.names],
        ),
        "licences/wikdict-borrowed.txt": wikdict_licence(LENDER.package),
        "licences/hunspell.txt": debian_licence(HUNSPELL, "fr_FR", "MPL-2.0"),
        "licences/libreoffice.txt": debian_licence(MYTHES, "fr_FR", "LGPL-2.1"),
    }
    licence = WORDS.files["usr/share/doc/wfrench/copyright"] + gpl()
    return graded_files("fr", forms, licence, further)


def _is_abbreviation(form: str) -> bool:
    tiles = language_named("fr").alphabet.fold_word(form) or ""
    return len(tiles) > 1 and has_no_vowel(tiles) and form not in CRIES
