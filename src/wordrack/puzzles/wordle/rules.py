"""The rules of one game: its length, and which words may be the answer or be suggested."""

from collections.abc import Sequence
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.index import Index
from wordrack.lexicon.manifest import ANSWERS_FILE, GUESSES_FILE
from wordrack.lexicon.selection import WordFilter, inoffensive_sieve, usage_sieve
from wordrack.messages import Message
from wordrack.puzzles.wordle.feedback import LONGEST, SHORTEST, TURNS, USUAL, Row, colors, obeys
from wordrack.puzzles.wordle.game import Game, Lists, game_of


class Rules(NamedTuple):
    """Planes of a game's words: those that may be the answer, be suggested, and be listed.

    `strict` is stricter than hard mode: every guess must fit all the colours so far.
    With `likeliest_only`, advice looks no further than the likeliest answers and guesses.
    """

    game: Game
    answers: int
    guesses: int
    hard: bool = False
    strict: bool = False
    listed: int = -1
    turns: int = TURNS
    likeliest_only: bool = False

    @property
    def mode(self) -> str:
        """Normal, hard or strict."""
        return mode_of(hard=self.hard, strict=self.strict)

    def allows(self, row: Row) -> int:
        """The words that may be guessed after a row."""
        if self.strict:
            return self.game.leaves(row)
        return self.game.allows(row) if self.hard else self.game.everything

    def is_hard_enough(self, guess: str, row: Row) -> bool:
        """Whether any word, even an unknown one, keeps the strict rule, or else hard mode's."""
        return colors(row.word, guess) == row.colors if self.strict else obeys(guess, row)

    def without(self, refused: Sequence[str]) -> "Rules":
        """The rules once the game has refused some words."""
        kept = ~self.game.plane(list(refused))
        return self._replace(answers=self.answers & kept, guesses=self.guesses & kept)


def mode_of(*, hard: bool, strict: bool) -> str:
    """Normal, hard or strict."""
    return "strict" if strict else "hard" if hard else "normal"


def lists_in(index: Index, lexicon: str) -> Lists:
    """A lexicon, with the player's own lists of answers and guesses if the index has them.

    A lexicon in another language than theirs gives way to one in theirs.
    """
    answers, guesses = (index.lexicons.get(name) for name in (ANSWERS_FILE, GUESSES_FILE))
    named, own = index.lexicon(lexicon), guesses or answers
    is_foreign = own and own.edition.language not in (named.edition.language, DEFAULT_LANGUAGE)
    return Lists(index.built_in_for(own) if own and is_foreign else named, answers, guesses)


def rules_for(
    lists: Lists, length: int, word_filter: WordFilter, guess_level: str = "obscure"
) -> Rules:
    """A game's rules, in normal mode. The filter's level limits only the answers.

    An offensive word may be the answer, but is shown only if the filter lets it through.
    """
    game = game_of(lists, length)
    listed = game.everything if word_filter.offensive else game.marked(inoffensive_sieve())
    answers = game.answers & game.marked(usage_sieve(word_filter.level, word_filter.dialect))
    guesses = listed & game.marked(usage_sieve(guess_level, word_filter.dialect))
    return Rules(game, answers, guesses, listed=listed)


def length_of(words: Sequence[str], asked: int | None, param: str) -> int:
    """The one length that some words have."""
    length = asked or (len(words[0]) if words else USUAL)
    for word in words:
        if not SHORTEST <= length <= LONGEST:
            fault = Message(
                "word-length-out-of-range",
                word=word,
                count=len(word),
                shortest=SHORTEST,
                longest=LONGEST,
            )
            raise WordrackError("bad-input", fault, param)
        if len(word) != length:
            fault = Message("word-length-differs", word=word, count=len(word), length=length)
            raise WordrackError("bad-input", fault, param)
    return length
