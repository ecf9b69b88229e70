"""The user's stored lists and changes as lexicons, beside those of another source."""

from collections.abc import Callable, Iterable
from functools import partial

from wordrack.errors import WordrackError, message_of
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.index import Lexicon, open_index
from wordrack.lexicon.manifest import Edition, Remark, Section, read_manifest, write_manifest
from wordrack.lexicon.source import Compiled, Source
from wordrack.lists.cache import CachedLexicon
from wordrack.lists.home import CHANGES_SUFFIX, WORDS_SUFFIX, read_stored


class WithStored:
    """One state of the folder. A file that can't be read spoils only its own list.

    A list is opened when it is first wanted. Until then the manifest has only its name. It takes
    the place of a built-in lexicon of that name, which an earlier release may not have had.
    """

    def __init__(self, others: Source, manifest: bytes, files: dict[str, str]) -> None:
        self.made_from = manifest, files
        self._others = others
        self._owners: dict[str, CachedLexicon] = {}
        self._built_in = {edition.name: edition for edition in read_manifest(manifest)}
        named = (each.removesuffix(WORDS_SUFFIX) for each in files if each.endswith(WORDS_SUFFIX))
        own, usual = sorted(set(named) - {DEFAULT_LANGUAGE}), self._built_in[DEFAULT_LANGUAGE]
        unopened = {name: Edition(name, usual.alphabet, 0, "", (), is_own=True) for name in own}
        self._editions = self._built_in | unopened
        self._unopened = {each.partition(".")[0] for each in files} & self._editions.keys()
        self._manifest = b""

    def manifest_for(self, wanted: str | None) -> bytes:
        """Every lexicon, of which at least the wanted one is open; with None, all are."""
        for name in [name for name in self._unopened if wanted in (name, None)]:
            self._open(name)
            self._unopened.remove(name)
            self._manifest = b""
        self._manifest = self._manifest or write_manifest(self._editions.values())
        return self._manifest

    def manifest(self) -> bytes:
        """Every lexicon."""
        return self.manifest_for(None)

    def read(self, name: str) -> bytes:
        """A section of any that is open."""
        owner = self._owners.get(name)
        return owner.read(name) if owner else self._others.read(name)

    def _open(self, name: str) -> None:
        (manifest, files), edition = self.made_from, self._editions[name]
        try:
            if not edition.is_built_in:
                recipe = f"{name} {files[name + WORDS_SUFFIX]} {manifest!r}"
                edition = self._made(recipe, partial(self._compile, name), ())
            if name + CHANGES_SUFFIX in files:
                text = read_stored(name + CHANGES_SUFFIX)
                amend = partial(self._amend, edition, text)
                edition = self._made(f"{edition} {text!r}", amend, edition.sections)
        except WordrackError as error:
            edition = edition._replace(remark=Remark.of(message_of(error)))
        self._editions[name] = edition

    def _made(self, recipe: str, make: Callable[[], Compiled], had: Iterable[Section]) -> Edition:
        """A cached lexicon. The cache holds only the sections that no other lexicon supplies."""
        cached = CachedLexicon(recipe.encode(), make)
        borrowed = {*had, *(s for each in self._built_in.values() for s in each.sections)}
        own = [section.name for section in cached.edition.sections if section not in borrowed]
        self._owners |= dict.fromkeys(own, cached)
        return cached.edition

    def _compile(self, name: str) -> Compiled:
        from wordrack.lists.indexing import base_lexicon  # Only a cache miss needs these.
        from wordrack.lists.own import compile_own, head_of

        text, built_in = read_stored(name + WORDS_SUFFIX), open_index(self._others)
        alphabet = head_of(name, text, built_in.alphabets()).alphabet
        return compile_own(name, text, base_lexicon(alphabet, built_in))

    def _amend(self, base: Edition, text: str) -> Compiled:
        from wordrack.lists.changes import Changes

        return Changes(base.name, text, base.alphabet).applied_to(Lexicon(base, self))
