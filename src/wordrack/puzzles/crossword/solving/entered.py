"""How far the player's own letters are trusted.

A wrong answer brings several wrong letters at once. So a whole answer is trusted as a whole, and
each of its letters only a little. These were tuned on grids with one wrong answer among many right.
"""

from collections.abc import Sequence

from wordrack.lexicon.alphabet import Alphabet
from wordrack.puzzles.crossword.solving.letter_pairs import Odds
from wordrack.search.grid import BLOCK, EMPTY, Grid

# How many times likelier each is for having been entered.
WHOLE_ANSWER, LETTER_OF_AN_ANSWER, LONE_LETTER = 40, 40, 500


def whole_answer(grid: Grid, squares: Sequence[int]) -> str | None:
    """What is entered in some squares, if they are all filled."""
    letters = "".join(grid.squares[each] for each in squares)
    return None if EMPTY in letters else letters


def entered_odds(grid: Grid, alphabet: Alphabet) -> dict[int, Odds]:
    """For each square that has a letter, the odds that this gives each letter of the alphabet."""
    whole = {at for slot in grid.slots if whole_answer(grid, slot.squares) for at in slot.squares}
    odds = {}
    for square, letter in enumerate(grid.squares):
        if letter not in (EMPTY, BLOCK):
            trust = LETTER_OF_AN_ANSWER if square in whole else LONE_LETTER
            odds[square] = [1 if each == letter else 1 / trust for each in alphabet.letters]
    return odds
