"""A Jumble's final answer, from its clues' solutions and circles."""

from collections.abc import Sequence
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.language.idioms import PART, Idioms
from wordrack.lexicon.alphabet import BLANK
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.messages import Message
from wordrack.puzzles.jumble.clue import Clue
from wordrack.puzzles.jumble.coining import Coiner
from wordrack.puzzles.jumble.puns import Puns
from wordrack.puzzles.jumble.wit import credit
from wordrack.search.budget import Budget
from wordrack.search.patterns import Pattern
from wordrack.search.phrases.costing import Costing, Phrase, Term
from wordrack.search.phrases.crossing import Crossing
from wordrack.search.phrases.shape import Piece, Shape, squares_in
from wordrack.search.phrases.shaped import Pool, fill
from wordrack.search.phrases.vocabulary import Vocabulary

SOLUTION_PERCENT = 150  # A clue word's rarity weighs more, as the paper's clues are common words.

# How a search's steps are shared out.
POOLING_PARTS = 8  # One part in this many may go on combining the clues' solutions into pools.
PUN_PARTS = 2  # One part in this many is kept back for reading the puns, if there are any.
COINING_PARTS = 2  # Of those, one part in this many may go on puns that are new words.
POOLING_STEPS = 4  # To add one solution's circled letters to one pool.
POOL_STEPS = 400  # The least that a pool is worth searching with.

WEIGHED_FOR_WIT = 400  # So many of the best phrases are looked at for idioms and echoes.
WIT_WORK = 25_000  # But fewer long ones: the work grows with puns, times words squared.
MOST_COINED = 100

Solutions = tuple[str | None, ...]  # A word for each clue, or None for one that has no solution.


class Answer(NamedTuple):
    """A final answer, and the solutions whose circles spell it."""

    phrase: Phrase
    solutions: Solutions


class _Solved(NamedTuple):
    """A clue's possible solutions, which may be none, and its circled places."""

    solutions: Sequence[Term]
    circles: Sequence[int]


