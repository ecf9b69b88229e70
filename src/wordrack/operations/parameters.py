"""The parameters that several operations share."""

import re
from collections.abc import Iterable
from typing import Literal

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import HYPHENS, Alphabet, normalized
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.entry import GRADES, LONGEST_WORD
from wordrack.lexicon.selection import WordFilter
from wordrack.messages import Message
from wordrack.operations.kinds import Choice, Flag, Name, Whole
from wordrack.operations.request import Request, param
from wordrack.search.patterns import Pattern

LARGEST_SEED = 2**32 - 1
Grade = Literal["common", "familiar", "uncommon", "rare", "obscure"]
Dialect = Literal["any", "us", "uk"]
Effort = Literal["quick", "normal", "unlimited"]

DEEPEST_OFFSET = 10_000

DIALECTS = Choice("any", "us", "uk")
ABOUT_DIALECT = "Whose spellings to keep: us or uk leaves out the other's."
ABOUT_PATTERNS = (
    "? is one letter, * any run, @ a vowel, # a consonant; also [abc] and [!abc]. "
    "Digits mark repeated letters, as in 12?21."
)


class InLexicon(Request):
    """A request about some lexicon."""

    lexicon: str = param(Name(), "The name of the word list to use.", default=DEFAULT_LANGUAGE)


class Filtered(InLexicon):
    """A request that can leave out rare words, and another dialect's."""

    level: Grade = param(Choice(*GRADES), "The rarest grade of word to allow.", default="obscure")
    dialect: Dialect = param(DIALECTS, ABOUT_DIALECT, default="any")

    @property
    def word_filter(self) -> WordFilter:
        """The words that the request lets through."""
        return WordFilter(self.level, self.dialect)


class Paged(Filtered):
    """A request whose result comes a page at a time."""

    offensive: bool = param(Flag(), "List slurs and obscenities too.", default=False)
    limit: int | None = param(Whole(0), "How many results to give.", default=100, nullable=True)
    offset: int = param(Whole(0), "How many results to skip.", default=0)

    @property
    def word_filter(self) -> WordFilter:
        """The words that the request lets through."""
        return WordFilter(self.level, self.dialect, self.offensive)


class Ranked(Paged):
    """A look-up that must rank all that comes before its page, so a deep page would be a search."""

    def places(self, total: int) -> range:
        """The places, from 0, of the page's results among so many."""
        if DEEPEST_OFFSET < self.offset < total:
            raise refusal("offset", Message("offset-too-deep", most=DEEPEST_OFFSET), "too-large")
        return range(total)[self.offset :][: self.limit]


class Budgeted(Request):
    """A request whose search stops after some number of steps."""

    effort: Effort = param(
        Choice("quick", "normal", "unlimited"), "How long to search.", default="normal"
    )


class Seeded(Request):
    """A request that may draw at random."""

    seed: int | None = param(
        Whole(0, LARGEST_SEED), "Repeats a random draw: the result gives its seed.", default=None
    )

    def is_repeatable(self) -> bool:
        """It is if it has a seed, or gives every parameter that would otherwise be drawn."""
        drawable = [getattr(self, name) for name, each in self.params.items() if each.drawn]
        return self.seed is not None or (bool(drawable) and all(drawable))


def tiles_in(typed: str | None, name: str, alphabet: Alphabet, *, blanks: bool = False) -> str:
    """The tiles that a parameter holds, which may be none."""
    tiles = alphabet.fold(typed or "", name, blanks=blanks)
    if len(tiles) > LONGEST_WORD:
        fault = Message("too-many-tiles", count=len(tiles), most=LONGEST_WORD)
        raise refusal(name, fault, "too-large")
    return tiles


def some_tiles_in(typed: str, name: str, alphabet: Alphabet, *, blanks: bool = False) -> str:
    """The tiles of a parameter that needs at least one."""
    tiles = tiles_in(typed, name, alphabet, blanks=blanks)
    if not tiles:
        raise refusal(name, Message("no-letters"))
    return tiles


def words_in(texts: Iterable[str], name: str, alphabet: Alphabet) -> list[str]:
    """The words of a `Words` parameter, whose texts may each hold several."""
    between = f"[\\s,.;:!?&+/{re.escape(HYPHENS)}]+"
    pieces = (each for text in texts for each in re.split(between, normalized(text)))
    return [word for each in pieces if (word := tiles_in(each, name, alphabet))]


def pattern_in(typed: str | None, alphabet: Alphabet) -> Pattern | None:
    """The pattern of an optional parameter. A form's empty field is no pattern."""
    return Pattern(typed, alphabet) if typed and typed.strip() else None
