"""Conundrums and the tile game's racks as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params, cell
from wordrack.errors import counted
from wordrack.operations.conundrum import Conundrum
from wordrack.operations.rack import GameRacks


def conundrum_lines(result: Conundrum, params: Params, screen: Screen) -> Iterator[str]:
    """The solutions or, of one that was set, only the letters."""
    if params.get("letters"):
        yield from (each.word for each in result.words)
    elif result.words:
        yield screen.styled(result.letters.upper(), BOLD)


def conundrum_remarks(result: Conundrum, params: Params) -> Iterator[str]:
    """That there is no solution, or how to see it."""
    if not result:
        yield "No words found."
    elif not params.get("letters"):
        yield f'"wordrack conundrum {result.letters}" gives the solution.'


def game_rack_lines(result: GameRacks, params: Params, screen: Screen) -> Iterator[str]:
    """Each rack with its words."""
    for each in result.racks:
        if screen.is_terminal:
            counts = f"{counted(len(each.words), 'word')}, {len(each.bonus):,} bonus"
            yield f"{screen.styled(each.letters.upper(), BOLD)}  {counts}"
            yield from screen.columns([cell(word, screen) for word in each.words])
        else:
            yield f"{each.letters}\t{' '.join(word.word for word in each.words)}"
