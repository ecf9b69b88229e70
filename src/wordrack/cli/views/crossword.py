"""Crossword answers as text."""

import textwrap
from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Screen
from wordrack.cli.views.layout import Params, paging, ranked, with_score
from wordrack.errors import printable
from wordrack.operations.crossword import Crossword, CrosswordWord
from wordrack.search.phrases.shape import split_enumeration

NARROWEST_MEANING = 20
WORDS_OF_A_CRYPTIC = 5  # A straight clue that is printed with its lengths seldom has so many.
NO_SET_PHRASE = "no set phrase"
SETTERS_PARAMETERS = "prefer", "min_score"  # With either, a terminal shows scores.


def lines(result: Crossword, params: Params, screen: Screen) -> Iterator[str]:
    """Answers as they are written. On a terminal, each has its wordplay and its meaning."""
    forms = [printable((each.spellings or [each.word])[0]) for each in result.words]
    if screen.is_terminal and any(name in params for name in SETTERS_PARAMETERS):
        forms = [
            with_score(form, each.score) for form, each in zip(forms, result.words, strict=True)
        ]
    reasons = list(map(_reason, result.words))
    if not (screen.is_terminal and any(reasons)):
        yield from ranked(forms, params, screen)
        return
    width = max(map(len, forms)) + 2
    room = max(NARROWEST_MEANING, screen.width - width)
    for place, (form, reason) in enumerate(
        zip(forms, reasons, strict=True), params.get("offset", 0)
    ):
        lead = screen.styled(form, *[BOLD] * (not place)) + " " * (width - len(form))
        shown = (
            textwrap.shorten(printable(reason), room, placeholder="...")
            if place
            else printable(reason)
        )
        yield (lead + screen.styled(shown, DIM)).rstrip()


def _reason(word: CrosswordWord) -> str:
    is_named = word.definition and "double-definition" not in word.devices
    defined = f'defined by "{word.definition}"' if is_named else None
    sense = ": ".join(filter(None, (defined, word.meaning)))
    return "; ".join(filter(None, (word.wordplay, sense, NO_SET_PHRASE * word.composed)))


def remarks(result: Crossword, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the answers are shown; and a doubt, if the request may not be the one meant."""
    yield from paging(result, len(result.words), "answers", params)
    if not params.get("clue") and params.get("pattern", "").replace(" ", "").isalpha():
        yield "That was read as the answer's letters. If it is the clue, give it with --clue."
    clue, lengths = split_enumeration(params.get("clue") or "")
    if lengths and len(clue.split()) >= WORDS_OF_A_CRYPTIC and not params.get("cryptic"):
        yield "That was read as a straight clue. If it is a cryptic one, add --cryptic."
