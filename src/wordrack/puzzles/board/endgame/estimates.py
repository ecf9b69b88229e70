"""Guesses how an endgame will go from the racks alone, as if no play ever spoiled another."""

from collections.abc import Iterable, Mapping

from wordrack.puzzles.board.endgame.allowance import Allowance
from wordrack.puzzles.board.endgame.options import Options
from wordrack.search.memo import Memo

MOST_CHOICES = 4  # For each rack. More would take longer, and guess little better.
TURN_COST = 12  # Roughly what it costs to need another turn.
GUESS_STEPS = 3


class Racks:
    """`points` has any rack's face value, and `leaves` what is left of it, by the tiles used."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self.points = Memo[str, int](lambda rack: sum(map(values.__getitem__, rack)))
        self.leaves = Memo(_leaves_of)


def _leaves_of(rack: str) -> dict[str, str]:
    leaves = {"": ""}
    for tile in rack:
        kept = {used: leave + tile for used, leave in leaves.items()}
        leaves = kept | {used + tile: leave for used, leave in leaves.items()}
    return leaves


class Estimates:
    """Any set of tiles is taken to score, whenever it is played, the most that it can now.

    `staying[rack, other]` is the spread for a player who doesn't go out this turn.
    """

    def __init__(self, listings: Iterable[Options], racks: Racks, allowance: Allowance) -> None:
        self._points, self._leaves, self._allowance = racks.points, racks.leaves, allowance
        self._top = {used: best.score for each in listings for used, (best, *_) in each.items()}
        self._choices = Memo(self._best_choices)
        self._alone = Memo(self._worth_alone)
        self._spread = Memo(self._best_spread)
        self.staying = Memo(self._spread_staying)

    def _best_choices(self, rack: str) -> list[tuple[int, str]]:
        """The score and the leave of a rack's most promising plays that keep some tiles."""
        leaves, top = self._leaves[rack], self._top
        self._allowance.spend(GUESS_STEPS + len(leaves))
        choices = [(top[used], leave) for used, leave in leaves.items() if leave and used in top]
        choices.sort(key=lambda each: each[0] + self._alone[each[1]], reverse=True)
        return choices[:MOST_CHOICES]

    def _worth_alone(self, rack: str) -> int:
        """What a rack would make with no opponent."""
        ways = [score + self._alone[leave] - TURN_COST for score, leave in self._choices[rack][:1]]
        stuck = -2 * self._points[rack] - 2 * TURN_COST
        return max([*ways, self._top.get(rack, stuck)])

    def _best_spread(self, racks: tuple[str, str]) -> int:
        rack, other = racks
        if rack not in self._top:
            return self.staying[racks]
        out = self._top[rack] + 2 * self._points[other]
        return max(out, self.staying[racks]) if self._choices[rack] else out

    def _spread_staying(self, racks: tuple[str, str]) -> int:
        self._allowance.spend(GUESS_STEPS)
        rack, other = racks
        if choices := self._choices[rack]:
            return max([score - self._spread[other, leave] for score, leave in choices])
        ending = self._points[other] - self._points[rack]
        can_reply = other in self._top or self._choices[other]
        return min(ending, -self._spread[other, rack]) if can_reply else ending
