"""Runs one operation from the command line."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

from wordrack.cli.arguments import solver_for
from wordrack.cli.flags import flag, params_in, parser_for
from wordrack.cli.terminal import FOUND, NOTHING_FOUND, Screen
from wordrack.cli.views import lines_of
from wordrack.errors import WordrackError
from wordrack.operations.listing import Page
from wordrack.operations.operation import Operation
from wordrack.operations.wire import write_json

# What to type about a note, which its own text can't say, since it serves every way in.
HINTS = {"hidden": "Add --offensive to see all."}


def solve(operation: Operation[..., Any], arguments: list[str]) -> int:
    """Print an operation's result, with its notes on standard error, and return the status."""
    options = parser_for(operation).read(arguments)
    try:
        params = params_in(options, operation)
        result = getattr(solver_for(options), operation.answer.__name__)(**params)
    except WordrackError as error:
        raise _in_flags(error, operation) from None

    if options.json:
        print(write_json(result.to_dict()))
    else:
        for line in lines_of(result, params, Screen(sys.stdout)):
            print(line)
        sys.stdout.flush()
        errors = Screen(sys.stderr)
        for text in _remarks(result, params):
            errors.remark(text)
    return FOUND if result else NOTHING_FOUND


def _remarks(result: Any, params: Mapping[str, Any]) -> Iterator[str]:
    if isinstance(result, Page) and hasattr(result, "words"):
        shown, offset = len(result.words), params.get("offset", 0)
        if not result.total:
            yield "No words found."
        elif shown < result.total:
            which = f"{offset + 1:,} to {offset + shown:,}" if offset and shown else f"{shown:,}"
            remedy = "" if "limit" in params else "; --all gives them all"
            yield f"Showing {which} of {result.total:,}{remedy}."
    if "." in (params.get("letters") or "").strip(". "):
        yield "Dots in letters are ignored; type ? for a blank."
    for note in result.notes:
        yield f"{note.text} {HINTS.get(note.code, '')}".strip()


def _in_flags(error: WordrackError, operation: Operation[..., Any]) -> WordrackError:
    """The error with its parameter named as it is typed here."""
    name = error.param
    if not name or not error.detail.startswith(f"{name} "):
        return error
    typed = name.upper() if name == operation.positional else flag(name)
    return WordrackError(error.code, typed + error.detail.removeprefix(name), name)
