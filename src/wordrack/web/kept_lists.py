"""The lists that a user keeps in the browser. Their stored texts are those of `wordrack.lists.own`.

A file or a stored text can be large, so it comes as a section does, under a name of its own.
"""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from wordrack.lexicon.amending import amended
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.languages import alphabet_of
from wordrack.lexicon.manifest import Edition, read_manifest
from wordrack.lexicon.source import Source
from wordrack.lists.home import check_new_name
from wordrack.lists.own import compile_own, language_in, read_changes, words_text
from wordrack.lists.reading.word_list import WordList


class KeptLists:
    """Works on the worker's `source`, and on the `sections` that it reads from."""

    def __init__(self, source: Source, sections: dict[str, bytes], built_in: list[Edition]) -> None:
        self._source, self._sections = source, sections
        self._built_in = {each.name: each for each in built_in}
        self._amended: dict[tuple[Edition, str], Edition] = {}

    def editions(self, name: str, manifest: str, changes: str) -> list[Edition]:
        """The built-in lexicons, with one list of the user's, or the user's changes to one."""
        edition = read_manifest(manifest.encode())[0] if manifest else self._built_in[name]
        if changes and (edition, changes) not in self._amended:
            lexicon = Lexicon(edition, self._source)
            entries = read_changes(name, changes, lexicon.alphabet).entries()
            compiled = amended(edition, lexicon.verified, entries)
            self._sections |= compiled.sections
            self._amended[edition, changes] = compiled.edition
        edition = self._amended.get((edition, changes), edition)
        return list((self._built_in | {name: edition}).values())

    def read(self, name: str, language: str, files: Mapping[str, str]) -> dict[str, Any]:
        """The stored text of some files' words, and the remark on what was skipped."""
        check_new_name(name)
        contents = {path: self._source.read(key) for path, key in files.items()}
        words = WordList(alphabet_of(language))
        for path, key in files.items():
            del self._sections[key]
            if not path.endswith(".aff") or len(files) == 1:
                words.read(path, contents[path], contents)
        return {"words": words_text(words), "remark": words.remark()}

    def compile(self, name: str, words: str) -> dict[str, Any]:
        """The index of a stored text, with its sections in base64."""
        text = self._source.read(words).decode()
        base = Lexicon(self._built_in[language_in(name, text)], self._source)
        base.words()  # Asks for its sections now, not after the slow part.
        compiled = compile_own(name, text, base)
        del self._sections[words]
        sections = {key: b64encode(data).decode() for key, data in compiled.sections.items()}
        manifest = compiled.manifest().decode()
        return {"manifest": manifest, "size": compiled.edition.size, "sections": sections}

    def change(self, language: str, changes: str, sign: str, words: list[str]) -> str:
        """A stored text of changes, with some more words added (+) or removed (-)."""
        alphabet = alphabet_of(language)
        return read_changes(language, changes, alphabet).with_words(sign, words, alphabet).text()
