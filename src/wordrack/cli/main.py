"""The `wordrack` command: picks a subcommand, and turns whatever happens into an exit status."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from wordrack.cli.answering import Answer, typed_params
from wordrack.cli.files import FILES
from wordrack.cli.naming import in_flags
from wordrack.cli.terminal import FAILED, FOUND, Screen, report_bug
from wordrack.errors import WordrackError, nearest, within_memory
from wordrack.messages import Message, clipped
from wordrack.operations.operation import Operation
from wordrack.solver import OPERATIONS, Solver
from wordrack.version import __version__

INTERRUPTED, PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.
# At Python's usual 700, a seventh of a search's time goes on looking for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0 if it found something, 1 if nothing, and 2 for an error."""
    atexit.register(gc.freeze)  # Or Python looks through every object for garbage as it ends.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _prepare_streams()
    try:
        try:
            return within_memory(lambda: _dispatch(list(sys.argv[1:] if argv is None else argv)))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except WordrackError as error:
        Screen(sys.stderr).complain(in_flags(error).detail)
    except OSError as error:
        _discard_output()
        Screen(sys.stderr).complain(f"{error.strerror or error}.")
    except Exception:  # noqa: BLE001 (a bug must not exit with 1, which means "nothing found")
        Screen(sys.stderr).complain(report_bug().detail)
    return FAILED


def _prepare_streams() -> None:
    """Pipes get UTF-8 whatever the locale, and a stream that the shell closed is an empty one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _dispatch(arguments: list[str]) -> int:
    name, *rest = arguments or ["help"]
    if name == "help" and rest and rest[0] != "help":
        name, rest = rest[0], ["--help"]
    if name in ("help", "-h", "--help"):
        from wordrack.cli.overview import overview

        print(overview(Screen(sys.stdout)))
        return FOUND
    if name in ("--version", "-V"):
        print(f"wordrack {__version__}")
        return FOUND
    if name in OPERATIONS:
        return _solve(OPERATIONS[name], rest)
    from wordrack.cli.commands import COMMANDS, command_named

    if name in COMMANDS:
        return command_named(name).run(rest)
    raise WordrackError("unknown-operation", _unknown_command(name, rest))


def _solve(operation: Operation[..., Any], arguments: list[str]) -> int:
    """Most look-ups have no options. They are spared argparse, which is a fifth of a run."""
    first, has_options = operation.positional, any(each.startswith("-") for each in arguments)
    try:
        if first and arguments and not has_options and operation.name not in FILES:
            return Answer(Solver(), operation, typed_params({first: arguments}, operation)).show()
        from wordrack.cli.solve import solve

        return solve(operation, arguments)
    except WordrackError as error:
        raise in_flags(error, first) from None


def _unknown_command(name: str, rest: list[str]) -> Message:
    from wordrack.cli.commands import COMMANDS, OTHER_NAMES

    command = clipped(name)
    if name.startswith("-") and rest:
        return Message("command-after-option", command=command)
    known = [*OPERATIONS, *COMMANDS, "help", "--help", "--version"]
    if meant := OTHER_NAMES.get(name.lower()) or nearest(name, known):
        return Message("command-misspelled", command=command, meant=meant)
    if name.isalpha() and not rest:
        return Message("command-may-be-letters", command=command, letters=name)
    return Message("command-unknown", command=command)


def _discard_output() -> None:
    """Python flushes standard output on its way out, and would complain of it a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
