"""Results as text: laid out for a reader on a terminal, and one a line in a pipe."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from wordrack.cli.terminal import Screen
from wordrack.cli.views import facts, games, listings, phrases, wordle
from wordrack.cli.views.layout import Params


class View(NamedTuple):
    """The `lines` that show a result on standard output, and `remarks` for standard error."""

    lines: Callable[[Any, Params, Screen], Iterable[str]]
    remarks: Callable[[Any, Params], Iterable[str]] = lambda result, params: ()


# By operation. One that has no view is shown as JSON.
VIEWS = {
    "anagram": View(listings.listing_lines, listings.listing_remarks),
    "check": View(facts.verdict_lines),
    "conundrum": View(games.conundrum_lines, games.conundrum_remarks),
    "countdown": View(listings.countdown_lines, listings.listing_remarks),
    "define": View(facts.definition_lines),
    "jumble": View(phrases.jumble_lines, phrases.jumble_remarks),
    "lexicons": View(facts.lexicon_lines),
    "match": View(listings.listing_lines, listings.listing_remarks),
    "phrases": View(phrases.phrase_lines, phrases.phrase_remarks),
    "rack": View(games.game_rack_lines),
    "spell": View(listings.correction_lines, listings.correction_remarks),
    "wordle": View(wordle.advice_lines, wordle.advice_remarks),
    "wordle-review": View(wordle.review_lines),
    "words": View(listings.rack_lines, listings.listing_remarks),
}
