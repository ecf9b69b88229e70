"""The first guess on many boards.

With so many to serve, the second guess can't be fitted to any one of them. So an opener is good if
it has a good *partner*: a word of other letters, such that the two together often settle a board.
"""

from collections.abc import Sequence

from wordrack.puzzles.wordle.adviser import guess_steps
from wordrack.puzzles.wordle.field import UNIT, Field
from wordrack.puzzles.wordle.metrics import Advice, letter_bits
from wordrack.puzzles.wordle.shortlist import likely_part, shortlist
from wordrack.search.budget import Budget

FEWEST_BOARDS = 4
OPENERS_PAIRED, PARTNERS_TRIED, PARTNERS_KNOWN = 10, 8, 5000
SPLITS_A_PAIR = 5  # A pair takes as long to score as so many single guesses.
# The cost, in hundredths of a turn, between a pair that never settles a board and one that always
# does. It is set to put eleven openers in about the order in which they finish simulated games of
# four boards, whose seeds are not the benchmark's.
WORTH_OF_CHANCE = 250


def by_partners(ranked: list[Advice], field: Field, allowed: int, budget: Budget) -> list[Advice]:
    """Some openers, each with more `cost` the further its best pair falls short of the best.

    Only the leaders are paired. The rest are charged as the worst of those is.
    """
    field, leaders = likely_part(field), ranked[:OPENERS_PAIRED]
    steps = len(leaders) * PARTNERS_TRIED * SPLITS_A_PAIR * guess_steps(field)
    steps += len(leaders) * min(PARTNERS_KNOWN, allowed.bit_count())
    if not leaders or steps > budget.left:
        budget.complete &= not leaders
        return ranked
    budget.spend(steps)
    known = shortlist([field], allowed, PARTNERS_KNOWN)
    known.sort(key=letter_bits([field], known), reverse=True)
    chances = [_best_pair(field, each.guess, known) for each in leaders]
    chances += [min(chances)] * (len(ranked) - len(leaders))
    charges = (WORTH_OF_CHANCE * (max(chances) - each) // 100 for each in chances)
    return [a._replace(cost=a.cost + more) for a, more in zip(ranked, charges, strict=True)]


def _best_pair(field: Field, opener: int, partners: Sequence[int]) -> int:
    """The chance, in millionths, that the likeliest word is right after the opener's best pair."""
    words, probes = field.game.words, field.game.probes
    shared = set(words[opener]).intersection
    unlike = sorted(partners, key=lambda each: len(shared(words[each])))[:PARTNERS_TRIED]
    splits = field.split_by_each(probes[opener] + probes[each] for each in unlike)
    return UNIT * max(map(field.likeliest_weights, splits)) // field.weight
