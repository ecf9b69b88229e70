"""Licences of the dictionaries that Debian packages for LibreOffice."""

import re
from pathlib import Path

from wordlists.packages import Package

_COMMON = Path("/usr/share/common-licenses")


def debian_licence(package: Package, folder: str, *texts: str) -> bytes:
    """A package's notice, and then the `texts` of the licences that it only points to.

    One notice serves the packages of every language, so only what it says of a folder is kept.
    """
    notice = package.files[f"usr/share/doc/{package.name}/copyright"]
    own = re.findall(rb"(?ms)^Files: dictionaries/%b/.*?\n\n" % folder.encode(), notice)
    return b"\n".join([*(own or [notice]), *((_COMMON / each).read_bytes() for each in texts)])
