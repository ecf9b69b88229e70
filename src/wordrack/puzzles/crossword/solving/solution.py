"""What the solver has come to: a letter for each square, an answer for each slot, and how sure."""

from collections.abc import Iterator
from typing import NamedTuple

from wordrack.puzzles.crossword.evidence import Explanation
from wordrack.puzzles.crossword.solving.solver import Solving
from wordrack.search.grid import BLOCK, Grid

MOST_OTHERS, LEAST_SHOWN = 4, 0.005


class Guess(NamedTuple):
    """Some tiles for a slot, the ways in which they are written, and their chance."""

    tiles: str
    forms: tuple[str, ...]
    chance: float


class Solved(NamedTuple):
    """A slot's answer. It `is_known` unless it is mere letters that the crossings gave."""

    guess: Guess
    is_known: bool
    meaning: str | None
    wordplay: str | None
    others: list[Guess]


class Solution(NamedTuple):
    """The filled grid, the chance that each square is right, and each slot's answer."""

    grid: Grid
    sure: list[float]
    slots: list[Solved]


def solution_of(solving: Solving) -> Solution:
    """The likeliest letters, and the answers that they spell."""
    grid, letters = solving.grid, solving.lexicon.alphabet.letters
    squares, sure = list(grid.squares), [0.0] * len(grid.squares)
    for square, typed in enumerate(grid.squares):
        if typed != BLOCK:
            odds = solving.beliefs.of_square(square)
            sure[square] = max(odds)
            squares[square] = letters[odds.index(sure[square])]
    filled = grid.holding(squares)
    slots = dict(
        each for at in range(len(solving.questions)) for each in _solved(solving, at, filled, sure)
    )
    return Solution(filled, sure, [slots[at] for at in range(len(grid.slots))])


def _solved(
    solving: Solving, at: int, filled: Grid, sure: list[float]
) -> Iterator[tuple[int, Solved]]:
    question, opinion = solving.questions[at], solving.opinions[at]
    answers = opinion.answers
    whole = "".join(filled.squares[square] for square in question.squares)
    answers.add_letters(whole)
    chances = opinion.chances(solving.beliefs.heard[at])

    def explained(tiles: str) -> Explanation:
        if tiles not in answers.judged:
            answers.judge(tiles)
        return answers.evidence.explain(answers.judged[tiles])

    rivals = [
        t
        for t, chance in chances.items()
        if chance >= LEAST_SHOWN and t != whole and answers.is_known(t)
    ]
    rivals = sorted(rivals, key=lambda tiles: -chances[tiles])[:MOST_OTHERS]
    forms, meaning, wordplay = explained(whole)
    start = 0
    for slot in question.slots:
        squares = filled.slots[slot].squares
        part, is_whole = slice(start, start + len(squares)), len(question.slots) == 1
        start = part.stop
        chance = min(chances[whole], *(sure[square] for square in squares))
        others = {
            t[part]: Guess(t[part], explained(t).forms if is_whole else (t[part],), chances[t])
            for t in rivals
            if t[part] != whole[part]
        }
        guess = Guess(whole[part], forms if is_whole else (whole[part],), chance)
        yield slot, Solved(guess, answers.is_known(whole), meaning, wordplay, list(others.values()))
