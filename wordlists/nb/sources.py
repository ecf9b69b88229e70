"""How the Norwegian Bokmål lexicon is made from its packages."""

from wordlists.borrowed import Lender
from wordlists.graded import graded_files
from wordlists.lemmas import hunspell_lemmas, joined, spacy_lemmas, spacy_licence
from wordlists.licences import debian_licence
from wordlists.mythes import Mythes
from wordlists.names import name_files, names_in
from wordlists.newer import newer_words
from wordlists.packages import Package, gpl
from wordlists.spellcheckers import has_no_vowel, only_with_a_stop, stems_in
from wordlists.synonyms import synonym_files
from wordlists.wikdict import package_of, wikdict_licence

WORDS = Package(
    "debian",
    "wnorwegian",
    "2.2-4",
    "570ad89de30238d31919f8d786a0019c48c7c750d5991fbc86671e4cfb384dfb",
)
HUNSPELL = Package(
    "debian",
    "hunspell-no",
    "1:7.5.0-1",
    "f3cc37edc035a06fc4059ce6b330e6a35dcf1cfe1184990e7d70311b6b6579d3",
)
MYTHES = Package(
    "debian",
    "mythes-no",
    "1:7.5.0-1",
    "6b6e59f1bd8360fbba3f5adfacc164321532ef9d655c4f5cbeaff0c776c7aac2",
)
THESAURUS = Mythes(MYTHES, "th_nb_NO_v2.dat", unwanted="vulgær")
LENDERS = [
    Lender(package_of(pair), code)
    for pair, code in (("swe-nor", "sv"), ("eng-nor", "en"), ("ita-nor", "it"))
]
# Model-labelled: abbreviations that it also has with no stop, and cries that have no vowel.
ABBREVIATIONS = {"osv", "dvs", "etc", "mva", "pga", "evt", "ifm", "iht", "inkl", "ekskl", "ca"}
CRIES = {"hm", "pst", "brr"}
LONGEST = 15  # A Scrabble board's width. The longer ones are endless compounds.


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/nb, not yet compressed."""
    lines = WORDS.files["usr/share/dict/bokmaal"].decode("latin-1").split()
    shortened = only_with_a_stop(HUNSPELL, "nb_NO") | ABBREVIATIONS
    forms = {each for each in lines if each.islower() and len(each) <= LONGEST}
    ordbank = spacy_lemmas("nb", "exc")
    forms |= {each for each in newer_words("nb", forms, ordbank) if len(each) <= LONGEST}
    unplayable = shortened | (set(filter(has_no_vowel, forms)) - CRIES)
    abbreviations, forms = sorted(f"{each}." for each in forms & unplayable), forms - unplayable
    translated = (name for each in LENDERS for name in each.names())
    names = names_in("nb", [*lines, *stems_in(HUNSPELL, "nb_NO"), *translated], forms)
    further = {
        **name_files("nb", names + abbreviations, forms),
        **synonym_files(
            "nb",
            {*forms, *names},
            joined(ordbank, hunspell_lemmas(HUNSPELL, "nb_NO")),
            thesaurus=THESAURUS.senses(),
            borrowed=[sense for each in LENDERS for sense in each.senses()],
        ),
        "licences/libreoffice.txt": debian_licence(MYTHES, "no"),
        "licences/spacy.txt": spacy_licence("nb"),
        "licences/wikdict.txt": b"\n".join(wikdict_licence(each.package) for each in LENDERS),
    }
    licence = WORDS.files["usr/share/doc/wnorwegian/copyright"] + gpl()
    return graded_files("nb", forms, licence, further)
