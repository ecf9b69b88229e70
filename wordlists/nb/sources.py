"""How the Norwegian Bokmål lexicon is made from its packages."""

from wordlists.graded import graded_files
from wordlists.packages import Package, gpl

WORDS = Package(
    "debian",
    "wnorwegian",
    "2.2-4",
    "570ad89de30238d31919f8d786a0019c48c7c750d5991fbc86671e4cfb384dfb",
)
LONGEST = 15  # A Scrabble board's width. The longer ones are endless compounds.


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/nb, not yet compressed."""
    lines = WORDS.files["usr/share/dict/bokmaal"].decode("latin-1").split()
    forms = (each for each in lines if each.islower() and len(each) <= LONGEST)
    return graded_files("nb", forms, WORDS.files["usr/share/doc/wnorwegian/copyright"] + gpl())
