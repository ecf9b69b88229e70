"""The `jumble` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index, Lexicon
from wordrack.lexicon.selection import page_of
from wordrack.operations.kinds import Text, Texts, refusal
from wordrack.operations.listing import Found, Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import ABOUT_PATTERNS, Budgeted, Paged, tiles_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, listed, note, result_fields
from wordrack.puzzles.jumble.clue import Clue, read_clue
from wordrack.puzzles.racks import Rack

MOST_CLUES = 12
NEAR_WORDS = 8
# A clue with blanks can have tens of thousands of solutions, and each one listed is a step.
SOLUTIONS_LISTED = {"quick": 100, "normal": 1000, "unlimited": None}


class JumbleRequest(Budgeted, Paged):
    clues: Sequence[str] = param(
        Texts(MOST_CLUES),
        "The scrambled words, each as LETTERS[=WORD][:1,3].",
        default=(),
        kw_only=False,
    )
    shape: str | None = param(
        Text(),
        'The answer as printed: lengths, printed words, and quotes round a pun, as in "4" (and) 3.',
        default=None,
    )
    extra: str | None = param(
        Text(), "More circled letters, with ? for one that you don't know.", default=None
    )
    pattern: str | None = param(
        Text(), f"What the answer's letters must fit, in order: {ABOUT_PATTERNS}", default=None
    )


class JumbleClue(Record):
    """A clue and its solutions, the likeliest first."""

    letters: str
    words: list[Word]
    near: Annotated[list[Word], "With no solution: words one letter off, in case of a slip."]


class JumbleAnswer(Record):
    """A candidate for the final answer."""

    phrase: Annotated[str, "Its pieces in order, joined by single spaces."]
    solutions: Annotated[list[str | None], "The word taken for each clue; null if unsolved."]
    invented: Annotated[bool, "Whether a piece is not a word."]


class JumbleSolution(Page):
    """A Jumble's clue words, and a page of final answers."""

    clues: list[JumbleClue]
    answers: list[JumbleAnswer]

    def __bool__(self) -> bool:
        return self.total > 0 or any(clue.words for clue in self.clues)


@operation(
    JumbleRequest,
    JumbleSolution,
    Example("Unscramble the clues", {"clues": ["purep", "gynta", "dizcoa", "sicafo"]}),
    Example(
        "The whole puzzle",
        {
            "clues": ["dmyud:3,4,5", "ztyiz:1,2", "utlaca:1,4,5", "ryeonr:1,3,6"],
            "shape": "3 2 (and) 3 3",
        },
    ),
    Example("Only the last step, with a pun", {"extra": "rearrdyeh", "shape": '"4" 5'}),
)
def jumble(request: JumbleRequest, index: Index) -> JumbleSolution:
    """Solve a newspaper Jumble: its clue words, and its final answer.

    In a clue, =WORD supplies its solution, and the numbers are the circled places of the solved
    word. A ? stands for a letter that you can't read.
    """
    lexicon = index.lexicon(request.lexicon)
    clues = [read_clue(typed, lexicon.alphabet) for typed in request.clues]
    extra = tiles_in(request.extra, "extra", lexicon.alphabet, blanks=True)
    if not clues and not extra:
        raise refusal("clues", "is empty; give a scrambled word, or the circled letters as extra")
    last_step = None
    if (request.shape or "").strip():
        from wordrack.operations.jumble_answer import LastStep  # Spares other commands its imports.

        last_step = LastStep(request, lexicon, clues, extra)

    solutions, complete, notes = _solve_clues(clues, request, lexicon)
    if last_step:
        answers, searched, remarks = last_step.solve(solutions)
    else:
        answers, searched = [], True
        remarks = [note("no-shape", "For the final answer, give the circles and the shape.")]
    return JumbleSolution(
        clues=[
            JumbleClue(
                letters=clue.letters,
                words=listed(entries),
                near=[] if entries else _near(clue, request, lexicon),
            )
            for clue, entries in zip(clues, solutions, strict=True)
        ],
        answers=[
            JumbleAnswer(
                phrase=phrase.text,
                solutions=list(taken),
                invented=any(term.invented for term in phrase.terms),
            )
            for phrase, taken in answers[request.offset :][: request.limit]
        ],
        total=len(answers),
        complete=complete and searched,
        **result_fields(lexicon, notes + remarks),
    )


def _solve_clues(
    clues: list[Clue], request: JumbleRequest, lexicon: Lexicon
) -> tuple[list[list[Entry]], bool, list[Note]]:
    """Each clue's solutions, whether those are all of them, and the notes."""
    solutions, notes, hidden, complete = [], [], 0, True
    for clue in clues:
        if clue.solution:
            entry = lexicon.find(clue.solution)
            solutions.append([entry or Entry(clue.solution)])
            if not entry:
                text = f"{clue.solution} is not in the lexicon, but is taken as given."
                notes.append(note("unknown-word", text))
            continue
        found = Found(Rack(clue.letters).anagrams(lexicon), request)
        solutions.append(list(page_of([found.words], limit=SOLUTIONS_LISTED[request.effort])))
        hidden += found.hidden
        if not found.total:
            hint = "" if len(clue.letters) < 10 else " If it is several clues, give them apart."
            notes.append(note("unsolved-clue", f"No word was found for {clue.letters}.{hint}"))
        elif len(solutions[-1]) < found.total:
            complete = False
            text = f"{clue.letters} has {found.total:,} solutions; the likeliest are listed."
            notes.append(note("cut-short", text, found.total))
    return solutions, complete, notes + hidden_notes(hidden)


def _near(clue: Clue, request: JumbleRequest, lexicon: Lexicon) -> list[Word]:
    near = Found(Rack(clue.letters).one_off(lexicon), request).words
    return listed(page_of([near], limit=NEAR_WORDS))
