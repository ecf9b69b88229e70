"""Writes the site into a folder, touching only what an earlier copy of it put there.

The plan at the top of an earlier copy's sw.js names that copy's files.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from wordrack.errors import WordrackError
from wordrack.lists.folder import remove_drafts, write_whole
from wordrack.messages import Message
from wordrack.web.policy import NAMED_BY_CONTENT
from wordrack.web.site import PLAN_START, Site

PACKERS = 4  # Each may take 100 MB.


def write_site(site: Site, folder: Path) -> int:
    """Write the site, or nothing if a stranger's file is in the way. Gives the site's size."""
    earlier = _earlier_files(folder)
    lacking = [path for path in site.files if not _is_there(site, folder, path)]
    for path in lacking:
        file = folder / path
        if path not in earlier and (file.exists() or file.is_symlink()):
            raise WordrackError("bad-input", Message("site-file-in-the-way", path=str(file)))

    packers = ThreadPoolExecutor(PACKERS)
    try:
        contents = packers.map(lambda path: site.files[path](), lacking)
        for path in lacking:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(folder / path), next(contents))
    finally:
        packers.shutdown(cancel_futures=True)
    for path in earlier - site.files.keys():
        (folder / path).unlink(missing_ok=True)

    ours = {Path(path) for path in earlier | site.files.keys()}
    names = {path.name for path in ours}
    for parent in sorted({parent for path in ours for parent in path.parents}, reverse=True):
        with suppress(OSError):  # Only a folder that is now empty goes.
            remove_drafts(str(folder / parent), names.__contains__)
            (folder / parent).rmdir()
    return sum((folder / path).stat().st_size for path in site.files)


def _is_there(site: Site, folder: Path, path: str) -> bool:
    file = folder / path
    return file.is_file() and site.is_whole(path, file.read_bytes())


def _earlier_files(folder: Path) -> set[str]:
    """What an earlier copy wrote. A file at the top that has been edited since is the user's."""
    files = set()
    if any(
        _holds(folder / "index.html", _digest(each)) for each in folder.glob("app-*/index.page")
    ):
        files.add("index.html")
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        first_line = (folder / "sw.js").read_bytes().partition(b"\n")[0].decode()
        plan = json.loads(first_line.removeprefix(PLAN_START).removesuffix(";"))
        listed = [
            each["path"] for group in (plan["shell"], *plan["groups"].values()) for each in group
        ]
        files |= {path for path in listed if NAMED_BY_CONTENT.fullmatch(path) and ".." not in path}
        tops = plan.get("root", {}).items()
        files |= {
            name for name, digest in tops if "/" not in name and _holds(folder / name, digest)
        }
        files.add("sw.js")
    return files


def _holds(file: Path, digest: str) -> bool:
    return file.is_file() and _digest(file) == digest


def _digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()
