"""The `words` operation."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from wordrack.errors import refusal
from wordrack.language.everyday import everyday
from wordrack.language.language import Language
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import GRADE_BITS, GRADE_NAMES, Entry
from wordrack.lexicon.index import Index
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.selection import Selection, page_of
from wordrack.messages import Message
from wordrack.operations.kinds import Choice, Flag, PatternText, Text, Tiles, Whole
from wordrack.operations.listing import Found, Page, split_tile_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import (
    ABOUT_PATTERNS,
    Paged,
    pattern_in,
    some_tiles_in,
    tiles_in,
)
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note
from wordrack.puzzles.board.doubled_rack import DoubledRack
from wordrack.puzzles.board.games import GAMES, TileSet, letter_tiles, spelled, tile_set
from wordrack.puzzles.board.notation import Notation
from wordrack.search.racks import EndlessRack, Rack

# From a built-in lexicon, this bounds the memory of one request. Only Polish has more words.
LONGEST_PAGE = 700_000


class WordsRequest(Paged):
    letters: str = param(Tiles(), "The tiles on the rack, with ? for a blank.", kw_only=False)
    min_length: int = param(Whole(1), "The fewest letters in a word.", default=2)
    max_length: int | None = param(Whole(1), "The most letters in a word.", default=None)
    pattern: str | None = param(
        PatternText(), f"Keep the words that fit: {ABOUT_PATTERNS}", default=None
    )
    with_letters: str | None = param(
        Text(), "Letters that a word must have, as often as given.", default=None
    )
    without_letters: str | None = param(Text(), "Letters that a word must not have.", default=None)
    through: str | None = param(
        Text(), "Letters on the board: a word uses them all, and they score.", default=None
    )
    tiles: Literal["scrabble", "wwf", "wordfeud", "wwf-small", "super", "fise"] = param(
        Choice(*GAMES, "fise"),
        "Whose tiles: wwf is Words With Friends, and fise is Spanish Scrabble with its [ch].",
        default="scrabble",
    )
    sort: Literal["length", "score", "likely", "alphabetical"] = param(
        Choice("length", "score", "likely", "alphabetical"),
        "The order: longest, highest-scoring or likeliest first, or alphabetical.",
        default="length",
    )
    everyday: bool = param(Flag(), "Keep only words that most people know.", default=False)
    reuse: bool = param(
        Flag(), "Let each letter be used any number of times, as in Spelling Bee.", default=False
    )


class RackWord(Word, flat=True):
    """A word as a rack plays it."""

    score: Annotated[int, "The sum of the tiles' face values. Blanks are worth nothing."]
    blanks: Annotated[list[int], "The places, from 1, that blanks fill."]
    bingo: Annotated[bool, "Whether it takes seven tiles from the rack."]
    bonus: Annotated[int, "The game's bonus for a bingo, which `score` leaves out; else 0."]
    pangram: Annotated[bool, "With `reuse`, whether it has every letter. Otherwise false."]


class RackListing(Page):
    """A page of the words that a rack makes."""

    words: list[RackWord]


@operation(
    WordsRequest,
    RackListing,
    Example("Every word in a rack", {"letters": "retains"}),
    Example("The best score, with a blank", {"letters": "quiz?", "sort": "score"}),
    Example(
        "Through a z on the board, in third place",
        {"letters": "retai??", "through": "z", "pattern": "??z*"},
    ),
    Example("Letters that may repeat", {"letters": "tacilvy", "reuse": True}),
)
def words(request: WordsRequest, index: Index) -> RackListing:
    """Find the words that a rack of tiles makes, with their scores.

    Scores are face values, and a bingo's bonus stands apart. A pattern only filters: it adds no
    letters from the board. For plays on a board, see moves.
    """
    lexicon = index.lexicon(request.lexicon)
    alphabet = lexicon.alphabet
    tiles = _tiles_named(request.tiles, language_of(lexicon))
    rack = _rack_in(request, tiles, alphabet)
    wanted = tiles_in(request.with_letters, "with_letters", alphabet)
    barred = tiles_in(request.without_letters, "without_letters", alphabet)
    pattern = pattern_in(request.pattern, alphabet)

    doubled = DoubledRack(rack, tiles, lexicon) if tiles.symbols else None
    lengths = request.min_length, request.max_length
    playable = doubled.words(*lengths) if doubled else rack.words(lexicon, *lengths)
    if request.everyday:
        playable = everyday(playable, lexicon)
    if wanted or barred:
        playable = playable.where(lambda b: b.holding(letters_in(wanted)) & b.lacking(barred))
    found = Found(playable.where(pattern.fitting) if pattern else playable, request)
    offset, limit = request.offset, request.limit
    if lexicon.is_built_in and len(range(found.total)[offset:][:limit]) > LONGEST_PAGE:
        raise refusal("limit", Message("too-large", in_list=False, most=LONGEST_PAGE), "too-large")
    if request.sort != "score":
        entries = _page(found.words, request, alphabet)
    elif doubled:
        entries = page_of(doubled.highest_first(found.words), offset, limit)
    else:
        entries = page_of(rack.highest_first(found.words, tiles.values), offset, limit)
    page = _played(entries, rack, tiles, request.reuse)
    notes = [*_tile_notes(request, tiles, alphabet)]
    notes += [] if found.total else _why_none(request, f"{wanted}{rack.board}", barred)
    return RackListing(words=page, **found.page_fields(lexicon, notes))


def _tiles_named(name: str, language: Language) -> TileSet:
    """Where Scrabble has tiles such as [ch], those are fise's, and scrabble has only letters."""
    if name == "fise" and not _has_doubles(language):
        raise refusal("tiles", Message("fise-is-spanish", language=language.code))
    if name == "scrabble":
        return letter_tiles(language)
    return tile_set("scrabble" if name == "fise" else name, language)


