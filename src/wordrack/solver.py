"""Operations bound to a source of word data."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from wordrack import operations
from wordrack.errors import WordrackError, refusal, suggestion
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE, alphabet_for
from wordrack.lexicon.index import Index, open_index
from wordrack.lexicon.keeping import forget_replaced, within_bounds
from wordrack.lexicon.manifest import ANSWERS_FILE, GUESSES_FILE, WORDS_FILE
from wordrack.lexicon.source import Source
from wordrack.lists.personal import Personal
from wordrack.messages import Message, clipped
from wordrack.operations.operation import Method, Operation
from wordrack.operations.record import Record, json_form

if TYPE_CHECKING:
    from wordrack.operations.typed import Methods
else:
    Methods = object  # The real methods are added below, and import nothing until they are used.

R = TypeVar("R", bound=Record)


class Solver(Methods):
    """Answers requests from one set of word data, which it loads as needed. Threads may share it.

    By default that is the built-in lexicons and the user's stored lists. `words_file` adds a word
    list, in the alphabet of `language`, and makes it the default lexicon. A language that is not
    built in has the list's own letters, or those of `alphabet`. `answers_file` and `guesses_file`
    give Wordle its lists. `column` and `encoding` say how to read these files, where that is not
    plain. `source` replaces the built-in index.
    """

    def __init__(
        self,
        *,
        words_file: str | os.PathLike[str] | None = None,
        answers_file: str | os.PathLike[str] | None = None,
        guesses_file: str | os.PathLike[str] | None = None,
        language: str = "en",
        source: Source | None = None,
        column: str | int | None = None,
        encoding: str | None = None,
        alphabet: str | None = None,
    ) -> None:
        if language != DEFAULT_LANGUAGE:
            alphabet_for(language, "a")  # It refuses what is no language.
        self._source = source or Personal()
        self._lexicon = None if words_file is None else WORDS_FILE
        self._index: Index | None = None
        files = {WORDS_FILE: words_file, ANSWERS_FILE: answers_file, GUESSES_FILE: guesses_file}
        if language != DEFAULT_LANGUAGE and all(path is None for path in files.values()):
            raise refusal("language", Message("language-without-a-file"))
        given = {name: os.fspath(path) for name, path in files.items() if path is not None}
        for name, value in {"column": column, "encoding": encoding, "alphabet": alphabet}.items():
            if value is not None and not given:
                raise refusal(name, Message("reading-without-a-file"))
        for name, path in given.items():
            from wordrack.lists.reading.options import Reading  # These spare the usual start.
            from wordrack.lists.words_file import WithWordsFile

            named = None if language == DEFAULT_LANGUAGE else language
            reading = Reading(
                named, None if column is None else str(column), encoding, None, alphabet
            )
            self._source = WithWordsFile(self._source, name, path, reading)

    def call(self, op: str, params: Mapping[str, object] | None = None) -> dict[str, Any]:
        """Run the operation named `op`, and return its result in JSON form."""
        operation = operation_named(op)
        params = {} if params is None else params
        if not isinstance(params, Mapping) or not all(isinstance(name, str) for name in params):
            raise refusal("params", Message("params-not-an-object"))
        result: dict[str, Any] = json_form(self._answer(operation, params), copy=False)
        return result

    def _answer(self, operation: Operation[..., R], params: Mapping[str, object]) -> R:
        return operation.answer(*prepared(self, operation, params))


def prepared(
    solver: Solver, operation: Operation[..., Any], params: Mapping[str, object]
) -> tuple[Any, Index]:
    """A checked request, and the index to answer it from."""
    if solver._lexicon and "lexicon" in operation.request.params:
        params = {"lexicon": solver._lexicon, **params}
    request: Any = operation.request(**params)
    wanted, last = getattr(request, "lexicon", None), solver._index
    index = open_index(solver._source, last, wanted)
    if wanted and "prefer" in request.params:  # Scores draw on that list, and the language's own.
        for name in filter(None, (index.lexicon(wanted).edition.language, request.prefer)):
            index = open_index(solver._source, index, name)
    forget_replaced(last, index)
    solver._index = index = within_bounds(index, wanted)
    return request, index


class _Operations(Mapping[str, Operation[..., Any]]):
    """The operations, by the names that users type. Only looking one up imports it."""

    def __getitem__(self, name: str) -> Operation[..., Any]:
        if name not in list(self):
            raise KeyError(name)
        function = name.replace("-", "_")
        return cast(Operation[..., Any], getattr(operations.module_of(function), function))

    def __iter__(self) -> Iterator[str]:
        return (name.replace("_", "-") for name in operations.NAMES)

    def __len__(self) -> int:
        return len(operations.NAMES)


OPERATIONS = _Operations()

for _name in OPERATIONS:
    setattr(Solver, _name.replace("-", "_"), Method(partial(OPERATIONS.__getitem__, _name)))


def word_data(solver: Solver) -> tuple[Source, str]:
    """A solver's source and its default lexicon, for those who pass its words on."""
    return solver._source, solver._lexicon or DEFAULT_LANGUAGE


def operation_named(name: object) -> Operation[..., Any]:
    """The operation that a user named."""
    if not isinstance(name, str):
        raise refusal("op", Message("op-not-a-name"))
    if name not in OPERATIONS:
        detail = Message(
            "no-such-operation", name=clipped(name), remedy=suggestion(name, OPERATIONS)
        )
        raise WordrackError("unknown-operation", detail)
    return OPERATIONS[name]
