"""The speed of spelling corrections."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import wordrack
from benchmarks.measure import Figure, at_most, faster, seconds, under
from benchmarks.peers import peer_python
from benchmarks.spellers import SYMSPELL
from tests.fixtures.reference import typos

PROGRAM = """
import sys, time
start = time.perf_counter()
SETUP
correct("recieve")
print(time.perf_counter() - start, flush=True)
for line in sys.stdin:
    start = time.perf_counter()
    for typo in line.split():
        correct(typo)
    print(time.perf_counter() - start, flush=True)
"""
OURS = """
import wordrack
correct = lambda typo: [each.word for each in wordrack.spell(typo, limit=5).words]
"""
AT_A_TURN = 100


@contextmanager
def _speller(
    python: str | Path, setup: str
) -> Iterator[tuple[float, Callable[[list[str]], float]]]:
    """A fresh process's time for its first correction, and what times some more."""
    command = [python, "-c", PROGRAM.replace("SETUP", setup)]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        asked, told = process.stdin, process.stdout
        assert asked
        assert told

        def timed(typed: list[str]) -> float:
            print(*typed, file=asked, flush=True)
            return float(told.readline())

        yield float(told.readline()), timed


def real_typos() -> Iterator[Figure]:
    """A fresh process each, and the peer has its own dictionary. Both are warmed on the hard typos,
    and then take turns at the other reference typos, a hundred at a time."""
    hard, typed = ([typo for typo, _ in typos(name)] for name in ("hard-typos.tsv", "typos.tsv"))
    turns = [hard, *(typed[at : at + AT_A_TURN] for at in range(0, len(typed), AT_A_TURN))]
    with (
        _speller(sys.executable, OURS) as (cold, ours),
        _speller(peer_python("symspellpy"), SYMSPELL) as (their_cold, theirs),
    ):
        _, *times = ((ours(each), theirs(each)) for each in turns)
    warm, their_warm = (sum(each) / len(typed) for each in zip(*times, strict=True))
    yield faster("The first correction, cold", cold, "symspellpy", their_cold, 10)
    yield at_most("A correction, warm", warm, "symspellpy", their_warm, 3)


def hard_typos() -> Iterator[Figure]:
    """The mean of GNU Aspell's own hard misspellings."""
    pairs = typos("hard-typos.tsv")
    taken = seconds(lambda: [wordrack.spell(typo, limit=10) for typo, _ in pairs])
    yield under("A hard correction, warm", taken / len(pairs) * 1000, 10, "ms")


BENCHMARKS = [real_typos, hard_typos]
