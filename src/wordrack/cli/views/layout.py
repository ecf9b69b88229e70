"""Ways to set out words, which the views share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from wordrack.cli.terminal import BOLD, DIM, UNDERLINE, Cell, Screen
from wordrack.operations.listing import Page
from wordrack.operations.results import Word
from wordrack.operations.words import RackWord

Params = Mapping[str, Any]

DIMMED = ("rare", "obscure")


def grouped(
    words: Sequence[Word], heading: Callable[[Word], str] | None, screen: Screen
) -> Iterator[str]:
    """Words in columns, under a heading for each run of them."""
    for title, group in groupby(words, heading or (lambda _: "")):
        if title:
            yield screen.styled(title, BOLD)
        yield from screen.columns([cell(each, screen) for each in group], 2 if title else 0)


def ranked(phrases: list[str], params: Params, screen: Screen) -> Iterator[str]:
    """Results in order. On a terminal the best stands alone, above columns of the rest."""
    if not screen.is_terminal:
        yield from phrases
        return
    if phrases and not params.get("offset"):
        yield screen.styled(phrases[0], BOLD)
        phrases = phrases[1:]
    if phrases:
        yield from screen.columns([Cell(f"{each} ", len(each) + 1) for each in phrases])


def cell(word: Word, screen: Screen, *, best: bool = False) -> Cell:
    """A word with its other spellings, and its score if it has one."""
    styles = [BOLD] if best else [DIM] if word.grade in DIMMED else []
    forms = [form for form in word.spellings if form != word.word]
    after = f" ({', '.join(forms)})" if forms else ""
    if isinstance(word, RackWord):
        after += f" {word.score}{'+' if word.bingo else ''}"
        text = with_blanks(word, screen, styles)
    else:
        text = screen.styled(word.word, *styles)
    return Cell(text + screen.styled(after, DIM), len(word.word + after))


def with_blanks(word: RackWord, screen: Screen, styles: list[str]) -> str:
    """The word with capitals where its blanks are, which shows with no styles too."""
    pieces = []
    for blank, run in groupby(enumerate(word.word, 1), lambda tile: tile[0] in word.blanks):
        text = "".join(letter for _, letter in run)
        pieces.append(
            screen.styled(text.upper(), UNDERLINE, *styles)
            if blank
            else screen.styled(text, *styles)
        )
    return "".join(pieces)


def paging(result: Page, shown: int, noun: str, params: Params) -> Iterator[str]:
    """The remark on a page that is empty, or is not all that was found."""
    offset = params.get("offset", 0)
    if not result.total:
        yield f"No {noun} found."
    elif shown < result.total:
        which = f"{offset + 1:,} to {offset + shown:,}" if offset and shown else f"{shown:,}"
        remedy = "" if "limit" in params else "; --all gives them all"
        yield f"Showing {which} of {result.total:,}{remedy}."
