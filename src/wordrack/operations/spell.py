"""The `spell` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.lexicon.index import Index
from wordrack.messages import Message, clipped
from wordrack.operations.kinds import Spaced, Whole
from wordrack.operations.listing import Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Paged, some_tiles_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note, result_fields, word_fields
from wordrack.puzzles.spelling.corrections import Typo
from wordrack.puzzles.spelling.sentence import Doubtful, Sentence
from wordrack.puzzles.spelling.speller import speller_of


class SpellRequest(Paged):
    word: str = param(Spaced(), "The word to correct, or a sentence.", kw_only=False)
    distance: int | None = param(
        Whole(0, 3),
        "The most edits, a swap counting one; by default, more for longer words, and any number "
        "for words that sound alike.",
        default=None,
    )


class Correction(Word):
    """A word that may have been meant."""

    distance: Annotated[int, "How many edits away it is."]


class Doubt(Record):
    """A word of the text that is wrong, or is right but nearly always a slip."""

    typed: str
    start: Annotated[int, "How many characters (code points) of the text come before it."]
    known: Annotated[bool, "Whether it is a right spelling all the same."]
    suggestions: Annotated[list[str], "Written forms, likeliest first, with its capitals."]


class Corrections(Page):
    """A page of corrections, the likeliest first."""

    known: Annotated[bool, "Whether the word is right as it stands. If so, it comes first."]
    words: list[Correction]
    doubts: Annotated[list[Doubt], "Empty for a single word that is wrong: see `words`."]


@operation(
    SpellRequest,
    Corrections,
    Example("Correct a word", {"word": "recieve"}),
    Example("Check a sentence", {"word": "see you on wensday"}),
    Example("Only one slip", {"word": "wierd", "distance": 1}),
)
def spell(request: SpellRequest, index: Index) -> Corrections:
    """Suggest corrections for a misspelled word."""
    lexicon = index.lexicon(request.lexicon)
    speller = speller_of(lexicon, request.word_filter)
    sentence = Sentence(request.word, request.distance, speller)
    checked: Sentence | Typo = sentence
    if sentence.is_one_word:
        tiles = some_tiles_in(request.word, "word", lexicon.alphabet)
        checked = Typo(request.word, tiles, request.distance, speller)
    doubts = sentence.doubts if checked is sentence or checked.is_right else []
    page = checked.corrections(request.offset, request.limit)
    return Corrections(
        known=checked.is_right,
        words=[Correction(**word_fields(entry), distance=distance) for entry, distance in page],
        doubts=[Doubt(**each._asdict()) for each in doubts],
        total=checked.total,
        complete=True,
        **result_fields(lexicon, [*_slip_notes(doubts), *hidden_notes(checked.hidden)]),
    )


def _slip_notes(doubts: list[Doubtful]) -> list[Note]:
    pairs = dict.fromkeys((each.typed, each.suggestions[0]) for each in doubts if each.known)
    return [
        note("likely-slip", Message("likely-slip", typed=clipped(typed), meant=clipped(meant)))
        for typed, meant in pairs
    ]
