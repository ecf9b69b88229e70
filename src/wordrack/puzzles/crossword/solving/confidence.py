"""How sure to be of a letter or an answer.

Beliefs are too sure of themselves: a grid has loops, round which a guess comes back to its square
as if it were news. So they are corrected by how well the answers nearby suit their clues, with
weights that were fitted to how often such letters were right.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum, prod
from operator import mul
from typing import NamedTuple

from wordrack.puzzles.crossword.solving.confidence_weights import ANSWER_WEIGHTS, SQUARE_WEIGHTS
from wordrack.puzzles.crossword.solving.odds import bits_in, two_to_the

SUREST = 0.995
MOST_BITS, FAIRLY_SURE_BITS = 12, 2
LEAST_LIFT_BITS, MOST_LIFT_BITS = -2, 12


class Grounds(NamedTuple):
    """Why the answer that was written for a question may be right."""

    belief: float
    lift: float  # In bits: how much likelier its clue makes it.
    is_known: bool
    entered: float  # The share of its letters that the player entered too.


class SquareSigns(NamedTuple):
    """What says whether a square's letter is right. Beliefs are given as odds, in bits.

    Of the square's two answers, the *firmer* has the greater belief. Those *nearby* cross either.
    """

    always: float
    belief: float
    belief_while_low: float
    firmer_belief: float
    weaker_belief: float
    greater_lift: float
    lesser_lift: float
    known_answers: float
    is_entered: float
    nearby_lift: float
    nearby_known: float
    nearby_belief: float
    nearby_entered: float


class AnswerSigns(NamedTuple):
    """What says whether a whole answer is right, in bits."""

    always: float
    belief: float
    least_sure_square: float
    all_squares: float  # As if they were independent.
    is_known: float


def square_signs(
    beliefs: Mapping[int, float],
    entered: Iterable[int],
    squares: Sequence[Sequence[int]],
    grounds: Sequence[Grounds],
) -> dict[int, SquareSigns]:
    """The signs for each square of some questions, from the belief in the letter written there."""
    holders: dict[int, list[int]] = {}
    for question, its in enumerate(squares):
        for square in its:
            holders.setdefault(square, []).append(question)
    crossing = [{other for square in its for other in holders[square]} for its in squares]
    lifts = [max(LEAST_LIFT_BITS, min(each.lift, MOST_LIFT_BITS)) for each in grounds]
    kept, signs = set(entered), {}
    for square, own in holders.items():
        near = sorted(set().union(*(crossing[each] for each in own)))
        belief, of_answers = _bits(beliefs[square]), [_bits(grounds[each].belief) for each in own]
        signs[square] = SquareSigns(
            always=1,
            belief=belief,
            belief_while_low=min(belief, FAIRLY_SURE_BITS),
            firmer_belief=max(of_answers),
            weaker_belief=min(of_answers),
            greater_lift=max(lifts[each] for each in own),
            lesser_lift=min(lifts[each] for each in own),
            known_answers=_mean([grounds[each].is_known for each in own]),
            is_entered=square in kept,
            nearby_lift=_mean([lifts[each] for each in near]),
            nearby_known=_mean([grounds[each].is_known for each in near]),
            nearby_belief=_mean([grounds[each].belief for each in near]),
            nearby_entered=_mean([grounds[each].entered for each in near]),
        )
    return signs


def answer_signs(grounds: Grounds, sure: Sequence[float]) -> AnswerSigns:
    """The signs for an answer, given how sure each of its squares is."""
    return AnswerSigns(
        1, _bits(grounds.belief), _bits(min(sure)), _bits(prod(sure)), grounds.is_known
    )


def chance_of(signs: SquareSigns | AnswerSigns) -> float:
    """The chance of being right that some signs give."""
    weights = SQUARE_WEIGHTS if isinstance(signs, SquareSigns) else ANSWER_WEIGHTS
    odds = two_to_the(fsum(map(mul, signs, map(weights.__getitem__, signs._fields))))
    return min(SUREST, odds / (1 + odds))


def _bits(chance: float) -> float:
    return max(-MOST_BITS, min(bits_in(chance) - bits_in(1 - chance), MOST_BITS))


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)
