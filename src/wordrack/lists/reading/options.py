"""What a user may say of how to read a file. It is apart, since the reader is slow to import."""

from typing import NamedTuple


class Reading(NamedTuple):
    """Each is as it was typed, or None."""

    language: str | None = None
    column: str | None = None
    encoding: str | None = None
    capitals: str | None = None
    alphabet: str | None = None
