"""How the French lexicon is made from its packages."""

from wordlists.graded import graded_files
from wordlists.packages import Package, gpl

WORDS = Package(
    "debian",
    "wfrench",
    "1.2.7-2",
    "a5cbe63b988adbdb973983aab5b76fe2b715e9a37b012f31ad1e925b1a4b4c29",
)


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/fr, not yet compressed."""
    forms = filter(str.islower, WORDS.files["usr/share/dict/french"].decode().split())
    return graded_files("fr", forms, WORDS.files["usr/share/doc/wfrench/copyright"] + gpl())
