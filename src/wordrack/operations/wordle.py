"""The `wordle` and `wordle-review` operations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from wordrack.lexicon.index import Index
from wordrack.operations.kinds import LONGEST_LIST, Choice, Flag, Text, Texts, Whole
from wordrack.operations.listing import Page
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, Filtered, Paged
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Result, Word

MOST_ROWS = 20
ABOUT_HARD = "Hard mode: greens stay in place, and revealed letters are used again."


class WordleRequest(Budgeted, Paged):
    rows: Sequence[str] = param(
        Texts(MOST_ROWS),
        "The guesses so far, each as WORD:COLORS, with G for green, Y for yellow and - for grey.",
        default=(),
        kw_only=False,
    )
    hard: bool = param(Flag(), ABOUT_HARD, default=False)
    length: int | None = param(
        Whole(4, 8), "The word's length: the rows', or else 5.", default=None
    )
    metric: Literal["turns", "remaining", "entropy", "worst"] = param(
        Choice("turns", "remaining", "entropy", "worst"),
        "What to rank guesses by.",
        default="turns",
    )
    exclude: Sequence[str] = param(Texts(), "Words that the game refused.", default=())
    suggest: int = param(
        Whole(0, LONGEST_LIST, excess="too-large"), "How many guesses to suggest.", default=10
    )


class PossibleAnswer(Word):
    """A word that fits the rows."""

    chance: Annotated[float, "The probability that it is the answer."]


class Suggestion(Record):
    """A guess worth playing."""

    word: str
    turns: Annotated[float, "The turns still expected, this one included."]
    remaining: Annotated[float, "The expected number of answers left, a win counting 1."]
    entropy: Annotated[float, "The bits of information that it is expected to give."]
    worst: Annotated[int, "The most answers that it can leave."]
    possible: Annotated[bool, "Whether it may be the answer."]


class WordleAdvice(Page):
    """A page of the possible answers, the likeliest first, and the best guesses."""

    words: list[PossibleAnswer]
    suggestions: list[Suggestion]


class WordleReviewRequest(Budgeted, Filtered):
    guesses: Sequence[str] = param(
        Texts(MOST_ROWS), "The words that were played, in order.", default=(), kw_only=False
    )
    answer: str | None = param(Text(), "The answer, if it is not the last guess.", default=None)
    hard: bool = param(Flag(), ABOUT_HARD, default=False)


class ReviewedGuess(Record):
    """One guess of a game."""

    guess: str
    colors: Annotated[str, "G for green, Y for yellow and - for grey."]
    before: Annotated[int, "The possible answers before it."]
    after: Annotated[int, "Those that it left."]
    best_guess: Annotated[str | None, "The adviser's choice; null if it had no words left."]
    skill: Annotated[int, "100 for the best guess, down to 0 for one that costs a whole turn."]
    luck: Annotated[int, "The chance, in per cent, that the colours would have been less kind."]
    legal: Annotated[bool, "Whether hard mode allows it."]


class WordleReview(Result):
    """A game, guess by guess, beside the adviser's own."""

    rows: list[ReviewedGuess]
    bot: Annotated[list[str], "What the adviser would have played for this answer."]
    bot_after: Annotated[list[int], "The possible answers that each of those left."]
    complete: Annotated[bool, "False only if the adviser ran out of its budget."]


@operation(
    WordleRequest,
    WordleAdvice,
    Example("What to play next", {"rows": ["crane:-Y--G"]}),
    Example("In hard mode", {"rows": ["slate:---Y-", "tonic:Y--Y-"], "hard": True}),
    Example("The best openers", {"metric": "entropy", "limit": 0}),
)
def wordle(request: WordleRequest, index: Index) -> WordleAdvice:
    """Advise on a Wordle in progress: the possible answers, and the best guesses.

    Every word of the lexicon may be the answer, but familiar words that are not plurals are far
    likelier. The game's own coloured squares may be pasted as a row's colours.
    """
    from wordrack.operations.wordle_advice import advise  # Spares other commands its imports.

    return advise(request, index)


@operation(
    WordleReviewRequest,
    WordleReview,
    Example("A game that was won", {"guesses": ["crane", "moist", "guano"]}),
    Example("Watch the adviser play", {"answer": "snafu", "hard": True}),
)
def wordle_review(request: WordleReviewRequest, index: Index) -> WordleReview:
    """Review a game of Wordle: each guess's skill and luck, and the adviser's own game."""
    from wordrack.operations.wordle_advice import review

    return review(request, index)
