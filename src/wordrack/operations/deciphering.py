"""What the results of `codeword` and `cryptogram` share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from wordrack.lexicon.index import Lexicon
from wordrack.messages import Message
from wordrack.operations.listing import cut_short_notes
from wordrack.operations.results import Note, Result, note, result_fields
from wordrack.puzzles.ciphers.cracking import Cracked
from wordrack.search.budget import Budget

POOR_PARTS = 4  # A solution is poor if the lexicon lacks more than one of its words in so many.


class Deciphered(Result):
    """What is known of a cipher's symbols, beside its solutions."""

    unsure: Annotated[list[str], "The symbols on which the solutions disagree."]
    doubted: Annotated[list[str], "The symbols whose `known` letters are probably wrong."]
    hint: Annotated[
        str | None,
        "One item for `known`: the right letter for a doubted symbol, or else the sure one that "
        "fills most places. Null if every symbol is known.",
    ]
    complete: Annotated[bool, "False only if the budget cut the search short, as a note says."]


def deciphered_fields(
    cracked: Cracked, known: Mapping[str, str], budget: Budget, lexicon: Lexicon
) -> dict[str, Any]:
    """The fields of `Deciphered`."""
    notes = [*_doubts(cracked, known), *cut_short_notes(budget.complete, len(cracked.keys))]
    return {
        "unsure": cracked.unsure,
        "doubted": cracked.doubted,
        "hint": "=".join(cracked.hint) if cracked.hint else None,
        "complete": budget.complete,
        **result_fields(lexicon, notes),
    }


def _doubts(cracked: Cracked, known: Mapping[str, str]) -> Iterator[Note]:
    if items := [f"{symbol}={known[symbol]}" for symbol in cracked.doubted]:
        said = Message("known-doubted", items=items, count=len(items))
        yield note("doubted-letter", said, len(items))
    elif cracked.unlisted * POOR_PARTS > cracked.words:
        said = Message("cipher-words-unlisted", count=cracked.unlisted, words=cracked.words)
        yield note("poor-reading", said, cracked.unlisted)
