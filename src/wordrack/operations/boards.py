"""What the operations on a Scrabble board share: their parameters, and their notes on a board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from wordrack.errors import printable, refusal
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.index import Lexicon
from wordrack.messages import Message, clipped, first_few
from wordrack.operations.kinds import Choice, Rows, Texts, Words
from wordrack.operations.parameters import words_in
from wordrack.operations.request import Request, param
from wordrack.operations.results import Note, note
from wordrack.puzzles.board.board import Board, read_board
from wordrack.puzzles.board.games import GAMES, RACK_SIZE, spelled, tile_set
from wordrack.puzzles.board.layout import read_layout
from wordrack.puzzles.board.notation import Notation
from wordrack.puzzles.board.position import Position
from wordrack.puzzles.board.vocabulary import Vocabulary

GameName = Literal["scrabble", "wwf", "wordfeud", "wwf-small", "super"]

MOST_NAMED = 8  # In a note.
USUAL_RULES = ("classic", "classic_super", "crosswordgame")  # As files name them.
ABOUT_GAMES = (
    "wwf is Words With Friends, wwf-small its board of 11 by 11, and super Super Scrabble."
)
ABOUT_EXCLUDE = "Words that the game refuses, which no play may make."
ABOUT_PREMIUMS = (
    "Another board, of 7 to 21 squares a side: d, t and q multiply a letter by 2, 3 and 4, "
    "D, T and Q a word, . is plain, and * is the start."
)

_notation = lru_cache(8)(Notation)


class OnBoard(Request):
    """A request about the tiles on a board."""

    board: Sequence[str] = param(
        Rows(), "The board's rows: capitals, lower case for a blank, and . for none.", default=()
    )
    played: Sequence[str] = param(
        Texts(), "Plays to lay on the board: 8D WINDY is across, and D8 WINDY down.", default=()
    )
    tiles: GameName = param(Choice(*GAMES), f"The game: {ABOUT_GAMES}", default="scrabble")
    premiums: Sequence[str] = param(Rows(), ABOUT_PREMIUMS, default=())
    exclude: Sequence[str] = param(Words(), ABOUT_EXCLUDE, default=())

    def board_in(self, notation: Notation) -> Board:
        """The board, with the plays on it."""
        played = [each for text in self.played for each in text.split(",") if each.strip()]
        return read_board(self.board, played, notation)

    def struck(self, lexicon: Lexicon) -> list[str]:
        """The words to exclude."""
        return words_in(self.exclude, "exclude", lexicon.alphabet)


def notation_for(game: str, premiums: Sequence[str], lexicon: Lexicon) -> Notation:
    """What reads the tiles and squares of a game, on its own board unless there are premiums."""
    layout = read_layout(tuple(premiums)) if premiums else None
    return _notation(tile_set(game, language_of(lexicon)), lexicon.alphabet, layout)


def rack_in(text: str, name: str, notation: Notation) -> str:
    """The tiles of a parameter that is a rack."""
    rack = notation.rack(text, name)
    if not 0 < len(rack) <= RACK_SIZE:
        raise refusal(name, Message("rack-size", count=len(rack), most=RACK_SIZE))
    return rack


def position_notes(position: Position, vocabulary: Vocabulary) -> Iterator[Note]:
    """Whatever suggests that a position was mistyped."""
    board, upper = position.board, position.board.tile_set.upper
    if unknown := [word for word in dict.fromkeys(board.words()) if not vocabulary.entry(word)]:
        named = first_few([upper(spelled(word)) for word in unknown], MOST_NAMED)
        yield note("unknown-word", Message("board-words-unknown", words=named), len(unknown))
    if strays := board.strays():
        yield note("stray-tiles", Message("stray-tile", square=str(strays[0])), len(strays))
    seen = board.tiles + Counter(position.rack + position.other_rack)
    if surplus := sorted(seen - Counter(board.tile_set.counts)):
        named = [Message("the-blank") if t == BLANK else upper(spelled(t)) for t in surplus]
        said = Message("surplus-tiles", tiles=first_few(named, MOST_NAMED))
        yield note("too-many-tiles", said, len(surplus))


def settings_notes(settings: dict[str, str], lexicon: Lexicon) -> list[Note]:
    """The notes on a word list or rules that a game's file names, and that are not these."""
    notes, ours = [], lexicon.edition.name
    for name, value in settings.items():
        shown, lower = clipped(printable(value)), value.lower()
        is_our_language = lexicon.alphabet.is_called(lower.removesuffix("_super"))
        if name == "lexicon" and lower != ours:
            said = Message("game-file-other-lexicon", theirs=shown, ours=ours)
            notes.append(note("other-game", said))
        elif lower not in (ours, *USUAL_RULES) and not is_our_language:
            notes.append(note("other-game", Message("game-file-other-rules", rules=shown)))
    return notes