class LastStep:
    """The squares of the final answer, and the circled letters that must fill them.

    More circles than squares is a contradiction, which is raised before anything is searched.
    """

    def __init__(
        self,
        clues: Sequence[Clue],
        extra: str,
        shape: Shape,
        pattern: Pattern | None,
        lexicon: Lexicon,
    ) -> None:
        self._clues, self._extra, self._shape, self._lexicon = clues, extra, shape, lexicon
        self._crossing = Crossing(pattern, shape, lexicon.alphabet)
        self.squares = squares_in(shape)
        self.circles = len(extra) + sum(len(clue.circles) for clue in clues)
        if self.circles > self.squares:
            fault = Message("too-many-circles", squares=self.squares, circles=self.circles)
            raise WordrackError("contradiction", fault, "shape")

    def answers(
        self, solutions: Sequence[Sequence[Entry]], word_filter: WordFilter, budget: Budget
    ) -> list[Answer]:
        """The phrases that the circles make, best first and each once, given each clue's words."""
        costing = Costing(self._lexicon)
        solved = [
            _Solved([costing.term(entry) for entry in entries], clue.circles)
            for clue, entries in zip(self._clues, solutions, strict=True)
        ]
        pools, taken = zip(*_pools(solved, self._extra.replace(BLANK, ""), budget), strict=True)
        best: dict[str, Phrase] = {}
        for phrase in self._phrases(pools, Vocabulary(self._lexicon, costing, word_filter), budget):
            best.setdefault(phrase.text, phrase)
        return [
            Answer(phrase, taken[phrase.origin])
            for phrase in best.values()
            if self._crossing.admits(term.word for term in phrase.terms)
        ]

    def _phrases(
        self, pools: Sequence[Pool], vocabulary: Vocabulary, budget: Budget
    ) -> list[Phrase]:
        costing, idioms = vocabulary.costing, self._lexicon.part(PART, Idioms)
        puns = Puns(self._shape, costing, costing.model, idioms) if costing.model else None
        # Names, fragments and coined words count as obscure, so a stricter level leaves them out.
        has_extras = puns and vocabulary.word_filter.level == "obscure"
        if puns and has_extras:
            vocabulary = vocabulary._replace(extras=puns.extras)
        kept_back = budget.left // PUN_PARTS if puns and puns.spans else 0
        budget.left -= kept_back
        phrases = sorted(fill(self._shape, pools, self._crossing, vocabulary, budget))
        if not (puns and puns.spans):
            best = [
                each._replace(cost=each.cost - credit(each.text.split(), idioms))
                for each in phrases[:WEIGHED_FOR_WIT]
            ]
            return sorted(best) + phrases[WEIGHED_FOR_WIT:]
        budget.left = kept_back + max(0, budget.left)
        coined = self._coined(pools, vocabulary, budget) if has_extras else []
        read, unread = _as_puns(phrases, pools, puns, budget)
        return sorted(read + coined) + unread

    def _coined(
        self, pools: Sequence[Pool], vocabulary: Vocabulary, budget: Budget
    ) -> list[Phrase]:
        """The phrases in which the first pun, with any pieces hyphenated to it, is a new word."""
        shape = self._shape
        start = next(at for at, piece in enumerate(shape) if piece.pun)
        stop = start + 1
        while shape[start].is_hyphenated:
            start -= 1
        while stop < len(shape) and (shape[stop].is_hyphenated or shape[stop].pun == 1):
            stop += 1
        if any(piece.printed for piece in shape[start:stop]):
            return []
        share = Budget(steps := budget.left // COINING_PARTS)
        coiner = Coiner(shape[start:stop], vocabulary, share)
        whole = (*shape[:start], Piece(coiner.length), *shape[stop:])
        vocabulary = vocabulary._replace(only={start: coiner.coinages})
        phrases = fill(whole, pools, self._crossing, vocabulary, share)
        budget.settle(share, steps)
        return [
            Phrase(
                cost, (*terms[:start], *coiner.pieces(terms[start]), *terms[start + 1 :]), origin
            )
            for cost, terms, origin in sorted(phrases)[:MOST_COINED]
        ]


def _pools(clues: Sequence[_Solved], extra: str, budget: Budget) -> list[tuple[Pool, Solutions]]:
    """Each set of circled letters that some solutions give, with the likeliest that give it."""
    pools: list[tuple[Pool, Solutions]] = [(Pool(0, extra), ())]
    for solutions, circles in clues:
        if not solutions:
            pools = [(pool, (*taken, None)) for pool, taken in pools]
            continue
        most = max(1, budget.left // (POOLING_PARTS * len(clues) * POOLING_STEPS * len(solutions)))
        budget.complete &= len(pools) <= most
        longer: dict[str, tuple[Pool, Solutions]] = {}
        for pool, taken in pools[:most]:
            budget.spend(POOLING_STEPS * len(solutions))
            for term in solutions:
                letters = "".join(sorted([*pool.letters, *(term.word[n - 1] for n in circles)]))
                cost = pool.cost + term.cost * SOLUTION_PERCENT // 100
                if letters not in longer or cost < longer[letters][0].cost:
                    longer[letters] = Pool(cost, letters), (*taken, term.word)
        pools = sorted(longer.values(), key=lambda each: each[0])
    most = max(1, budget.left // POOL_STEPS)
    budget.complete &= len(pools) <= most
    return pools[:most]


def _as_puns(
    phrases: list[Phrase], pools: Sequence[Pool], puns: Puns, budget: Budget
) -> tuple[list[Phrase], list[Phrase]]:
    """The phrases, costed by what their puns stand for; and those that are past the budget."""
    read, unread = [], []
    for phrase in phrases:
        if budget.left > 0:
            if (cost := puns.cost(phrase.terms, budget)) is not None:
                read.append(phrase._replace(cost=cost + pools[phrase.origin].cost))
        elif not any(map(puns.is_fragment, phrase.terms)):
            unread.append(phrase)
    budget.complete &= budget.left > 0
    read.sort()
    work = len(puns.spans) * len(read[0].terms) ** 2 if read else 1
    for at, phrase in enumerate(read[: min(WEIGHED_FOR_WIT, WIT_WORK // work)]):
        if (cost := puns.witty_cost(phrase.terms)) is not None:
            read[at] = phrase._replace(cost=min(phrase.cost, cost + pools[phrase.origin].cost))
    return read, unread
