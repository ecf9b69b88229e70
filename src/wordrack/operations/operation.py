"""An operation's declaration, from which every way in is derived."""

import gc
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, ParamSpec, Protocol, Self, TypeVar, cast, overload

from wordrack.errors import WordrackError
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.record import Record
from wordrack.operations.request import Request

P = ParamSpec("P")
Q = TypeVar("Q", bound=Request)
R = TypeVar("R", bound=Record)

MANY_OBJECTS, LONG_PAGE = 200_000, 10_000


class Example(NamedTuple):
    """Parameters for help texts and the API's reference, and what they show."""

    shows: str
    params: Mapping[str, object]


class Operation(Generic[P, R]):
    """A request, a result, and the function from one to the other.

    The function's name is the operation's, and its docstring is the help. `P` carries the
    request's fields to type checkers, as the parameters of the Python function.
    """

    def __init__(
        self,
        request: Callable[P, Request],
        result: type[R],
        answer: Callable[[Any, Index], R],
        examples: Sequence[Example],
        takes_wordle_lists: bool,
    ) -> None:
        self.name = answer.__name__.replace("_", "-")
        self.request = cast(type[Request], request)
        self.result = result
        self._answer = answer
        self.examples = examples
        self.takes_wordle_lists = takes_wordle_lists
        summary, _, details = (answer.__doc__ or "").partition("\n")
        self.summary = summary
        self.details = " ".join(details.split())
        self.positional = next((n for n, p in self.request.params.items() if p.positional), None)

    def answer(self, request: Request, index: Index) -> R:
        """The result of a request."""
        limit = getattr(request, "limit", 0)
        if (limit is not None and limit < LONG_PAGE) or not gc.isenabled():
            return self._answer(request, index)
        # A whole lexicon is millions of objects, which the collector would walk again and again.
        gc.disable()
        try:
            return self._answer(request, index)
        finally:
            if gc.get_count()[0] > MANY_OBJECTS and not gc.get_freeze_count():
                # This moves them to the oldest generation, which the collector seldom walks.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def operation(
    request: Callable[P, Q], result: type[R], *examples: Example, takes_wordle_lists: bool = False
) -> Callable[[Callable[[Q, Index], R]], Operation[P, R]]:
    """Declare the decorated function as an operation.

    `takes_wordle_lists` says that it reads the user's lists of answers and guesses.
    """
    return lambda answer: Operation(request, result, answer, examples, takes_wordle_lists)


class _Solver(Protocol):
    def _answer(self, operation: Operation[..., R], params: Mapping[str, object]) -> R: ...


class Method(Generic[P, R]):
    """An operation as a method of a solver, with its request's fields for parameters.

    `load` gives the operation, and imports it the first time.
    """

    def __init__(self, load: Callable[[], Operation[P, R]]) -> None:
        self.load = load

    @overload
    def __get__(self, solver: None, owner: type) -> Self: ...
    @overload
    def __get__(self, solver: object, owner: type) -> Callable[P, R]: ...
    def __get__(self, solver: object, owner: type) -> Self | Callable[P, R]:
        operation = self.load()
        if solver is None:
            self.__doc__ = operation.summary  # For help(Solver).
            return self
        first = operation.positional

        def method(*args: P.args, **params: P.kwargs) -> R:
            if len(args) > (first is not None and first not in params):
                fault = Message("too-many-arguments", operation=operation.name)
                raise WordrackError("bad-input", fault)
            named = {first: args[0]} if first and args else {}
            return cast(_Solver, solver)._answer(operation, {**named, **params})

        about = [f"{name}: {each.about}" for name, each in operation.request.params.items()]
        method.__name__ = method.__qualname__ = operation.name.replace("-", "_")
        method.__doc__ = "\n".join([operation.summary, operation.details, "", *about])
        method.__wrapped__ = operation.request  # type: ignore[attr-defined]  # Its signature.
        return method
