"""The best first guesses, which come with the word data.

The section is JSON. By length, it has a list of words for each metric. Under `trials` it has, for
each mode, the leaders that were played out: each word with the turns and the risk of its `Trial`.
"""

import json
from typing import NamedTuple

from wordrack.puzzles.wordle.lookahead import Trial

TRIALS = "trials"


class Openers(NamedTuple):
    """Those of one length. `best` is by metric, and `trials` by mode."""

    best: dict[str, list[str]]
    trials: dict[str, dict[str, Trial]]


def read_openers(data: bytes) -> dict[int, Openers]:
    """The section, by length."""
    found = {}
    for length, table in dict(json.loads(data)).items():
        trials = {
            mode: {word: Trial(*map(int, figures)) for word, figures in dict(words).items()}
            for mode, words in dict(dict(table).get(TRIALS, {})).items()
        }
        best = {
            name: list(map(str, words)) for name, words in dict(table).items() if name != TRIALS
        }
        found[int(length)] = Openers(best, trials)
    return found
