"""Slow work says how it is going, to whoever has asked to be told."""

from collections.abc import Callable
from contextvars import ContextVar

# It is told what is being done and, where that is known, what share of it is done, from 0 to 1.
Listener = Callable[[str, float | None], None]

on_progress: ContextVar[Listener | None] = ContextVar("on_progress", default=None)


def report_progress(text: str, share: float | None = None) -> None:
    """Tell the listener, if there is one."""
    if listener := on_progress.get():
        listener(text, share)
