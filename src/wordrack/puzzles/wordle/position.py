"""A game in progress: what its rows leave, and what to play next."""

from collections.abc import Sequence
from functools import cached_property

from wordrack.lexicon.manifest import OPENERS
from wordrack.lexicon.planes import first_members, members
from wordrack.puzzles.wordle.adviser import Adviser
from wordrack.puzzles.wordle.feedback import TURNS, Row
from wordrack.puzzles.wordle.field import Field
from wordrack.puzzles.wordle.lookahead import Trial, with_trials
from wordrack.puzzles.wordle.metrics import Advice
from wordrack.puzzles.wordle.openers import Openers, read_openers
from wordrack.puzzles.wordle.rules import Rules
from wordrack.search.budget import Budget

# The stored openers were played out against every answer. Their results are still shown while this
# per cent of the answers' weight is left, since a few refused words hardly change them.
NEARLY_WHOLE = 99
LIKELIEST_ANSWERS, LIKELIEST_GUESSES = 2000, 15_000  # For rules with `likeliest_only`.


class Position:
    """The rows so far. `possible` and `allowed` are the answers and guesses that they leave."""

    def __init__(self, rules: Rules, rows: Sequence[Row]) -> None:
        self.rules, self.rows = rules, rows
        self.possible, self.allowed = rules.answers, rules.guesses
        for row in rows:
            self.possible &= rules.game.leaves(row)
            self.allowed &= rules.allows(row)
        self._judged, allowed = self.possible, self.allowed
        if rules.likeliest_only:
            self._judged = first_members(self.possible, LIKELIEST_ANSWERS)
            self.allowed = first_members(allowed, LIKELIEST_GUESSES) | allowed & self._judged
        self._has_every_guess = self.allowed == allowed

    def is_seen_whole(self, metric: str) -> bool:
        """Whether `likeliest_only` costs the advice nothing. That by `turns` shuns rare guesses."""
        return self._judged == self.possible and (self._has_every_guess or metric == "turns")

    @cached_property
    def field(self) -> Field:
        """The possible answers that guesses are judged by, of which there must be some."""
        return Field(self.rules.game, self._judged)

    def advise(self, metric: str, budget: Budget) -> list[Advice]:
        """The best guesses. One that can't be the answer and rules nothing out is left out."""
        if not self.possible or not self.allowed:
            return []
        adviser = Adviser(self.field, self.allowed, len(self.rows) + 1, self.rules)
        openers, trials = self._openers(metric)
        ranked, size = adviser.rank(metric, budget, openers), len(self.field.words)
        ranked = with_trials(ranked, trials) if trials else ranked
        return [each for each in ranked if each.possible or each.figures.worst < size]

    def _openers(self, metric: str) -> tuple[list[int], dict[int, Trial]]:
        """The best first guesses that came with the word data, and how each did when played out.

        They were found for the first turn, with the lexicon's own words and no filter. A filter can
        change which guess has the best entropy, say, so then those metrics get no openers and are
        worked out afresh. `turns` is only ever an estimate, so its openers serve with a filter too.
        """
        rules, game = self.rules, self.rules.game
        is_whole = self.possible == game.everything and rules.guesses == rules.listed
        has_own_lists = game.lists.answers or game.lists.guesses
        if self.rows or has_own_lists or not (is_whole or metric == "turns"):
            return [], {}
        stored = (game.lists.lexicon.part(OPENERS, read_openers) or {}).get(
            game.length, Openers({}, {})
        )
        guesses = list(members(game.plane(stored.best.get(metric, [])) & self.allowed))
        is_nearly_whole = 100 * self.field.weight >= NEARLY_WHOLE * sum(game.weights)
        if metric != "turns" or rules.turns != TURNS or not is_nearly_whole:
            return guesses, {}
        trials = stored.trials.get(rules.mode, {})
        return guesses, {n: trials[game.words[n]] for n in guesses if game.words[n] in trials}
