"""Users' own word lists, and the first use of a built-in one."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from unittest import mock

from benchmarks.first_use import first_use
from benchmarks.measure import Figure, median_times, output_and_peak, process
from tests.fixtures.hosts import WORDRACK

SMALL, LARGE = 300_000, 3_000_000


def _build(path: Path, size: int) -> tuple[float, float]:
    """The seconds and megabytes that it takes to build a list, which is named after its file."""
    chance = random.Random(path.name)
    words = ("".join(chance.choices("aeioubcdlmnprst", k=5 + n % 10)) for n in range(size))
    path.write_text("\n".join(words) + "\nwordracks")
    start = time.perf_counter()
    _, peak = output_and_peak(WORDRACK, "wordlist", "build", path.name, str(path))
    return time.perf_counter() - start, peak


def scaling() -> Iterator[Figure]:
    """Whole processes, on lists of random words of 5 to 14 letters: a `wordlist build` of
    3,000,000, beside the mean of four of 300,000, two before it and two after; and the median of
    nine `check`s."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, WORDRACK_HOME=home):
        sizes = {"one": SMALL, "two": SMALL, "large": LARGE, "three": SMALL, "four": SMALL}
        builds = {name: _build(Path(home, name), size) for name, size in sizes.items()}
        checks = (process(WORDRACK, "check", "wordracks", "--lexicon", n) for n in ("large", "one"))
        lookups = [each * 1000 for each in median_times(*checks, rounds=9)]
    figures = zip(builds.pop("large"), *builds.values(), strict=True)
    times, peaks = ([first, mean(others)] for first, *others in figures)
    for what, (large, small), unit, most in (
        ("Building three million words", times, "s", 12),
        ("Its peak memory", peaks, "MB", 12),
        ("A look-up in it", lookups, "ms", 2),
    ):
        peer, ratio = f"300,000 words: {small:,.0f} {unit}", large / small
        yield Figure(what, f"{large:,.0f} {unit}", peer, f"{ratio:.1f}x", f"{most}x", ratio <= most)


BENCHMARKS = [scaling, first_use]
