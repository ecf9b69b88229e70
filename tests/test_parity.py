"""The same request gives the same JSON through every way in.

tests/installing/test_packages.py puts them all to `wordrack batch`.
"""

import json
import shlex

import pytest

from tests.asking import command, fetch, query_for
from tests.examples import FIRSTS, REQUESTS, library_answers, with_fewer_languages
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
    for number, (op, params) in enumerate(REQUESTS):
        line = [*shlex.split(command_line(OPERATIONS[op], params))[1:], "--json"]
        if number not in FIRSTS:
            main(line)
        printed = command(*line).stdout if number in FIRSTS else capsys.readouterr().out
        assert json.loads(printed) == expected[number]


def test_the_local_server(server, expected):
    """It has every request as a query, and the function has every one as a body."""
    assert [fetch(server, query_for(*each)).json() for each in REQUESTS] == expected
    for number in FIRSTS:
        op, params = REQUESTS[number]
        assert fetch(server, f"/v1/{op}", "POST", json.dumps(params)).json() == expected[number]


def test_the_built_function(start_function, bucket, expected_of_fewer):
    function = start_function(bucket)

    def answer(method, target, **fields):
        return json.loads(function.invoke(gateway_event(method, target, **fields))["body"])

    posted = [answer("POST", f"/v1/{op}", body=json.dumps(params)) for op, params in REQUESTS]
    assert posted == expected_of_fewer
    for number in FIRSTS:
        assert answer("GET", query_for(*REQUESTS[number])) == expected_of_fewer[number]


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
