"""Answers the Wordle operations' requests."""

from collections.abc import Sequence
from itertools import islice

from wordrack.errors import WordrackError, counted, series
from wordrack.lexicon.alphabet import normalized
from wordrack.lexicon.index import Index
from wordrack.lexicon.manifest import ANSWERS_FILE, GUESSES_FILE
from wordrack.lexicon.planes import members
from wordrack.lexicon.selection import inoffensive_sieve, usage_sieve
from wordrack.operations.kinds import refusal
from wordrack.operations.listing import hidden_notes
from wordrack.operations.parameters import Filtered, some_tiles_in, tiles_in, words_in
from wordrack.operations.results import Note, note, result_fields, word_fields
from wordrack.operations.wordle import (
    PossibleAnswer,
    ReviewedGuess,
    Suggestion,
    WordleAdvice,
    WordleRequest,
    WordleReview,
    WordleReviewRequest,
)
from wordrack.puzzles.budget import STEPS, Budget
from wordrack.puzzles.wordle.clashes import check_rows
from wordrack.puzzles.wordle.feedback import GREEN, LONGEST, SHORTEST, USUAL, Row, colors, read_row
from wordrack.puzzles.wordle.field import UNIT
from wordrack.puzzles.wordle.game import Game, Lists, game_of
from wordrack.puzzles.wordle.position import Position, Rules
from wordrack.puzzles.wordle.review import Reviewer

CUT_SHORT = "There was no time to try every guess, so these are the best of the promising ones."


def rules_for(
    request: Filtered,
    index: Index,
    length: int,
    *,
    hard: bool,
    refused: Sequence[str] = (),
    offensive: bool = False,
) -> Rules:
    """The answers and guesses that a request allows."""
    own = (index.lexicons.get(name) for name in (ANSWERS_FILE, GUESSES_FILE))
    game = game_of(Lists(index.lexicon(request.lexicon), *own), length)
    kept = game.marked(usage_sieve("obscure", request.dialect)) & ~game.plane(list(refused))
    answers = kept & game.answers & game.marked(usage_sieve(request.level, "any"))
    return Rules(
        game, answers, kept if offensive else kept & game.marked(inoffensive_sieve()), hard
    )


def advise(request: WordleRequest, index: Index) -> WordleAdvice:
    """The result of `wordle`."""
    lexicon = index.lexicon(request.lexicon)
    rows = [read_row(typed, lexicon.alphabet) for typed in request.rows]
    length = length_of([row.word for row in rows], request.length, "rows")
    refused = words_in(request.exclude, "exclude", lexicon.alphabet)
    rules = rules_for(
        request, index, length, hard=request.hard, refused=refused, offensive=request.offensive
    )
    game = rules.game
    check_rows(
        rows, lexicon.alphabet.letters, lambda each: game.weigh(Position(rules, each).possible)
    )

    position = Position(rules, rows)
    solved = any(set(row.colors) == {GREEN} for row in rows)
    budget = Budget(STEPS[request.effort])
    advice = position.advise(request.metric, budget) if request.suggest and not solved else []
    shown, whole = position.possible & rules.guesses, game.weigh(position.possible)
    page = list(islice(members(shown), min(request.offset, len(game.words)), None))[: request.limit]

    notes = _unknown([row.word for row in rows], game)
    notes += [note("solved", f"Solved in {counted(len(rows), 'turn')}.", len(rows))] * solved
    notes += [note("no-answers", f"No answer has {length} letters.")] * (not rules.answers)
    notes += [note("cut-short", CUT_SHORT)] * (not budget.complete)
    notes += hidden_notes(position.possible.bit_count() - shown.bit_count())
    return WordleAdvice(
        words=[
            PossibleAnswer(**word_fields(game.entries[n]), chance=round(game.weights[n] / whole, 4))
            for n in page
        ],
        suggestions=[
            Suggestion(
                word=game.words[guess],
                turns=round(figures.turns / UNIT, 4),
                remaining=round(figures.remaining / UNIT, 4),
                entropy=round(figures.entropy / UNIT, 4),
                worst=figures.worst,
                possible=possible,
            )
            for guess, figures, possible in advice[: request.suggest]
            if possible or figures.worst < position.possible.bit_count()  # Else it tells nothing.
        ],
        total=shown.bit_count(),
        complete=budget.complete,
        **result_fields(lexicon, notes),
    )


def review(request: WordleReviewRequest, index: Index) -> WordleReview:
    """The result of `wordle-review`."""
    lexicon = index.lexicon(request.lexicon)
    if any(normalized(typed).partition(":")[2] for typed in request.guesses):
        raise refusal("guesses", "take no colours; give only the words, and the answer")
    guesses = [some_tiles_in(typed, "guesses", lexicon.alphabet) for typed in request.guesses]
    answer = tiles_in(request.answer, "answer", lexicon.alphabet) or "".join(guesses[-1:])
    if not answer:
        raise refusal("answer", "is missing; give it, or the guesses that led to it")
    length_of(guesses, None, "guesses")
    rules = rules_for(
        request, index, length_of([*guesses, answer], None, "answer"), hard=request.hard
    )
    if answer in guesses[:-1]:
        fault = f"go on after {answer}, the answer; end them there"
        raise refusal("guesses", fault, "contradiction")

    reviewer = Reviewer(rules, answer, request.effort)
    rows = [ReviewedGuess(**turn._asdict()) for turn in reviewer.turns(guesses)]
    bot = reviewer.bot()
    played = [Row(guess, colors(guess, answer)) for guess in bot]
    left = (Position(rules, played[: n + 1]).possible.bit_count() for n in range(len(bot)))
    notes = _unknown([guess for guess in guesses if guess != answer], rules.game)
    if reviewer.is_stranger:
        text = f"{answer} is not among the adviser's answers, so it could not have aimed for it."
        notes.append(note("unknown-answer", text))
    return WordleReview(
        rows=rows,
        bot=bot,
        bot_after=[count + reviewer.is_stranger for count in left],
        complete=reviewer.complete,
        **result_fields(lexicon, notes),
    )


def length_of(words: Sequence[str], asked: int | None, name: str) -> int:
    """The one length that some words have."""
    length = asked or (len(words[0]) if words else USUAL)
    for word in words:
        if len(word) != length or not SHORTEST <= length <= LONGEST:
            wanted = f"{length}" if SHORTEST <= length <= LONGEST else f"{SHORTEST} to {LONGEST}"
            detail = f'"{word}" has {counted(len(word), "letter")}; every word needs {wanted}.'
            raise WordrackError("bad-input", detail, name)
    return length


def _unknown(words: Sequence[str], game: Game) -> list[Note]:
    strangers = list(dict.fromkeys(word for word in words if word not in game.numbers))
    if not strangers:
        return []
    text = f"The word list lacks {series(strangers, 'and')}, taken here as given."
    return [note("unknown-word", text, len(strangers))]
