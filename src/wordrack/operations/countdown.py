"""The `countdown` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.errors import refusal
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.index import Index, Lexicon
from wordrack.lexicon.selection import page_of
from wordrack.messages import Message
from wordrack.operations.kinds import Text, Tiles
from wordrack.operations.listing import Found, Page
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import (
    ABOUT_DIALECT,
    DIALECTS,
    Dialect,
    Paged,
    Seeded,
    some_tiles_in,
    tiles_in,
)
from wordrack.operations.request import param
from wordrack.operations.results import Word, note, word_fields
from wordrack.puzzles.countdown.letters import TILES, check_picks, draw, points
from wordrack.search.dice import Dice
from wordrack.search.racks import Rack

SHORTEST_WORD = 2

# Picks are typed in these letters, whatever the language. The others are read so as to be named.
PICKS = Alphabet(DEFAULT_LANGUAGE, "abcdefghijklmnopqrstuvwxyz")


class CountdownRequest(Seeded, Paged):
    letters: str | None = param(
        Tiles(),
        "The round's letters. With none, they are drawn.",
        default=None,
        kw_only=False,
        drawn=True,
    )
    picks: str | None = param(
        Text(), "The piles to draw from, in order: v for a vowel, c for a consonant.", default=None
    )
    dialect: Dialect = param(DIALECTS, ABOUT_DIALECT, default="uk")


class CountdownWord(Word):
    """A word with its Countdown score."""

    points: Annotated[int, "Its length, or 18 for all nine letters."]


class CountdownRound(Page):
    """A round's letters, and a page of their words, the longest first."""

    letters: Annotated[str, "The tiles that were given or drawn."]
    seed: Annotated[int | None, "Draws the same tiles again; null if none was given or needed."]
    longest: Annotated[int, "The greatest length of a word, or 0 if there is none."]
    words: list[CountdownWord]


@operation(
    CountdownRequest,
    CountdownRound,
    Example("Solve a round", {"letters": "oeiantrsc"}),
    Example("Draw nine letters, and solve them", {}),
    Example("Choose the piles, and repeat a draw", {"picks": "ccvcvccvc", "seed": 7}),
)
def countdown(request: CountdownRequest, index: Index) -> CountdownRound:
    """Find the longest words in a Countdown round.

    Letters are drawn as on the show: from weighted piles, with at least three vowels and four
    consonants.
    """
    lexicon = index.lexicon(request.lexicon)
    tiles, seed = _tiles(request, lexicon)
    letters = tiles[:TILES]
    is_cut = len(tiles) > TILES
    notes = [note("cut-to-nine", Message("cut-to-nine", letters=letters), TILES)] if is_cut else []

    found = Found(Rack(letters).words(lexicon, SHORTEST_WORD), request)
    page = page_of(found.words.longest_first(), request.offset, request.limit)
    return CountdownRound(
        letters=letters,
        seed=seed,
        longest=max((block.length for block, _ in found.words.planes), default=0),
        words=[CountdownWord(**word_fields(each), points=points(each.word)) for each in page],
        **found.page_fields(lexicon, notes),
    )


def _tiles(request: CountdownRequest, lexicon: Lexicon) -> tuple[str, int | None]:
    alphabet = lexicon.alphabet
    picks = tiles_in(request.picks, "picks", PICKS)
    if request.letters and picks:
        raise refusal("picks", Message("letters-or-picks"))
    if any(map(str.isdigit, request.letters or "")):
        raise refusal("letters", Message("digits-for-letters"))
    if request.letters:
        return some_tiles_in(request.letters, "letters", alphabet), request.seed
    check_picks(picks)
    dice = Dice(request.seed)
    return draw(language_of(lexicon), dice, picks), dice.seed
