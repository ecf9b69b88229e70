"""Filling the block patterns of real crosswords. The search was tuned on all of these patterns."""

import resource
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from benchmarks.measure import Figure, cpu_seconds, faster, share
from benchmarks.peers import qxw_program
from tests.fixtures.grids import blanked, runs_in
from tests.fixtures.reference import crosswords, reference
from wordrack import Fill, Solver

KINDS = {"monday": 100, "wednesday": 100, "saturday": 80, "cryptic": 100}  # Per cent to fill.
MOST_POOR = 5  # Per cent of a fill's entries.
QXW_SECONDS = 20


def _patterns(kind: str) -> list[list[str]]:
    return [blanked(each["solution"]) for each in crosswords(kind)]


@cache
def _fills(kind: str) -> list[Fill]:
    return list(map(Solver().fill, _patterns(kind)))


def success() -> Iterator[Figure]:
    """`fill` with `en`, at normal effort."""
    for kind, least in KINDS.items():
        fills = _fills(kind)
        yield share(f"{kind.title()} grids filled", sum(map(bool, fills)), len(fills), least)
    solver, mondays = Solver(), [each["solution"] for each in crosswords("monday")]
    begun = [blanked(rows, but=sorted(runs_in(rows), key=len)[-2:]) for rows in mondays]
    filled = sum(bool(solver.fill(each)) for each in begun)
    yield share("Mondays with their two longest answers left in", filled, len(begun), 90)


def quality() -> Iterator[Figure]:
    """The entries of those fills, from empty grids."""
    for kind in ("monday", "wednesday", "saturday"):
        entries = [entry for fill in _fills(kind) for entry in fill.entries]
        counts = {
            "rarer than familiar": sum(e.grade not in ("common", "familiar") for e in entries),
            "abbreviations": sum(each.kind == "abbreviation" for each in entries),
        }
        for what, count in counts.items():
            figure = share(f"{kind.title()} entries: {what}", count, len(entries), None)
            is_met = 100 * count <= MOST_POOR * len(entries)
            judged = figure._replace(target=f"at most {MOST_POOR}%", met=is_met)
            yield judged if kind == "monday" else figure


def _qxw(rows: list[str], words: Path) -> tuple[float, bool]:
    """The CPU time that Qxw takes over a grid, and whether it fills it."""
    slots = (" ".join(f"r{row}c{column}" for row, column in run) for run in runs_in(rows))
    before, is_filled = resource.getrusage(resource.RUSAGE_CHILDREN), False
    with tempfile.TemporaryDirectory() as folder:
        deck = Path(folder, "grid.qxd")
        deck.write_text("\n".join([f".DICTIONARY 1 {words}", *slots, ""]))
        script = f'ulimit -t {QXW_SECONDS}; exec "$0" -b "$1"'
        limited = ["sh", "-c", script, str(qxw_program()), str(deck)]
        with suppress(subprocess.CalledProcessError):
            is_filled = bool(subprocess.check_output(limited, stderr=subprocess.DEVNULL))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, is_filled


def speed() -> Iterator[Figure]:
    """CPU time with ENABLE as the only list, beside Debian's `qxw -b`. Ours is a warm call. Qxw's
    is a whole process, less the time that it takes over one slot, and is stopped after 20 seconds.
    """
    words = reference("enable.txt")
    solver = Solver(words_file=words)
    loading = statistics.median(_qxw(["...", "###"], words)[0] for _ in range(3))
    for kind in KINDS:
        patterns = _patterns(kind)
        filled = [bool(solver.fill(each)) for each in patterns]
        theirs = [_qxw(each, words) for each in patterns]
        if kind == "monday":
            ours = statistics.median(cpu_seconds(partial(solver.fill, each)) for each in patterns)
            median = statistics.median(seconds for seconds, _ in theirs) - loading
            yield faster("The median Monday", ours, "Qxw", median, 20)
        lost = sum(by_qxw and not by_us for by_us, (_, by_qxw) in zip(filled, theirs, strict=True))
        yield Figure(
            f"{kind.title()} grids filled",
            f"{sum(filled)} of {len(patterns)}",
            f"Qxw: {sum(each for _, each in theirs)}",
            f"{lost} by Qxw alone",
            "none",
            not lost,
        )


BENCHMARKS = [success, quality, speed]
