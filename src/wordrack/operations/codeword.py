"""The `codeword` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.language.grid_spelling import for_grids
from wordrack.lexicon.index import Index
from wordrack.operations.deciphering import Deciphered, deciphered_fields
from wordrack.operations.kinds import NumberRows, Words
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Budgeted, InLexicon
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.puzzles.ciphers.codeword import Codeword
from wordrack.puzzles.ciphers.cracking import crack
from wordrack.puzzles.ciphers.known import read_known
from wordrack.search.budget import STEPS, Budget


class CodewordRequest(Budgeted, InLexicon):
    grid: Sequence[str] = param(
        NumberRows(),
        "The rows: numbers with spaces or commas between, and 0 or # for a block.",
        kw_only=False,
    )
    known: Sequence[str] = param(Words(), "Letters that you have, such as 5=e.", default=())


class CodewordSolution(Record):
    """One way to fill a codeword."""

    key: Annotated[dict[str, str], "The letter of each number."]
    grid: Annotated[list[str], "The rows in letters, with # for a block."]


class CrackedCodeword(Deciphered):
    """A codeword's likeliest solution, and then any that are nearly as likely."""

    solutions: list[CodewordSolution]


@operation(
    CodewordRequest,
    CrackedCodeword,
    Example(
        "A small grid, with three letters given",
        {
            "grid": ["1 2 3 4 5", "6 0 7 0 8", "9 10 11 3 12", "2 0 13 0 14", "15 3 16 13 4"],
            "known": ["1=c", "5=p", "16=x"],
        },
    ),
    Example("One word of a grid", {"grid": ["7 3 3 9 9 5 5 12 5 1"]}),
)
def codeword(request: CodewordRequest, index: Index) -> CrackedCodeword:
    """Solve a codeword, the crossword that has a number for each letter and no clues.

    Its answers may be names and phrases, and a few may be missing from the word list.
    """
    listed = index.lexicon(request.lexicon)
    puzzle, lexicon = Codeword(request.grid, listed.alphabet), for_grids(listed, request.known)
    if len(puzzle.cipher.symbols) > len(lexicon.alphabet.letters):  # So Ä has a number of its own.
        lexicon = listed
    known = read_known(request.known, puzzle.cipher.symbols, lexicon.alphabet)
    budget = Budget(STEPS[request.effort])
    cracked = crack(puzzle.cipher, known, lexicon, budget)
    return CrackedCodeword(
        solutions=[CodewordSolution(key=key, grid=puzzle.deciphered(key)) for key in cracked.keys],
        **deciphered_fields(cracked, known, budget, lexicon),
    )
