"""A listing of words as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import Screen
from wordrack.cli.views.layout import Params, by_length, grouped, paging
from wordrack.operations.listing import Listing


def lines(result: Listing, params: Params, screen: Screen) -> Iterator[str]:
    """Words by length."""
    if screen.is_terminal:
        # Groups would look whole, so a page of mixed lengths stays in its own order.
        words = sorted(result.words, key=lambda each: len(each.word))
        if len(words) < result.total and len({len(each.word) for each in words}) > 1:
            yield from grouped(result.words, None, screen)
        else:
            yield from grouped(words, by_length, screen)
    else:
        yield from (each.word for each in result.words)


def remarks(result: Listing, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the words are shown."""
    return paging(result, len(result.words), "words", params)
