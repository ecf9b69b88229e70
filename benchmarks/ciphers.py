"""Codewords and cryptograms. Accuracy is given with the model-written lists switched off, and as
shipped."""

import statistics
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from benchmarks.measure import Figure, counter_scan, cpu_seconds, ms, share
from tests.fixtures.reference import ciphers, reference
from wordlists.en.model_written import compile_without_lists
from wordrack import Solver

MOST_SCANS = 0.2

Puzzle = dict[str, Any]


@cache
def _solvers() -> tuple[Solver, Solver]:
    """One with the lists switched off, and one as it is shipped."""
    return Solver(source=compile_without_lists()), Solver()


def _solved(solver: Solver, puzzle: Puzzle) -> tuple[list[bool], bool]:
    """Whether each letter of the first solution is right, and whether any symbol is unsure."""
    if "grid" in puzzle:
        filled = solver.codeword(puzzle["grid"], known=puzzle["known"])
        ours, theirs = "".join(filled.solutions[0].grid), "".join(puzzle["solution"])
        unsure = filled.unsure
    else:
        read = solver.cryptogram(puzzle["text"])
        ours, theirs, unsure = read.solutions[0].text, puzzle["plain"], read.unsure
    return [a == b for a, b in zip(ours, theirs, strict=True) if b.isalpha()], bool(unsure)


def _accuracy(op: str, least: float, least_letters: float | None) -> Iterator[Figure]:
    """The targets are for a whole file, and the held-out half is given beside it."""
    tuned, held_out = (
        [[_solved(solver, each) for each in ciphers(op, held_out=half)] for solver in _solvers()]
        for half in (False, True)
    )
    whole = [a + b for a, b in zip(tuned, held_out, strict=True)]
    tests: list[tuple[str, float | None, Callable[[list[bool], bool], list[bool]]]] = [
        ("right in every letter", least, lambda right, _: [all(right)]),
        ("letters right", least_letters, lambda right, _: right),
        ("right, of those with nothing unsure", None, lambda r, unsure: [all(r)][unsure:]),
    ]
    for part, runs in (("all", whole), ("held out", held_out)):
        for what, target, test in tests:
            marks, others = ([m for each in run for m in test(*each)] for run in runs)
            name = f"`{op}`, {part}: {what}"
            figure = share(name, sum(marks), len(marks), target if runs is whole else None)
            yield figure._replace(
                result=f"{figure.result} (shipped: {statistics.mean(others):.1%})"
            )


def accuracy() -> Iterator[Figure]:
    """The first solution at normal effort, of 20 British grids with three letters given, and of 200
    sayings of 40 to 120 letters with none. The constants were tuned on the odd lines of each file.
    The even lines are held out: nobody has looked at their misses."""
    yield from _accuracy("codeword", 95, None)
    yield from _accuracy("cryptogram", 94, 99)


def speed() -> Iterator[Figure]:
    """The median CPU time of all those puzzles, warm and at normal effort. The peer is the median
    of a scan before them, one half way, and one after."""
    scan = partial(counter_scan, reference("enable.txt").read_text().split(), "retains")
    solver = Solver()
    for op in ("codeword", "cryptogram"):
        scans, times = [cpu_seconds(scan)], []
        for held_out in (False, True):
            puzzles = ciphers(op, held_out=held_out)
            _solved(solver, puzzles[0])
            times += [cpu_seconds(partial(_solved, solver, each)) for each in puzzles]
            scans.append(cpu_seconds(scan))
        ours, theirs = statistics.median(times), statistics.median(scans)
        result, target = f"{ours / theirs:.2f} scans", f"under {MOST_SCANS} scans"
        is_met = ours < MOST_SCANS * theirs
        yield Figure(f"The median `{op}`", ms(ours), f"scan: {ms(theirs)}", result, target, is_met)


BENCHMARKS = [accuracy, speed]
