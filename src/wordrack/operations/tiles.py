"""The `tiles` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.index import Index
from wordrack.operations.boards import ABOUT_GAMES, GameName
from wordrack.operations.kinds import Choice
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import InLexicon
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Result, result_fields
from wordrack.puzzles.board.games import GAMES, spelled, tile_set
from wordrack.puzzles.board.notation import Notation, Square


class TilesRequest(InLexicon):
    game: GameName = param(
        Choice(*GAMES), f"The game: {ABOUT_GAMES}", default="scrabble", kw_only=False
    )


class GameTile(Record, flat=True):
    """One kind of tile."""

    tile: Annotated[str, "Its letter or letters, or ? for the blank."]
    value: int
    count: Annotated[int, "How many the bag starts with. With 0, only a blank can play it."]


class GameSet(Result):
    """A game's board and tiles."""

    title: str
    premiums: Annotated[list[str], "The board's rows, as the parameter `premiums` takes them."]
    start: Annotated[str, "The square that the first word covers, such as 8H."]
    bonus: Annotated[int, "The points for playing seven tiles at once."]
    tiles: Annotated[list[GameTile], "In the alphabet's order, and then the blank."]


@operation(
    TilesRequest,
    GameSet,
    Example("Scrabble's board and tiles", {}),
    Example("Wordfeud in German", {"game": "wordfeud", "lexicon": "de"}),
)
def tiles(request: TilesRequest, index: Index) -> GameSet:
    """Give a board game's premium squares and tiles.

    The tiles are those of the word list's language.
    """
    lexicon = index.lexicon(request.lexicon)
    notation = Notation(tile_set(request.game, language_of(lexicon), "game"), lexicon.alphabet)
    game, values, counts = notation.tiles.game, notation.tiles.values, notation.tiles.counts
    letters = sorted(set(values) - {BLANK}, key=lambda t: lexicon.alphabet.encode(spelled(t)))
    return GameSet(
        title=game.title,
        premiums=game.layout,
        start=str(Square(*notation.layout.start)),
        bonus=game.bonus,
        tiles=[
            GameTile(tile=spelled(t), value=values[t], count=counts[t]) for t in (*letters, BLANK)
        ],
        **result_fields(lexicon, []),
    )
