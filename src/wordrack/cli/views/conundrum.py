"""A conundrum as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params
from wordrack.operations.conundrum import Conundrum


def lines(result: Conundrum, params: Params, screen: Screen) -> Iterator[str]:
    """The solutions or, of one that was set, only the letters."""
    if params.get("letters"):
        yield from (each.word for each in result.words)
    elif result.words:
        yield screen.styled(screen.upper(result.letters), BOLD)


def remarks(result: Conundrum, params: Params, screen: Screen) -> Iterator[str]:
    """That there is no solution, or how to see it."""
    if not result:
        yield "No words found."
    elif not params.get("letters"):
        yield f'"wordrack conundrum {result.letters}" gives the solution.'
