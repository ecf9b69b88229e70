"""The `spell` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.lexicon.selection import Selection, page_of
from wordrack.operations.kinds import Text, Whole
from wordrack.operations.listing import Found, Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import Paged, some_tiles_in
from wordrack.operations.request import param
from wordrack.operations.results import Word, result_fields, word_fields

# By distance: how many of the likeliest words are weighed slip by slip. The rest follow them.
WEIGHED = (1, 40, 25, 10)


class SpellRequest(Paged):
    word: str = param(Text(), "The word to correct.", kw_only=False)
    distance: int | None = param(
        Whole(0, 3),
        "The most edits, a swap counting one; by default, more for longer words.",
        default=None,
    )


class Correction(Word):
    """A word that may have been meant."""

    distance: Annotated[int, "How many edits away it is."]


class Corrections(Page):
    """A page of corrections, the likeliest first."""

    known: Annotated[bool, "Whether the word is right as it stands. If so, it comes first."]
    words: list[Correction]


@operation(
    SpellRequest,
    Corrections,
    Example("Correct a word", {"word": "recieve"}),
    Example("Only one slip", {"word": "wierd", "distance": 1}),
)
def spell(request: SpellRequest, index: Index) -> Corrections:
    """Suggest corrections for a misspelled word."""
    from wordrack.puzzles import spelling  # Spares other commands its import.

    lexicon = index.lexicon(request.lexicon)
    typed = some_tiles_in(request.word, "word", lexicon.alphabet)
    most = spelling.usual_distance(typed) if request.distance is None else request.distance
    blocks = [block for block, _ in lexicon.words(len(typed) - most, len(typed) + most).planes]
    near = {block: [0, *spelling.within(block, typed, most)] for block in blocks}
    exactly = (Selection((b, near[b][n + 1] ^ near[b][n]) for b in near) for n in range(most + 1))
    rings = [Found(words, request) for words in exactly]

    ranked: list[tuple[int, Entry]] = []  # Each with its distance.
    for n, ring in enumerate(rings):
        ranked += [(n, each) for each in page_of([ring.words], 0, WEIGHED[n])]
    vowels = lexicon.alphabet.vowels
    ranked.sort(key=lambda each: each[0] and spelling.unlikeliness(typed, each[1], vowels) + 1)
    stop = None if request.limit is None else request.offset + request.limit
    for n, ring in enumerate(rings):
        room = None if stop is None else max(0, stop - len(ranked))
        ranked += [(n, each) for each in page_of([ring.words], WEIGHED[n], room)]
    page = ranked[request.offset : stop]
    return Corrections(
        known=bool(rings[0].total or rings[0].hidden),
        words=[Correction(**word_fields(entry), distance=distance) for distance, entry in page],
        total=sum(ring.total for ring in rings),
        complete=True,
        **result_fields(lexicon, hidden_notes(sum(ring.hidden for ring in rings))),
    )
