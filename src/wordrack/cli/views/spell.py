"""Corrections as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import DIM, Screen
from wordrack.cli.views.layout import Params, paging, ranked
from wordrack.errors import printable
from wordrack.messages.prose import quoted, series
from wordrack.operations.spell import Corrections


def lines(result: Corrections, params: Params, screen: Screen) -> Iterator[str]:
    """Corrections, with the capitals that were typed."""
    typed = str(params["word"]).strip()
    forms = [
        printable(screen.cased((each.spellings or [each.word])[0], typed)) for each in result.words
    ]
    # A hidden word is known too, but then the first is only its neighbour.
    if screen.is_terminal and result.known and result.words and not result.words[0].distance:
        verdict = "Each word is right." if len(typed.split()) > 1 else "That is a word."
        yield screen.styled(verdict, DIM)
    yield from ranked(forms, params, screen)


def remarks(result: Corrections, params: Params, screen: Screen) -> Iterator[str]:
    """The choices for each wrong word of a sentence."""
    for doubt in result.doubts:
        if not doubt.known:
            choices = f"may be {series(doubt.suggestions)}" if doubt.suggestions else "is unknown"
            yield f"{quoted(doubt.typed)} {choices}."
    if result.total or not result.doubts:
        yield from paging(result, len(result.words), "words", params)
