"""WordNet, which gives the definitions and the phrase model's idioms."""

from wordlists.packages import Package

WORDNET = Package(
    "debian",
    "wordnet-base",
    "1:3.0-37",
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
)
# Each part of speech, as WordNet's files and as a reader would name it.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}


def wordnet_lines(name: str) -> list[str]:
    """The entries of one of its files."""
    lines = WORDNET.files[f"usr/share/wordnet/{name}"].decode().splitlines()
    return [line for line in lines if not line.startswith(" ")]  # The licence is indented.
