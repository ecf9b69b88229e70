"""Fetches the packages that word data comes from, each pinned by version and hash."""

import io
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from functools import cached_property
from hashlib import sha256
from pathlib import Path

DOWNLOADS = Path(__file__).parent / ".downloads"

_FETCH = {
    "npm": ("npm", "pack", "--silent", "{name}@{version}"),
    "debian": ("apt-get", "download", "{name}={version}"),
    "pypi": (sys.executable, "-m", "pip", "download", "-q", "--no-deps", "{name}=={version}"),
}


class Package:
    """One release of a package. It is fetched with its registry's own client, and never run."""

    def __init__(self, registry: str, name: str, version: str, digest: str) -> None:
        self.registry, self.name, self.version, self.digest = registry, name, version, digest

    @cached_property
    def files(self) -> dict[str, bytes]:
        """The package's files, by path."""
        data = self._archive()
        if self.registry == "pypi":
            with zipfile.ZipFile(io.BytesIO(data)) as wheel:
                return {name: wheel.read(name) for name in wheel.namelist()}
        packed = _deb_payload(data) if self.registry == "debian" else data
        with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
            return {
                member.name.partition("/")[2]: file.read()
                for member in tar
                if member.isfile() and (file := tar.extractfile(member))
            }

    def _archive(self) -> bytes:
        kept = DOWNLOADS / f"{self.name}-{self.digest[:8]}"
        data = kept.read_bytes() if kept.exists() else self._download()
        if sha256(data).hexdigest() != self.digest:
            raise SystemExit(f"{self.name} {self.version} doesn't have its pinned hash.")
        DOWNLOADS.mkdir(exist_ok=True)
        kept.write_bytes(data)
        return data

    def _download(self) -> bytes:
        command = [part.format(**vars(self)) for part in _FETCH[self.registry]]
        print(f"Fetching {self.name} {self.version} from {self.registry}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            try:
                subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            except (OSError, subprocess.CalledProcessError) as error:
                reason = getattr(error, "stderr", error)
                raise SystemExit(f"`{' '.join(command)}` failed: {reason}") from error
            (file,) = Path(folder).iterdir()
            return file.read_bytes()


def _deb_payload(deb: bytes) -> bytes:
    """The data.tar of a Debian package, which is an `ar` archive with 60-byte headers."""
    at = len(b"!<arch>\n")
    while True:
        name, size = deb[at : at + 16], int(deb[at + 48 : at + 58])
        if name.startswith(b"data.tar"):
            return deb[at + 60 : at + 60 + size]
        at += 60 + size + size % 2


def gpl() -> bytes:
    """The text of the GPL, which Debian's packages only point to."""
    return b"\n" + Path("/usr/share/common-licenses/GPL-2").read_bytes()
