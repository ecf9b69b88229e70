"""The `phrases` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.lexicon.index import Index
from wordrack.operations.kinds import Text, Texts, Whole
from wordrack.operations.listing import Page
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import ABOUT_PATTERNS, Budgeted, Paged
from wordrack.operations.record import Record
from wordrack.operations.request import param


class PhrasesRequest(Budgeted, Paged):
    text: str = param(Text(), "The name or phrase to rearrange.", kw_only=False)
    max_words: int | None = param(
        Whole(1),
        "The most words in a phrase: by default a quarter of the letters, and at least 4.",
        default=None,
    )
    min_length: int = param(Whole(1), "The fewest letters in a word.", default=1)
    shape: str | None = param(Text(), "The words' lengths in order, as in (3,5).", default=None)
    pattern: str | None = param(
        Text(), f"What the phrase's letters must fit, in order: {ABOUT_PATTERNS}", default=None
    )
    include: Sequence[str] = param(Texts(), "Words that every phrase must have.", default=())
    exclude: Sequence[str] = param(Texts(), "Words that no phrase may have.", default=())


class RankedPhrase(Record):
    """An anagram of one word or several."""

    phrase: Annotated[str, "Its words in order, joined by single spaces."]


class PhraseListing(Page):
    """A page of anagrams, the most natural first."""

    phrases: list[RankedPhrase]
    left: Annotated[str, "The letters that the included words leave, in alphabetical order."]


@operation(
    PhrasesRequest,
    PhraseListing,
    Example("Anagrams of a word or a name", {"text": "dormitory"}),
    Example("With a word of your choice", {"text": "alec guinness", "include": ["class"]}),
    Example(
        "A cryptic clue, with its crossing letters",
        {"text": "meric ace", "shape": "(3,5)", "pattern": "i?? c???m"},
    ),
)
def phrases(request: PhrasesRequest, index: Index) -> PhraseListing:
    """Rearrange a name or phrase into others, the most natural first.

    Each set of words comes once, in its best order. With a shape, each order counts.
    """
    from wordrack.operations.phrases_search import rearrange  # Spares other commands its imports.

    page, fields = rearrange(request, index.lexicon(request.lexicon))
    return PhraseListing(phrases=[RankedPhrase(phrase=each) for each in page], **fields)
