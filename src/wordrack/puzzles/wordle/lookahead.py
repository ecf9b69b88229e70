"""Puts estimates of `turns` to the test, by playing guesses out against every answer."""

from collections.abc import Sequence
from itertools import accumulate, islice

from wordrack.lexicon.planes import members
from wordrack.puzzles.budget import Budget
from wordrack.puzzles.wordle.feedback import TURNS
from wordrack.puzzles.wordle.field import UNIT, Field
from wordrack.puzzles.wordle.metrics import Advice

MOST_STEPS = 90_000  # More gains little, and this keeps advice quick.
FEWEST_PLAYED, MOST_PLAYED = 2, 40
ANSWER_STEPS, PICK_STEPS, HARD_ROW_STEPS = 30, 12, 25
# What is tried on a group: some of its own words, and the best of the ranking.
OWN_TRIED, SHARED_TRIED = 8, 24
LATE_TURN_COST = 30  # Losing is much worse than one more turn.
# A cost is two numbers in one: the turns with losses made dear, and below that the plain turns.
_TURNS_BITS = 40
_TURNS_MASK = (1 << _TURNS_BITS) - 1


class Lookahead:
    """Plays out the leaders of a ranking."""

    def __init__(self, field: Field, ranked: Sequence[Advice], *, hard: bool) -> None:
        self._field, self._game, self._ranked, self._hard = field, field.game, ranked, hard
        self._played_out: dict[tuple[int, int, int], int] = {}
        self._steps = 0

    def rerank(self, allowed: int, turn: int, budget: Budget) -> list[Advice]:
        """The ranking, with those that were played out on top, in the order of their costs."""
        field, steps = self._field, min(budget.left, MOST_STEPS)
        if len(field.words) * ANSWER_STEPS * FEWEST_PLAYED > steps:
            return list(self._ranked)
        # The likeliest answer is always tried, as estimates undervalue a win.
        queue = sorted(self._ranked, key=lambda each: each.guess != field.numbers[0])
        played: list[tuple[int, bool, Advice]] = []
        for advice in queue[:MOST_PLAYED]:
            if len(played) > FEWEST_PLAYED and self._steps > steps:
                break
            cost = self._play(advice.guess, field.everything, allowed, turn)
            played.append((cost, not advice.possible, advice))
        budget.spend(self._steps)
        leaders = [
            _with_turns(advice, (cost & _TURNS_MASK) * UNIT // field.weight)
            for cost, _, advice in sorted(played)
        ]
        done = {each.guess for each in leaders}
        return rising(leaders + [each for each in self._ranked if each.guess not in done])

    def _play(self, guess: int, among: int, allowed: int, turn: int) -> int:
        """The weighted cost of finding each word of a group, starting with a guess."""
        field, won = self._field, self._field.won_by(guess)
        late = LATE_TURN_COST if turn == TURNS + 1 else 0
        cost = field.weigh(among) * ((1 + late << _TURNS_BITS) + 1)
        for group in field.split(among, self._game.probes[guess]):
            if group != won:
                still = allowed
                if self._hard and group.bit_count() > 2:
                    still &= self._game.allows(field.row(self._game.words[guess], group))
                    self._steps += HARD_ROW_STEPS
                cost += self._play_best(group, still, turn + 1)
        return cost

    def _play_best(self, group: int, allowed: int, turn: int) -> int:
        key = group, allowed if self._hard else 0, turn
        if key not in self._played_out:
            guess = self._pick(group, allowed, turn)
            self._played_out[key] = self._play(guess, group, allowed, turn)
        return self._played_out[key]

    def _pick(self, group: int, allowed: int, turn: int) -> int:
        field, probes, size = self._field, self._game.probes, group.bit_count()
        own = [field.numbers[n] for n in islice(members(group), OWN_TRIED)]
        self._steps += PICK_STEPS
        if size <= 2 or turn >= TURNS:
            return own[0]
        best = field.turns(first := field.split(group, probes[own[0]]), own[0], group), own[0]
        if len(first) < size:
            legal = (n for n, *_ in self._ranked if not self._hard or allowed >> n & 1)
            for guess in (*own[1:], *islice(legal, SHARED_TRIED)):
                groups = field.split(group, probes[guess])
                self._steps += 4 + 2 * len(groups)
                if len(groups) > 1:
                    best = min(best, (field.turns(groups, guess, group), guess))
        return best[1]


def rising(ranked: list[Advice]) -> list[Advice]:
    """A ranking may weigh more than the estimates do, but its figures must not seem to belie it."""
    floors = accumulate((each.figures.turns for each in ranked), max)
    return list(map(_with_turns, ranked, floors))


def _with_turns(advice: Advice, turns: int) -> Advice:
    return advice._replace(figures=advice.figures._replace(turns=turns))
