"""A filled grid as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Cell, Screen
from wordrack.cli.views.layout import Params, with_score
from wordrack.errors import printable
from wordrack.language.scores import WEAK
from wordrack.messages.prose import counted
from wordrack.operations.fill import Fill, FillEntry, FillOption
from wordrack.search.grid import BLOCK, slot_name


def lines(result: Fill, params: Params, screen: Screen) -> Iterator[str]:
    """The rows, or a slot's options. A terminal has the grid drawn, and its entries' scores."""
    if not screen.is_terminal:
        yield from result.grid or map(_written, result.options)
        return
    if result.options:
        yield from screen.columns(list(map(_cell, result.options)), 0)
    for row in result.grid or ():
        yield " ".join(
            screen.styled(each, DIM) if each == BLOCK else screen.upper(each) for each in row
        )
    for way in ("across", "down"):
        if entries := [each for each in result.entries if each.way == way]:
            yield from ("", screen.styled(way.title(), BOLD))
            yield from screen.columns([_cell(each, f"{each.number:>3} ") for each in entries], 0)


def remarks(result: Fill, params: Params, screen: Screen) -> Iterator[str]:
    """The weak entries, and how many options are not shown."""
    if weak := [f"{_written(each)} ({_name(each)})" for each in result.entries if _is_weak(each)]:
        yield f"Weak: {', '.join(weak)}. Try --exclude, --min-score or another --seed."
    if len(result.options) < result.total:
        yield f"Showing {len(result.options):,} of {counted(result.total, 'option')}."
    if params.get("slot") and result.stuck:
        yield f"No entry is left for {', '.join(result.stuck)}."


def _is_weak(entry: FillEntry) -> bool:
    return not entry.given and entry.score is not None and entry.score < WEAK


def _name(entry: FillEntry) -> str:
    return slot_name(entry.number, entry.way)


def _written(entry: FillOption) -> str:
    return printable((entry.spellings or [entry.word])[0])


def _cell(entry: FillOption, before: str = "") -> Cell:
    text = before + with_score(_written(entry), entry.score)
    return Cell(text, len(text))
