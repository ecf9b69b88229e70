"""Chooses the guess to play on all of the unsolved boards."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import TypeVar

from wordrack.puzzles.wordle.adviser import FEWEST_RANKED, guess_steps, least_steps
from wordrack.puzzles.wordle.boards.estimates import advice_on_all, effect_of, turns_with
from wordrack.puzzles.wordle.boards.lookahead import Lookahead
from wordrack.puzzles.wordle.boards.openers import FEWEST_BOARDS, by_partners
from wordrack.puzzles.wordle.field import UNIT, Field
from wordrack.puzzles.wordle.lookahead import LOSS_TURNS, by_cost, with_trials
from wordrack.puzzles.wordle.metrics import MOST_SUGGESTED, Advice, rank_by_figures
from wordrack.puzzles.wordle.position import Position
from wordrack.puzzles.wordle.shortlist import likeliest, shortlist
from wordrack.search.budget import STEPS, Budget

# Advice by `turns` takes these steps at any effort: to score a shortlist, and to play its best out.
SHORTLIST_STEPS, PLAYING_STEPS = 70_000, 150_000
BOARD_STEPS = 3  # For each guess and board, besides those of splitting its words.

T = TypeVar("T")


def advise(positions: Sequence[Position], metric: str, budget: Budget) -> list[Advice]:
    """The best guesses for some unsolved boards, each of which has a possible answer."""
    budget.complete &= all(each.is_seen_whole(metric) for each in positions)
    if len(positions) == 1:
        return positions[0].advise(metric, budget)
    fields = fields_of(positions)
    if positions[0].rows:
        ranked = _Adviser(positions, fields, budget).rank(metric)
    else:  # The boards are still alike, so the best openers are among those for one.
        openers = [each.guess for each in positions[0].advise(metric, budget)]
        budget.spend(2 * len(openers) * guess_steps(fields[0]))  # For all their figures.
        ranked = _ranked(metric, fields, openers)
        if (
            metric == "turns"
            and len(fields) >= FEWEST_BOARDS
            and positions[0].rules.mode == "normal"
        ):
            ranked = by_partners(ranked, fields[0], positions[0].allowed, budget)
            ranked.sort(key=partial(rank_by_figures, metric))
    size = sum(len(field.words) for field in fields)
    return [each for each in ranked if each.possible or each.figures.worst < size]


def fields_of(positions: Sequence[Position]) -> list[Field]:
    """Each board's field. Boards that have had the same colours share one, which saves work."""
    alike = {each.possible: each for each in reversed(positions)}
    return [alike[each.possible].field for each in positions]


