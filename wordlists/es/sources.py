"""How the Spanish lexicon is made from its packages."""

import json
from pathlib import Path

from wordlists.graded import graded_files
from wordlists.languages import language_named
from wordlists.packages import Package
from wordlists.spellcheckers import every_form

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


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/es, not yet compressed."""
    words, fold = (
        set(json.loads(WORDS.files["index.json"])),
        language_named("es").alphabet.fold_word,
    )
    # The list has no accents, so hunspell says how a word is written, if it has it.
    written = {
        each for each in every_form(HUNSPELL, "es_ES") if each.islower() and fold(each) in words
    }
    forms = written | (words - set(map(fold, written)))
    notice = {
        "licences/hunspell.txt": HUNSPELL.files["usr/share/doc/hunspell-es/copyright"],
        # That only points to the three licences that it offers, so one of them goes with it.
        "licences/hunspell-mpl.txt": Path("/usr/share/common-licenses/MPL-1.1").read_bytes(),
    }
    return graded_files("es", forms, WORDS.files["license"], notice)
