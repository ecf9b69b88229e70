"""Plays as text, below the board with the first of them on it."""

import sys
from collections.abc import Iterator
from itertools import groupby

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.board import drawn, premiums_in, tiles_laid, written
from wordrack.cli.views.layout import Params, paging, table
from wordrack.operations.moves import Moves
from wordrack.puzzles.board.notation import squares_in

SWITCHES = {"unseen": "Show the tiles that are in the bag or on the other rack, and no plays."}


def lines(result: Moves, params: Params, screen: Screen) -> Iterator[str]:
    """The board and a table; or for a pipe, a line for each play."""
    if params.get("unseen"):
        yield _unseen(result, screen)
        return
    rows = [
        [
            written(each, result.board, tiles_laid(each, screen)),
            str(each.score),
            screen.upper(each.leave),
            str(each.value),
        ]
        for each in result.moves
    ]
    if not screen.is_terminal:
        yield from map("\t".join, rows)
        return
    yield from _drawn(result, params, screen)
    if rows:
        for row, move in zip(rows, result.moves, strict=True):
            row.append(" ".join(move.formed[1:]))
        width = max(len(row[0]) for row in rows)
        for row in rows:
            row[0] = row[0].ljust(width)
        rows[0][0] = screen.styled(rows[0][0], BOLD)
        yield ""
        yield from table(["Play", "Score", "Keeps", "Value", "Also makes"], rows, width, screen)


def remarks(result: Moves, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the plays are shown; and the board, if a pipe has taken the plays."""
    if params.get("unseen"):
        return
    if not sys.stdout.isatty():
        yield from _drawn(result, params, screen)
    yield from paging(result, len(result.moves), "plays", params)


def _drawn(result: Moves, params: Params, screen: Screen) -> Iterator[str]:
    """The board, with the first play on it."""
    laid = tiles_laid(result.moves[0], screen) if result.moves else {}
    return drawn(result.board, premiums_in(params), laid, screen)


def _unseen(result: Moves, screen: Screen) -> str:
    """The unseen tiles, with like ones together."""
    return " ".join("".join(alike) for _, alike in groupby(squares_in(screen.upper(result.unseen))))