class _Adviser:
    """In hard mode, a guess must keep the rule on at least one of the boards."""

    def __init__(self, positions: Sequence[Position], fields: list[Field], budget: Budget) -> None:
        self._fields, self._budget, self._rules = fields, budget, positions[0].rules
        self._allowed = reduce(or_, (each.allowed for each in positions))
        self._left = self._rules.turns - len(positions[0].rows)
        self._guess_steps = sum(map(guess_steps, set(fields))) + BOARD_STEPS * len(fields)

    def rank(self, metric: str) -> list[Advice]:
        if metric == "turns":
            return self._by_turns()
        count = max(FEWEST_RANKED, self._budget.left // self._guess_steps)
        self._budget.complete &= self._allowed.bit_count() <= count
        return self._best(metric, shortlist(self._fields, self._allowed, count))

    def _by_turns(self) -> list[Advice]:
        """All is scaled down in a long review, which may have fewer steps than a `quick` effort."""
        fields, whole = self._fields, STEPS["quick"]
        share = min(self._budget.left, whole)
        self._budget.complete &= share == whole
        steps = max(SHORTLIST_STEPS, sum(map(least_steps, set(fields)))) * share // whole
        count = max(FEWEST_RANKED, steps // self._guess_steps)
        playing_steps = PLAYING_STEPS * share // whole

        lone = [field for field in fields if len(field.words) == 1]
        known = likeliest(lone, self._allowed, len(lone))
        must_win = self._left == len(fields)
        if known:
            return self._known_answers(known)
        if must_win and (wins := likeliest(fields, self._allowed, count)):
            ranked = self._played_out(self._best("turns", wins), playing_steps)
            is_played = any(each.risk is not None for each in ranked)
            return ranked if is_played else sorted(map(self._as_last_chance, ranked), key=by_cost)
        best = self._best("turns", shortlist(fields, self._allowed, count))
        return self._played_out(best, playing_steps)

    def _known_answers(self, known: list[int]) -> list[Advice]:
        """A known answer has to be played sometime, and tells most if that is now. Where there are
        several, their order makes no difference."""
        ranked = self._best("turns", known)
        (first,) = self._played_out(ranked[:1], 0)
        turns, cost, risk = first.figures.turns, first.cost, first.risk
        return [
            each._replace(figures=each.figures._replace(turns=turns), cost=cost, risk=risk)
            for each in ranked
        ]

    def _as_last_chance(self, advice: Advice) -> Advice:
        """With no turn to spare, a guess that wins no board loses the game."""
        fields, guess = self._fields, advice.guess
        wins = sum(UNIT * field.weigh(field.won_by(guess)) // field.weight for field in fields)
        return advice._replace(cost=advice.cost + LOSS_TURNS * max(0, UNIT - wins))

    def _played_out(self, ranked: list[Advice], steps: int) -> list[Advice]:
        shared = [each.guess for each in ranked] if self._rules.mode == "normal" else []
        lookahead = Lookahead(self._fields, shared)
        trials = lookahead.trials(ranked, self._left, steps)
        self._budget.spend(lookahead.steps)
        return with_trials(ranked, trials)

    def _best(self, metric: str, guesses: list[int]) -> list[Advice]:
        fields = self._fields
        self._budget.spend(len(guesses) * self._guess_steps)
        if len(guesses) > MOST_SUGGESTED:
            guesses = _leaders(metric, fields, guesses)
            self._budget.spend(len(guesses) * self._guess_steps)
        return _ranked(metric, fields, guesses)


def _ranked(metric: str, fields: Sequence[Field], guesses: Sequence[int]) -> list[Advice]:
    return sorted(
        map(partial(advice_on_all, fields), guesses), key=partial(rank_by_figures, metric)
    )


def _leaders(metric: str, fields: Sequence[Field], guesses: Sequence[int]) -> list[int]:
    """The best of many guesses, found by scoring each by the one metric."""
    game = fields[0].game
    alike = sorted(guesses, key=game.probes.__getitem__)  # These share their first splits.

    def on_each_board(measure: Callable[[Field, list[int], int], T]) -> Iterator[tuple[T, ...]]:
        found = {}
        for field in set(fields):
            splits = field.split_by_each(map(game.probes.__getitem__, alike))
            found[field] = list(map(partial(measure, field), splits, alike))
        return zip(*map(found.__getitem__, fields), strict=True)

    if metric == "turns":
        effects = on_each_board(lambda f, groups, n: effect_of(f, groups, n, f.everything))
        scores = [
            turns_with(each) + game.oddities[n] for each, n in zip(effects, alike, strict=True)
        ]
    else:
        scores = list(map(sum, on_each_board(partial(_score, metric))))
    return [guess for _, guess in heapq.nsmallest(MOST_SUGGESTED, zip(scores, alike, strict=True))]


def _score(metric: str, field: Field, groups: list[int], _: int) -> int:
    """One board's share of an exact metric. Ties for `worst` are broken by `remaining`."""
    if metric == "entropy":
        return -field.entropy(groups)
    remaining = field.remaining(groups) * UNIT // field.weight
    return remaining if metric == "remaining" else max(map(int.bit_count, groups)) << 64 | remaining
