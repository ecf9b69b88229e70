"""Writes everything that follows from the operations and the messages: `./run generate`."""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import wordrack
from scripts.surface import message_values, surface, with_more_pins
from wordrack import operations
from wordrack.messages.english import ENGLISH
from wordrack.solver import OPERATIONS
from wordrack.web.bounds import is_search
from wordrack.web.openapi import document

ROOT = Path(__file__).parent.parent
NOTICE = "`./run generate` writes this file."


def package_stub(_: str) -> str:
    """What editors and type checkers see of `wordrack`, whose names are imported lazily."""
    classes = [each for each in _offered().values() if isinstance(each, type)]
    return _formatted(
        "__init__.pyi",
        f"# {NOTICE}\n",
        *(f"from {each.__module__} import {each.__name__}" for each in classes),
        "from wordrack.puzzle_files.disk import read_puzzle, write_puzzle",
        "from wordrack.version import __version__",
        "_default: Solver",
        *(f"{name} = _default.{name}" for name in ["call", *operations.NAMES]),
        f"__all__ = {wordrack.__all__}",
    )


def typed_methods(_: str) -> str:
    """The same for `Solver`."""
    return _formatted(
        "typed.py",
        f'"""The methods of `Solver`, for editors and type checkers. {NOTICE}"""',
        "from wordrack.operations.operation import Method",
        *(f"from wordrack.operations.{name} import {name}" for name in operations.NAMES),
        "class Methods:",
        '    """One for each operation."""',
        *(f"    {name} = Method(lambda: {name})" for name in operations.NAMES),
    )


def names_table(page: str) -> str:
    """The manual's page on Python, with a row of its last table for each operation."""
    rows = []
    for name, operation in zip(operations.NAMES, OPERATIONS.values(), strict=True):
        home, result = f"wordrack.operations.{name}", operation.result
        own = [
            each
            for each in _offered().values()
            if isinstance(each, type) and each.__module__ == home
        ]
        parts = ", ".join(f"`{each.__name__}`" for each in own if each is not result)
        rows.append(f"| `{name}` | `{result.__name__}` | {parts} |\n")
    return re.sub(r"(?<=Made of \|\n\|---\|---\|---\|\n)(\|.*\n)+", "".join(rows), page)


def throttled_routes(template: str) -> str:
    """SAM's template, with a route like that of batches for each search that lacks one."""
    (batch,) = re.findall(r"(?m)^( {8}Batch:\n(?: {10}.*\n)+)", template)
    routes = [
        batch.replace("Batch", name.title().replace("-", "")).replace("/batch", f"/{name}")
        for name, operation in OPERATIONS.items()
        if is_search(operation) and f"Path: /v1/{name}\n" not in template
    ]
    return template.replace(batch, "".join([batch, *routes]))


def _offered() -> dict[str, Any]:
    return {name: getattr(wordrack, name) for name in wordrack.__all__}


def _formatted(name: str, *lines: str) -> str:
    """Python source as the linter wants it."""
    source = "\n".join(lines)
    for command in (["check", "--select=I", "--fix-only", "--quiet"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--stdin-filename", name]
        source = subprocess.check_output(ruff, input=source, cwd=ROOT, text=True)
    return source


def _json(value: object) -> str:
    return json.dumps(value, indent=1) + "\n"


# Each file, and what gives its text from the text that it has now.
FILES: dict[str, Callable[[str], str]] = {
    "src/wordrack/__init__.pyi": package_stub,
    "src/wordrack/operations/typed.py": typed_methods,
    "docs/python.md": names_table,
    "docs/openapi.json": lambda _: _json(document()),
    "docs/messages.json": lambda _: _json(ENGLISH),
    "template.yaml": throttled_routes,
    "tests/promises/surface.txt": lambda pins: with_more_pins(pins, surface()),
    "tests/promises/messages.txt": lambda pins: with_more_pins(pins, message_values()),
}


def main() -> None:
    """Write the files that have changed, and then the page's types."""
    document()  # It refuses two records of one name, before anything is written.
    for name, text_from in FILES.items():
        path = ROOT / name
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        if (new := text_from(old)) != old:
            path.write_text(new, encoding="utf-8")
            print(f"Wrote {name}")
    subprocess.run(["npm", "run", "--silent", "types"], cwd=ROOT / "frontend", check=True)


if __name__ == "__main__":
    main()
