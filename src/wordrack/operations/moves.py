"""The `moves` operation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from wordrack.errors import refusal
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.boards import OnBoard, notation_for, position_notes, rack_in
from wordrack.operations.kinds import Choice, Tiles
from wordrack.operations.listing import Page, split_tile_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Ranked
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, note, result_fields
from wordrack.puzzles.board.games import spelled, typed
from wordrack.puzzles.board.learned import model_for
from wordrack.puzzles.board.leaves import Prospects
from wordrack.puzzles.board.plays import Play, Scorer
from wordrack.puzzles.board.position import Position
from wordrack.puzzles.board.spans import Search
from wordrack.puzzles.board.vocabulary import vocabulary_of

# All the plays can be listed, up to so many. Of more than that, only the best can.
MOST_LISTED, MOST_RANKED = 80_000, 20_000


class MovesRequest(OnBoard, Ranked):
    letters: str = param(Tiles(), "The tiles on the rack, with ? for a blank.", kw_only=False)
    sort: Literal["best", "score"] = param(
        Choice("best", "score"),
        "The order: by the score plus the worth of the tiles kept, or by the score alone.",
        default="best",
    )


class Move(Record, flat=True):
    """A legal play."""

    word: Annotated[str, "The whole main word."]
    at: Annotated[str, "Its first square: row first if it goes across (8D), column first if down."]
    score: int
    blanks: Annotated[list[int], "The word's squares, from 1, that the rack's blanks fill."]
    formed: Annotated[list[str], "Every word that it makes, the main one first."]
    leave: Annotated[str, "The tiles kept, with ? for a blank."]
    value: Annotated[int, "The score, plus what the leave is worth."]
    squares: Annotated[list[str], "The word's letters, square by square."]
    laid: Annotated[list[int], "The word's squares, from 1, that the rack fills."]
    grade: Annotated[str | None, "The main word's grade; null in an ungraded list."]


class Exchange(Record):
    """A swap of tiles with the bag."""

    tiles: Annotated[str, "Those to give back."]
    value: Annotated[int, "What the rest are worth, to compare with a move's value."]


class Moves(Page):
    """A page of the legal plays, the best first."""

    moves: list[Move]
    exchange: Annotated[Exchange | None, "The best swap; null if the bag is too low for one."]
    board: Annotated[list[str], "The rows, with `played` laid on them."]
    bag: Annotated[int, "How many tiles are in the bag, if one other player holds seven."]
    unseen: Annotated[str, "The tiles that are neither on the board nor on the rack, sorted."]


@operation(
    MovesRequest,
    Moves,
    Example("The best opening", {"letters": "retain?"}),
    Example("The second turn", {"letters": "adeegil", "played": ["8D WINDY"]}),
    Example(
        "The top score in Wordfeud", {"letters": "quartz", "tiles": "wordfeud", "sort": "score"}
    ),
)
def moves(request: MovesRequest, index: Index) -> Moves:
    """Find the best play on a Scrabble board.

    It lists every legal play with its true score. The best is the one whose score and the tiles
    that it keeps are worth most together. A tile of two letters goes in brackets, as in [ch].
    """
    lexicon = index.lexicon(request.lexicon)
    notation = notation_for(request.tiles, request.premiums, lexicon)
    tiles, rack = notation.tiles, rack_in(request.letters, "letters", notation)
    board = request.board_in(notation)
    position = Position.seen_by(rack, board)
    vocabulary = vocabulary_of(lexicon, tiles, request.word_filter, tuple(request.struck(lexicon)))

    search = Search(board, rack, vocabulary)
    prospects = Prospects(rack, board.tiles, tiles, model_for(index, tiles))
    scorer = Scorer(search.spans, board, rack, prospects.worths)
    places = request.places(search.total)
    stop = places.stop if request.offset < search.total else 0
    if search.total > MOST_LISTED and stop > MOST_RANKED:
        fault = Message("too-many-plays", most=MOST_RANKED, count=search.total)
        raise refusal("limit", fault, "too-large")
    page = scorer.best(places.start, stop, by_value=request.sort == "best")

    swap = prospects.best_swap()
    exchange = Exchange(tiles=typed(swap[0]), value=swap[1]) if swap else None
    notes = [*position_notes(position, vocabulary), *_search_notes(position, search)]
    notes += split_tile_notes(rack, tiles.symbols, tiles.language.alphabet)
    if exchange and _beats_every_play(exchange, page, scorer):
        said = Message("swap-is-best", tiles=tiles.upper(exchange.tiles))
        notes.insert(0, note("exchange", said))
    return Moves(
        moves=[Move(**move_fields(each)) for each in page],
        exchange=exchange,
        board=board.written(),
        bag=position.bag,
        unseen=typed(position.unseen()),
        total=search.total,
        complete=True,
        **result_fields(lexicon, notes),
    )


def _beats_every_play(exchange: Exchange, page: list[Play], scorer: Scorer) -> bool:
    if any(each.value >= exchange.value for each in page):
        return False
    return all(each.value < exchange.value for each in scorer.best(0, 1, by_value=True))


def move_fields(play: Play) -> dict[str, Any]:
    """The fields of `Move`. A pass has no word and no square."""
    square, tiles, laid, blanks = play.placement or (None, "", [], [])
    return {
        "word": spelled(tiles) or None,
        "at": str(square) if square else None,
        "score": play.score,
        "blanks": [place + 1 for place in blanks],
        "formed": list(map(spelled, play.formed)),
        "leave": typed(play.leave),
        "value": play.value,
        "squares": list(map(spelled, tiles)),
        "laid": [place + 1 for place in laid],
        "grade": play.grade,
    }


def _search_notes(position: Position, search: Search) -> Iterator[Note]:
    if not position.bag:
        theirs = position.other_rack
        yield note(
            "bag-empty",
            Message(
                "bag-empty", tiles=position.board.tile_set.upper(typed(theirs)), count=len(theirs)
            ),
        )
    if search.hidden:
        yield note("hidden", Message("plays-hidden", count=search.hidden), search.hidden)
