"""Improves a fill: takes out its worst entry and the slots round it, and fills them again."""

from collections import Counter

from wordrack.language.scores import GOOD
from wordrack.puzzles.crossword.filling.choices import Choices
from wordrack.puzzles.crossword.filling.descent import Descent
from wordrack.puzzles.crossword.filling.setting import Setting

FLAWLESS = 60  # A fill's flaws are the squares of what its entries score below this.
# The tries at one entry: how many crossings away the patch reaches, how many dead ends it may meet,
# and whether a new entry must be good, or only better than the one that is taken out.
TRIES = (
    (2, 20, True),
    (3, 60, True),
    (2, 20, False),
    (3, 80, False),
    (4, 200, True),
    (4, 200, False),
)
MOST_STEPS = 1_000_000
BETTER_BY = 6


def polished(fill: Choices, setting: Setting, descent: Descent) -> Choices:
    """A fill with fewer flaws, if the budget finds one."""
    interlock, budget = setting.interlock, setting.interlock.budget
    stop_at = 0 if budget.left < MOST_STEPS else budget.left - MOST_STEPS
    tries: Counter[tuple[int, int]] = Counter()
    while budget.left > stop_at:
        scores = _scores(fill, setting)
        weak = [
            (tries[s, fill.entries[s]], score, s) for s, score in scores.items() if score < GOOD
        ]
        if not weak or min(weak)[0] >= len(TRIES):
            break
        tried, score, worst = min(weak)
        tries[worst, fill.entries[worst]] += 1
        reach, dead_ends, is_strict = TRIES[tried]
        patch = [worst]
        for _ in range(reach):
            patch = setting.open_around(patch)
        floor = GOOD if is_strict else min(GOOD, score + BETTER_BY)
        planes = _reopened(fill, setting, patch, floor)
        planes[worst] &= ~fill.entries[worst]
        start = interlock.start(planes, setting.taken)
        found = start and descent.search(start, setting.wanted, dead_ends).fill
        if found and _flaws(_scores(found, setting)) < _flaws(scores):
            fill = found
    return fill


def _reopened(fill: Choices, setting: Setting, patch: list[int], floor: int) -> dict[int, int]:
    """Planes in which a patch's slots may keep their entries, or take any from a score up."""
    planes = setting.allowed | {slot: fill.entries[slot] for slot in setting.wanted}
    for slot in set(patch).intersection(setting.wanted):
        planes[slot] |= setting.allowed[slot] & setting.interlock.shelves[slot].from_score(floor)
    return planes


def _scores(fill: Choices, setting: Setting) -> dict[int, int]:
    shelves = setting.interlock.shelves
    return {s: shelves[s].scores[fill.entries[s].bit_length() - 1] for s in setting.wanted}


def _flaws(scores: dict[int, int]) -> int:
    return sum(max(0, FLAWLESS - each) ** 2 for each in scores.values())
