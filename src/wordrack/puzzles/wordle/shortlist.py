"""The guesses that are worth scoring, for one board's field or for several."""

import heapq
from collections.abc import Sequence
from itertools import islice

from wordrack.lexicon.planes import first_members, members
from wordrack.puzzles.wordle.field import UNIT, Field
from wordrack.puzzles.wordle.metrics import letter_bits

# A shortlist includes the likeliest answers: at most 40 for a board, and at most a quarter of it.
LIKELIEST_TRIED, LIKELIEST_ONE_IN = 40, 4
# A shortlist weighs the bits that a guess gives against its oddity, which is in turns. One turn is
# worth about this many bits on each board.
BITS_A_TURN = 6
LETTERS_JUDGED_BY = 4000  # The likeliest answers are enough to say which letters tell most.


def likeliest(fields: Sequence[Field], allowed: int, count: int) -> list[int]:
    """Of the guesses that are `allowed`, those that are likeliest to win a board."""
    chances = {
        number: UNIT * field.game.weights[number] // field.weight
        for field in fields
        for number in islice((n for n in field.numbers if allowed >> n & 1), count)
    }
    return sorted(chances, key=lambda number: -chances[number])[:count]


def shortlist(fields: Sequence[Field], allowed: int, count: int) -> list[int]:
    """The likeliest answers, and the guesses whose letters, each taken alone, tell the most."""
    guesses = list(members(allowed))
    if len(guesses) <= count:
        return guesses
    boards, distinct = len(fields), list(dict.fromkeys(fields))
    answers = likeliest(distinct, allowed, min(LIKELIEST_TRIED * boards, count // LIKELIEST_ONE_IN))
    bits = letter_bits(list(map(likely_part, distinct)), guesses)
    oddities, weight = fields[0].game.oddities, BITS_A_TURN * len(distinct)
    telling = heapq.nlargest(
        count - len(answers), guesses, lambda n: bits(n) - weight * oddities[n]
    )
    return list({*answers, *telling})


def likely_part(field: Field) -> Field:
    """A field, or the likeliest part of a large one."""
    if len(field.words) <= LETTERS_JUDGED_BY:
        return field
    return Field(field.game, first_members(field.possible, LETTERS_JUDGED_BY))
