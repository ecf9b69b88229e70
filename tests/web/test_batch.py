import json
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import fetch
from wordrack.lists.built_in import BuiltIn
from wordrack.web import batch
from wordrack.web.api import respond
from wordrack.web.exchange import HttpRequest
from wordrack.web.worker import Worker

QI = b'{"op": "check", "params": {"word": "qi"}}'


def posted(server, body):
    return fetch(server, "/v1/batch", "POST", json.dumps(body))


def answered(requests, source=None):
    body = b'{"requests": [' + b", ".join(requests) + b"]}"
    response = respond(wordrack.Solver(source=source), HttpRequest("POST", "/v1/batch", body=body))
    return response, json.loads(response.body.decode()).get("results")


def test_each_request_gets_its_own_result_or_error(server):
    good = [
        ("check", {"word": "qi"}),
        ("moves", {"letters": "cat", "limit": 1}),
        ("lexicons", None),
    ]
    bad = [
        ({"op": "check"}, "bad-input"),
        ({"op": "phrases", "params": {"text": "cat"}}, "bad-input"),
        ({"op": "batch"}, "unknown-operation"),
        ({"op": "match", "params": {"pattern": "*", "limit": None}}, "bad-input"),
        ({"op": "match", "params": {"pattern": "*", "limit": 1001}}, "too-large"),
        ({"op": "check", "word": "qi"}, "bad-input"),
        ({"op": "check", "params": []}, "bad-input"),
        ("check", "bad-input"),
    ]
    requests = [each for each, _ in bad] + [{"op": op, "params": params} for op, params in good]
    reply = posted(server, {"requests": requests})
    assert (reply.status, reply.headers["Cache-Control"]) == (200, "no-store")
    results = reply.json()["results"]
    assert [each["error"]["code"] for each in results[: len(bad)]] == [code for _, code in bad]
    assert results[len(bad) :] == [wordrack.call(*each) for each in good]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({}, 400),
        ({"requests": {}}, 400),
        ({"requests": [], "op": "check"}, 400),
        ({"requests": [{"op": "lexicons"}] * 26}, 413),
    ],
)
def test_a_batch_that_is_malformed_or_too_long_is_refused(server, body, status):
    assert posted(server, body).status == status


def test_it_is_only_posted(server):
    assert fetch(server, "/v1/batch").headers["Allow"] == "OPTIONS, POST"


def test_the_reply_is_bounded(server):
    large = {"op": "moves", "params": {"letters": "retain?", "limit": 1000}}
    reply = posted(server, {"requests": [large] * 25})
    first, *_, last = reply.json()["results"]
    assert (len(first["moves"]), last["error"]["code"]) == (1000, "too-large")
    assert len(reply.body) < 1_010_000


def test_the_work_is_bounded(monkeypatch):
    seconds = iter(range(99))
    monkeypatch.setattr(batch.time, "thread_time", lambda: next(seconds))
    _, results = answered([b'{"op": "lexicons"}'] * 6)
    assert ["error" in each for each in results] == [False] * 4 + [True] * 2


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (rb'{"op": "\ud83d"}', "no-such-operation"),
        (rb'{"op": "check", "\ud83d": 1}', "call-has-no-such-field"),
        (rb'{"op": "check", "params": {"\ud83d": 1}}', "no-such-parameter"),
        (rb'{"op": "check", "id": "\ud83d"}', "parameter-missing"),
        (b'{"op": "\xed\xa0\xbd"}', "json-not-utf-8"),
        (b'{"op": "check", "op": "check"}', "json-key-twice"),
        (b'{"op": "check", "params": {"word": "a", "word": "],"}}', "json-key-twice"),
        (b'{"op": check}', "json-malformed"),
        pytest.param(b"9" * 5000, "json-too-deep", id="long number"),
        pytest.param(b"[" * 7000 + b"]" * 7000, None, id="deep list"),
    ],
)
def test_nothing_in_one_request_fails_the_others(item, message):
    response, (first, bad, last) = answered([QI, item, QI])
    assert (response.status, first["valid"], last["valid"]) == (200, True, True)
    assert bad["error"]["status"] in (400, 404)
    assert message in (None, bad["error"]["message"])


@given(
    st.lists(
        st.recursive(
            st.text('"\\[]{},é'), lambda each: st.lists(each) | st.fixed_dictionaries({"]": each})
        ),
        max_size=5,
    )
)
def test_requests_are_cut_apart_where_json_parts_them(requests):
    body = json.dumps({"requests": requests}, ensure_ascii=False, indent=1).encode()
    assert list(map(json.loads, batch._requests_in(body))) == requests


@pytest.mark.parametrize("body", [b'{"requests": [{]}', b'{"requests": ["]}', b'{"requests": [1}'])
def test_a_body_whose_requests_cannot_be_told_apart_is_refused(server, body):
    assert fetch(server, "/v1/batch", "POST", body).json()["message"] == "json-malformed"


@pytest.fixture(params=["raised", "in the result"])
def bug_in_define(request, monkeypatch):
    call = wordrack.Solver.call

    def faulty(solver, op, params):
        if op == "define" and request.param == "raised":
            raise ZeroDivisionError
        return {"no JSON": {1}} if op == "define" else call(solver, op, params)

    monkeypatch.setattr(wordrack.Solver, "call", faulty)


def test_a_bug_fails_one_request_and_is_logged(bug_in_define):
    response, (bad, good) = answered([b'{"op": "define"}', QI])
    assert (response.status, bad["error"]["code"], good["valid"]) == (200, "internal", True)
    assert isinstance(response.failure, ZeroDivisionError | TypeError)
    assert not response.lacked_word_data


def test_damaged_word_data_fails_only_the_requests_that_need_it():
    class NoDefinitions(BuiltIn):
        def read(self, name):
            return b"" if "definitions" in name else super().read(name)

    define = b'{"op": "define", "params": {"word": "cat"}}'
    anagram = b'{"op": "anagram", "params": {"letters": "purep"}}'
    response, (bad, good) = answered([define, anagram], NoDefinitions())
    assert (response.status, bad["error"]["code"], good["total"]) == (200, "unavailable", 1)
    assert response.lacked_word_data  # So that the function tries its last good index.
    assert answered([define], NoDefinitions())[0].status == 503


@pytest.mark.parametrize("lean", [False, True])
def test_the_pages_worker_defines_a_name_without_the_crossword_data_if_it_must(lean):
    worker, asked = Worker(BuiltIn().manifest().decode()), set()
    request = json.dumps({"op": "define", "params": {"word": "Turkey"}, "lean": lean})
    while name := (reply := json.loads(worker.answer(request))).get("missing"):
        asked.add(name.partition(".")[0])
        worker.add_section(name, SimpleNamespace(to_bytes=partial(BuiltIn().read, name)))
    assert ("senses" in asked, bool(reply["result"]["senses"])) == (not lean, True)


@pytest.mark.parametrize("op", ["lexicons", "\ud83d", "define"])
def test_the_pages_worker_always_replies_with_the_id(bug_in_define, op):
    text = Worker(BuiltIn().manifest().decode()).answer(json.dumps({"id": "\ud83d", "op": op}))
    reply = json.loads(text.encode())
    assert (reply["id"], "error" in reply) == ("\ud83d", op != "lexicons")
