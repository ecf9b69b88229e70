"""A Scrabble board and its plays as text, which several views share."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from wordrack.cli.terminal import BOLD, DIM, Screen
from wordrack.cli.views.layout import Params
from wordrack.puzzles.board.games import GAMES
from wordrack.puzzles.board.layout import EMPTY, read_layout
from wordrack.puzzles.board.notation import COLUMNS, square_named, squares_in

NEW_STYLE = "1;7"  # Bold, with the colours swapped.
PREMIUM_SIGNS = {"Q": "~", "T": "=", "D": "-", "q": "^", "t": '"', "d": "'", ".": ".", "*": "*"}
KEY = "= triple word, - double word, \" triple letter, ' double letter; lower case is a blank."
QUADRUPLES_KEY = "~ quadruple word, ^ quadruple letter."

Laid = dict[tuple[int, int], str]  # Tiles by row and column, as a board is typed.


class AnyMove(Protocol):
    """A play in any result. A pass has no square."""

    @property
    def at(self) -> str | None: ...
    @property
    def squares(self) -> list[str]: ...
    @property
    def laid(self) -> list[int]: ...
    @property
    def blanks(self) -> list[int]: ...


def premiums_in(params: Params) -> list[str]:
    """The marks of a request's board."""
    game = GAMES[params.get("tiles", "scrabble").lower()]
    return read_layout(tuple(params.get("premiums") or game.layout)).rows


def tiles_laid(move: AnyMove, screen: Screen) -> Laid:
    """The tiles that a play lays."""
    if not move.at:
        return {}
    start = square_named(move.at)
    tiles = {place: move.squares[place - 1] for place in move.laid}
    return {
        start.onward(place - 1): tile if place in move.blanks else screen.upper(tile)
        for place, tile in tiles.items()
    }


def written(move: AnyMove, board: Sequence[str], laid: Laid) -> str:
    """A play as `--played` takes it. `laid` are its tiles, and any others that the board lacks."""
    if not move.at:
        return "pass"
    squares = map(square_named(move.at).onward, range(len(move.squares)))
    tiles = (laid.get((r, c)) or squares_in(board[r])[c].strip("[]") for r, c in squares)
    return f"{move.at} {''.join(tiles)}"


def drawn(board: Sequence[str], premiums: list[str], laid: Laid, screen: Screen) -> Iterator[str]:
    """A board, with some new tiles in parentheses."""
    rows = [[each.strip("[]") for each in squares_in(row)] for row in board]
    width = 2 + max(len(each) for row in (*rows, laid.values()) for each in row)
    letters = "".join(each.center(width) for each in COLUMNS[: len(rows[0])])
    yield screen.styled(f"   {letters}".rstrip(), DIM)
    for r, row in enumerate(rows):
        cells = [
            screen.styled(f"({laid[r, c]})".center(width), NEW_STYLE)
            if (r, c) in laid
            else screen.styled(PREMIUM_SIGNS[premiums[r][c]].center(width), DIM)
            if tile == EMPTY
            else screen.styled(tile.center(width), BOLD)
            for c, tile in enumerate(row)
        ]
        yield (screen.styled(f"{r + 1:2} ", DIM) + "".join(cells)).rstrip()
    yield screen.styled(KEY, DIM)
    if "q" in "".join(premiums).lower():
        yield screen.styled(QUADRUPLES_KEY, DIM)
