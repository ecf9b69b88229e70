"""How the Spanish lexicon is made from its packages."""

import json
import re
from pathlib import Path

from wordlists.borrowed import Lender
from wordlists.frequencies import rarities
from wordlists.graded import graded_files
from wordlists.languages import language_named
from wordlists.lemmas import hunspell_lemmas, joined, spacy_lemmas, spacy_licence
from wordlists.licences import debian_licence
from wordlists.mythes import Mythes
from wordlists.names import name_files, names_in
from wordlists.newer import newer_words
from wordlists.packages import Package
from wordlists.spellcheckers import every_form, has_no_vowel
from wordlists.synonyms import synonym_files
from wordlists.wikdict import package_of, wikdict_licence
from wordrack.lexicon.entry import UNCOUNTED

WORDS = Package(
    "npm",
    "an-array-of-spanish-words",
    "2.0.0",
    "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978",
)
HUNSPELL = Package(
    "debian",
    "hunspell-es",
    "1:7.5.0-1",
    "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
)
MYTHES = Package(
    "debian",
    "mythes-es",
    "1:7.5.0-1",
    "95b53b986c9e42fe7560a83d136b1bf1e3b4c855b0ecd727ddfd5948fb112e40",
)
THESAURUS = Mythes(MYTHES, "th_es_ES_v2.dat", unwanted="Ant|vulg")
MOST_NAMES = 10_000  # The rest are mostly villages.
RAREST_IN_USE = 750  # In centibels: about once in thirty million words.
_ENDS_IN_A_PRONOUN = re.compile("..(?:[mts]e|n?os|l[aeo]s?)$")
LENDERS = [
    Lender(package_of(pair), code)
    for pair, code in (("fra-spa", "fr"), ("deu-spa", "de"), ("swe-spa", "sv"))
]


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/es, not yet compressed."""
    words, fold = (
        set(json.loads(WORDS.files["index.json"])),
        language_named("es").alphabet.fold_word,
    )
    # The list has no accents, so hunspell says how a word is written, if it has it.
    spelt = set(filter(str.islower, every_form(HUNSPELL, "es_ES")))
    written = {each for each in spelt if fold(each) in words}
    forms = written | (words - set(map(fold, written)))
    lemmas = hunspell_lemmas(HUNSPELL, "es_ES")
    forms |= newer_words("es", forms, lemmas)
    counted = rarities("es")
    in_use = {each for each in spelt if counted.get(each, UNCOUNTED) <= RAREST_IN_USE}
    # The list was made for Scrabble, which has no k or w, and allows no joined pronoun: hacerlo.
    # Words with those letters become game words, and the others entries that `spell` knows.
    with_k_or_w = (each for each in in_use if re.search("[kw]", each))
    forms |= {each for each in with_k_or_w if not has_no_vowel(fold(each) or "")}
    with_pronouns = sorted(filter(_ENDS_IN_A_PRONOUN.search, in_use - forms))
    translated = (name for each in LENDERS for name in each.names())
    names = names_in("es", [*lemmas, *translated], forms, MOST_NAMES)
    further = {
        **name_files("es", names + with_pronouns, forms),
        **synonym_files(
            "es",
            {*forms, *names},
            joined(lemmas, spacy_lemmas("es")),
            thesaurus=THESAURUS.senses(),
            borrowed=[sense for each in LENDERS for sense in each.senses()],
        ),
        "licences/libreoffice.txt": debian_licence(MYTHES, "es", "LGPL-2.1"),
        "licences/spacy.txt": spacy_licence("es"),
        "licences/wikdict.txt": b"\n".join(wikdict_licence(each.package) for each in LENDERS),
        "licences/hunspell.txt": HUNSPELL.files["usr/share/doc/hunspell-es/copyright"],
        # That only points to the three licences that it offers, so one of them goes with it.
        "licences/hunspell-mpl.txt": Path("/usr/share/common-licenses/MPL-1.1").read_bytes(),
    }
    return graded_files("es", forms, WORDS.files["license"], further)
