"""The solver as the page's worker runs it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from functools import cached_property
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


class _Buffer(Protocol):
    """A JavaScript array of bytes."""

    def to_bytes(self) -> bytes: ...


class _MissingSectionError(Exception):
    pass


class Worker:
    """A solver, and its source.

    Python can't wait for a download, so it asks for a section by ending the call. JavaScript adds
    the section, and calls again. Files that are being imported come the same way. `on_share` is
    told how much of a long request is done, from 0 to 1.
    """

    def __init__(self, manifest: str, on_share: Callable[[float], None] = lambda _: None) -> None:
        self._on_share = on_share
        self._manifest = self._release = manifest.encode()
        self._sections: dict[str, bytes] = {}
        self._solver = Solver(source=self)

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
            self._on_share(share)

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
        return self._solver.call(operation.name, params)

    @cached_property
    def _lists(self) -> "KeptLists":
        from wordrack.web.kept_lists import KeptLists  # Kept out of the start.

        return KeptLists(self, self._sections, read_manifest(self._release))
