"""Ways to put a request, which many tests share."""

import os
import pty
import subprocess

import pytest

import wordrack
from benchmarks.measure import WORDRACK


def plain(result):
    return [each.word for each in result.words]


def codes(result):
    return [each.code for each in result.notes]


def refusal(op, params, solver=wordrack):
    with pytest.raises(wordrack.WordrackError) as caught:
        solver.call(op, params)
    return caught.value


def command(*arguments, stdin=b"", env=None):
    """Run wordrack with pipes for streams."""
    done = subprocess.run(
        [WORDRACK, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
        check=False,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def on_terminal(*arguments, env=None):
    """What wordrack shows on a terminal 60 columns wide."""
    ours, theirs = pty.openpty()
    settings = os.environ | {"COLUMNS": "60", "TERM": "xterm", "NO_COLOR": ""} | (env or {})
    with subprocess.Popen([WORDRACK, *arguments], stdout=theirs, stderr=theirs, env=settings):
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:  # Linux's way to say that the other end has closed.
            pass
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")
