"""Ways to set out words, which the views share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeVar

from wordrack.cli.terminal import BOLD, DIM, Cell, Screen
from wordrack.messages.prose import counted
from wordrack.operations.listing import Page
from wordrack.operations.results import Word

Params = Mapping[str, Any]
W = TypeVar("W", bound=Word)

DIMMED = ("rare", "obscure")


def ranked(phrases: list[str], params: Params, screen: Screen) -> Iterator[str]:
    """Results in order. On a terminal the best stands alone, above columns of the rest."""
    if not screen.is_terminal:
        yield from phrases
        return
    phrases = list(map(screen.with_finals, phrases))
    if phrases and not params.get("offset"):
        yield screen.styled(phrases[0], BOLD)
        phrases = phrases[1:]
    if phrases:
        yield from screen.columns([Cell(f"{each} ", len(each) + 1) for each in phrases])


def cell(
    word: Word,
    screen: Screen,
    *,
    best: bool = False,
    after: str = "",
    draw: Callable[[list[str]], str] | None = None,
) -> Cell:
    """A word with its other spellings and some text `after`. `draw` styles it in its own way."""
    styles = [BOLD] if best else [DIM] if word.grade in DIMMED else []
    tiles = screen.with_finals(word.word)
    forms = [form for form in word.spellings if form != tiles]
    after = f" ({', '.join(forms)}){after}" if forms else after
    text = draw(styles) if draw else screen.styled(tiles, *styles)
    return Cell(text + screen.styled(after, DIM), len(word.word + after))


def grouped(
    words: Sequence[W],
    heading: Callable[[W], str] | None,
    screen: Screen,
    cell_of: Callable[[W, Screen], Cell] = cell,
) -> Iterator[str]:
    """Words in columns, under a heading for each run of them."""
    for title, group in groupby(words, heading or (lambda _: "")):
        if title:
            yield screen.styled(title, BOLD)
        yield from screen.columns([cell_of(each, screen) for each in group], 2 if title else 0)


def with_score(written: str, score: int | None) -> str:
    """A crossword entry, and its score if it has one."""
    return written if score is None else f"{written} ({score})"


def by_length(word: Word) -> str:
    """The heading over words of one length."""
    return counted(len(word.word), "letter")


def table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], first_width: int, screen: Screen
) -> Iterator[str]:
    """Rows under headings. The first column, `first_width` wide, may hold escape codes."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)][1:-1]
    lead = max(first_width, len(headings[0]))

    def rest(row: Sequence[str]) -> str:
        return "".join(f"  {cell:>{n}}" for cell, n in zip(row[1:], [*widths, 0], strict=True))

    yield screen.styled(f"{headings[0]:{lead}}{rest(headings)}".rstrip(), DIM)
    yield from (f"{row[0]}{' ' * (lead - first_width)}{rest(row)}".rstrip() for row in rows)


def paging(result: Page, shown: int, noun: str, params: Params) -> Iterator[str]:
    """The remark on a page that is empty, or is not all that was found."""
    offset = params.get("offset", 0)
    if not result.total:
        yield f"No {noun} found."
    elif shown < result.total:
        which = f"{offset + 1:,} to {offset + shown:,}" if offset and shown else f"{shown:,}"
        remedy = "" if "limit" in params else "; --all gives them all"
        yield f"Showing {which} of {result.total:,}{remedy}."
