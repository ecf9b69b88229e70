"""The programs that wordrack is measured beside. Each is installed apart from it, inside .venv."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.fixtures.reference import MissingError

PYTHON_PEERS = {"doddle": ["doddle==1.6.0", "numpy<2"], "symspellpy": ["symspellpy>=6.9,<7"]}


def peer_python(name: str) -> Path:
    """A Python that has a peer installed."""
    home = Path(sys.prefix, name)
    venv, pip = (sys.executable, "-m", "venv", "."), (home / "bin/pip", "install", "-q")
    _install(home, venv, (*pip, *PYTHON_PEERS[name]))
    return home / "bin/python"


def an_program() -> str:
    """Debian's anagram generator: the system's, or else one unpacked from its package."""
    if path := shutil.which("an") or shutil.which("an", path="/usr/games"):
        return path
    home = Path(sys.prefix, "an")
    unpack, try_it = ("sh", "-c", "dpkg -x an_*.deb ."), ("usr/games/an", "-d", "/dev/null", "a")
    _install(home, ("apt-get", "download", "an"), unpack, try_it)
    return str(home / "usr/games/an")


def qxw_program() -> str:
    """Debian's crossword setter. It needs GTK, so it is not unpacked as `an` is."""
    if path := shutil.which("qxw") or shutil.which("qxw", path="/usr/games"):
        return path
    raise MissingError("`qxw` is not installed")


def _install(home: Path, *commands: tuple[str | Path, ...]) -> None:
    if (home / "installed").exists():
        return
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    for command in commands:
        try:
            subprocess.run(command, cwd=home, stdout=sys.stderr, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise MissingError(f"`{home.name}` can't be installed here") from error
    (home / "installed").touch()
