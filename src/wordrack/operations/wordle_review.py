"""The `wordle-review` operation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Annotated

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.index import Index
from wordrack.lexicon.selection import WordFilter
from wordrack.messages import Message
from wordrack.operations.kinds import Flag, Texts, WordOrWords
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import some_tiles_in, tiles_in, words_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Result, note, result_fields
from wordrack.operations.wordle import (
    MOST_ROWS,
    GameRequest,
    WordleBoard,
    possible_answers,
    unknown_word_notes,
)
from wordrack.puzzles.wordle.boards.rows import MOST_BOARDS, board_of
from wordrack.puzzles.wordle.feedback import SHORTEST
from wordrack.puzzles.wordle.outlook import Outlook
from wordrack.puzzles.wordle.review import Reviewer
from wordrack.puzzles.wordle.rules import length_of, lists_in

WORDS_A_BOARD = 10


class WordleReviewRequest(GameRequest):
    guesses: Sequence[str] = param(
        Texts(MOST_ROWS), "The words that were played, in order.", default=(), kw_only=False
    )
    answer: str | Sequence[str] | None = param(
        WordOrWords(),
        "The answer, if it is not the last guess; or that of each board.",
        default=None,
    )
    offensive: bool = param(Flag(), "Let the adviser play slurs and obscenities.", default=False)

    @property
    def word_filter(self) -> WordFilter:
        """The words that the request lets through."""
        return WordFilter(self.level, self.dialect, self.offensive)


class ReviewedGuess(Record):
    """One guess of a game."""

    guess: str
    colors: Annotated[str, "G for green, Y for yellow and - for grey, with / between boards."]
    before: Annotated[int, "The possible answers before it, added up over the boards."]
    after: Annotated[int, "Those that it left."]
    best_guess: Annotated[str | None, "The adviser's choice; null if it had no words left."]
    skill: Annotated[int, "100 for the best guess, down to 0 for one that costs a whole turn."]
    luck: Annotated[int, "The chance, in per cent, that the colours would have been less kind."]
    legal: Annotated[bool, "Whether hard mode allows it, or with `strict`, that rule."]


class ReviewedBoard(WordleBoard):
    """A board as the guesses left it."""

    answer: str
    turn: Annotated[int | None, "The guess, from 1, that solved it; null if none did."]


class WordleReview(Result):
    """A game, guess by guess, beside the adviser's own."""

    rows: list[ReviewedGuess]
    bot: Annotated[list[str], "What the adviser would have played for this answer."]
    bot_after: Annotated[list[int], "The possible answers that each of those left."]
    boards: list[ReviewedBoard]
    complete: Annotated[bool, "False only if the adviser ran out of its budget."]


@operation(
    WordleReviewRequest,
    WordleReview,
    Example("A game that was won", {"guesses": ["crane", "moist", "guano"]}),
    Example("Watch the adviser play", {"answer": "snafu", "hard": True}),
    Example("Dordle", {"guesses": ["crane", "react", "trace"], "answer": "trace,react"}),
    takes_wordle_lists=True,
)
def wordle_review(request: WordleReviewRequest, index: Index) -> WordleReview:
    """Review a game of Wordle: each guess's skill and luck, and the adviser's own game."""
    lists = lists_in(index, request.lexicon)
    alphabet = lists.alphabet
    if any(normalized(text).partition(":")[2] for text in request.guesses):
        raise refusal("guesses", Message("colors-in-a-review"))
    typed = [each for text in request.guesses for each in text.strip(", ").split(",")]
    guesses = [some_tiles_in(each, "guesses", alphabet) for each in typed]
    if len(guesses) > MOST_ROWS:
        fault = Message("too-many-words", count=len(guesses), most=MOST_ROWS)
        raise refusal("guesses", fault, "too-large")
    answers = _answers(request, guesses, alphabet)
    length_of(guesses, None, "guesses")
    length = length_of([*guesses, *answers], None, "answer")
    if set(answers) <= set(guesses[:-1]):
        last = max(answers, key=guesses.index)
        raise refusal("guesses", Message("guesses-after-the-answer", answer=last), "contradiction")

    rules = request.rules(lists, length, len(answers))
    refused = words_in(request.exclude, "exclude", alphabet)
    reviewer = Reviewer(rules, answers, refused, request.effort)
    turns, bot = reviewer.turns(guesses), reviewer.bot()
    outlook = Outlook(rules.without(refused), [board_of(each, guesses) for each in answers])
    notes = unknown_word_notes(
        rules.game.lacking([each for each in guesses if each not in answers])
    )
    for answer in dict.fromkeys(reviewer.unknown_answers):
        notes.append(note("unknown-answer", Message("answer-unknown", answer=answer)))
    if reviewer.is_sampled:
        notes.append(note("cut-short", Message("review-cut-short")))
    return WordleReview(
        rows=[ReviewedGuess(**turn._asdict()) for turn in turns],
        bot=[turn.guess for turn in bot],
        bot_after=[turn.after for turn in bot],
        boards=[
            ReviewedBoard(
                total=left.total,
                words=possible_answers(left, 0, WORDS_A_BOARD),
                solved=answer in guesses,
                answer=answer,
                turn=guesses.index(answer) + 1 if answer in guesses else None,
            )
            for answer, left in zip(answers, outlook.by_board, strict=True)
        ],
        complete=reviewer.complete,
        **result_fields(lists.lexicon, notes),
    )


def _answers(request: WordleReviewRequest, guesses: list[str], alphabet: Alphabet) -> list[str]:
    """One for each board. Spaces part words too, but not the letters of one, as in "c r a n e"."""
    answers: list[str] = []
    for text in re.split("[,/]", normalized(str(request.answer or ""))):
        words = [tiles_in(each, "answer", alphabet) for each in text.split()]
        are_whole = all(len(word) >= SHORTEST for word in words)
        answers += filter(None, words if are_whole else ["".join(words)])
    if len(answers) > MOST_BOARDS:
        fault = Message("too-many-words", count=len(answers), most=MOST_BOARDS)
        raise refusal("answer", fault, "too-large")
    if request.boards not in (None, len(answers) or 1):
        fault = Message("answers-and-boards-differ", count=len(answers), boards=request.boards or 1)
        raise refusal("answer", fault)
    if not (answers or guesses):
        raise refusal("answer", Message("no-answer-to-review"))
    return answers or guesses[-1:]
