"""The games' boards and bonuses, as data, and their tiles. docs/scrabble.md names their sources.

Inside the solver every tile is one character, so a tile of two letters has a *symbol*.
"""

from functools import lru_cache
from typing import NamedTuple

from wordrack.errors import refusal
from wordrack.language.language import Language
from wordrack.lexicon.alphabet import BLANK
from wordrack.messages import Message

RACK_SIZE = 7
SYMBOLS = {"ch": "\u0109", "ll": "\u0140", "rr": "\u0155"}
LETTERS_OF_SYMBOLS = str.maketrans({symbol: letters for letters, symbol in SYMBOLS.items()})


class Game(NamedTuple):
    """A game's rules. `quarter` is the top left of its board, up to the middle row and column."""

    title: str
    quarter: str
    bonus: int
    fewest_to_swap: int  # In the bag, unless a language has a rule of its own.
    blanks: int = 2
    variant_of: str = ""  # The game whose tiles have the same values.

    @property
    def layout(self) -> list[str]:
        """The whole board's marks, by row."""
        rows = [row + row[-2::-1] for row in self.quarter.split()]
        return rows + rows[-2::-1]


# fmt: off
GAMES = {
    "scrabble": Game(
        "Scrabble",
        """T..d...T
           .D...t..
           ..D...d.
           d..D...d
           ....D...
           .t...t..
           ..d...d.
           T..d...D""",
        bonus=50, fewest_to_swap=7,
    ),
    "wwf": Game(
        "Words With Friends",
        """...T..t.
           ..d..D..
           .d..d...
           T..t...D
           ..d...d.
           .D...t..
           t...d...
           ...D...*""",
        bonus=35, fewest_to_swap=1,
    ),
    "wordfeud": Game(
        "Wordfeud",
        """t...T..d
           .d...t..
           ..D...d.
           ...t...D
           T...D.d.
           .t...t..
           ..d.d...
           d..D...*""",
        bonus=40, fewest_to_swap=7,
    ),
    "wwf-small": Game(
        "Words With Friends, small",
        """t.T...
           .D...D
           T.t.d.
           ...t..
           ..d...
           .D...*""",
        bonus=35, fewest_to_swap=1, variant_of="wwf",
    ),
    "super": Game(
        "Super Scrabble",
        """Q..d...T..d
           .D..t...D..
           ..D..q...D.
           d..T..d...T
           .t..D...t..
           ..q..D...d.
           ...d..D...d
           T......D...
           .D..t...t..
           ..D..d...d.
           d..T..d...D""",
        bonus=50, fewest_to_swap=7, blanks=4, variant_of="scrabble",
    ),
}
# fmt: on


class TileSet:
    """One game's tiles in one language.

    A tile with a count of 0 is played only as a blank. A letter with no tile can't be played at
    all, as K and W can't in Spanish Scrabble.
    """

    def __init__(self, name: str, language: Language) -> None:
        self.name, self.game, self.language = name, GAMES[name], language
        self.fewest_to_swap = language.fewest_to_swap.get(name, self.game.fewest_to_swap)
        self.upper, self.lower = language.alphabet.upper, language.alphabet.lower
        self.values = {BLANK: 0}
        self.counts = {BLANK: language.blanks.get(name, self.game.blanks)}
        for letters, (value, copies) in language.tiles(name).items():
            tile = SYMBOLS.get(letters, letters)
            self.values[tile], self.counts[tile] = value, copies
        self.symbols = {each: tile for each, tile in SYMBOLS.items() if tile in self.values}

    def of_word(self, word: str) -> str:
        """The tiles that spell a word. Two tiles never stand in for one that has both letters."""
        for letters, symbol in self.symbols.items():
            word = word.replace(letters, symbol)
        return word


@lru_cache(maxsize=64)
def tile_set(name: str, language: Language, param: str = "tiles") -> TileSet:
    """The tiles of a game that a user named, in some parameter."""
    if not language.tile_sets:
        raise refusal("lexicon", Message("game-has-no-tiles", language=language.code))
    if name not in (games := language.tile_sets):
        fault = Message("game-lacks-language", game=name, language=language.code, games=list(games))
        raise refusal(param, fault)
    return TileSet(name, language)


@lru_cache(maxsize=64)
def letter_tiles(language: Language) -> TileSet:
    """Scrabble's values with a tile for each letter. One that the game lacks is worth 0."""
    tiles = TileSet("scrabble", language)
    tiles.values = language.letter_values() | tiles.values
    tiles.symbols = {}
    return tiles


def spelled(tiles: str) -> str:
    """The letters on some tiles."""
    return tiles if tiles.isascii() else tiles.translate(LETTERS_OF_SYMBOLS)


def typed(tiles: str) -> str:
    """Some tiles as they are typed."""
    return tiles if tiles.isascii() else "".join(map(bracketed, tiles))


def bracketed(tile: str) -> str:
    """A tile as it is typed: [ch] if it has two letters."""
    letters = spelled(tile)
    return f"[{letters}]" if len(letters) > 1 else letters
