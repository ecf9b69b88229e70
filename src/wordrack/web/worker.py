"""The solver as the page's worker runs it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Protocol

from wordrack.errors import WordrackError, internal_error, within_memory
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.operations.wire import write_json
from wordrack.progress import on_progress
from wordrack.solver import Solver, operation_named
from wordrack.web.bounds import check_bounds

if TYPE_CHECKING:
    from wordrack.web.kept_lists import KeptLists

# Each is a method of `KeptLists`.
LIST_TASKS = ("list-preview", "list-read", "list-compile", "list-change", "list-export")
# Each is a method of `OpenedPuzzles`.
PUZZLE_TASKS = ("puzzle-read", "puzzle-write")
# Those of the first view, and the look-ups that share most of their modules.
WARMED = ("jumble", "words", "match", "define")
# The sections that read a clue: the "crossword data", which the page's user may leave out.
CROSSWORD_PARTS = frozenset(
    ["senses", "shortenings", "translations", "vectors", "usage", "relations", "sayings", "cryptic"]
)
# These read it just for a name's meaning or a close contest, so in a `lean` request they don't.
MAKING_DO = ("define", "codeword", "cryptogram")


class _Buffer(Protocol):
    """A JavaScript array of bytes."""

    def to_bytes(self) -> bytes: ...


class _MissingSectionError(Exception):
    pass


@lru_cache(maxsize=1)
def _without_crossword_data(manifest: bytes) -> bytes:
    return write_manifest(
        each._replace(sections=tuple(s for s in each.sections if s.part not in CROSSWORD_PARTS))
        for each in read_manifest(manifest)
    )


class Worker:
    """A solver, and its source.

    Python can't wait for a download, so it asks for a section by ending the call. JavaScript adds
    the section, and calls again. Files that are being imported come the same way. `on_share` is
    told how much of a long request is done, from 0 to 1.
    """

    def __init__(self, manifest: str) -> None:
        self.on_share: Callable[[float], None] = lambda _: None
        self._manifest = self._release = manifest.encode()
        self._sections: dict[str, bytes] = {}
        self._solver = Solver(source=self)
        self._lean_solver = Solver(source=self)  # One solver would reload the words at each switch.

    def warm_up(self) -> None:
        """Do what the commonest requests do before they need word data, for a snapshot to keep."""
        for name in WARMED:
            self.answer(
                json.dumps({"op": name, "params": operation_named(name).examples[0].params})
            )

    def manifest(self) -> bytes:
        """The lexicons of the page's release, and those of the user's that the request names."""
        return self._manifest

    def read(self, name: str) -> bytes:
        """A section that has been added."""
        if name not in self._sections:
            raise _MissingSectionError(name)
        return self._sections[name]

    def add_section(self, name: str, data: _Buffer) -> None:
        """Take a section that a reply named as missing."""
        self._sections[name] = data.to_bytes()

    def answer(self, message: str) -> str:
        """The reply to `{id, op, params}`: its `id`, and a `result`, `error` or `missing`."""
        request: dict[str, Any] = {}
        reply: dict[str, Any]
        listening = on_progress.set(self._report)
        try:
            request |= json.loads(message)
            result = within_memory(lambda: self._result(request))
            return write_json({"id": request.get("id"), "result": result})
        except _MissingSectionError as missing:
            reply = {"missing": missing.args[0]}
        except WordrackError as error:
            reply = {"error": error.to_dict()}
        except Exception:  # noqa: BLE001
            import traceback  # Kept out of the start.

            traceback.print_exc()
            reply = {"error": internal_error().to_dict()}
        finally:
            on_progress.reset(listening)
        return write_json({"id": request.get("id"), **reply})

    def _report(self, _text: str, share: float | None) -> None:
        if share is not None:
            self.on_share(share)

    def _result(self, request: dict[str, Any]) -> object:
        op, params = request.get("op"), request.get("params")
        if op in LIST_TASKS:
            return getattr(self._lists, op.removeprefix("list-"))(**request["params"])
        if op in PUZZLE_TASKS:
            from wordrack.web.opened_puzzles import OpenedPuzzles  # Kept out of the start.

            puzzles = OpenedPuzzles(self, self._sections)
            return getattr(puzzles, op.removeprefix("puzzle-"))(**request["params"])
        operation = operation_named(op)
        if isinstance(params, dict):
            check_bounds(operation, params, ["effort"])
        own = request.get("own")
        self._manifest = write_manifest(self._lists.editions(own)) if own else self._release
        if request.get("lean") and operation.name in MAKING_DO:
            self._manifest = _without_crossword_data(self._manifest)
            return self._lean_solver.call(operation.name, params)
        return self._solver.call(operation.name, params)

    @cached_property
    def _lists(self) -> "KeptLists":
        from wordrack.web.kept_lists import KeptLists  # Kept out of the start.

        return KeptLists(self, self._sections, read_manifest(self._release))
