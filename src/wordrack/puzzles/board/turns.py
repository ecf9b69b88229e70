"""The turns of a recorded game, each with the position that its player faced."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wordrack.puzzles.board.board import Board, Placement
from wordrack.puzzles.board.games import RACK_SIZE
from wordrack.puzzles.board.position import PASSES_TO_END, Position, without
from wordrack.puzzles.board.record import GameRecord, Replay, Replayed

Reason = Literal["challenge", "time", "tiles"]


class Adjustment(NamedTuple):
    """Points that come from no play."""

    player: str
    reason: Reason
    points: int


class LastRack(NamedTuple):
    """Tiles that were left at the end, and what they gained or cost a player."""

    player: str
    tiles: str
    points: int


class Turn(NamedTuple):
    """A play, a swap or a pass. `score` is what stood, and `totals` are everyone's afterwards."""

    player: str
    rack: str | None  # As it is recorded, if it could have made the play.
    is_whole: bool  # Whether `position` has all of the player's tiles.
    position: Position
    placement: Placement | None
    swapped: str | int | None  # The tiles, or only their number.
    score: int
    is_withdrawn: bool
    adjustments: list[Adjustment]
    totals: list[int]

    @property
    def standing(self) -> Placement | None:
        """The play, unless it was challenged off."""
        return None if self.is_withdrawn else self.placement

    @property
    def is_endgame(self) -> bool:
        """Whether both racks are known, and nothing else is left."""
        return bool(self.position.other_rack)


class GameTurns:
    """`misfits` are the lines whose racks lack their plays' tiles.

    `last_racks` are counted only for a record that leaves all its scores to be worked out.
    """

    def __init__(self, record: GameRecord, replay: Replay) -> None:
        self._record, self._notation = record, replay.board.notation
        self.totals = dict.fromkeys(record.players(), 0)
        self.misfits: list[int] = []
        self.turns: list[Turn] = []
        first = replay.events[0].board if replay.events else replay.board
        dealt = RACK_SIZE * max(2, len(self.totals))
        self._bag = max(0, len(_off_the_board(first)) - dealt)
        self._held = dict.fromkeys(self.totals, RACK_SIZE if self._bag else 0)
        withdrawn = {n - 1 for n, each in enumerate(record.events) if each.kind == "withdrawal"}
        for number, each in enumerate(replay.events):
            self._take(each, number in withdrawn)
        if len(self.totals) == 2:
            self.turns = list(self._with_both_racks())
        self.last_racks = self._last_racks(replay.board)
        for player, _, points in self.last_racks:
            self.totals[player] += points
            self.turns[-1].adjustments.append(Adjustment(player, "tiles", points))
            self.turns[-1].totals[:] = self.totals.values()

    def _take(self, replayed: Replayed, is_withdrawn: bool) -> None:
        event, board, placement, score, total = replayed
        self.totals[event.player] = total
        if event.kind in ("play", "pass"):
            rack = self._rack_of(replayed)
            is_whole = rack is not None and len(rack) >= self._held[event.player]
            passes = int(bool(self.turns) and not self.turns[-1].standing)
            position = Position(board, "".join(sorted(rack or "")), "", self._bag, passes)
            swapped = self._swapped(replayed)
            stood = 0 if is_withdrawn else score
            self.turns.append(
                Turn(
                    event.player,
                    rack,
                    is_whole,
                    position,
                    placement,
                    swapped,
                    stood,
                    is_withdrawn,
                    [],
                    [],
                )
            )
            if placement and not is_withdrawn:
                drawn = min(self._bag, len(placement.laid))
                self._held[event.player] += drawn - len(placement.laid)
                self._bag -= drawn
        elif event.kind == "points" and self.turns:
            reasons: dict[str, Reason] = {"(challenge)": "challenge", "(time)": "time"}
            reason = reasons.get(event.what.lower(), "tiles")
            self.turns[-1].adjustments.append(Adjustment(event.player, reason, score))
        if self.turns:
            self.turns[-1].totals[:] = self.totals.values()

    def _swapped(self, replayed: Replayed) -> str | int | None:
        event = replayed.event
        text = event.what[1:] if event.kind == "pass" else ""
        if text.isdecimal():
            return int(text[:2]) or None
        tiles = self._record.tiles_in(text, event.line, self._notation)
        return len(text) if "_" in text else tiles or None

    def _rack_of(self, replayed: Replayed) -> str | None:
        event, swapped = replayed.event, self._swapped(replayed)
        rack = self._record.tiles_in(event.rack, event.line, self._notation)
        used = replayed.placement.used() if replayed.placement else swapped
        lacking = Counter(used if isinstance(used, str) else "") - Counter(rack)
        if rack and (lacking or len(rack) > RACK_SIZE):
            self.misfits.append(event.line)
            return None
        return rack or None

    def _with_both_racks(self) -> Iterator[Turn]:
        """Once the bag is empty, a player's whole rack shows what the other holds."""
        for number, turn in enumerate(self.turns):
            position = turn.position
            left = _off_the_board(position.board) if turn.rack and not position.bag else ""
            rack = position.rack if turn.is_whole else self._by_the_other_rack(number, left)
            other = without(left, rack)
            is_sound = Counter(position.rack) <= Counter(rack) <= Counter(left)
            if (
                is_sound
                and 0 < min(len(rack), len(other)) <= max(len(rack), len(other)) <= RACK_SIZE
            ):
                yield turn._replace(
                    is_whole=True, position=position._replace(rack=rack, other_rack=other)
                )
            else:
                yield turn

    def _by_the_other_rack(self, number: int, left: str) -> str:
        """A player's tiles, if the other's turn just after or just before has their whole rack."""
        for near in (number + 1, number - 1):
            turn = self.turns[near] if 0 <= near < len(self.turns) else None
            if (
                turn
                and turn.is_whole
                and not turn.position.bag
                and turn.player != self.turns[number].player
            ):
                since = turn.standing if near < number else None
                return without(left, turn.position.after(since).other_rack)
        return ""

    def _last_racks(self, board: Board) -> list[LastRack]:
        """Going out gains twice the other's tiles. After two passes, each loses their own."""
        is_unscored = all(e.score is None and e.kind != "points" for e in self._record.events)
        if not (is_unscored and self.turns and len(self.totals) == 2):
            return []

        def value(tiles: str) -> int:
            return sum(map(board.tile_set.values.__getitem__, tiles))

        last, left = self.turns[-1], _off_the_board(board)
        is_out = self._held[last.player] == 0
        if known := [number for number, each in enumerate(self.turns) if each.is_endgame]:
            position = self.turns[known[-1]].position
            for each in self.turns[known[-1] :]:
                position = position.after(each.standing)
            is_out = not position.other_rack
            if position.passes >= PASSES_TO_END:
                (other,) = self.totals.keys() - {last.player}
                racks = {other: position.rack, last.player: position.other_rack}
                return [LastRack(player, rack, -value(rack)) for player, rack in racks.items()]
        has_gained = is_out and last.standing and left
        return [LastRack(last.player, left, 2 * value(left))] if has_gained else []


def _off_the_board(board: Board) -> str:
    return Position(board, "", "", 0).unseen()
