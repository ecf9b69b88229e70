"""The `endgame` operation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from wordrack.errors import refusal
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.boards import OnBoard, notation_for, position_notes, rack_in
from wordrack.operations.kinds import Flag, Tiles
from wordrack.operations.listing import split_tile_notes
from wordrack.operations.moves import move_fields
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, Filtered
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Result, note, result_fields
from wordrack.puzzles.board.endgame.line import EndgameSolver, Line
from wordrack.puzzles.board.games import typed
from wordrack.puzzles.board.notation import Notation
from wordrack.puzzles.board.position import Position, without
from wordrack.puzzles.board.vocabulary import Vocabulary
from wordrack.search.budget import STEPS, Budget


class EndgameRequest(OnBoard, Budgeted, Filtered):
    letters: str = param(
        Tiles(), "The rack of the player to move, with ? for a blank.", kw_only=False
    )
    opponent: str | None = param(
        Tiles(), "The other rack, if it is not all the tiles that are unseen.", default=None
    )
    passed: bool = param(
        Flag(), "The other player has just passed, so a pass would end the game.", default=False
    )


class MoveOrPass(Record, flat=True):
    """A play as `moves` gives it, or a turn that lays no tiles."""

    word: Annotated[str | None, "The whole main word; null if no tiles are laid."]
    at: Annotated[str | None, "Its first square, such as 8D across or D8 down."]
    score: int
    blanks: Annotated[list[int], "The word's squares, from 1, that the rack's blanks fill."]
    formed: Annotated[list[str], "Every word that it makes, the main one first."]
    leave: Annotated[str, "The tiles kept, with ? for a blank."]
    value: Annotated[int, "In an endgame, its player's spread from this turn on; else as in moves."]
    squares: Annotated[list[str], "The word's letters, square by square."]
    laid: Annotated[list[int], "The word's squares, from 1, that the rack fills."]
    grade: Annotated[str | None, "The main word's grade; null in an ungraded list."]


class Endgame(Result):
    """The best way to finish a game."""

    spread: Annotated[int, "What the player to move gains on the other by the end of `line`."]
    line: Annotated[list[MoveOrPass], "Both players' turns, to the end of the game."]
    last_racks: Annotated[int, "The part of `spread` that comes from the tiles left at the end."]
    opponent: Annotated[str, "The other player's tiles."]
    board: Annotated[list[str], "The rows, with `played` laid on them."]
    complete: Annotated[bool, "Whether it is proved that neither player can do better."]


@operation(
    EndgameRequest,
    Endgame,
    Example("Two racks on a board", {"letters": "ox", "opponent": "q", "played": ["8D WINDY"]}),
)
def endgame(request: EndgameRequest, index: Index) -> Endgame:
    """Find the best finish to a game of Scrabble, once the bag is empty.

    It looks at every reply, and proves its answer if it has the steps. Going out gains twice the
    other's tiles. Two passes in a row end the game, and each player loses their own.
    """
    lexicon = index.lexicon(request.lexicon)
    notation = notation_for(request.tiles, request.premiums, lexicon)
    position = _position_in(request, notation)
    wanted = request.word_filter._replace(offensive=True)
    vocabulary = Vocabulary(lexicon, notation.tiles, wanted, request.struck(lexicon))
    budget = Budget(STEPS[request.effort])
    line = EndgameSolver(position, vocabulary, budget).line(position, budget.left)

    notes = [*position_notes(position, vocabulary), *_line_notes(line, vocabulary)]
    if left_out := without(position.unseen(), position.other_rack):
        said = Message("tiles-left-out", count=len(left_out))
        notes.insert(0, note("tiles-left-out", said, len(left_out)))
    notes += split_tile_notes(
        notation.rack(request.letters, "letters"), notation.tiles.symbols, lexicon.alphabet
    )
    spread, scores = line.plays[0].value, [each.score for each in line.plays]
    return Endgame(
        spread=spread,
        line=[MoveOrPass(**move_fields(each)) for each in line.plays],
        last_racks=spread - sum(scores[::2]) + sum(scores[1::2]),
        opponent=typed(position.other_rack),
        board=position.board.written(),
        complete=line.is_proved,
        **result_fields(lexicon, notes),
    )


def _position_in(request: EndgameRequest, notation: Notation) -> Position:
    rack = rack_in(request.letters, "letters", notation)
    position = Position.seen_by(rack, request.board_in(notation))
    if request.opponent and request.opponent.strip():
        other = "".join(sorted(rack_in(request.opponent, "opponent", notation)))
        position = position._replace(other_rack=other, bag=0)
    elif position.bag:
        fault = Message("bag-not-empty", count=len(position.unseen()))
        raise refusal("opponent", fault, "contradiction")
    elif not position.other_rack:
        raise refusal("opponent", Message("no-tiles-unseen"), "contradiction")
    return position._replace(passes=int(request.passed))


def _line_notes(line: Line, vocabulary: Vocabulary) -> Iterator[Note]:
    if any(vocabulary.is_offensive(word) for play in line.plays for word in play.formed):
        yield note("offensive-word", Message("line-is-offensive"))
    if not line.is_proved:
        yield note("cut-short", Message("endgame-cut-short"))
