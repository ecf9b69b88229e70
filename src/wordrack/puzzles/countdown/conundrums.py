"""Sets Countdown conundrums: nine letters with one solution, shown as two shorter words."""

from wordrack.language.languages import language_of
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.selection import page_of
from wordrack.puzzles.countdown.letters import TILES
from wordrack.search.dice import Dice
from wordrack.search.racks import Rack

RAREST_SOLUTION = 580  # In centibels: about once in 600,000 words.
SHORTEST_PART = 3
SOLUTIONS_TRIED = 25  # For one that makes two words.
MOST_DRAWS = 3000
GIVEAWAY = 4  # Letters in a row that the scramble must not share with its solution.


def set_conundrum(lexicon: Lexicon, dialect: str, dice: Dice) -> tuple[str, Entry] | None:
    """The scrambled letters and their solution, unless the lexicon has no word that will do."""
    known = lexicon.words(TILES, TILES).within("common", dialect).inoffensive()
    solutions: list[Entry] = []
    for block, plane in known.planes:
        undrawn = plane
        for _ in range(min(MOST_DRAWS, plane.bit_count())):
            undrawn ^= 1 << (number := dice.member(undrawn))
            entry = block.entry(number)
            rare = entry.grade and entry.rarity > RAREST_SOLUTION
            if rare or block.anagrams(letters_in(entry.word)).bit_count() > 1:
                continue
            if language_of(lexicon).times_shunned(entry.word, lexicon.find) > 1:
                continue
            if shown := _two_words(entry.word, lexicon, dialect):
                return shown, entry
            solutions.append(entry)
            if len(solutions) == SOLUTIONS_TRIED:
                break
    if not solutions:
        return None
    shuffles = ["".join(dice.shuffled(list(solutions[0].word))) for _ in range(SOLUTIONS_TRIED)]
    return min(shuffles, key=lambda each: _gives_away(each, solutions[0].word)), solutions[0]


def _two_words(solution: str, lexicon: Lexicon, dialect: str) -> str | None:
    parts = Rack(solution).words(lexicon, SHORTEST_PART, TILES - SHORTEST_PART)
    words = [entry.word for entry in page_of([parts.within("common", dialect).inoffensive()])]
    likeliest = {letters_in(word): word for word in reversed(words)}
    for first in sorted(words, key=lambda word: abs(2 * len(word) - TILES - 1)):
        second = likeliest.get(letters_in(solution) - letters_in(first))
        if second and not _gives_away(first + second, solution):
            return first + second
    return None


def _gives_away(shown: str, solution: str) -> bool:
    return any(solution[at : at + GIVEAWAY] in shown for at in range(TILES - GIVEAWAY + 1))
