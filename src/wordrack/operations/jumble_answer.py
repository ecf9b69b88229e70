"""Answers the last step of a `jumble` request: from the circles to the final answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordrack.errors import WordrackError, counted
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Lexicon
from wordrack.operations.parameters import pattern_in
from wordrack.operations.phrase_rules import Crossing, cut_short, vocabulary_for
from wordrack.operations.results import Note, note
from wordrack.puzzles.budget import STEPS, Budget
from wordrack.puzzles.jumble.answer import Solutions, Solved, final_answers
from wordrack.puzzles.jumble.clue import Clue
from wordrack.puzzles.phrases.shape import read_shape, squares_in
from wordrack.puzzles.phrases.shaped import Phrase

if TYPE_CHECKING:
    from wordrack.operations.jumble import JumbleRequest


class Outcome(NamedTuple):
    """The ranked answers, and what there is to say of them."""

    answers: list[tuple[Phrase, Solutions]]
    complete: bool
    notes: list[Note]


class LastStep:
    """Making one checks the shape against the circles, before any search."""

    def __init__(
        self, request: JumbleRequest, lexicon: Lexicon, clues: Sequence[Clue], extra: str
    ) -> None:
        self._request, self._lexicon, self._clues, self._extra = request, lexicon, clues, extra
        self._shape = read_shape(request.shape or "", lexicon.alphabet)
        self._crossing = Crossing(
            pattern_in(request.pattern, lexicon.alphabet), self._shape, lexicon
        )
        self._circles = len(extra) + sum(len(clue.circles) for clue in clues)
        squares = counted(squares_in(self._shape), "square")
        self._counts = f"The shape has {squares}, but there {_are(self._circles)}"
        if self._circles > squares_in(self._shape):
            raise WordrackError("contradiction", f"{self._counts}; check both.", "shape")

    def solve(self, solutions: Sequence[Sequence[Entry]]) -> Outcome:
        """The final answers, given each clue's solutions."""
        if self._circles < squares_in(self._shape):
            text = f"{self._counts}, so the final answer must wait."
            return Outcome([], True, [note("too-few-circles", text, self._circles)])
        vocabulary = vocabulary_for(self._request, self._lexicon)
        solved = [
            Solved([vocabulary.judge.term(entry) for entry in entries], clue.circles)
            for clue, entries in zip(self._clues, solutions, strict=True)
        ]
        budget, crossing = Budget(STEPS[self._request.effort]), self._crossing
        found = final_answers(
            solved, self._extra, self._shape, crossing.squares, vocabulary, budget
        )
        answers = [each for each in found if crossing.admits(term.word for term in each[0].terms)]
        return Outcome(answers, budget.complete, cut_short(budget.complete, len(answers)))


def _are(circles: int) -> str:
    return f"{'is' if circles == 1 else 'are'} {counted(circles, 'circled letter')}"
