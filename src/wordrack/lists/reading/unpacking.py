"""From a file's bytes to text: archives and encodings."""

import codecs
import gzip
import io
import re
import zipfile

from wordrack.errors import WordrackError
from wordrack.lists.reading.faults import LARGEST_FILE, file_error, too_large

# UTF-32's marks begin like UTF-16's, so they are tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_A_LIST = re.compile(
    r"(^|/)(\.|__MACOSX/|read.?me|les.?meg|licen[cs]e|lisens|copying|changelog)|\.(pdf|docx?|html?|md)$",
    re.IGNORECASE,
)


def unpacked(path: str, data: bytes) -> dict[str, bytes]:
    """The files in a gzip or zip file, less any read-me; or else the file itself."""
    try:
        if data.startswith(b"\x1f\x8b"):
            files = {path.removesuffix(".gz"): gzip.open(io.BytesIO(data)).read(LARGEST_FILE + 1)}  # noqa: SIM115
        elif data.startswith(b"PK\x03\x04"):
            files = _zipped(path, zipfile.ZipFile(io.BytesIO(data)))
        else:
            files = {path: data}
    except WordrackError:
        raise
    except Exception as error:  # Each way to pack a file has errors of its own.
        raise file_error(path, "is a damaged or locked archive; unpack it yourself") from error
    if sum(map(len, files.values())) > LARGEST_FILE:
        raise too_large(path)
    return files


def _zipped(path: str, archive: zipfile.ZipFile) -> dict[str, bytes]:
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise file_error(path, "is an office document; save it as text or CSV")
    files = (member for member in archive.infolist() if not member.is_dir())
    members = [member for member in files if not _NOT_A_LIST.search(member.filename)]
    if sum(member.file_size for member in members) > LARGEST_FILE:
        raise too_large(path)
    return {member.filename: archive.read(member) for member in members}


def decoded(path: str, data: bytes, encoding: str | None = None) -> str:
    """A file's text, in the encoding that it is marked with, or else that it seems to have."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding)
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data.startswith(b"\0") else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except (UnicodeDecodeError, LookupError):
        text = "\n".join(map(_decoded_line, data.splitlines()))
    if _BINARY.search(text):
        raise file_error(path, "is not plain text; save it as text, with one word on each line")
    return text.removeprefix("\ufeff")


def _decoded_line(line: bytes) -> str:
    """Lists that were pasted together may be in UTF-8 and Latin-1 at once."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")  # Latin-1, as Windows extends it.
