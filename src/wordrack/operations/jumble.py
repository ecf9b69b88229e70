"""The `jumble` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.lexicon.selection import page_of
from wordrack.operations.kinds import Texts, refusal
from wordrack.operations.listing import Found, Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, Paged
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Word, note, result_fields, word_fields
from wordrack.puzzles.jumble.clue import read_clue
from wordrack.puzzles.racks import Rack

MOST_CLUES = 12
# A clue with blanks can have tens of thousands of solutions, and each one listed is a step.
SOLUTIONS_LISTED = {"quick": 100, "normal": 1000, "unlimited": None}


class JumbleRequest(Budgeted, Paged):
    clues: Sequence[str] = param(
        Texts(MOST_CLUES),
        "The scrambled words, each as LETTERS[=WORD][:1,3].",
        default=(),
        kw_only=False,
    )


class JumbleClue(Record):
    """A clue and its solutions, the likeliest first."""

    letters: str
    words: list[Word]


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
        return any(clue.words for clue in self.clues)


@operation(
    JumbleRequest,
    JumbleSolution,
    Example("Unscramble the clues", {"clues": ["purep", "gynta", "dizcoa", "sicafo"]}),
    Example("With circles, and one word supplied", {"clues": ["dmyud:3,4,5", "ztyiz=tizzy:1,2"]}),
)
def jumble(request: JumbleRequest, index: Index) -> JumbleSolution:
    """Unscramble the words of a newspaper Jumble.

    In a clue, =WORD supplies its solution, and the numbers are the circled places of the solved
    word. A ? stands for a letter that you can't read.
    """
    lexicon = index.lexicon(request.lexicon)
    if not request.clues:
        raise refusal("clues", "is empty; give at least one scrambled word")
    clues = [read_clue(typed, lexicon.alphabet) for typed in request.clues]

    solved, notes, hidden, complete = [], [], 0, True
    for clue in clues:
        if clue.solution:
            entry = lexicon.find(clue.solution)
            entries = [entry or Entry(clue.solution)]
            if not entry:
                text = f"{clue.solution} is not in the lexicon, but is taken as given."
                notes.append(note("unknown-word", text))
        else:
            found = Found(Rack(clue.letters).anagrams(lexicon), request)
            entries = page_of([found.words], limit=SOLUTIONS_LISTED[request.effort])
            hidden += found.hidden
            if not entries:
                hint = "" if len(clue.letters) < 10 else " If it is several clues, give them apart."
                notes.append(note("unsolved-clue", f"No word was found for {clue.letters}.{hint}"))
            if len(entries) < found.total:
                complete = False
                text = f"{clue.letters} has {found.total:,} solutions; the likeliest are listed."
                notes.append(note("cut-short", text, found.total))
        words = [Word(**word_fields(entry)) for entry in entries]
        solved.append(JumbleClue(letters=clue.letters, words=words))
    notes += [*hidden_notes(hidden), note("no-shape", "Only the clue words are solved.")]
    return JumbleSolution(
        clues=solved, answers=[], total=0, complete=complete, **result_fields(lexicon, notes)
    )
