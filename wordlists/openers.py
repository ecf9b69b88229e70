"""Wordle's best first guesses, which take too long to work out for each request."""

import json
from collections.abc import Iterable
from typing import Any

from wordlists.languages import lexicon_of
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import open_index
from wordrack.lexicon.selection import inoffensive_sieve
from wordrack.puzzles.wordle.feedback import USUAL
from wordrack.puzzles.wordle.field import UNIT
from wordrack.puzzles.wordle.game import Game, Lists
from wordrack.puzzles.wordle.lookahead import Trial
from wordrack.puzzles.wordle.metrics import METRICS
from wordrack.puzzles.wordle.openers import TRIALS
from wordrack.puzzles.wordle.position import Position
from wordrack.puzzles.wordle.rules import Rules
from wordrack.search.budget import STEPS, Budget

LENGTHS = (4, 5)  # Trying every longer word would take most of an hour.
PLAYED = 20  # The leaders by `turns` that are played out, at the usual length.


def openers(language: str, entries: Iterable[Entry]) -> bytes:
    """The "openers" section."""
    lexicon = open_index(lexicon_of(language, entries)).lexicon(language)
    table: dict[int, dict[str, Any]] = {}
    for length in LENGTHS:
        game = Game(Lists(lexicon), length)
        rules = Rules(game, game.answers, game.marked(inoffensive_sieve()))
        start = Position(rules, [])
        ranked = {metric: start.advise(metric, Budget(STEPS["unlimited"])) for metric in METRICS}
        table[length] = {m: [game.words[each.guess] for each in ranked[m]] for m in METRICS}
        if length == USUAL:
            leaders = [each.guess for each in ranked["turns"][:PLAYED]]
            table[length][TRIALS] = {
                each.mode: {game.words[n]: _trial(Position(each, []), n) for n in leaders}
                for each in (rules, rules._replace(hard=True), rules._replace(strict=True))
            }
    return json.dumps(table, separators=(",", ":")).encode()


def _trial(start: Position, guess: int) -> Trial:
    """An opener's figures, from those of the adviser's best reply to each of its colourings."""
    field, turns, risk = start.field, 0, 0
    for group in field.groups(guess):
        if group == field.won_by(guess):
            continue
        after = Position(start.rules, [field.row(field.game.words[guess], group)])
        replies = after.advise("turns", Budget(STEPS["normal"])) if group.bit_count() > 2 else []
        weight = field.weigh(group)
        turns += replies[0].figures.turns * weight if replies else field.turns_in(group)
        risk += (replies[0].risk or 0) * weight if replies else 0
    return Trial(UNIT + turns // field.weight, risk // field.weight)
