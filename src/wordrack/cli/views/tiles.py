"""A game's board and tiles as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Cell, Screen
from wordrack.cli.views.board import drawn
from wordrack.cli.views.layout import Params
from wordrack.operations.tiles import GameSet


def lines(result: GameSet, params: Params, screen: Screen) -> Iterator[str]:
    """The empty board and the tiles; or for a pipe, a line for each tile."""
    if not screen.is_terminal:
        yield from (f"{each.tile}\t{each.value}\t{each.count}" for each in result.tiles)
        return
    yield screen.styled(result.title, BOLD)
    yield from drawn(["." * len(row) for row in result.premiums], result.premiums, {}, screen)
    total = sum(each.count for each in result.tiles)
    yield from ("", f"{total} tiles. Playing seven at once earns {result.bonus} more.")
    for value in sorted({each.value for each in result.tiles}):
        texts = [f"{screen.upper(e.tile)}\u00d7{e.count}" for e in result.tiles if e.value == value]
        yield screen.styled(f"Worth {value}", BOLD)
        yield from screen.columns([Cell(text, len(text)) for text in texts], 2)
