"""Ranks guesses."""

import heapq
from collections.abc import Callable, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from wordrack.lexicon.planes import members
from wordrack.puzzles.budget import Budget
from wordrack.puzzles.wordle.feedback import TURNS, Row, colors
from wordrack.puzzles.wordle.field import UNIT, Field, Figures
from wordrack.puzzles.wordle.game import Game

METRICS = ("turns", "remaining", "entropy", "worst")
MOST_SUGGESTED = 100

# `turns` is an estimate, and gains little from more than this. They keep advice quick.
SHORTLIST_STEPS, LOOKAHEAD_STEPS = 50_000, 90_000
FEWEST_SHORTLISTED = 24
LIKELIEST_TRIED = 40
FEWEST_LOOKED_AHEAD, MOST_LOOKED_AHEAD = 2, 40
# What a look ahead tries on a group: some of its own words, and the best of the shortlist.
OWN_TRIED, SHARED_TRIED = 8, 24
LATE_TURN_COST = 30  # Losing is much worse than one more turn.
# A cost is two numbers in one: the turns with losses made dear, and below that the plain turns.
_TURNS_BITS = 40
_TURNS_MASK = (1 << _TURNS_BITS) - 1


class Advice(NamedTuple):
    """A guess, by its number in the game."""

    guess: int
    figures: Figures
    possible: bool


