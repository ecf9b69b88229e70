"""Anagrams and racks."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import wordrack
from benchmarks.measure import (
    Figure,
    at_most,
    counter_scan,
    faster,
    median_times,
    ms,
    output_and_peak,
    process,
    under,
)
from benchmarks.peers import an_program
from tests.fixtures.hosts import WORDRACK

NEEDED = "import hashlib, json, re, typing"


def every_word() -> list[str]:
    """The built-in English words."""
    return [each.word for each in wordrack.match("*", limit=None, offensive=True).words]


def whole_process() -> Iterator[Figure]:
    """`wordrack anagram purep`, `an -w purep` on the same words, a Python that does nothing, and
    one that only imports four modules that any look-up needs: medians of 60 runs each."""
    ours = (WORDRACK, "anagram", "purep")
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("\n".join(sorted(every_word())) + "\n")
        theirs = (an_program(), "-w", "-d", str(words), "purep")
        pythons = (process(sys.executable, "-c", each) for each in ("pass", NEEDED))
        runs = process(*ours), process(*theirs), *pythons
        our_time, their_time, start, needed = median_times(*runs, rounds=60)
    yield faster("A whole `wordrack anagram` process", our_time, "`an -w`", their_time, 1)
    yield at_most("The same", our_time, "Python's start", start, 2.5)
    peer, ratio = f"Python's start: {ms(start)}", f"{needed / start:.2f}x the time"
    yield Figure(f"Only `{NEEDED}`", ms(needed), peer, ratio)
    yield under("Its peak memory", output_and_peak(*ours)[1], 40, "MB")


def racks() -> Iterator[Figure]:
    """A warm `call("words")` for the first page (median of 200), and a `Counter` scan of `en`."""
    words = every_word()
    for what, rack, times in (
        ("Nine letters", "gyhdnoeur", 500),
        ("Twenty letters", "counterrevolutionary", 150),
        ("Seven tiles, two of them blank", "retai??", 150),
        ("Seven letters and two blanks", "retains??", 150),
    ):
        (ours,) = median_times(partial(wordrack.call, "words", {"letters": rack}), rounds=200)
        (scan,) = median_times(partial(counter_scan, words, rack), rounds=1)
        yield faster(f"{what} (`{rack}`)", ours, "scan", scan, times)


def long_anagram() -> Iterator[Figure]:
    """Warm `anagram` calls for a word of 23 letters and one of 5: medians of 2,000."""
    calls = [partial(wordrack.anagram, each) for each in ("hpargolahpecneortceleci", "purep")]
    long, short = median_times(*calls, rounds=2000)
    ratio = f"{long / short:.2f}x the time"
    peer = f"5 letters: {ms(short)}"
    yield Figure(
        "An anagram of 23 letters", ms(long), peer, ratio, "under 1.5x", long < 1.5 * short
    )


BENCHMARKS = [whole_process, racks, long_anagram]
