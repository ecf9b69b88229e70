"""The `wordle` operation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from wordrack.lexicon.entry import GRADES
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.kinds import LONGEST_LIST, Choice, ColouredGuesses, Flag, Whole, Words
from wordrack.operations.listing import Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, Filtered, Grade, Paged, words_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note, result_fields, word_fields
from wordrack.puzzles.wordle.boards.rows import MOST_BOARDS, SPARE_TURNS, Board, read_boards
from wordrack.puzzles.wordle.game import Lists
from wordrack.puzzles.wordle.outlook import Answers, Outlook
from wordrack.puzzles.wordle.rules import Rules, length_of, lists_in, rules_for
from wordrack.search.budget import STEPS, Budget

MOST_ROWS = 20
ABOUT_HARD = "Hard mode: greens stay in place, and revealed letters are used again."


class GameRequest(Budgeted, Filtered):
    """What advice and a review share: the rules of the game."""

    hard: bool = param(Flag(), ABOUT_HARD, default=False)
    strict: bool = param(
        Flag(), "Every guess must fit the colours: greys are out, and yellows move.", default=False
    )
    guess_level: Grade = param(
        Choice(*GRADES), "The rarest grade of word to suggest.", default="obscure"
    )
    exclude: Sequence[str] = param(Words(), "Words that the game refused.", default=())
    boards: int | None = param(
        Whole(1, MOST_BOARDS),
        "How many boards are played at once, as Quordle has 4: as many as are given, or else 1.",
        default=None,
    )
    turns: int | None = param(
        Whole(1, MOST_ROWS),
        "The guesses allowed: by default, 5 more than the boards.",
        default=None,
    )

    def rules(self, lists: Lists, length: int, boards: int) -> Rules:
        """The rules, before any word is refused."""
        rules = rules_for(lists, length, self.word_filter, self.guess_level)
        turns = self.turns or boards + SPARE_TURNS
        rules = rules._replace(hard=self.hard, strict=self.strict, turns=turns)
        return rules._replace(likeliest_only=rules.game.is_vast and self.effort != "unlimited")


class WordleRequest(GameRequest, Paged):
    rows: Sequence[str] = param(
        ColouredGuesses(MOST_ROWS),
        "The guesses so far, each as WORD:COLORS, with G for green, Y for yellow and - for grey."
        " Several boards' colours have / between them, and a solved board has none.",
        default=(),
        kw_only=False,
    )
    length: int | None = param(
        Whole(4, 8), "The word's length: the rows', or else 5.", default=None
    )
    metric: Literal["turns", "remaining", "entropy", "worst"] = param(
        Choice("turns", "remaining", "entropy", "worst"),
        "What to rank guesses by.",
        default="turns",
    )
    suggest: int = param(
        Whole(0, LONGEST_LIST, excess="too-large"), "How many guesses to suggest.", default=10
    )


class PossibleAnswer(Word, flat=True):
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
    cost: Annotated[
        float | None,
        "What the metric `turns` ranks by: `turns`, plus 30 times `risk`, plus a little for a word "
        "that few know. Null under another metric.",
    ]
    risk: Annotated[float | None, "The chance of then losing; null if it was not played out."]


class WordleBoard(Record):
    """One board's possible answers."""

    total: Annotated[int, "How many there are, hidden ones apart."]
    words: Annotated[list[PossibleAnswer], "A page of them, the likeliest first."]
    solved: bool


class WordleAdvice(Page):
    """A page of the possible answers on any unsolved board, the likeliest first, and guesses."""

    words: list[PossibleAnswer]
    suggestions: list[Suggestion]
    boards: list[WordleBoard]


@operation(
    WordleRequest,
    WordleAdvice,
    Example("What to play next", {"rows": ["crane:-Y--G"]}),
    Example("In hard mode", {"rows": ["slate:---Y-", "tonic:Y--Y-"], "hard": True}),
    Example("Quordle", {"rows": ["crane:-Y--G/--G--/G----/--Y--"]}),
    Example("The best openers", {"metric": "entropy", "limit": 0}),
    takes_wordle_lists=True,
)
def wordle(request: WordleRequest, index: Index) -> WordleAdvice:
    """Advise on a Wordle in progress: the possible answers, and the best guesses.

    Every word of the lexicon may be the answer, but familiar words that are not plurals are far
    likelier. The game's own coloured squares may be pasted as a row's colours. It also plays
    several boards at once, as in Dordle, Quordle and Octordle.
    """
    lists = lists_in(index, request.lexicon)
    alphabet = lists.alphabet
    played, boards = read_boards(request.rows, request.boards, alphabet)
    length = length_of(played, request.length, "rows")
    refused = words_in(request.exclude, "exclude", alphabet)
    rules = request.rules(lists, length, len(boards)).without(refused)

    outlook, budget = Outlook(rules, boards), Budget(STEPS[request.effort])
    answers = outlook.answers
    guesses = outlook.guesses(request.suggest, request.metric, budget)
    notes = unknown_word_notes(rules.game.lacking(played))
    if outlook.is_solved:
        notes.append(note("solved", Message("solved", turns=len(played)), len(played)))
    if len(boards) > 1:
        notes += _board_notes(boards, outlook, rules.turns - len(played))
    if not rules.answers:
        notes.append(note("no-answers", Message("no-answer-of-length", length=length)))
    if answers.total and request.suggest and not guesses and not outlook.is_solved:
        notes.append(note("no-guess", Message("no-helpful-guess", grade=request.guess_level)))
    if not budget.complete:
        notes.append(note("cut-short", Message("guesses-cut-short")))
    pages = {
        each: possible_answers(each, request.offset, request.limit)
        for each in {answers, *outlook.by_board}
    }
    return WordleAdvice(
        words=pages[answers],
        suggestions=[Suggestion(**guess._asdict()) for guess in guesses],
        boards=[
            WordleBoard(total=each.total, words=list(pages[each]), solved=board.is_solved)
            for each, board in zip(outlook.by_board, boards, strict=True)
        ],
        total=answers.total,
        complete=budget.complete,
        **result_fields(lists.lexicon, notes + hidden_notes(answers.hidden)),
    )


def possible_answers(answers: Answers, offset: int, limit: int | None) -> list[PossibleAnswer]:
    """A page of some answers."""
    page = answers.page(offset, limit)
    return [PossibleAnswer(**word_fields(entry), chance=chance) for entry, chance in page]


def _board_notes(boards: list[Board], outlook: Outlook, turns_left: int) -> Iterator[Note]:
    unsolved = 0
    for number, (board, answers) in enumerate(zip(boards, outlook.by_board, strict=True), 1):
        unsolved += not board.is_solved
        if board.is_solved and not board.is_won:
            said = Message("board-taken-as-solved", board=number, row=len(board.rows) + 1)
            yield note("taken-as-solved", said)
        elif board.rows and not (board.is_solved or answers.total or answers.hidden):
            yield note("no-fit", Message("board-fits-no-word", board=number))
    if unsolved > max(0, turns_left):
        said = Message("too-few-turns", boards=unsolved, turns=max(0, turns_left))
        yield note("out-of-turns", said)


def unknown_word_notes(words: Sequence[str]) -> list[Note]:
    """The note on guesses that the word list lacks, if there are any."""
    if not words:
        return []
    return [note("unknown-word", Message("guesses-taken-as-given", words=words), len(words))]
