"""The one seam between the solver and wherever its word data is kept."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Protocol

from wordrack.lexicon.manifest import Edition, Section, write_manifest


class Source(Protocol):
    """Somewhere that holds an index. The solver verifies all that it reads.

    Either method may raise OSError or WordrackError; both reach the caller as a WordrackError.
    """

    def manifest(self) -> bytes:
        """The current manifest. The solver asks once for each call, so this should be cheap."""

    def read(self, name: str) -> bytes:
        """The section that a manifest calls `name`."""


def manifest_for(source: Source, wanted: str | None) -> bytes:
    """A manifest that is right about one lexicon, or with None about all.

    A source that compiles lexicons on demand has a method of this name, and so is spared the rest.
    """
    sparing = getattr(source, "manifest_for", None)
    manifest: bytes = sparing(wanted) if sparing else source.manifest()
    return manifest


class Compiled:
    """A freshly compiled lexicon: a source that is held in memory."""

    def __init__(self, edition: Edition, sections: Mapping[str, bytes]) -> None:
        self.edition = edition
        self.sections = sections
        self._manifest = write_manifest([edition])

    def manifest(self) -> bytes:
        """A manifest of this one lexicon."""
        return self._manifest

    def read(self, name: str) -> bytes:
        """The section called `name`."""
        return self.sections[name]

    def with_part(self, part: str, data: bytes) -> "Compiled":
        """The same with one more section, which holds no words."""
        section = Section(part, sha256(data).hexdigest(), len(data))
        edition = self.edition._replace(sections=(*self.edition.sections, section))
        return Compiled(edition, {**self.sections, section.name: data})
