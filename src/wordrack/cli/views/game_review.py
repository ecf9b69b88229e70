"""A game's review as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Screen
from wordrack.cli.views.board import tiles_laid, written
from wordrack.cli.views.layout import Params
from wordrack.errors import printable
from wordrack.messages.prose import counted
from wordrack.operations.game_review import GameReview, ReviewedMove, ReviewedPlayer, ReviewedTurn

HEADINGS = ["Player", "Rack", "Played", "Score", "Best", "Score", "Lost", ""]
ALIGNMENTS = "<<<><>><"
REASONS = {"challenge": "for the challenge", "time": "for overtime", "tiles": "for the tiles left"}
LARGE_LOSS = 10


def lines(result: GameReview, params: Params, screen: Screen) -> Iterator[str]:
    """A table, with tabs between its columns for a pipe. Comments go below if need be."""
    rows = [_row(each, screen) for each in result.turns]
    if not screen.is_terminal:
        yield from map("\t".join, rows)
        return
    widths = [max(map(len, column)) for column in zip(HEADINGS, *rows, strict=True)]
    indent = " " * (widths[0] + 2)

    def aligned(row: list[str]) -> str:
        cells = zip(row, ALIGNMENTS, widths, strict=True)
        return "  ".join(f"{cell:{way}{width}}" for cell, way, width in cells).rstrip()

    yield screen.styled(aligned(HEADINGS), DIM)
    for turn, row in zip(result.turns, rows, strict=True):
        styles, (*cells, comments) = [BOLD] * ((turn.lost or 0) >= LARGE_LOSS), row
        if not comments or len(aligned(row)) <= screen.width:
            yield screen.styled(aligned(row), *styles)
        else:
            yield screen.styled(aligned([*cells, ""]), *styles)
            yield indent + screen.styled(comments, DIM)


def remarks(result: GameReview, params: Params, screen: Screen) -> Iterator[str]:
    """Each player's totals."""
    return map(_summary, result.players)


def _row(turn: ReviewedTurn, screen: Screen) -> list[str]:
    best = turn.best if turn.lost else None
    return [
        printable(turn.player),
        screen.upper(turn.letters or "") + "\u2026" * turn.partial,
        _written(turn.played, turn, screen),
        str(turn.score),
        _written(best, turn, screen) if best else "",
        str(best.score) if best else "",
        "" if turn.lost is None else str(turn.lost),
        "; ".join(_comments(turn, screen)),
    ]


def _written(move: ReviewedMove, turn: ReviewedTurn, screen: Screen) -> str:
    if move.exchange:
        return f"swap {screen.upper(move.exchange)}"
    return written(move, turn.board, tiles_laid(move, screen))


def _comments(turn: ReviewedTurn, screen: Screen) -> Iterator[str]:
    if turn.unknown:
        yield f"not in the list: {screen.upper(' '.join(turn.unknown))}"
    if turn.withdrawn:
        yield "challenged off"
    if turn.missed_bingo:
        yield "missed a bingo"
    if turn.endgame and not turn.proved:
        yield "estimated"
    for each in turn.adjustments:
        yield f"{printable(each.player)} {each.points:+} {REASONS[each.reason]}"


def _summary(player: ReviewedPlayer) -> str:
    scored = f"{printable(player.full_name)} scored {player.score}"
    scored += f" with {counted(player.bingos, 'bingo')}"
    if not player.judged:
        return f"{scored}. None of their turns could be judged."
    lost = f"gave up {player.lost} in {counted(player.judged, 'turn')}"
    return f"{scored}, missed {counted(player.missed_bingos, 'bingo')}, and {lost}."
