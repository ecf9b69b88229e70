"""A Jumble's final answer, from its clues' solutions and circles."""

from collections.abc import Sequence
from typing import NamedTuple

from wordrack.lexicon.alphabet import BLANK
from wordrack.puzzles.budget import Budget
from wordrack.puzzles.jumble.puns import Puns
from wordrack.puzzles.patterns import Square
from wordrack.puzzles.phrases.judge import Term
from wordrack.puzzles.phrases.shape import Shape
from wordrack.puzzles.phrases.shaped import Phrase, Pool, Vocabulary, fill

POOL_STEPS = 4
SOLUTION_PERCENT = 150  # The paper's clue words are commoner than its answers' words.

Solutions = tuple[str | None, ...]


class Solved(NamedTuple):
    """A clue's possible solutions, which may be none, and its circled places."""

    solutions: Sequence[Term]
    circles: Sequence[int]


def final_answers(
    clues: Sequence[Solved],
    extra: str,
    shape: Shape,
    squares: Sequence[Square],
    vocabulary: Vocabulary,
    budget: Budget,
) -> list[tuple[Phrase, Solutions]]:
    """The phrases that the circles make, best first, each once, with the clue words taken."""
    pools, solutions = zip(*_pools(clues, extra.replace(BLANK, ""), budget), strict=True)
    model = vocabulary.judge.model
    puns = Puns(shape, vocabulary.judge, model) if model else None
    reserve = budget.left // 2 if puns and puns.spans else 0
    budget.left -= reserve
    words = vocabulary._replace(extras=puns.extras) if puns and vocabulary.names else vocabulary
    phrases = sorted(fill(shape, pools, squares, words, budget))
    if puns and puns.spans:
        budget.left = reserve + max(0, budget.left)
        phrases = _as_puns(phrases, pools, puns, budget)

    best: dict[tuple[Term, ...], Phrase] = {}
    for phrase in phrases:
        best.setdefault(phrase.terms, phrase)
    return [(phrase, solutions[phrase.origin]) for phrase in best.values()]


def _pools(clues: Sequence[Solved], extra: str, budget: Budget) -> list[tuple[Pool, Solutions]]:
    """Each set of circled letters that some solutions give, with the likeliest that give it."""
    pools: list[tuple[Pool, Solutions]] = [(Pool(0, extra), ())]
    for solutions, circles in clues:
        if not solutions:
            pools = [(pool, (*taken, None)) for pool, taken in pools]
            continue
        most = max(1, budget.left // (8 * len(clues) * POOL_STEPS * len(solutions)))
        budget.complete &= len(pools) <= most
        longer: dict[str, tuple[Pool, Solutions]] = {}
        for pool, taken in pools[:most]:
            budget.spend(POOL_STEPS * len(solutions))
            for term in solutions:
                letters = "".join(sorted([*pool.letters, *(term.word[n - 1] for n in circles)]))
                cost = pool.cost + term.cost * SOLUTION_PERCENT // 100
                if letters not in longer or cost < longer[letters][0].cost:
                    longer[letters] = Pool(cost, letters), (*taken, term.word)
        pools = sorted(longer.values(), key=lambda each: each[0])
    most = max(1, budget.left // 400)
    budget.complete &= len(pools) <= most
    return pools[:most]


def _as_puns(
    phrases: list[Phrase], pools: Sequence[Pool], puns: Puns, budget: Budget
) -> list[Phrase]:
    """As many of the phrases as the budget allows, ranked by their readings; and then the rest."""
    read, unread = [], []
    for phrase in phrases:
        if budget.left > 0:
            if (cost := puns.cost(phrase.terms, budget)) is not None:
                read.append(phrase._replace(cost=cost + pools[phrase.origin].cost))
        elif not any(map(puns.is_fragment, phrase.terms)):
            unread.append(phrase)
    budget.complete &= budget.left > 0
    return sorted(read) + unread
