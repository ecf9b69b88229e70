"""`wordrack phrases --unranked`: sets of words as they are found."""

import sys
from collections.abc import Mapping
from contextlib import nullcontext
from itertools import islice

from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NOTHING_FOUND
from wordrack.operations.phrases import phrases
from wordrack.operations.phrases_search import unranked
from wordrack.solver import Solver, prepared


def run(solver: Solver, params: Mapping[str, object]) -> int:
    """Print a set on each line."""
    request, index = prepared(solver, phrases, params)
    lines = unranked(request, index.lexicon(request.lexicon))
    end = None if request.limit is None else min(request.offset + request.limit, sys.maxsize)
    status, write = NOTHING_FOUND, sys.stdout.write
    # On a terminal the lines themselves show progress.
    with nullcontext() if sys.stdout.isatty() else showing_progress():
        for line in islice(lines, min(request.offset, sys.maxsize), end):
            write(f"{line}\n")
            status = FOUND
    return status
