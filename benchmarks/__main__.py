"""Prints every figure beside its peer, its target and its method, as Markdown."""

import argparse
import inspect
import os
import platform
import re
import tempfile
from collections.abc import Container, Iterator
from importlib import import_module

from tests.fixtures.reference import ROOT, MissingError

SUITES = [
    "accuracy",
    "lookups",
    "phrases",
    "crosswords",
    "cryptics",
    "solving",
    "filling",
    "ciphers",
    "scrabble",
    "endgames",
    "numbers",
    "wordle",
    "game",
    "spelling",
    "lists",
    "worst",
    "service",
    "page",
]
PAGE = ROOT / "docs/benchmarks.md"
MISSED = ": **missed**"


def report(suite: str, methods: Container[int] | None = None) -> Iterator[str]:
    """A suite's table, and the method behind each of its numbered rows.

    If only some `methods` are to be run, the others' rows are those of the manual.
    """
    module = import_module(f"benchmarks.{suite}")
    machine = f"{os.cpu_count()} {platform.machine()} cores, CPython {platform.python_version()}"
    about = " ".join(str(module.__doc__).split())
    yield from (f"## {suite.capitalize()}", "", f"{about} Measured on {machine}.", "")
    yield "| Method | What | wordrack | Peer | Result | Target |"
    yield "|---|---|---|---|---|---|"
    for number, benchmark in enumerate(module.BENCHMARKS, 1):
        if methods is not None and number not in methods:
            table = (
                PAGE.read_text().partition(f"\n## {suite.capitalize()}\n")[2].partition("\n## ")[0]
            )
            yield from (row for row in table.splitlines() if row.startswith(f"| {number} |"))
            continue
        try:
            for *cells, target, met in benchmark():
                yield f"| {number} | {' | '.join(cells)} | {target}{'' if met else MISSED} |"
        except MissingError as error:
            yield f"| {number} | Not run: {error} | | | | |"
    yield ""
    for number, benchmark in enumerate(module.BENCHMARKS, 1):
        yield f"{number}. {' '.join(str(inspect.getdoc(benchmark)).split())}"


def misses(tables: dict[str, str]) -> str:
    """A section with a sentence for each row that missed or didn't run. Tables are by heading."""
    lines = []
    for heading, table in tables.items():
        suite = heading.removeprefix("## ")
        for row in table.splitlines():
            if MISSED in row or "| Not run: " in row:
                lines.append(f"- In [{suite}](#{suite.lower()}), {_miss(row)}.")
    return "\n".join(["## Misses", "", *(lines or ["Every target is met."])])


def _miss(row: str) -> str:
    _, number, what, ours, _, result, target, _ = (cell.strip() for cell in row.split("|"))
    if MISSED not in row:
        return f"method {number} was n{what[1:].rstrip('.')}"
    result = result.partition("(shipped")[0].strip()
    figure = f"{ours} ({result})" if ours and result else ours or result
    return f'"{what}" comes to {figure}, where the target is {target.removesuffix(MISSED)}'


def main() -> None:
    """Run the suites that are named, or all of them."""
    parser = argparse.ArgumentParser("./run benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--write", action="store_true", help="put the tables in the manual")
    parser.add_argument(
        "--methods", nargs="+", type=int, metavar="N", help="run only these; copy the other rows"
    )
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"there is no suite {unknown.pop()}")
    tables = {}
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDRACK_HOME"] = home  # The user's own lists would change the figures.
        for suite in options.suites or SUITES:
            lines = []
            for line in report(suite, options.methods):
                print(line, flush=True)
                lines.append(line)
            print()
            tables[lines[0]] = "\n".join(lines)
            if options.write:
                _write(tables)
    print(misses(tables))


def _write(new: dict[str, str]) -> None:
    introduction, *sections = (each.strip() for each in re.split(r"(?m)^(?=## )", PAGE.read_text()))
    known = {each.partition("\n")[0]: each for each in sections} | new
    headings = [f"## {suite.capitalize()}" for suite in SUITES]
    tables = {heading: known[heading] for heading in headings if heading in known}
    PAGE.write_text("\n\n".join([introduction, misses(tables), *tables.values()]) + "\n")


if __name__ == "__main__":
    main()
