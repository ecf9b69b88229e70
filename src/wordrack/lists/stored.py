"""The user's stored lists and changes as lexicons, beside those of another source."""

from collections.abc import Callable, Iterable
from functools import partial

from wordrack.errors import WordrackError
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.languages import ALPHABETS
from wordrack.lexicon.manifest import Edition, Section, read_manifest, write_manifest
from wordrack.lexicon.source import Compiled, Source
from wordrack.lists.cache import CachedLexicon
from wordrack.lists.home import CHANGES_SUFFIX, WORDS_SUFFIX, read_stored


class WithStored:
    """One state of the folder. A file that can't be read spoils only its own list."""

    def __init__(self, others: Source, manifest: bytes, files: dict[str, str]) -> None:
        self.made_from = manifest, files
        self._others = others
        self._owners: dict[str, CachedLexicon] = {}
        self._built_in = {edition.name: edition for edition in read_manifest(manifest)}
        editions = dict(self._built_in)
        for file_name in sorted(files, key=lambda each: (each.endswith(CHANGES_SUFFIX), each)):
            name = file_name.partition(".")[0]
            base = editions.get(name)
            try:
                if file_name.endswith(WORDS_SUFFIX) and not base:
                    recipe = f"{file_name} {files[file_name]} {manifest!r}"
                    editions[name] = self._made(recipe, partial(self._compile, name), ())
                elif file_name.endswith(CHANGES_SUFFIX) and base:
                    text = read_stored(file_name)
                    amend = partial(self._amend, base, text)
                    editions[name] = self._made(f"{base} {text}", amend, base.sections)
            except WordrackError as error:
                unchanged = base or Edition(name, "en", 0, "", ())
                editions[name] = unchanged._replace(remark=error.detail)
        self._manifest = write_manifest(editions.values())

    def manifest(self) -> bytes:
        """Every lexicon."""
        return self._manifest

    def read(self, name: str) -> bytes:
        """A section of any of them."""
        owner = self._owners.get(name)
        return owner.read(name) if owner else self._others.read(name)

    def _made(self, recipe: str, make: Callable[[], Compiled], had: Iterable[Section]) -> Edition:
        """A lexicon from the cache, which holds the sections that it had from no other."""
        cached = CachedLexicon(recipe.encode(), make)
        borrowed = {*had, *(s for each in self._built_in.values() for s in each.sections)}
        own = [section.name for section in cached.edition.sections if section not in borrowed]
        self._owners |= dict.fromkeys(own, cached)
        return cached.edition

    def _compile(self, name: str) -> Compiled:
        from wordrack.lists.own import compile_own, language_in  # Only a cache miss needs these.

        text = read_stored(name + WORDS_SUFFIX)
        base = self._built_in[language_in(name, text)]
        return compile_own(name, text, Lexicon(base, self._others))

    def _amend(self, base: Edition, text: str) -> Compiled:
        from wordrack.lexicon.amending import amended
        from wordrack.lists.own import read_changes

        changes = read_changes(base.name, text, ALPHABETS[base.language])
        return amended(base, Lexicon(base, self).verified, changes.entries())
