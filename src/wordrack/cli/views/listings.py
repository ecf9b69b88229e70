"""Listings of words as text."""

import sys
from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Screen
from wordrack.cli.views.layout import Params, grouped, paging, ranked, with_blanks
from wordrack.errors import counted
from wordrack.lexicon.alphabet import APOSTROPHES
from wordrack.operations.countdown import CountdownRound
from wordrack.operations.listing import Listing
from wordrack.operations.results import Word
from wordrack.operations.spell import Corrections
from wordrack.operations.words import RackListing
from wordrack.puzzles.countdown import points


def listing_lines(result: Listing, params: Params, screen: Screen) -> Iterator[str]:
    """Words by length."""
    if screen.is_terminal:
        # Groups would look whole, so a page of mixed lengths stays in its own order.
        words = sorted(result.words, key=lambda each: len(each.word))
        if len(words) < result.total and len({len(each.word) for each in words}) > 1:
            yield from grouped(result.words, None, screen)
        else:
            yield from grouped(words, _length, screen)
    else:
        yield from (each.word for each in result.words)


def rack_lines(result: RackListing, params: Params, screen: Screen) -> Iterator[str]:
    """Words with their scores and blanks."""
    sort = params.get("sort", "length")
    if not screen.is_terminal and sort == "score":
        for each in result.words:
            yield f"{each.word}\t{each.score}\t{with_blanks(each, screen, [])}"
    elif not screen.is_terminal:
        yield from (each.word for each in result.words)
    elif result.words:
        yield from grouped(result.words, _length if sort == "length" else None, screen)
        key = ["Numbers are scores"]
        key += ["capitals are blanks"] if any(each.blanks for each in result.words) else []
        key += ["+ marks a bingo"] if any(each.bingo for each in result.words) else []
        yield screen.styled("; ".join(key) + ".", DIM)


def countdown_lines(result: CountdownRound, params: Params, screen: Screen) -> Iterator[str]:
    """The tiles, and their words by length."""
    drawn = "" if params.get("letters") else f"(--seed {result.seed} draws these again)"
    if screen.is_terminal:
        tiles = screen.styled(" ".join(result.letters.upper()), BOLD)
        yield f"{tiles}   {screen.styled(drawn, DIM)}".rstrip()
        yield from grouped(result.words, _length_and_points, screen)
    else:
        if drawn:
            Screen(sys.stderr).remark(f"The letters are {result.letters.upper()} {drawn}.")
        yield from (each.word for each in result.words)


def correction_lines(result: Corrections, params: Params, screen: Screen) -> Iterator[str]:
    """Corrections, in the case that was typed."""
    typed = str(params["word"]).strip()
    forms = [(each.spellings or [each.word])[0] for each in result.words]
    if typed[:1].isupper():
        forms = [each.upper() if typed[1:].isupper() else each.capitalize() for each in forms]
    if screen.is_terminal and result.known:
        yield screen.styled("That is a word.", DIM)
    yield from ranked(forms, params, screen)


def correction_remarks(result: Corrections, params: Params) -> Iterator[str]:
    """A warning if what was typed may be a right word that no game allows."""
    yield from listing_remarks(result, params)
    typed = str(params["word"]).strip()
    if not result.known and (typed.istitle() or not set(APOSTROPHES).isdisjoint(typed)):
        yield "Yours may be right: game lists have no names, days, months or contractions."


def listing_remarks(
    result: Listing | RackListing | CountdownRound | Corrections, params: Params
) -> Iterator[str]:
    """How much of a listing is shown."""
    return paging(result, len(result.words), "words", params)


def _length(word: Word) -> str:
    return counted(len(word.word), "letter")


def _length_and_points(word: Word) -> str:
    return f"{_length(word)}, {points(word.word)} points"
