"""Answers an operation's request, and prints the result."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NO_ALPHABET, NOTHING_FOUND, Screen, print_json
from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE, built_in_alphabets
from wordrack.messages import Message
from wordrack.operations.operation import Operation
from wordrack.operations.record import json_form
from wordrack.solver import Solver, prepared

# Added to a note, by its code. A note's own text can't name a flag, since the page shows it too.
HINTS = {
    "letter-tiles": "Add --tiles fise for those.",
    "too-many-tiles": "On a board, a letter in lower case is a blank.",
    "hidden": "Add --offensive to see all.",
    "other-game": "--lexicon chooses the word list.",
    "no-shape": 'For example: purep:1,2 gynta:2,3,4 --shape "2 3".',
    "cut-short": "--all searches on, however long.",
}


class Answer:
    """The result of a request, and the alphabet of its words."""

    def __init__(
        self, solver: Solver, operation: Operation[..., Any], params: Mapping[str, object]
    ) -> None:
        self._operation, self._params = operation, params
        with showing_progress():
            request, index = prepared(solver, operation, params)
            self.result = operation.answer(request, index)
        used = getattr(self.result, "lexicon", None)
        self.alphabet: Alphabet = index.lexicon(used.name).alphabet if used else NO_ALPHABET

    def show(self, switches: Sequence[str] = (), *, as_json: bool = False) -> int:
        """Print it, with its notes on standard error, and give the exit status."""
        status = FOUND if self.result else NOTHING_FOUND
        if view := None if as_json else view_of(self._operation):
            self._show(view, {**self._params, **dict.fromkeys(switches, True)})
        else:
            print_json(json_form(self.result, copy=False))
        return status

    def _show(self, view: ModuleType, asked: Mapping[str, object]) -> None:
        result, declared = self.result, self._operation.request.params
        for line in view.lines(result, asked, Screen(sys.stdout, self.alphabet)):
            print(line)
        sys.stdout.flush()
        errors = Screen(sys.stderr, self.alphabet)
        remarks = list(view.remarks(result, asked, errors)) if hasattr(view, "remarks") else []
        remarks += [declared[name].kind.remark(each) for name, each in self._params.items()]
        if "lexicon" in declared and "lexicon" not in self._params:
            remarks.append(self._other_languages())
        hints = HINTS if "effort" in declared else HINTS | {"cut-short": ""}
        remarks += [f"{note.text} {hints.get(note.code, '')}".strip() for note in result.notes]
        for text in filter(None, remarks):
            errors.remark(text)

    def _other_languages(self) -> str | None:
        """A forgotten --lexicon is easy to miss, since English reads "søt" as the word "sot"."""
        typed = str(self._params.get(self._operation.positional or "", ""))
        if typed.isascii() or self.alphabet.language != DEFAULT_LANGUAGE:
            return None
        foreign = {each for each in normalized(typed).lower() if each.isalpha()}
        foreign -= set(self.alphabet.letters)
        codes = [
            code for code, each in built_in_alphabets().items() if foreign <= set(each.letters)
        ]
        if not (foreign and codes):
            return None
        return (
            f"That was read as English, which has no {' or '.join(sorted(foreign))}. "
            f"For another language, add --lexicon {' or '.join(codes)}."
        )


def typed_params(texts: dict[str, list[str]], operation: Operation[..., Any]) -> dict[str, object]:
    """The parameters of some arguments, which are listed under the name of each."""
    first = operation.positional
    if first and (count := len(texts.get(first, ()))) > 1:
        kind = operation.request.params[first].kind
        if not (kind.is_list or kind.joins_arguments):
            said = Message("command-takes-one", command=operation.name, param=first, count=count)
            raise WordrackError("bad-input", said, first)
        texts = texts if kind.is_list else texts | {first: [" ".join(texts[first])]}
    return operation.request.parse(texts)


def view_of(operation: Operation[..., Any]) -> ModuleType | None:
    """The module that shows an operation's result, if one has been written."""
    name = f"wordrack.cli.views.{operation.name.replace('-', '_')}"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None
