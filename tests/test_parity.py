"""The same request gives the same JSON through every way in."""

import json
import shlex

import pytest

from tests.asking import command, fetch, query_for
from tests.examples import REQUESTS, library_answers, with_fewer_languages
from tests.fixtures.hosts import gateway_event
from wordrack.cli.flags import command_line
from wordrack.cli.main import main
from wordrack.solver import OPERATIONS

pytestmark = pytest.mark.slow


@pytest.fixture
def expected(shared_folder):
    return library_answers(shared_folder)


@pytest.fixture
def expected_of_fewer(expected):
    """The same from a site or a bucket, which lists only the languages that it has."""
    listed = with_fewer_languages().call("lexicons")
    pairs = zip(REQUESTS, expected, strict=True)
    return [listed if op == "lexicons" else answer for (op, _), answer in pairs]


def test_the_command_line(expected, capsys):
    """Each operation's first request starts a process, which has imported nothing for another."""
    started = set()
    for (op, params), answer in zip(REQUESTS, expected, strict=True):
        line = [*shlex.split(command_line(OPERATIONS[op], params))[1:], "--json"]
        if op in started:
            main(line)
        printed = capsys.readouterr().out if op in started else command(*line).stdout
        assert json.loads(printed) == answer
        started.add(op)
    batch = "\n".join(json.dumps({"op": op, "params": params}) for op, params in REQUESTS)
    replies = command("batch", stdin=batch.encode(), env={"PYTHONHASHSEED": "1"}).stdout
    assert list(map(json.loads, replies.splitlines())) == expected


def test_the_local_server(server, expected):
    assert [fetch(server, query_for(*each)).json() for each in REQUESTS] == expected
    posts = [fetch(server, f"/v1/{op}", "POST", json.dumps(params)) for op, params in REQUESTS]
    assert [reply.json() for reply in posts] == expected


def test_the_built_function(start_function, bucket, expected_of_fewer):
    function = start_function(bucket)
    gets = [gateway_event("GET", query_for(*each)) for each in REQUESTS]
    posts = [gateway_event("POST", f"/v1/{op}", body=json.dumps(params)) for op, params in REQUESTS]
    for events in (gets, posts):
        assert [json.loads(function.invoke(event)["body"]) for event in events] == expected_of_fewer


def test_the_pages_worker(site, revisit, expected_of_fewer):
    page = revisit(site)
    answers = page.evaluate(
        """async (requests) => {
            const app = document.querySelector("script").src;
            const askDevice = (await import(app)).engine_device$askDevice;
            const { signal } = new AbortController();
            return Promise.all(requests.map((each) => askDevice(...each, signal, () => {})));
        }""",
        [list(request) for request in REQUESTS],
    )
    assert answers == expected_of_fewer
