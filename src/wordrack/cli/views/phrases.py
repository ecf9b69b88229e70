"""Anagrams of a name as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import DIM, Screen
from wordrack.cli.views.layout import Params, paging, ranked
from wordrack.operations.phrases import PhraseListing


def lines(result: PhraseListing, params: Params, screen: Screen) -> Iterator[str]:
    """The phrases, and the letters that the included words leave."""
    yield from ranked([each.phrase for each in result.phrases], params, screen)
    if screen.is_terminal and params.get("include"):
        yield screen.styled(f"Letters left: {screen.upper(result.left) or 'none'}", DIM)


def remarks(result: PhraseListing, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the phrases are shown."""
    return paging(result, len(result.phrases), "phrases", params)
