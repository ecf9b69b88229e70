"""How the German lexicon is made from its packages."""

from wordlists.graded import graded_files
from wordlists.packages import Package, gpl

WORDS = Package(
    "debian",
    "wngerman",
    "20161207-11",
    "9053a69641bcf59233055f1b3ca341046751534b2b32d1e32c67b23ab9b98fec",
)


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/de, not yet compressed."""
    lines = WORDS.files["usr/share/dict/ngerman"].decode().split()
    # Nouns have a capital, so names can't be told from them; but a later one marks an abbreviation.
    forms = (each for each in lines if each[1:].islower())
    return graded_files("de", forms, WORDS.files["usr/share/doc/wngerman/copyright"] + gpl())
