"""A line on the terminal that says how a long search is going."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from wordrack.cli.terminal import Screen
from wordrack.progress import on_progress

QUIET_SECONDS = 0.7
SECONDS_BETWEEN = 0.1
BAR_WIDTH = 20


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show the progress of searches on standard error, if that is a terminal, and then wipe it."""
    screen = Screen(sys.stderr)
    start = time.monotonic()
    due, width = start + QUIET_SECONDS, 0

    def show(text: str, share: float | None) -> None:
        nonlocal due, width
        if (now := time.monotonic()) >= due:
            bar = "" if share is None else f" [{'#' * int(share * BAR_WIDTH):.<{BAR_WIDTH}}]"
            line = f"{text}{bar} ({now - start:.0f} s)"[: screen.width - 1]
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
            due, width = now + SECONDS_BETWEEN, len(line)

    token = on_progress.set(show if screen.is_terminal else None)
    try:
        yield
    finally:
        on_progress.reset(token)
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
