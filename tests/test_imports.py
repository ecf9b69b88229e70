"""What imports what."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from wordrack import operations

PACKAGES = ("wordrack", "functions", "infra", "wordlists", "benchmarks")
# Each of these takes from a twentieth to a half of a look-up's whole run to import.
HEAVY = {
    *("asyncio", "csv", "dataclasses", "difflib", "email", "gzip", "http", "inspect", "logging"),
    *("multiprocessing", "pathlib", "random", "shutil", "subprocess", "tempfile", "traceback"),
    *(
        "threading",
        "urllib",
        "zipfile",
        "charset_normalizer",
        "filelock",
        "puz",
        "shtab",
        "waitress",
    ),
}


def test_no_file_imports_one_that_leads_back_to_it():
    """Imports inside functions, and those for type checkers, count too."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100  # A cycle raises, naming it.


def imported_by(*arguments):
    script = (
        "import sys; before = set(sys.modules); from wordrack.cli.main import main;"
        "status = main(sys.argv[1:]); print(*set(sys.modules) - before); sys.exit(status)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, *arguments], text=True)
    return set(printed.splitlines()[-1].split())


@pytest.mark.parametrize("line", ["anagram purep", "words retains", "match c.t", "check qi --json"])
def test_a_look_up_imports_nothing_heavy_and_no_other_operation(line, home):
    modules = imported_by(*line.split())
    assert modules & HEAVY == set()
    assert ("argparse" in modules) == ("--" in line)
    loaded = [name for name in operations.NAMES if f"wordrack.operations.{name}" in modules]
    assert loaded == line.split()[:1]
    puzzles = {each.split(".")[2] for each in modules if each.startswith("wordrack.puzzles.")}
    assert puzzles <= {"board"}  # Its tiles score a rack's words.
    assert "wordrack.language.phrase_model" not in modules


def test_the_error_can_be_named_as_a_traceback_names_it():
    script = "import wordrack; assert wordrack.errors.WordrackError is wordrack.WordrackError"
    subprocess.run([sys.executable, "-c", script], check=True)
