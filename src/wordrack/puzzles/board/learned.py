"""What self-play has taught about leaves: a section of a language's lexicon for each game.

The section is text, which `wordlists/leaves.py` writes. Lines that are empty or start with # are
passed over. The others have, between spaces, and in tenths of a point:

    a line          the tiles, in the order that the next lines follow
    a line          each tile's own worth
    for each tile   the worth of having it with each tile
    eight lines     by the number of vowels from 0: the worth of each number of consonants
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.index import Index
from wordrack.lexicon.manifest import LEAVES
from wordrack.puzzles.board.games import GAMES, RACK_SIZE, SYMBOLS, TileSet

# The rule of thumb, in tenths of a point.
BLANK_WORTH, PLAIN_TILE, EACH_POINT, REPEAT, LOPSIDED = 250, 15, -6, -40, -20


class Model(NamedTuple):
    """A leave's worth in tenths of a point is the sum of three things.

    They are its tiles' own worths, those of each pair of them, and that of its `balance`: its
    numbers of vowels and of consonants.
    """

    singles: dict[str, int]
    pairs: dict[str, dict[str, int]]
    balance: list[list[int]]


def model_for(index: Index, tiles: TileSet) -> Model:
    """What was learned for a game, or else for another in its language, or else a rule of thumb.

    It is the language's own lexicon that is asked, so any list in that language gets the same.
    """
    if lexicon := index.lexicons.get(tiles.language.code):
        for game in (tiles.game.variant_of or tiles.name, *GAMES):
            if model := lexicon.part(LEAVES + game, read_model):
                return model
    return _rule_of_thumb(tiles)


def read_model(data: bytes) -> Model:
    """The model in a section. A tile that it doesn't name is worth nothing."""
    lines = (line for line in data.decode().splitlines() if line and not line.startswith("#"))
    names, singles, *rows = map(str.split, lines)
    tiles = [SYMBOLS.get(name, name) for name in names]

    def by_tile(row: list[str]) -> dict[str, int]:
        return defaultdict(int, zip(tiles, map(int, row), strict=True))

    pairs = zip(tiles, map(by_tile, rows[: len(tiles)]), strict=True)
    balance = [list(map(int, row)) for row in rows[len(tiles) :]]
    if list(map(len, balance)) != [RACK_SIZE + 1] * (RACK_SIZE + 1):
        raise ValueError("not a table of vowels and consonants")
    return Model(by_tile(singles), defaultdict(lambda: defaultdict(int), pairs), balance)


@cache
def _rule_of_thumb(tiles: TileSet) -> Model:
    sizes = range(RACK_SIZE + 1)
    return Model(
        {t: PLAIN_TILE + EACH_POINT * v for t, v in tiles.values.items()} | {BLANK: BLANK_WORTH},
        {a: {b: REPEAT * (a == b) for b in tiles.values} for a in tiles.values},
        [[LOPSIDED * max(0, v - c, c - v - 1) for c in sizes] for v in sizes],
    )
