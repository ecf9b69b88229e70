"""Slow work says how it is going, to whoever has asked to be told."""

from collections.abc import Callable
from contextvars import ContextVar

on_progress: ContextVar[Callable[[str], None] | None] = ContextVar("on_progress", default=None)


def report_progress(text: str) -> None:
    """Tell the listener, if there is one."""
    if listener := on_progress.get():
        listener(text)
