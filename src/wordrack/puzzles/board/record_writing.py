"""Writes a game's record in full, as other programs expect it."""

from wordrack.puzzles.board.board import Placement
from wordrack.puzzles.board.games import TileSet, bracketed, typed
from wordrack.puzzles.board.layout import EMPTY
from wordrack.puzzles.board.record import GameRecord, Replay, Replayed
from wordrack.puzzles.board.turns import GameTurns


def written_record(record: GameRecord, replay: Replay, game: GameTurns, game_name: str) -> str:
    """The record with every score and total, and the pragmas that it needs. Its notes stay."""
    lines, tile_set = list(record.lines), replay.board.tile_set
    for each in replay.events:
        lines[each.event.line - 1] = _event_line(each, tile_set)
    for player, tiles, points in game.last_racks:
        rack = tile_set.upper(typed(tiles))
        # A player who loses the value of their own tiles still holds them.
        what = f"({rack})" if game.turns[-1].standing else f"{rack} ({rack})"
        lines.append(f">{_nickname(player)}: {what} {points:+} {game.totals[player]}")
    notation, pragmas = replay.board.notation, {"character-encoding": "UTF-8"}
    if not record.full_names:
        pragmas |= {
            f"player{n}": f"{_nickname(name)} {name}" for n, name in enumerate(game.totals, 1)
        }
    if game_name != (record.game_name or "scrabble"):
        pragmas["wordrack-tiles"] = game_name
    if notation.layout.rows != (record.premiums or notation.tiles.game.layout):
        pragmas["wordrack-premiums"] = "/".join(notation.layout.rows)
    replaced = tuple(f"#{name}" for name in pragmas)
    kept = [line for line in lines if line and not line.startswith(replaced)]
    return "\n".join([*(f"#{name} {value}" for name, value in pragmas.items()), *kept, ""])


def _nickname(player: str) -> str:
    """Other programs take a space for the end of a nickname."""
    return "_".join(player.split())


def _event_line(replayed: Replayed, tile_set: TileSet) -> str:
    event, _, placement, score, total = replayed
    rack, what = tile_set.upper(event.rack), event.what
    if placement:  # The custom for a rack that is not known is to give the tiles that were played.
        rack = rack or tile_set.upper(typed(placement.used()))
        what = _play_text(placement, tile_set)
    return " ".join(
        filter(None, [f">{_nickname(event.player)}:", rack, what, f"{score:+} {total}"])
    )


def _play_text(play: Placement, tile_set: TileSet) -> str:
    """Tiles that were already there are dots, and blanks are in lower case."""
    word = [EMPTY] * len(play.tiles)
    for place in play.laid:
        tile = bracketed(play.tiles[place])
        word[place] = tile if place in play.blanks else tile_set.upper(tile)
    return f"{play.square} {''.join(word)}"
