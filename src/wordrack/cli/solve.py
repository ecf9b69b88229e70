"""Runs one operation from the command line."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from wordrack.cli.arguments import Parser, flag, in_flags, solver_for
from wordrack.cli.files import files_of
from wordrack.cli.flags import params_in, parser_for
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NO_ALPHABET, NOTHING_FOUND, Screen, print_json
from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.messages import Message
from wordrack.operations.operation import Operation
from wordrack.operations.record import json_form
from wordrack.solver import prepared

# Added to a note, by its code. A note's own text can't name a flag, since the page shows it too.
HINTS = {
    "letter-tiles": "Add --tiles fise for those.",
    "too-many-tiles": "On a board, a letter in lower case is a blank.",
    "hidden": "Add --offensive to see all.",
    "other-game": "--lexicon chooses the word list.",
    "cut-short": "--all searches on, however long.",
}
# Ways to run an operation that only a command line has. Each is a flag, and the `run` of the module
# of its name in this package.
MODES = {
    "wordle": ("interactive", "Advise a turn at a time."),
    "phrases": ("unranked", "Print sets of words as they are found: all of them, with --all."),
}


def parser(operation: Operation[..., Any]) -> Parser:
    """An operation's arguments, with the options of its mode, its files and its view."""
    parser = parser_for(operation)
    if operation.name in MODES:
        mode, about = MODES[operation.name]
        parser.add_argument(flag(mode), action="store_const", const=mode, dest="mode", help=about)
    files_of(operation).add_options(parser)
    for name, about in getattr(_view_of(operation), "SWITCHES", {}).items():
        parser.add_argument(flag(name), action="append_const", const=name, dest="on", help=about)
    parser.set_defaults(mode=None, on=[])
    return parser


def solve(operation: Operation[..., Any], arguments: list[str]) -> int:
    """Print an operation's result, with its notes on standard error, and return the status."""
    reader, files = parser(operation), files_of(operation)
    options = files.options_in(arguments, reader)
    try:
        params, solver = params_in(options, operation), solver_for(options)
        params, notes = files.read(params, options, solver)
        if options.mode:
            if options.json:
                fault = Message(
                    "option-has-no-json", option=flag(options.mode), command=reader.prog
                )
                raise WordrackError("bad-input", fault)
            status: int = import_module(f"wordrack.cli.{options.mode}").run(solver, params)
            return status
        with showing_progress():
            request, index = prepared(solver, operation, params)
            result = operation.answer(request, index)
        used = getattr(result, "lexicon", None)
        alphabet = index.lexicon(used.name).alphabet if used else NO_ALPHABET
        result.notes[:] = [*notes, *result.notes, *files.save(result, options, alphabet)]
    except WordrackError as error:
        raise in_flags(error, operation.positional) from None

    status = FOUND if result else NOTHING_FOUND
    view = None if options.json else _view_of(operation)
    if view:
        _show(result, view, operation, params, options.on, alphabet)
    else:
        print_json(json_form(result, copy=False))
    return status


def _view_of(operation: Operation[..., Any]) -> ModuleType | None:
    name = f"wordrack.cli.views.{operation.name.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None


def _show(
    result: Any,
    view: ModuleType,
    operation: Operation[..., Any],
    params: Mapping[str, Any],
    switches: list[str],
    alphabet: Alphabet,
) -> None:
    asked = {**params, **dict.fromkeys(switches, True)}
    for line in view.lines(result, asked, Screen(sys.stdout, alphabet)):
        print(line)
    sys.stdout.flush()
    remarks = (
        list(view.remarks(result, asked, Screen(sys.stderr, alphabet)))
        if hasattr(view, "remarks")
        else []
    )
    remarks += [operation.request.params[name].kind.remark(each) for name, each in params.items()]
    hints = HINTS if "effort" in operation.request.params else HINTS | {"cut-short": ""}
    remarks += [f"{note.text} {hints.get(note.code, '')}".strip() for note in result.notes]
    for text in filter(None, remarks):
        Screen(sys.stderr).remark(text)
