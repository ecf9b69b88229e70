"""Runs one operation from the command line."""

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from wordrack.cli.arguments import solver_for
from wordrack.cli.flags import flag, params_in, parser_for
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NOTHING_FOUND, Screen
from wordrack.cli.views import lines_of
from wordrack.errors import WordrackError
from wordrack.operations.listing import Page
from wordrack.operations.operation import Operation
from wordrack.operations.record import unwrapped
from wordrack.operations.wire import write_json
from wordrack.solver import prepared

# What to type about a note, which its own text can't say, since it serves every way in.
HINTS = {"hidden": "Add --offensive to see all.", "cut-short": "--all searches on, however long."}
# Ways to run an operation that only a command line has. Each is a flag, and the `run` of the module
# of its name in this package.
MODES = {
    "wordle": ("interactive", "Advise a turn at a time."),
    "phrases": ("unranked", "Print sets of words as they are found: all of them, with --all."),
}


def solve(operation: Operation[..., Any], arguments: list[str]) -> int:
    """Print an operation's result, with its notes on standard error, and return the status."""
    parser = parser_for(operation)
    mode, about = MODES.get(operation.name, ("", ""))
    if mode:
        parser.add_argument(flag(mode), action="store_true", help=about)
    options = parser.read(arguments)
    try:
        params, solver = params_in(options, operation), solver_for(options)
        if getattr(options, mode, False):
            if options.json:
                parser.error(f"{flag(mode)} has no JSON form")
            status: int = import_module(f"wordrack.cli.{mode}").run(solver, params)
            return status
        with showing_progress():
            result = operation.answer(*prepared(solver, operation, params))
    except WordrackError as error:
        raise _in_flags(error, operation) from None

    if options.json:
        print(write_json(unwrapped(result)))
    else:
        for line in lines_of(result, params, Screen(sys.stdout)):
            print(line)
        sys.stdout.flush()
        errors = Screen(sys.stderr)
        for text in _remarks(result, params):
            errors.remark(text)
    return FOUND if result else NOTHING_FOUND


def _remarks(result: Any, params: Mapping[str, Any]) -> Iterator[str]:
    noun = next((each for each in ("words", "phrases") if hasattr(result, each)), None)
    if isinstance(result, Page) and noun:
        shown, offset = len(getattr(result, noun)), params.get("offset", 0)
        if not result.total:
            yield f"No {noun} found."
        elif shown < result.total and not hasattr(result, "suggestions"):
            which = f"{offset + 1:,} to {offset + shown:,}" if offset and shown else f"{shown:,}"
            remedy = "" if "limit" in params else "; --all gives them all"
            yield f"Showing {which} of {result.total:,}{remedy}."
    elif noun and not result:
        yield f"No {noun} found."
    if params.get("shape") and hasattr(result, "answers") and not result.total:
        yield "No final answer found."
    if "." in (params.get("letters") or "").strip(". "):
        yield "Dots in letters are ignored; type ? for a blank."
    for clue in getattr(result, "clues", ()):
        if clue.near:
            yield f"One letter off {clue.letters}: {', '.join(each.word for each in clue.near)}."
    for note in result.notes:
        yield f"{note.text} {HINTS.get(note.code, '')}".strip()


def _in_flags(error: WordrackError, operation: Operation[..., Any]) -> WordrackError:
    """The error with its parameter named as it is typed here."""
    name = error.param
    if not name or not error.detail.startswith(f"{name} "):
        return error
    typed = name.upper() if name == operation.positional else flag(name)
    return WordrackError(error.code, typed + error.detail.removeprefix(name), name)
