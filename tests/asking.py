"""Ways to put a request, which many tests share."""

import json
import os
import pty
import subprocess
from contextlib import closing
from email.message import Message
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest

import wordrack
from tests.fixtures.hosts import WORDRACK
from wordlists.languages import lexicon_of
from wordrack.lexicon.entry import Entry


def lacking(reason):
    """Skip a test for want of a program. A CI machine must have them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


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
    return in_terminal([WORDRACK, *arguments], env)[1]


def in_terminal(line, env, **options):
    """A program's exit status, and what it shows."""
    ours, theirs = pty.openpty()
    settings = os.environ | {"COLUMNS": "60", "TERM": "xterm", "NO_COLOR": ""} | (env or {})
    with subprocess.Popen(line, stdout=theirs, stderr=theirs, env=settings, **options) as program:
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:  # Linux's way to say that the other end has closed.
            pass
    os.close(ours)
    return program.returncode, shown.decode().replace("\r\n", "\n")


class Reply(NamedTuple):
    status: int
    headers: Message
    body: bytes

    def json(self):
        return json.loads(self.body)


def fetch(server, target, method="GET", body=None, headers=None):
    """One HTTP request, with its target sent exactly as given."""
    with closing(HTTPConnection(urlsplit(server).netloc, timeout=60)) as connection:
        connection.request(method, target, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


def query_for(op, params):
    return f"/v1/{op}?{urlencode(params, doseq=True)}"


def compiled(words):
    """An index of some words, under the default lexicon's name."""
    return lexicon_of("en", [Entry(word) for word in words])
