"""Listings: the words that a search found, filtered, counted and paged."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import Selection, page_of
from wordrack.messages import Message
from wordrack.operations.parameters import Paged
from wordrack.operations.results import Note, Result, Word, listed, note, result_fields


class Page(Result):
    """A result that holds one page of what was found."""

    total: Annotated[int, "How many were found before paging, hidden ones apart."]
    complete: Annotated[bool, "False only if a budget or a limit cut it short, as a note says."]

    def __bool__(self) -> bool:
        return self.total > 0


class Listing(Page):
    """A page of words, the likeliest first."""

    words: list[Word]


class Found:
    """The words of a search that a request lets through, and how many offensive ones it hides."""

    def __init__(self, words: Selection, request: Paged) -> None:
        self.words = request.word_filter.shown(words)
        self.total = len(self.words)
        self.hidden = request.word_filter.hidden(words)

    def page_fields(self, lexicon: Lexicon, notes: Iterable[Note] = ()) -> dict[str, Any]:
        """The fields of `Page`."""
        all_notes = [*notes, *hidden_notes(self.hidden)]
        return {"total": self.total, "complete": True, **result_fields(lexicon, all_notes)}


def listing(words: Selection, request: Paged, lexicon: Lexicon) -> Listing:
    """The plain listing of some words."""
    found = Found(words, request)
    page = page_of([found.words], request.offset, request.limit)
    return Listing(words=listed(page), **found.page_fields(lexicon))


def hidden_notes(count: int) -> list[Note]:
    """The note on offensive words that were left out, if any were."""
    return [note("hidden", Message("words-hidden", count=count), count)] if count else []


def cut_short_notes(complete: bool, total: int) -> list[Note]:
    """The note on a search that ran out of steps, if it did."""
    return [] if complete else [note("cut-short", Message("search-cut-short", found=total), total)]


def split_tile_notes(rack: str, doubles: Iterable[str], alphabet: Alphabet) -> list[Note]:
    """The note on a rack that was typed with ch, say, in a game that has the tile [ch]."""
    return [
        note("two-tiles", Message("read-as-two-tiles", letters=alphabet.upper(each), tile=each))
        for each in doubles
        if each in rack
    ]
