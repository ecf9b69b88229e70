"""The solver as the page's worker runs it: JSON text in, JSON text out.

Besides the operations it takes requests about the lists that a user keeps in the browser. Their
stored texts are the same as on disk; see `wordrack.lists.own`.
"""

import json
from collections.abc import Callable
from typing import Any, Protocol

from wordrack.errors import WordrackError, internal_error
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.languages import alphabet_of
from wordrack.lexicon.manifest import Edition, read_manifest, write_manifest
from wordrack.operations.wire import write_json
from wordrack.solver import Solver, operation_named
from wordrack.web.bounds import check_bounds


class _Buffer(Protocol):
    """A JavaScript array of bytes."""

    def to_bytes(self) -> bytes: ...


class _MissingSectionError(Exception):
    pass


class Worker:
    """A solver, and its source.

    Python can't wait for a download, so it asks for a section by ending the call. JavaScript adds
    the section, and calls again. Files that are being imported come the same way.
    """

    def __init__(self, manifest: str) -> None:
        self._built_in = {each.name: each for each in read_manifest(manifest.encode())}
        self._manifest = manifest.encode()
        self._sections: dict[str, bytes] = {}
        self._amended: dict[tuple[Edition, str], Edition] = {}
        self._solver = Solver(source=self)

    def manifest(self) -> bytes:
        """The lexicons of the page's release, and the user's own if the request is about one."""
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
        request = json.loads(message)
        return write_json({"id": request.get("id"), **self._reply(request)})

    def _reply(self, request: dict[str, Any]) -> dict[str, Any]:
        op, params = request.get("op"), request.get("params")
        chores: dict[Any, Callable[..., object]] = {
            "list-read": self._read_list,
            "list-compile": self._compile_list,
            "list-change": self._change_list,
        }
        try:
            if op in chores:
                return {"result": chores[op](**request["params"])}
            operation = operation_named(op)
            if isinstance(params, dict):
                check_bounds(operation, params, only="effort")
            if own := request.get("own"):
                self._use(**own)
            return {"result": self._solver.call(operation.name, params)}
        except _MissingSectionError as missing:
            return {"missing": missing.args[0]}
        except WordrackError as error:
            return {"error": error.to_dict()}
        except Exception:  # noqa: BLE001
            import traceback  # Kept out of the start.

            traceback.print_exc()
            return {"error": internal_error().to_dict()}

    def _use(self, name: str, manifest: str, changes: str) -> None:
        """Make a list of the user's, or a built-in one with the user's changes, a lexicon."""
        edition = read_manifest(manifest.encode())[0] if manifest else self._built_in[name]
        if changes and (edition, changes) not in self._amended:
            from wordrack.lexicon.amending import amended
            from wordrack.lists.own import read_changes

            lexicon = Lexicon(edition, self)
            entries = read_changes(name, changes, lexicon.alphabet).entries()
            compiled = amended(edition, lexicon.verified, entries)
            self._sections |= compiled.sections
            self._amended[edition, changes] = compiled.edition
        edition = self._amended.get((edition, changes), edition)
        self._manifest = write_manifest((self._built_in | {name: edition}).values())

    def _read_list(self, name: str, language: str, files: dict[str, str]) -> dict[str, Any]:
        from wordrack.lists.home import check_new_name
        from wordrack.lists.own import words_text
        from wordrack.lists.reading.word_list import WordList

        check_new_name(name)
        contents = {path: self.read(key) for path, key in files.items()}
        words = WordList(alphabet_of(language))
        for path, key in files.items():
            del self._sections[key]
            if not path.endswith(".aff") or len(files) == 1:
                words.read(path, contents[path], contents)
        return {"words": words_text(words), "remark": words.remark()}

    def _compile_list(self, name: str, words: str) -> dict[str, Any]:
        from base64 import b64encode

        from wordrack.lists.own import compile_own, language_in

        text = self.read(words).decode()
        base = Lexicon(self._built_in[language_in(name, text[:200])], self)
        base.words()  # Asks for its sections now, not after the slow part.
        compiled = compile_own(name, text, base)
        del self._sections[words]
        sections = {key: b64encode(data).decode() for key, data in compiled.sections.items()}
        manifest = compiled.manifest().decode()
        return {"manifest": manifest, "size": compiled.edition.size, "sections": sections}

    def _change_list(self, language: str, changes: str, sign: str, words: list[str]) -> str:
        from wordrack.lists.own import read_changes

        alphabet = alphabet_of(language)
        return read_changes(language, changes, alphabet).with_words(sign, words, alphabet).text()
