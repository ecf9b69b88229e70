"""The `check` operation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from wordrack.lexicon.entry import GRADE_BITS, UK_ONLY, US_ONLY, Entry, grade_marks
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.kinds import Text, Tiles, Words
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Filtered, some_tiles_in, tiles_in, words_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Result, note, result_fields
from wordrack.puzzles.board.hooks import hooks
from wordrack.search.racks import Rack


class CheckRequest(Filtered):
    word: str = param(Text(), "The word to check.", kw_only=False)
    letters: str | None = param(
        Tiles(), "The tiles that it must be made from, with ? for a blank.", default=None
    )
    also: Sequence[str] = param(Words(), "The other words of a challenged play.", default=())


class WordVerdict(Record, flat=True):
    """Whether one word of a play is valid."""

    word: str
    valid: bool
    reason: Annotated[str | None, "unknown-word or missing-letters; null if the word is valid."]


class Verdict(Result):
    """Whether a word may be played."""

    word: Annotated[str, "The word as tiles."]
    valid: Annotated[bool, "Whether it is valid, and so is every word of `also`."]
    reason: Annotated[str | None, "That of the first of `words` that is not valid, or null."]
    words: Annotated[list[WordVerdict], "A verdict on the word, and on each word of `also`."]
    front_hooks: Annotated[list[str], "The letters that make a word if one is put before it."]
    back_hooks: Annotated[list[str], "The letters that make a word if one is put after it."]

    def __bool__(self) -> bool:
        return self.valid


@operation(
    CheckRequest,
    Verdict,
    Example("Is it a word?", {"word": "qi"}),
    Example("Can these tiles make it?", {"word": "creations", "letters": "oeiantrsc"}),
    Example("Judge a challenge", {"word": "gale", "also": ["aw,li,en"]}),
)
def check(request: CheckRequest, index: Index) -> Verdict:
    """Say whether a word is valid, whether some tiles make it, and its hooks.

    Offensive words are valid, though listings hide them.
    """
    lexicon = index.lexicon(request.lexicon)
    word = some_tiles_in(request.word, "word", lexicon.alphabet)
    read = some_tiles_in if request.letters else tiles_in
    rack = Rack(read(request.letters or "", "letters", lexicon.alphabet, blanks=True))

    words = [word, *words_in(request.also, "also", lexicon.alphabet)]
    entries = [lexicon.find(each) for each in words]
    left_out = [_why_left_out(entry, request) if entry else [] for entry in entries]
    reasons = [
        "unknown-word" if why or not entry else None
        for entry, why in zip(entries, left_out, strict=True)
    ]
    notes = [each for why in left_out for each in why]
    if not reasons[0] and rack.size and len(lacking := rack.lacks(word)) > rack.blanks:
        reasons[0] = "missing-letters"
        letters = list(lexicon.alphabet.upper(str(lacking)))
        said = Message("tiles-lack", letters=letters, blanks=rack.blanks)
        notes.insert(0, note("missing-letters", said, len(lacking) - rack.blanks))
    longer = lexicon.words(len(word) + 1, len(word) + 1).within(request.level, request.dialect)
    front, back = hooks(word, longer, lexicon.alphabet)
    return Verdict(
        word=word,
        valid=not any(reasons),
        reason=next(filter(None, reasons), None),
        words=[
            WordVerdict(word=each, valid=not reason, reason=reason)
            for each, reason in zip(words, reasons, strict=True)
        ],
        front_hooks=front,
        back_hooks=back,
        **result_fields(lexicon, notes),
    )


def _why_left_out(entry: Entry, request: CheckRequest) -> list[Note]:
    if entry.marks & GRADE_BITS > grade_marks(request.level):
        said = Message("word-too-rare", word=entry.word, grade=str(entry.grade))
        return [note("too-rare", said)]
    for dialect, foreign, whose in (("uk", US_ONLY, "us"), ("us", UK_ONLY, "uk")):
        if request.dialect == dialect and entry.marks & foreign:
            return [note("other-dialect", Message("other-dialect", word=entry.word, dialect=whose))]
    return []
