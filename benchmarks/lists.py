"""Users' own word lists."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from benchmarks.measure import WORDRACK, Figure, median_times, output_and_peak, process


def scaling() -> Iterator[Figure]:
    """Whole processes, on lists of 3,000,000 and 300,000 random words of 5 to 14 letters: one
    `wordlist build` each, and the median of nine `check`s."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, WORDRACK_HOME=home):
        times, peaks, checks = [], [], []
        for name, size in (("large", 3_000_000), ("small", 300_000)):
            words = ("".join(chance.choices("aeioubcdlmnprst", k=5 + n % 10)) for n in range(size))
            Path(home, name).write_text("\n".join(words) + "\nwordracks")
            start = time.perf_counter()
            _, peak = output_and_peak(WORDRACK, "wordlist", "build", name, str(Path(home, name)))
            peaks.append(peak)
            times.append(time.perf_counter() - start)
            checks.append(process(WORDRACK, "check", "wordracks", "--lexicon", name))
        lookups = [each * 1000 for each in median_times(*checks, rounds=9)]
    for what, (large, small), unit, most in (
        ("Building three million words", times, "s", 12),
        ("Its peak memory", peaks, "MB", 12),
        ("A look-up in it", lookups, "ms", 2),
    ):
        peer, ratio = f"300,000 words: {small:,.0f} {unit}", large / small
        yield Figure(what, f"{large:,.0f} {unit}", peer, f"{ratio:.1f}x", f"{most}x", ratio <= most)


BENCHMARKS = [scaling]
