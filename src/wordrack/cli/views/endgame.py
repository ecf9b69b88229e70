"""An endgame as text, below the board with its first play on it."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.board import Laid, drawn, premiums_in, tiles_laid, written
from wordrack.cli.views.layout import Params, table
from wordrack.operations.endgame import Endgame


def lines(result: Endgame, params: Params, screen: Screen) -> Iterator[str]:
    """The board and a table; or for a pipe, a line for each turn."""
    rows = []
    laid: Laid = {}
    for number, move in enumerate(result.line):
        laid |= tiles_laid(move, screen)
        play, player = written(move, result.board, laid), "They" if number % 2 else "You"
        rows.append([player, play, str(move.score), screen.upper(move.leave)])
    if not screen.is_terminal:
        yield from map("\t".join, rows)
        return
    yield from drawn(result.board, premiums_in(params), tiles_laid(result.line[0], screen), screen)
    width = 5 + max(len(row[1]) for row in rows)
    rows = [[f"{player:5}{play}".ljust(width), *rest] for player, play, *rest in rows]
    rows[0][0] = screen.styled(rows[0][0], BOLD)
    yield ""
    yield from table(["     Play", "Score", "Keeps"], rows, width, screen)


def remarks(result: Endgame, params: Params, screen: Screen) -> Iterator[str]:
    """The spread."""
    proof = " Neither player can do better." if result.complete else ""
    yield (
        f"Against {screen.upper(result.opponent)}, your spread from here is {result.spread:+}, "
        f"with {result.last_racks:+} for the tiles left.{proof}"
    )