def _has_doubles(language: Language) -> bool:
    return any(len(tile) > 1 for tile in language.tiles("scrabble"))


def _rack_in(request: WordsRequest, tiles: TileSet, alphabet: Alphabet) -> Rack:
    letters, through = request.letters, request.through or ""
    if _has_doubles(tiles.language) and not tiles.symbols and "[" in letters + through:
        raise refusal("tiles", Message("no-double-tiles"))
    bare = (re.sub("[][]", "", each) if tiles.symbols else each for each in (letters, through))
    letters = some_tiles_in(next(bare), "letters", alphabet, blanks=True)
    through = tiles_in(next(bare), "through", alphabet)
    if tiles.symbols:
        read = Notation(tiles, alphabet).rack
        letters, through = read(request.letters, "letters"), read(request.through or "", "through")
    return (EndlessRack if request.reuse else Rack)(letters, through)


def _played(entries: Iterable[Entry], rack: Rack, tiles: TileSet, reuse: bool) -> list[RackWord]:
    """The words as the rack plays them. There may be a million, so the loop does little."""
    values, has_doubles, letters = tiles.values, bool(tiles.symbols), frozenset(rack.letters)
    bonus = tiles.game.bonus if tiles.language.tile_sets else 0
    page = []
    for word, marks, _, spellings in entries:
        laid = tiles.of_word(word) if has_doubles else word
        score, blanks, is_bingo = rack.play(laid, values)
        if has_doubles:  # Places count letters, so a blank that is [ch] fills two.
            owners = [place for place, tile in enumerate(laid, 1) for _ in spelled(tile)]
            blanks = [at for at, place in enumerate(owners, 1) if place in blanks]
        played = object.__new__(RackWord)  # Filled in here, as keywords would take a sixth longer.
        fields = played.__dict__
        fields["word"] = word
        fields["spellings"] = [*spellings]
        fields["grade"] = GRADE_NAMES[marks & GRADE_BITS]
        fields["score"] = score
        fields["blanks"] = blanks[:]  # A copy keeps no room to grow.
        fields["bingo"] = is_bingo
        fields["bonus"] = bonus if is_bingo else 0
        fields["pangram"] = reuse and letters.issubset(laid)
        page.append(played)
    return page


def _page(found: Selection, request: WordsRequest, alphabet: Alphabet) -> Iterator[Entry]:
    offset, limit = request.offset, request.limit
    if request.sort == "alphabetical":
        return page_of(found.by_initial(alphabet.letters), offset, limit, Selection.alphabetically)
    return page_of(found.longest_first() if request.sort == "length" else [found], offset, limit)


def _tile_notes(request: WordsRequest, tiles: TileSet, alphabet: Alphabet) -> list[Note]:
    if not tiles.language.tile_sets:
        return [note("no-tiles", Message("words-unscored", language=alphabet.language))]
    if _has_doubles(tiles.language) and not tiles.symbols:
        return [note("letter-tiles", Message("scored-by-letter"))]
    return split_tile_notes(
        re.sub(r"\[.*?]", " ", alphabet.lower(request.letters)), tiles.symbols, alphabet
    )


def _why_none(request: WordsRequest, needed: str, barred: str) -> Iterator[Note]:
    if request.max_length is not None and request.min_length > request.max_length:
        yield note("clashing-filters", Message("lengths-clash"))
    if both := sorted(set(needed) & set(barred)):
        yield note("clashing-filters", Message("letters-clash", letters=both))
