"""Whole board games between two players who each take the first play that `moves` gives."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import wordrack
from wordlists.languages import language_named
from wordrack.puzzles.board.games import GAMES, RACK_SIZE, TileSet, bracketed
from wordrack.puzzles.board.notation import square_named

MOST_SCORELESS = 6  # So many turns in a row with no score end a game.


class Game:
    """A game from one seed's bag. `sorts` say how each player chooses: best, or score.

    The players draw from opposite ends of the shuffled bag. That is as fair as any draw, and it
    gives a seat much the same tiles however the game goes, so two games of one seed compare well.
    """

    def __init__(
        self, solver: wordrack.Solver, tiles: TileSet, seed: int, sorts: tuple[str, str]
    ) -> None:
        self._solver, self._tiles, self._sorts = solver, tiles, sorts
        self.dice = random.Random(seed)
        self.bag = list(Counter(tiles.counts).elements())
        self.dice.shuffle(self.bag)
        self.racks, self.scores = ["", ""], [0, 0]
        for seat in (0, 1):
            self._draw(seat, "")
        self._rows = [["."] * len(row) for row in tiles.game.layout]

    def moves(self, rack: str, sort: str = "best", limit: int = 1) -> wordrack.Moves:
        """The first plays for any rack, on the board as it stands."""
        params: dict[str, Any] = {"board": ["".join(row) for row in self._rows], "sort": sort}
        params |= {"tiles": self._tiles.name, "lexicon": self._tiles.language.code, "limit": limit}
        return self._solver.moves("".join(map(bracketed, rack)), offensive=True, **params)

    def tiles_in(self, typed: str) -> str:
        """Tiles as a result writes them, with one character for each."""
        return re.sub(r"\[(\w+)\]", lambda found: self._tiles.of_word(found[1]), typed)

    def kept(self, rack: str, swap: wordrack.Exchange) -> str:
        """What a swap leaves of a rack."""
        return "".join((Counter(rack) - Counter(self.tiles_in(swap.tiles))).elements())

    def turns(self) -> Iterator[int]:
        """Play to the end, giving the player's seat before each turn."""
        seat = scoreless = 0
        while all(self.racks) and scoreless < MOST_SCORELESS:
            yield seat
            scoreless = 0 if self._take_turn(seat) else scoreless + 1
            seat = 1 - seat
        for seat, rack in enumerate(self.racks):
            left = sum(self._tiles.values[tile] for tile in rack)
            self.scores[seat] -= left
            self.scores[1 - seat] += 0 if self.racks[1 - seat] else left

    def _take_turn(self, seat: int) -> bool:
        rack, sort = self.racks[seat], self._sorts[seat]
        found = self.moves(rack, sort)
        swap, move = found.exchange, found.moves[0] if found else None
        if swap and (not move or (sort == "best" and swap.value > move.value)):
            self._draw(seat, self.kept(rack, swap))
            for tile in self.tiles_in(swap.tiles):
                self.bag.insert(self.dice.randint(0, len(self.bag)), tile)
            return False
        if move:
            self._lay(move)
            self.scores[seat] += move.score
            self._draw(seat, self.tiles_in(move.leave))
        return bool(move)

    def _lay(self, move: wordrack.Move) -> None:
        start = square_named(move.at)
        for place in move.laid:
            row, column = start.onward(place - 1)
            tile = bracketed(self._tiles.of_word(move.squares[place - 1]))
            self._rows[row][column] = tile if place in move.blanks else tile.upper()

    def _draw(self, seat: int, kept: str) -> None:
        count = min(RACK_SIZE - len(kept), len(self.bag))
        self.racks[seat] = kept + "".join(self.bag.pop(-seat) for _ in range(count))


def lead_of_best(solver: wordrack.Solver, tiles: TileSet, seed: int) -> tuple[int, int]:
    """By how much `best` beats `score` with one bag: from the first seat, and from the second."""
    first, second = (
        Game(solver, tiles, seed, sorts) for sorts in (("best", "score"), ("score", "best"))
    )
    for game in (first, second):
        for _ in game.turns():
            pass
    return first.scores[0] - first.scores[1], second.scores[1] - second.scores[0]


def games_to_learn(language: str) -> list[str]:
    """A language's games that have leaves of their own. A variant borrows those of its game."""
    return [name for name in language_named(language).tile_sets if not GAMES[name].variant_of]
