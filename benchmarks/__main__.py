"""Prints every figure as Markdown: `.venv/bin/python -m benchmarks [SUITE...] [--write]`."""

import argparse
import inspect
import os
import platform
import re
from collections.abc import Iterator
from importlib import import_module

from benchmarks.reference import ROOT, MissingError

SUITES = ["lookups", "phrases", "wordle", "game", "spelling", "lists", "service", "page"]
PAGE = ROOT / "docs/benchmarks.md"


def report(suite: str) -> Iterator[str]:
    """A suite's table, and the method behind each of its numbered rows."""
    module = import_module(f"benchmarks.{suite}")
    machine = f"{os.cpu_count()} {platform.machine()} cores, CPython {platform.python_version()}"
    yield from (f"## {suite.capitalize()}", "", f"{module.__doc__} Measured on {machine}.", "")
    yield "| Method | What | wordrack | Peer | Result | Target |"
    yield "|---|---|---|---|---|---|"
    for number, benchmark in enumerate(module.BENCHMARKS, 1):
        try:
            for *cells, target, met in benchmark():
                verdict = target if met else f"{target}: **missed**"
                yield f"| {number} | {' | '.join(cells)} | {verdict} |"
        except MissingError as error:
            yield f"| {number} | Not run: {error} | | | | |"
    yield ""
    for number, benchmark in enumerate(module.BENCHMARKS, 1):
        yield f"{number}. {' '.join(str(inspect.getdoc(benchmark)).split())}"


def main() -> None:
    """Run the suites that are named, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--write", action="store_true", help="put the tables in the manual")
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"there is no suite {unknown.pop()}")
    for suite in options.suites or SUITES:
        lines = []
        for line in report(suite):
            print(line, flush=True)
            lines.append(line)
        print()
        if options.write:
            _replace_section(lines)


def _replace_section(lines: list[str]) -> None:
    sections = [each.strip() for each in re.split(r"(?m)^(?=## )", PAGE.read_text())]
    by_heading = {each.partition("\n")[0]: each for each in sections}
    by_heading[lines[0]] = "\n".join(lines)
    PAGE.write_text("\n\n".join(by_heading.values()) + "\n")


if __name__ == "__main__":
    main()
