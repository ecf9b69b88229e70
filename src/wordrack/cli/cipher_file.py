"""Reads a codeword or a cryptogram from a file, or from standard input."""

import re
import sys
from argparse import Namespace

from wordrack.errors import WordrackError
from wordrack.messages import Message, clipped

LARGEST = 100_000

Params = dict[str, object]


def with_cipher(params: Params, name: str, options: Namespace) -> Params:
    """The parameters, with the puzzle as `name` if a file or a pipe has it.

    Among a codeword's rows, a line such as "5=e 12=t" gives known letters.
    """
    path = options.cipher_file
    if path is not None and name in params:
        said = Message("option-either", first=name.upper(), second=f"--{name}-file")
        raise WordrackError("bad-input", said, name)
    if path is None and not options.named:
        path = _implied_path(getattr(options, name))
    if path is None:
        return params
    text = _text(path, name)
    if name == "text":
        return params | {name: "\n".join(text.strip().splitlines())}
    lines = text.splitlines()
    given = params.get("known")
    known = [line for line in lines if "=" in line] + (given if isinstance(given, list) else [])
    return params | {name: "\n".join(line for line in lines if "=" not in line), "known": known}


def _implied_path(arguments: list[str]) -> str | None:
    """Standard input if the puzzle is missing, or the file that was named in its place."""
    if not arguments:
        return None if sys.stdin.isatty() else "-"
    is_a_path = re.fullmatch(r"(?i)-|.+\.(txt|csv|tsv)", arguments[0])
    return arguments[0] if is_a_path and len(arguments) == 1 else None


def _text(path: str, name: str) -> str:
    # These are slow to import, and a typed puzzle needs neither.
    from pathlib import Path

    from wordrack.lists.reading.decoding import best_reading

    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        said = Message("cipher-file-unreadable", path=clipped(path), reason=str(error.strerror))
        raise WordrackError("bad-input", said, name) from error
    reading = best_reading(data) if len(data) <= LARGEST else None
    if reading is None:
        raise WordrackError("bad-input", Message("cipher-file-not-text", path=clipped(path)), name)
    return str(reading)
