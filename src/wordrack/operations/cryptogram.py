"""The `cryptogram` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.deciphering import Deciphered, deciphered_fields
from wordrack.operations.kinds import Passage, Words
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, InLexicon
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import note
from wordrack.puzzles.ciphers.cryptogram import crack_text
from wordrack.search.budget import STEPS, Budget


class CryptogramRequest(Budgeted, InLexicon):
    text: str = param(
        Passage(), "The puzzle as printed, with its spaces and punctuation.", kw_only=False
    )
    known: Sequence[str] = param(
        Words(), "Letters that you have: x=t if the puzzle's x stands for t.", default=()
    )


class CryptogramSolution(Record):
    """One way to read a cryptogram."""

    key: Annotated[dict[str, str], "The letter that each of the puzzle's letters stands for."]
    text: Annotated[str, "The plain text, with the case and punctuation that were typed."]


class CrackedCryptogram(Deciphered):
    """A cryptogram's likeliest solution, and then any that are nearly as likely."""

    solutions: list[CryptogramSolution]


@operation(
    CryptogramRequest,
    CrackedCryptogram,
    Example("A saying", {"text": "Mvevi kfg luu fmgro glnliild dszg blf xzm wl glwzb."}),
    Example("With a letter given", {"text": "Zoo gszg torggvih rh mlg tlow.", "known": ["t=g"]}),
)
def cryptogram(request: CryptogramRequest, index: Index) -> CrackedCryptogram:
    """Solve a cryptogram, a text in which each letter stands for another.

    It may hold names, and end with its author after a dash.
    """
    lexicon = index.lexicon(request.lexicon)
    budget = Budget(STEPS[request.effort])
    puzzle, known, cracked = crack_text(request.text, request.known, lexicon, budget)
    solutions = [CryptogramSolution(key=key, text=puzzle.deciphered(key)) for key in cracked.keys]
    fields = deciphered_fields(cracked, known, budget, lexicon)
    if puzzle.is_in_fives:
        fields["notes"].insert(0, note("groups-of-five", Message("cryptogram-in-fives")))
    return CrackedCryptogram(solutions=solutions, **fields)
