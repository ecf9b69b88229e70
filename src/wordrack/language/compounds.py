"""Compounds, in the languages that write them as one word: Arbeit, a linking s, and Platz."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.language.language import Language

SHORTEST_PART = 3


class Parts(NamedTuple):
    """Some tiles, taken apart."""

    first: str
    link: str
    last: str


def partings(tiles: str, language: Language) -> Iterator[Parts]:
    """Each way that a language's links allow to part some tiles. The parts need not be words."""
    for at in range(SHORTEST_PART, len(tiles) - SHORTEST_PART + 1):
        for link in language.compound_links:
            first = tiles[: at - len(link)]
            is_linked = tiles.endswith(link, 0, at) and len(first) >= SHORTEST_PART
            if is_linked and _may_link(first, link, language):
                yield Parts(first, link, tiles[at:])


def _may_link(first: str, link: str, language: Language) -> bool:
    is_bound = language.always_linked and re.search(f"(?:{language.always_linked})$", first)
    return not is_bound or link == next(filter(None, language.compound_links))
