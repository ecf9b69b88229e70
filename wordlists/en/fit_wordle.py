"""Fits Wordle's prior to the answers before 2024: `.venv/bin/python -m wordlists.en.fit_wordle`.

It prints `PRIOR` for `puzzles/wordle/prior.py`, and English's `shunned` for
`language/languages.py`. They are the constants under which those answers are likeliest, found by
changing one at a time. Nothing later is read, so the answers of 2024 can test the result. Nor are
the game's answer lists, which hold them.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tests.fixtures.reference import wordle_answers
from wordlists.languages import ENGLISH
from wordrack.language.inflections import ED, S
from wordrack.lexicon.entry import GRADE_BITS, GRADES, Entry
from wordrack.lists.packed import read_words
from wordrack.puzzles.wordle.feedback import USUAL
from wordrack.puzzles.wordle.prior import Prior

ENDINGS = (S, ED)
COMMON_WEIGHT = 1000  # Only the ratios of weights matter, so this one is fixed.

_WEIGHTS = sorted({round(10 ** (step / 20)) for step in range(61)})  # From 1 to 1,000, 12% apart.
# The values that each constant may take. It starts from the first. An ending stays above 1, since
# conundrums take that to mean that a word is an inflection.
CHOICES: dict[str, Sequence[int]] = {
    **dict.fromkeys(GRADES[1:], _WEIGHTS[::-1]),
    **dict.fromkeys(ENDINGS, _WEIGHTS[1:]),
    "full_weight_rarity": range(700, 400, -5),
    "halving_rarity": range(150, 10, -5),
    "most_halvings": range(10, 0, -1),
}

Constants = Mapping[str, int]


class Traits(NamedTuple):
    """All that the prior knows of a word. `ending` is empty unless the word is an inflection."""

    grade: int
    rarity: int
    ending: str


def traits_of(entries: Iterable[Entry], length: int) -> dict[str, Traits]:
    """Those of each word of one length."""
    words = {entry.word: entry for entry in entries}
    shunning = {ending: ENGLISH._replace(shunned={ending: 2}) for ending in ENDINGS}

    def ending_of(word: str) -> str:
        found = (e for e in ENDINGS if shunning[e].times_shunned(word, words.__contains__) > 1)
        return next(found, "")

    return {
        word: Traits(entry.marks & GRADE_BITS, entry.rarity, ending_of(word))
        for word, entry in words.items()
        if len(word) == length
    }


def prior_of(constants: Constants) -> Prior:
    """The prior that some constants make."""
    return Prior(
        by_grade=(1, COMMON_WEIGHT, *(constants[grade] for grade in GRADES[1:])),
        full_weight_rarity=constants["full_weight_rarity"],
        halving_rarity=constants["halving_rarity"],
        most_halvings=constants["most_halvings"],
    )


def log_likelihood(constants: Constants, words: Counter[Traits], answers: Counter[Traits]) -> float:
    """The log of the chance of drawing the answers from the words.

    Each grade and each ending is credited with one more answer than it had. Otherwise a kind of
    word that has not come up yet would be ruled out for good.
    """
    prior = prior_of(constants)
    weights = {
        each: prior.weight(each.grade, each.rarity, constants.get(each.ending, 1)) for each in words
    }
    by_grade: Counter[int] = Counter()
    by_ending: Counter[str] = Counter()
    for each, count in words.items():
        by_grade[each.grade] += count * weights[each]
        by_ending[each.ending] += count * weights[each]
    total = by_grade.total()
    drawn = sum(count * math.log(weights[each] / total) for each, count in answers.items())
    return drawn + sum(math.log(w / total) for w in (*by_grade.values(), *by_ending.values()))


def fit(traits: Mapping[str, Traits], answers: Iterable[str]) -> dict[str, int]:
    """Constants that no change to any one of them can improve."""
    words, drawn = Counter(traits.values()), Counter(traits[word] for word in answers)
    best = {name: values[0] for name, values in CHOICES.items()}
    while True:
        before = best
        for name, values in CHOICES.items():
            trials = [best, *(best | {name: value} for value in values)]
            best = max(trials, key=lambda each: log_likelihood(each, words, drawn))
        if best == before:
            return best


def main() -> None:
    """Print the constants."""
    traits = traits_of(read_words(Path(__file__).parent), USUAL)
    constants = fit(traits, wordle_answers(held_out=False))
    print(f"PRIOR = {prior_of(constants)}")
    print(f"shunned={{S: {constants[S]}, ED: {constants[ED]}}}")


if __name__ == "__main__":
    main()
