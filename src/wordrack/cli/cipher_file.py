"""Gathers a codeword or a cryptogram, and its known letters, from arguments, a file or a pipe."""

import os
import re
import sys
from argparse import Namespace

from wordrack.errors import WordrackError
from wordrack.messages import Message, clipped

LARGEST = 100_000

# Where a puzzle gives letters away. A codeword's line such as "5=e 12=t" does, though not Excel's
# "sep=;". So does a cryptogram's line such as "G=T", or "Today's Cryptoquip clue: G equals T".
_GIVEN_LETTERS = {
    "grid": re.compile(r"(?m)^(?!sep=)(?:[^=\n]*: )?(.*=.*)"),
    "text": re.compile(
        r"(?im)(?:^ *(?=\w *=[\w=, ]*$)|(?:today.s )?(?:crypto\w+ )?(?:clue|hint): *)"
        r"((?:[, ]*\w(?: *= *| equals )\w\b)+)[. ]*$"
    ),
}

Params = dict[str, object]


def known_joined(arguments: list[str]) -> list[str]:
    """The arguments, with `--known a=b c=d` as one option. Else c=d would be part of the puzzle."""
    joined: list[str] = []
    for each in arguments:
        if joined[-2:-1] == ["--known"] and re.fullmatch(r"(?:\w+=\w+[,; ]*)+", each):
            joined[-1] += f" {each}"
        else:
            joined.append(each)
    return joined


def with_cipher(params: Params, name: str, options: Namespace) -> Params:
    """The parameters, with the puzzle as `name` if a file or a pipe has it, and with the letters
    that are printed with it among those that are `known`."""
    path = options.cipher_file
    if path is not None and name in params:
        said = Message("option-either", first=name.upper(), second=f"--{name}-file")
        raise WordrackError("bad-input", said, name)
    if path is None and not options.named:
        path = _implied_path(getattr(options, name))
    text = params.get(name) if path is None else "\n".join(_text(path, name).splitlines())
    if not isinstance(text, str):
        return params
    printed = _GIVEN_LETTERS[name]
    given = params.get("known")
    known = printed.findall(text) + (given if isinstance(given, list) else [])
    return params | {name: printed.sub("", text).strip(" \n"), "known": known}


def _implied_path(arguments: list[str]) -> str | None:
    """Standard input if the puzzle is missing, or the file that was named in its place."""
    if not arguments:
        return None if sys.stdin.isatty() else "-"
    first = arguments[0]
    is_a_path = re.fullmatch(r"(?i)-|.+\.(txt|csv|tsv)", first) or os.path.isfile(first)
    return first if is_a_path and len(arguments) == 1 else None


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
