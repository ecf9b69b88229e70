"""The lists that a user keeps in the browser. Their stored texts are those of `wordrack.lists`.

A file or a stored text can be large, so it comes as a section does, under a name of its own.
"""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from typing import Any

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Index, Lexicon
from wordrack.lexicon.manifest import Edition, read_manifest
from wordrack.lexicon.source import Source
from wordrack.lists.changes import Changes, idle_words
from wordrack.lists.exporting import exported
from wordrack.lists.home import check_new_name
from wordrack.lists.indexing import base_lexicon
from wordrack.lists.own import Head, compile_own, head_of, words_text
from wordrack.lists.reading.choosing import Files
from wordrack.lists.reading.options import Reading
from wordrack.messages import Message

ITEMS_PREVIEWED = 8


class KeptLists:
    """Works on the worker's `source`, and on the `sections` that it reads from."""

    def __init__(self, source: Source, sections: dict[str, bytes], built_in: list[Edition]) -> None:
        self._source, self._sections = source, sections
        self._built_in = {each.name: each for each in built_in}
        self._amended: dict[tuple[Edition, str], Edition] = {}

    @property
    def _index(self) -> Index:
        """The built-in lexicons. It is made anew, so that it keeps no words."""
        return Index(b"", [Lexicon(each, self._source) for each in self._built_in.values()])

    def editions(self, own: Iterable[Mapping[str, str]]) -> list[Edition]:
        """The built-in lexicons, with some lists of the user's, or the user's changes to them."""
        return list(
            (self._built_in | {each["name"]: self._edition(**each) for each in own}).values()
        )

    def preview(
        self,
        language: str | None,
        files: Mapping[str, str],
        column: str | None,
        alphabet: str | None = None,
    ) -> dict[str, Any]:
        """Some files' first entries, their alphabet, and the choices of column. In doubt, those."""
        given = self._files(files, Reading(language, column, alphabet=alphabet), ITEMS_PREVIEWED)
        try:
            reader = given.read()
        except WordrackError as error:
            if error.param != "column" and (len(given.choices) < 2 or error.param == "alphabet"):
                raise
            return {"entries": [], **_remark(None), "choices": list(given.choices.items())}
        words = reader.words
        entries = [
            [form, words.definitions.get(form, "").replace("\n", "; ")]
            for form in [*words.words, *words.phrases]
        ]
        sentences = reader.layout()
        remark = Message("list-report", sentences=sentences) if sentences else None
        return {
            "entries": entries,
            **_remark(remark),
            "choices": [*reader.choices.items()],
        } | _alphabet(words.alphabet)

    def read(
        self,
        name: str,
        language: str | None,
        files: Mapping[str, str],
        column: str | None,
        alphabet: str | None = None,
    ) -> dict[str, Any]:
        """The stored text of some files' entries, and the remark on how they were read."""
        check_new_name(name, self._index.alphabets())
        reader = self._files(files, Reading(language, column, alphabet=alphabet)).read()
        head = Head(reader.words.alphabet, reader.lexicon.is_built_in, alphabet is not None)
        text = words_text(reader.words, head)
        return {"words": text, **_alphabet(head.alphabet), **_remark(reader.remark())}

    def compile(self, name: str, words: str) -> dict[str, Any]:
        """The index of a stored text, with its sections in base64."""
        text = self._source.read(words).decode()
        base = base_lexicon(head_of(name, text, self._index.alphabets()).alphabet, self._index)
        base.words()  # Asks for its sections now, not after the slow part.
        compiled = compile_own(name, text, base)
        del self._sections[words]
        sections = {key: b64encode(data).decode() for key, data in compiled.sections.items()}
        manifest = compiled.manifest().decode()
        return {"manifest": manifest, "size": compiled.edition.size, "sections": sections}

    def change(self, own: Mapping[str, str], sign: str, words: list[str]) -> dict[str, Any]:
        """The stored text of a list's changes, with more words added (+) or removed (-).

        `idle` has those that make no difference: they were there already, or were not there.
        """
        lexicon = self._changed(own)
        changes = Changes(own["name"], own["changes"], lexicon.alphabet)
        changes.apply(sign, words)
        return {"changes": changes.text(), "idle": idle_words(lexicon, sign, words)}

    def export(self, own: Mapping[str, str], words: str | None) -> str:
        """A list as a file."""
        text = self._source.read(words).decode() if words else ""
        file = exported(self._changed(own), text, own["changes"])
        self._sections.pop(words or "", None)
        return file

    def _edition(self, name: str, manifest: str, changes: str) -> Edition:
        edition = read_manifest(manifest.encode())[0] if manifest else self._built_in[name]
        if changes and (edition, changes) not in self._amended:
            lexicon = Lexicon(edition, self._source)
            compiled = Changes(name, changes, lexicon.alphabet).applied_to(lexicon)
            self._sections |= compiled.sections
            self._amended[edition, changes] = compiled.edition
        return self._amended.get((edition, changes), edition)

    def _changed(self, own: Mapping[str, str]) -> Lexicon:
        return Lexicon(self._edition(**own), self._source)

    def _files(self, keys: Mapping[str, str], reading: Reading, most: int | None = None) -> Files:
        """The files that come as some sections, which are then given up."""
        contents = {path: self._source.read(key) for path, key in keys.items()}
        for key in keys.values():
            del self._sections[key]
        files = [(path, data, contents) for path, data in contents.items()]
        return Files(files, reading, self._index, most)


def _alphabet(alphabet: Alphabet) -> dict[str, Any]:
    return {"language": alphabet.language, "alphabet": alphabet.data()}


def _remark(said: Message | None) -> dict[str, Any]:
    """A remark in English, and as a message that the page can say in its own words."""
    return {"remark": said and str(said), "remark_message": said and said.to_dict()}
