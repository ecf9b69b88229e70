"""The `bee` operation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.lexicon.selection import Selection, page_of
from wordrack.messages import Message
from wordrack.operations.kinds import Spaced, Whole
from wordrack.operations.listing import Found, Page
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Paged, some_tiles_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note, word_fields
from wordrack.puzzles.bee.hive import USUAL_SHORTEST, Hive, points


class BeeRequest(Paged):
    letters: str = param(
        Spaced(), "The hive: three to nine different letters, the centre one first.", kw_only=False
    )
    min_length: int = param(Whole(1), "The fewest letters in a word.", default=USUAL_SHORTEST)


class BeeWord(Word, flat=True):
    """A word of the hive."""

    points: Annotated[int, "1 for four letters, or else its length; and 7 more for a pangram."]
    pangram: Annotated[bool, "Whether it uses every letter."]
    likely: Annotated[bool, "Whether a daily puzzle is likely to accept it."]


class BeeCount(Record):
    """The sums over the words that a daily puzzle is likely to accept."""

    total: int
    points: int
    pangrams: int


class BeeHint(Record):
    """How many words have one first letter and one length."""

    letter: str
    length: int
    total: int
    likely: Annotated[int, "How many of those a daily puzzle is likely to accept."]


class Bee(Page):
    """A page of a hive's words: the likely pangrams, the other likely words, and then the rest."""

    letters: Annotated[str, "The hive as tiles, the centre one first."]
    words: list[BeeWord]
    points: Annotated[int, "What all the words score together, before paging."]
    pangrams: Annotated[int, "How many of them are pangrams."]
    likely: BeeCount
    hints: Annotated[list[BeeHint], "Of all the words, by letter and then by length."]


@operation(
    BeeRequest,
    Bee,
    Example("A hive with o in its centre", {"letters": "ouncert"}),
    Example("A variant that wants five letters", {"letters": "gnitcap", "min_length": 5}),
)
def bee(request: BeeRequest, index: Index) -> Bee:
    """Solve a Spelling Bee, or get hints for one.

    A word uses the centre letter, and may repeat any letter. The pangrams that a daily puzzle is
    likely to accept come first.
    """
    lexicon = index.lexicon(request.lexicon)
    typed = re.sub(r"^\s*\[(\w)]", r"\1", request.letters)  # As the command line shows a centre.
    hive = Hive(some_tiles_in(typed, "letters", lexicon.alphabet), lexicon)
    found = Found(hive.words(request.min_length), request)
    likely = hive.likely(found.words)
    groups = [*hive.pangrams_first(likely), *hive.pangrams_first(found.words.without(likely))]
    page = enumerate(page_of(groups, request.offset, request.limit), request.offset)
    of_all, of_likely = hive.count(found.words), hive.count(likely)
    likely_starts = dict(hive.starts(likely))
    notes = [*_centre_notes(typed, hive), *_pangram_notes(found.words, hive)]
    return Bee(
        letters=hive.letters,
        words=[_scored(entry, hive, is_likely=place < of_likely.total) for place, entry in page],
        points=of_all.points,
        pangrams=of_all.pangrams,
        likely=BeeCount(**of_likely._asdict()),
        hints=[
            BeeHint(
                letter=letter,
                length=length,
                total=total,
                likely=likely_starts.get((letter, length), 0),
            )
            for (letter, length), total in hive.starts(found.words)
        ],
        **found.page_fields(lexicon, notes),
    )


def _centre_notes(typed: str, hive: Hive) -> Iterator[Note]:
    """People often mark the centre as the one capital, wherever it stands."""
    capitals, centre = list(filter(str.isupper, typed)), hive.alphabet.upper(hive.letters[0])
    if len(capitals) == 1 and not typed.strip().startswith(capitals[0]):
        said = Message("capital-not-centre", centre=centre, capital=capitals[0])
        yield note("centre-letter", said)


def _pangram_notes(shown: Selection, hive: Hive) -> Iterator[Note]:
    if pangrams := hive.pangrams(shown):
        if not hive.known(pangrams):
            yield note("no-pangram", Message("rare-pangram"))
    elif hive.pangrams(hive.words(len(hive.letters))):
        yield note("no-pangram", Message("pangram-left-out"))
    else:
        yield note("no-pangram", Message("no-pangram"))


def _scored(entry: Entry, hive: Hive, *, is_likely: bool) -> BeeWord:
    is_pangram = len(set(entry.word)) == len(hive.letters)
    score = points(len(entry.word), is_pangram=is_pangram)
    return BeeWord(**word_fields(entry), points=score, pangram=is_pangram, likely=is_likely)
