"""The default source: the built-in lexicons, with whatever the user has stored."""

from _thread import allocate_lock  # `threading` is slow to import.
from typing import TYPE_CHECKING

from wordrack.errors import WordrackError, message_of
from wordrack.lexicon.manifest import Remark, read_manifest, write_manifest
from wordrack.lexicon.source import Source
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.home import stored_files

if TYPE_CHECKING:
    from wordrack.lists.stored import WithStored


class Personal:
    """Follows the user's folder. While that is empty, as it mostly is, it costs nothing."""

    def __init__(self) -> None:
        self._built_in = BuiltIn()
        self._stored: WithStored | None = None
        self._lock = allocate_lock()

    def manifest(self) -> bytes:
        """The lexicons as they are now."""
        return self.manifest_for(None)

    def manifest_for(self, wanted: str | None) -> bytes:
        """The same, with no list opened but the wanted one."""
        manifest = self._built_in.manifest()
        try:
            files = stored_files()
        except WordrackError as error:
            editions, remark = read_manifest(manifest), Remark.of(message_of(error))
            return write_manifest(each._replace(remark=remark) for each in editions)
        if not files:
            return manifest
        from wordrack.lists.stored import WithStored

        with self._lock:
            if not self._stored or self._stored.made_from != (manifest, files):
                self._stored = WithStored(self._built_in, manifest, files)
            return self._stored.manifest_for(wanted)

    def read(self, name: str) -> bytes:
        """A section of any of them."""
        source: Source = self._stored or self._built_in
        return source.read(name)
