"""The `grid` operation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from wordrack.language.grid_spelling import for_grids
from wordrack.lexicon.index import Index
from wordrack.messages import Message, first_few
from wordrack.operations.crossword import CluePart, working_fields
from wordrack.operations.kinds import ClueLines, Flag, Rows
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, InLexicon
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Result, note, result_fields
from wordrack.puzzles.crossword.solving.printed import Numbering, read_clues
from wordrack.puzzles.crossword.solving.questions import questions_of
from wordrack.puzzles.crossword.solving.solution import Guess, Solution
from wordrack.puzzles.crossword.solving.solver import Solving
from wordrack.puzzles.crossword.wordplay.notation import Device
from wordrack.search.budget import STEPS
from wordrack.search.grid import BLOCK, EMPTY, Way, read_grid, slot_name

MOST_NAMED = 6  # Slots, in a note.


class GridRequest(Budgeted, InLexicon):
    grid: Sequence[str] = param(
        Rows(),
        "The rows: # is a block, . an empty square, and a letter is one that you have entered.",
        kw_only=False,
    )
    across: Sequence[str] = param(
        ClueLines(), "The across clues as printed, each after its number: 1. Feline", default=()
    )
    down: Sequence[str] = param(ClueLines(), "The down clues, in the same way.", default=())
    cryptic: bool = param(Flag(), "Read the clues as cryptic ones.", default=False)


class GridGuess(Record):
    """What a slot's answer may be."""

    word: Annotated[str, "The tiles: lower case, with accents folded."]
    spellings: Annotated[list[str], "Written forms, likeliest first; empty if `word` is the one."]
    chance: Annotated[float, "The probability that every letter of it is right."]


class GridEntry(GridGuess):
    """A slot, and its answer in the filled grid."""

    number: Annotated[int, "As the clues have it, which for a corner is the paper's number."]
    way: Way
    clue: Annotated[str | None, "Without its number; null if none was given."]
    known: Annotated[bool, "False if it is no word or phrase, but only the likeliest letters."]
    meaning: Annotated[str | None, "Its sense that fits the clue best, if there are both."]
    wordplay: Annotated[str | None, "How a cryptic clue spells it, if that is likely right."]
    definition: Annotated[str | None, "The words of a cryptic clue that define it, if known."]
    devices: Annotated[list[Device], "Those that `wordplay` uses, the outermost first."]
    parts: Annotated[
        list[CluePart], "The clue less its lengths, in order; empty if `definition` is null."
    ]
    others: Annotated[list[GridGuess], "The runners-up, the likeliest first."]


class SolvedGrid(Result):
    """A grid with every square filled, and how far each can be trusted."""

    grid: Annotated[list[str], "The rows, with the likeliest letter in each square."]
    sure: Annotated[list[list[int]], "For each square, its chance in per cent; 0 for a block."]
    entries: Annotated[list[GridEntry], "Every slot: across, and then down."]
    doubted: Annotated[
        list[tuple[int, int]],
        "The row and column, from 1, of each entered letter that seems wrong.",
    ]
    complete: Annotated[bool, "False if the steps ran out, so that more effort may do better."]


@operation(
    GridRequest,
    SolvedGrid,
    Example(
        "A small grid",
        {
            "grid": ["...", ".#.", "..."],
            "across": ["1. Feline", "3. Female sheep"],
            "down": ["1. Billiards stick", "2. Necktie"],
        },
    ),
)
def grid(request: GridRequest, index: Index) -> SolvedGrid:
    """Solve a crossword, or a corner of one, from its clues and crossings together.

    It says how sure it is of each square, and which of your own letters it doubts.
    """
    lexicon = for_grids(index.lexicon(request.lexicon), request.grid)
    typed = read_grid(request.grid, lexicon.alphabet)
    numbering = Numbering(typed, read_clues({"across": request.across, "down": request.down}))
    questions = questions_of(typed, numbering)
    solving = Solving(typed, questions, request.cryptic, lexicon, STEPS[request.effort])
    solving.solve()
    solution = Solution(solving)
    filled, complete = solution.grid, solving.budget.complete

    entries = [
        GridEntry(
            **_guess_fields(solved.guess),
            number=numbering.numbers[at],
            way=slot.way,
            clue=(numbering.clues[at].text or None) if at in numbering.clues else None,
            known=solved.is_known,
            meaning=solved.meaning,
            **working_fields(solved.working),
            others=[GridGuess(**_guess_fields(each)) for each in solved.others],
        )
        for at, (slot, solved) in enumerate(zip(typed.slots, solution.slots(), strict=True))
    ]
    percents = [max(1, int(100 * each)) if each else 0 for each in solution.sure]
    return SolvedGrid(
        grid=filled.rows,
        sure=[percents[at : at + typed.width] for at in range(0, len(percents), typed.width)],
        entries=entries,
        doubted=[
            typed.position(square)
            for square, letter in enumerate(typed.squares)
            if letter not in (BLOCK, EMPTY, filled.squares[square])
        ],
        complete=complete,
        **result_fields(lexicon, list(_notes(solving, entries))),
    )


def _guess_fields(guess: Guess) -> dict[str, Any]:
    spellings = [] if guess.forms == (guess.tiles,) else list(guess.forms)
    return {"word": guess.tiles, "spellings": spellings, "chance": int(100 * guess.chance) / 100}


def _notes(solving: Solving, entries: list[GridEntry]) -> Iterator[Note]:
    if not solving.budget.complete:
        yield note("cut-short", Message("grid-cut-short"))
    asked = solving.questions
    unclued = [entries[each.slots[0]] for each in asked if not each.clue]
    if bare := [slot_name(each.number, each.way) for each in unclued]:
        said = Message("slots-have-no-clue", slots=first_few(bare, MOST_NAMED), count=len(bare))
        yield note("no-clue", said, len(bare))
    clued = [each.answers.evidence for each in solving.opinions]
    if len(bare) < len(asked) and not any(each.has_meanings or each.own.answers for each in clued):
        yield note("clue-unread", Message("grid-has-no-meanings"))
