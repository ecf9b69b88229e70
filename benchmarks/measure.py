"""Timing, and the figures that benchmarks report."""

import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tests.fixtures.reference import ROOT


class Figure(NamedTuple):
    """One measurement, beside its peer and its target."""

    what: str
    ours: str
    peer: str
    result: str
    target: str = ""
    met: bool = True


def faster(what: str, ours: float, peer: str, theirs: float, times: float) -> Figure:
    """The figure for a time that should beat a peer's by some factor."""
    ratio = theirs / ours
    result = f"{ratio:,.0f}x faster" if ratio >= 10 else f"{ratio:.2f}x the speed"
    return Figure(what, ms(ours), f"{peer}: {ms(theirs)}", result, f"{times:g}x", ratio >= times)


def at_most(what: str, ours: float, peer: str, theirs: float, times: float) -> Figure:
    """The figure for a time that may be so many times a peer's."""
    result, is_met = f"{ours / theirs:.2f}x the time", ours <= times * theirs
    return Figure(what, ms(ours), f"{peer}: {ms(theirs)}", result, f"{times:g}x", is_met)


def under(what: str, ours: float, limit: float, unit: str, peer: str = "") -> Figure:
    """The figure for an amount that has a ceiling."""
    amount = f"{ours:,.3g} {unit}" if ours < 100 else f"{ours:,.0f} {unit}"
    return Figure(what, amount, peer, "", f"under {limit:g} {unit}", ours < limit)


def share(what: str, right: int, total: int, least: float | None, peer: str = "") -> Figure:
    """The figure for an accuracy, with a target in per cent if it has one."""
    percent = 100 * right / total
    target = f"{least:g}%" if least else ""
    ours = f"{right:,} of {total:,}"
    return Figure(what, ours, peer, f"{percent:.1f}%", target, percent >= (least or 0))


def ms(taken: float) -> str:
    """A time in milliseconds."""
    return f"{taken * 1000:,.0f} ms" if taken >= 0.1 else f"{taken * 1000:.3g} ms"


def seconds(action: Callable[[], object]) -> float:
    """How long an action takes, once."""
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def cpu_seconds(action: Callable[[], object]) -> float:
    """How much of this process's CPU time an action takes, once."""
    start = time.process_time()
    action()
    return time.process_time() - start


def median_times(*actions: Callable[[], object], rounds: int) -> list[float]:
    """Each action's median time, after a warm-up. They take turns, so drift hits all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds + 1):
        for action, taken in zip(actions, times, strict=True):
            taken.append(seconds(action))
    return [statistics.median(taken[1:]) for taken in times]


def process(*command: str) -> Callable[[], object]:
    """An action that runs a whole process."""
    quiet = subprocess.DEVNULL
    return lambda: subprocess.run(command, stdout=quiet, stderr=quiet, check=True)


def output_and_peak(*command: str) -> tuple[bytes, float]:
    """What a process prints, and its peak resident memory in megabytes.

    A child starts with its parent's peak, hence a small parent in between.
    """
    parent = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True);"
        "print('', resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    printed = subprocess.check_output([sys.executable, "-S", "-c", parent, *command], cwd=ROOT)
    output, _, peak = printed.rpartition(b" ")
    return output, int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6


def counter_scan(words: Sequence[str], rack: str) -> list[str]:
    """The obvious way to solve a rack, which is the unit of time in several targets."""
    have, blanks = Counter(rack), rack.count("?")
    return [word for word in words if (Counter(word) - have).total() <= blanks]
