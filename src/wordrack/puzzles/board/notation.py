"""Reads racks, rows and plays as people type them."""

import re
from typing import NamedTuple

from wordrack.errors import WordrackError, refusal
from wordrack.lexicon.alphabet import BLANK, Alphabet, is_space, normalized
from wordrack.messages import Message, Value, clipped
from wordrack.puzzles.board.games import TileSet, bracketed
from wordrack.puzzles.board.layout import EMPTY, Layout, read_layout

COLUMNS = "ABCDEFGHIJKLMNOPQRSTU"

_TILE = re.compile(r"\[[^][]*]|.", re.DOTALL)
_SQUARE = "[0-9]{1,9}[A-Za-z]|[A-Za-z][0-9]{1,9}"
_PLAY = re.compile(rf"(?P<before>\D+\s)?(?P<square>{_SQUARE})(?:[\s:]+(?P<after>\D+))?")


class Typed(NamedTuple):
    """A tile or EMPTY, and whether it was typed as a capital."""

    tile: str
    is_capital: bool


class Square(NamedTuple):
    """Where a play starts, from 0, and which way it goes."""

    row: int
    column: int
    is_down: bool = False

    def __str__(self) -> str:
        row, column = self.row + 1, COLUMNS[self.column]
        return f"{column}{row}" if self.is_down else f"{row}{column}"

    def onward(self, steps: int) -> tuple[int, int]:
        """The row and column of a later square of the play."""
        return self.row + steps * self.is_down, self.column + steps * (not self.is_down)


def square_named(name: str) -> Square:
    """The square of a name such as 8D or D8. Its column is -1 if it has no such letter."""
    is_down = name[0].isalpha()
    letter, number = (name[0], name[1:]) if is_down else (name[-1], name[:-1])
    return Square(int(number) - 1, COLUMNS.find(letter.upper()), is_down)


def squares_in(row: str) -> list[str]:
    """A row's characters, where a tile in brackets counts as one."""
    return _TILE.findall(row)


class Notation:
    """Reads text into one game's tiles, and squares of its own board or of another `layout`."""

    def __init__(self, tiles: TileSet, alphabet: Alphabet, layout: Layout | None = None) -> None:
        self.tiles, self.alphabet = tiles, alphabet
        self.layout = layout or read_layout(tuple(tiles.game.layout))
        plain = set(tiles.values).intersection(alphabet.letters)
        self._usual = {each: Typed(each, False) for each in (*plain, EMPTY)}
        self._usual |= {alphabet.upper(each): Typed(each, True) for each in plain}

    def rack(self, text: str, name: str) -> str:
        """The tiles on a rack, with BLANK for a blank."""
        found = []
        for piece in re.split(r"(\[[^][]*])", normalized(text)):
            if piece.startswith("[") and piece.endswith("]"):
                found.append(self._tile(piece, name, name))
            else:
                found.append(self.alphabet.fold(piece, name, blanks=True))
        if strange := sorted(set("".join(found)) - set(self.tiles.values)):
            raise refusal(
                name, Message("rack-strange-tile", letter=self.alphabet.upper(strange[0]))
            )
        return "".join(found)

    def squares(self, text: str, where: Message, name: str) -> list[Typed]:
        """A row's or a word's squares. `where` is the subject of a message about them."""
        usual = self._usual
        if usual.keys() >= set(text):
            return list(map(usual.__getitem__, text))
        pieces = [
            each for each in squares_in(normalized(text)) if each in usual or not is_space(each[0])
        ]
        return [
            usual.get(each)
            or Typed(
                self._tile(each, Message("square-of", line=where, square=at), name),
                each != each.lower(),
            )
            for at, each in enumerate(pieces, 1)
        ]

    def play(self, text: str) -> tuple[Square, list[Typed]]:
        """A play such as 8D WINDY. Tiles already there may be dots, or in parentheses."""
        found = _PLAY.fullmatch(normalized(text).strip())
        if not found or bool(found["before"]) == bool(found["after"]):
            raise play_error(text, Message("play-malformed"))
        start = square_named(found["square"])
        height, width = self.layout.height, self.layout.width
        if not (0 <= start.row < height and 0 <= start.column < width):
            fault = Message("play-starts-off-board", rows=height, last_column=COLUMNS[width - 1])
            raise play_error(text, fault)
        word = re.sub("[()]", "", found["before"] or found["after"]).replace("ß", "ss")
        for letters in self.tiles.symbols:  # A word has only one spelling in tiles.
            word = re.sub(rf"(?<!\[)({letters})", r"[\1]", word, flags=re.IGNORECASE)
        return start, self.squares(word, _the_play(text), "played")

    def foreign_letter(self, text: str) -> Message | None:
        """What to say if a file has another language's letter. Typed text has those folded."""
        own = self.alphabet.letters + self.alphabet.accented
        letters = filter(str.isalpha, normalized(text))
        char = next((each for each in letters if self.alphabet.lower(each) not in own), None)
        return Message("foreign-letter", character=self.alphabet.stranger(char)) if char else None

    def _tile(self, text: str, where: str | Message, name: str) -> str:
        letters = [self.alphabet.tiles_for(char) for char in text.strip("[]") or text]
        tile = "".join(each or BLANK * 2 for each in letters)
        tile = self.tiles.symbols.get(tile, tile) if text[0] == "[" else tile
        if tile in self.tiles.values and text.isprintable():
            return tile
        if text == BLANK:
            raise WordrackError("bad-input", Message("blank-without-letter").about(where), name)
        choices: list[Value] = [Message("a-letter"), *map(bracketed, self.tiles.symbols.values())]
        choices += [Message("a-dot")] if name == "board" else []
        fault = Message("strange-tile", text=clipped(text), choices=choices)
        raise WordrackError("bad-input", fault.about(where), name)


def play_error(typed: str, fault: Message, code: str = "bad-input") -> WordrackError:
    """An error about a typed play."""
    return WordrackError(code, fault.about(_the_play(typed)), "played")


def _the_play(typed: str) -> Message:
    return Message("the-play", text=clipped(typed.strip()))
