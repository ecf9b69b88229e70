"""Step budgets. A search stops on steps and never on a clock, so it ends alike on every machine."""

from collections.abc import Callable
from contextvars import ContextVar

from wordrack.progress import report_progress

# A step is about a microsecond of CPython.
STEPS = {"quick": 100_000, "normal": 1_700_000, "unlimited": 10**18}
STEPS_BETWEEN_REPORTS = 200_000

# A search calls this now and then. A host whose client has gone makes it raise, to end the search.
checkpoint: ContextVar[Callable[[], None]] = ContextVar("checkpoint", default=lambda: None)


class Budget:
    """The steps that a search has left. It is `complete` until the search leaves something out."""

    def __init__(self, steps: int) -> None:
        checkpoint.get()()
        self.left = steps
        self.complete = True
        self.found = 0
        self._unreported = 0

    def settle(self, share: "Budget", lent: int) -> None:
        """Count the work of a budget that was given `lent` of these steps."""
        self.spend(lent - share.left)
        self.complete &= share.complete

    def spend(self, steps: int) -> None:
        """Count some work."""
        self.left -= steps
        self._unreported += steps
        if self._unreported > STEPS_BETWEEN_REPORTS:
            self._unreported = 0
            checkpoint.get()()
            self.report()

    def report(self) -> None:
        """Say how the search is going."""
        report_progress(f"Searching: {self.found:,} found" if self.found else "Searching")