class Adviser:
    """Advice for one position: the `possible` answers, the guesses `allowed`, and the turn."""

    def __init__(self, game: Game, possible: int, allowed: int, turn: int, *, hard: bool) -> None:
        self.field = Field(game, possible)
        self._game, self._allowed, self._turn, self._hard = game, allowed, turn, hard
        self._shared: list[int] = []
        self._played_out: dict[tuple[int, int, int], int] = {}
        self._steps = 0
        size = len(self.field.words)
        groups = min(size, 3**game.length, 3 * round(size**0.5) * game.length // 5)
        each = (0.25 if self.field.is_even else 1.4) + size / (9000 if self.field.is_even else 1500)
        self._guess_steps = 6 + round(groups * each)

    def groups(self, guess: int) -> list[int]:
        """The groups that a guess makes."""
        return self.field.split(self.field.everything, self._game.probes[guess])

    def rank(self, metric: str, budget: Budget, only: Sequence[int] = ()) -> list[Advice]:
        """The best guesses, of all that are allowed or of `only` these."""
        field, affordable = self.field, budget.left // self._guess_steps
        if metric == "turns" and self._turn >= TURNS:  # The last chance: only a win is of use.
            return _rising([self._advice(n) for n in self._likeliest(MOST_SUGGESTED)])
        count = affordable
        if metric == "turns" and self._turn > 1:
            count = min(affordable, max(FEWEST_SHORTLISTED, SHORTLIST_STEPS // self._guess_steps))
        elif not only and self._allowed.bit_count() > affordable:
            budget.complete = False
        guesses = sorted(only or self._shortlist(max(count, 4)), key=self._game.probes.__getitem__)
        budget.spend(len(guesses) * self._guess_steps)

        score = self._scorer(metric)
        splits = field.split_by_each(map(self._game.probes.__getitem__, guesses))
        # Of equal guesses one that might win comes first, and then the likelier.
        scored = (
            (score(s, g), g not in field.bits, g) for g, s in zip(guesses, splits, strict=True)
        )
        best = [self._advice(guess) for *_, guess in heapq.nsmallest(MOST_SUGGESTED, scored)]
        if metric == "turns" and self._turn > 1:
            others = [n for n in self._likeliest(1) if all(each.guess != n for each in best)]
            best += map(self._advice, others)
            best = self._look_ahead(best, min(budget.left, LOOKAHEAD_STEPS))
        return best

    def _likeliest(self, count: int) -> list[int]:
        return list(islice((n for n in self.field.numbers if self._allowed >> n & 1), count))

    def _advice(self, guess: int) -> Advice:
        return Advice(
            guess, self.field.figures(self.groups(guess), guess), guess in self.field.bits
        )

    def _scorer(self, metric: str) -> Callable[[list[int], int], int]:
        field = self.field
        if metric == "turns":
            return lambda groups, guess: field.turns(groups, guess, field.everything)
        if metric == "remaining":
            return lambda groups, _: field.remaining(groups)
        if metric == "entropy":
            return lambda groups, _: -field.entropy(groups)
        return lambda groups, _: max(map(int.bit_count, groups)) << 64 | field.remaining(groups)

    def _shortlist(self, count: int) -> list[int]:
        """The likeliest answers, and the guesses whose letters, each taken alone, tell the most."""
        field, probes = self.field, self._game.probes
        guesses = list(members(self._allowed))
        if len(guesses) <= count:
            return guesses
        likeliest = self._likeliest(min(LIKELIEST_TRIED, count // 4))
        telling = {probe for guess in guesses for probe in probes[guess]}
        bits = {probe: field.entropy(field.classes(probe)) for probe in telling}.__getitem__
        by_letters = heapq.nlargest(
            count - len(likeliest), guesses, lambda n: sum(map(bits, probes[n]))
        )
        return list({*likeliest, *by_letters})

    def _look_ahead(self, ranked: list[Advice], steps: int) -> list[Advice]:
        """Put the leaders' estimates to the test, by playing each out against every answer."""
        field = self.field
        if len(field.words) * 30 * FEWEST_LOOKED_AHEAD > steps:
            return ranked
        self._shared = [each.guess for each in ranked]
        # The likeliest answer is always tried, as estimates undervalue a win.
        tested: list[tuple[int, bool, Advice]] = []
        for advice in sorted(ranked, key=lambda each: each.guess != field.numbers[0])[
            :MOST_LOOKED_AHEAD
        ]:
            if len(tested) > FEWEST_LOOKED_AHEAD and self._steps > steps:
                break
            cost = self._play(advice.guess, field.everything, self._allowed, self._turn)
            tested.append((cost, not advice.possible, advice))
        tested.sort(key=lambda each: (each[0], each[1], each[2].guess))
        leaders = [
            _with_turns(advice, (cost & _TURNS_MASK) * UNIT // field.weight)
            for cost, _, advice in tested
        ]
        done = {each.guess for each in leaders}
        return _rising(leaders + [each for each in ranked if each.guess not in done])

    def _play(self, guess: int, among: int, allowed: int, turn: int) -> int:
        """The weighted cost of finding each word of a group, starting with a guess."""
        field, game = self.field, self._game
        late = LATE_TURN_COST if turn == TURNS + 1 else 0
        cost = field.weigh(among) * ((1 + late << _TURNS_BITS) + 1)
        for group in field.split(among, game.probes[guess]):
            if group != field.bits.get(guess):
                still = allowed
                if self._hard and group.bit_count() > 2:
                    word, answer = game.words[guess], field.words[group.bit_length() - 1]
                    still &= game.allows(Row(word, colors(word, answer)))
                    self._steps += 25
                cost += self._play_best(group, still, turn + 1)
        return cost

    def _play_best(self, group: int, allowed: int, turn: int) -> int:
        key = group, allowed if self._hard else 0, turn
        if key not in self._played_out:
            self._played_out[key] = self._play(
                self._pick(group, allowed, turn), group, allowed, turn
            )
        return self._played_out[key]

    def _pick(self, group: int, allowed: int, turn: int) -> int:
        field, probes, size = self.field, self._game.probes, group.bit_count()
        own = [field.numbers[n] for n in islice(members(group), OWN_TRIED)]
        self._steps += 12
        if size <= 2 or turn >= TURNS:
            return own[0]
        best = field.turns(first := field.split(group, probes[own[0]]), own[0], group), own[0]
        if len(first) < size:
            legal = (n for n in self._shared if not self._hard or allowed >> n & 1)
            for guess in (*own[1:], *islice(legal, SHARED_TRIED)):
                groups = field.split(group, probes[guess])
                self._steps += 4 + 2 * len(groups)
                if len(groups) > 1:
                    best = min(best, (field.turns(groups, guess, group), guess))
        return best[1]


def _with_turns(advice: Advice, turns: int) -> Advice:
    return advice._replace(figures=advice.figures._replace(turns=turns))


def _rising(ranked: list[Advice]) -> list[Advice]:
    """A ranking may weigh more than the estimates do, but its figures must not seem to belie it."""
    floors = accumulate((each.figures.turns for each in ranked), max)
    return list(map(_with_turns, ranked, floors))
