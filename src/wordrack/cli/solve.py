"""Runs one operation from the command line, with its options and its files."""

from importlib import import_module
from typing import Any

from wordrack.cli.answering import Answer, view_of
from wordrack.cli.arguments import Parser, solver_for
from wordrack.cli.files import files_of
from wordrack.cli.flags import params_in, parser_for
from wordrack.cli.naming import flag
from wordrack.errors import WordrackError
from wordrack.messages import Message
from wordrack.operations.operation import Operation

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
    for name, about in getattr(view_of(operation), "SWITCHES", {}).items():
        parser.add_argument(flag(name), action="append_const", const=name, dest="on", help=about)
    parser.set_defaults(mode=None, on=[])
    return parser


def solve(operation: Operation[..., Any], arguments: list[str]) -> int:
    """Print an operation's result, with its notes on standard error, and return the status."""
    reader, files = parser(operation), files_of(operation)
    options = files.options_in(arguments, reader)
    params, solver = params_in(options, operation), solver_for(options)
    params, notes = files.read(params, options, solver)
    if options.mode:
        if options.json:
            fault = Message("option-has-no-json", option=flag(options.mode), command=reader.prog)
            raise WordrackError("bad-input", fault)
        status: int = import_module(f"wordrack.cli.{options.mode}").run(solver, params)
        return status
    answer = Answer(solver, operation, params)
    result = answer.result
    result.notes[:] = [*notes, *result.notes, *files.save(result, options, answer.alphabet)]
    return answer.show(options.on, as_json=options.json)
