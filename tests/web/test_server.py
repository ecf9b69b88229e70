import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

import wordrack
from benchmarks.hosts import served, started
from tests.asking import command, fetch, query_for

# A search that burns CPU until a look-up has been answered while it, and seven like it, ran.
WITH_A_SLOW_OPERATION = """
from wordrack.cli.main import main
from wordrack.solver import OPERATIONS

searching, enough = [], []
jumble, anagram = OPERATIONS["jumble"].answer, OPERATIONS["anagram"].answer

def slow(request, index):
    searching.append(request)
    while not enough:
        pass
    return jumble(request, index)

def quick(request, index):
    while len(searching) < 8:
        pass
    enough.append(True)
    return anagram(request, index)

OPERATIONS["jumble"].answer, OPERATIONS["anagram"].answer = slow, quick
main(["serve", "--port", "0"])
"""


def test_it_listens_on_loopback(server):
    assert urlsplit(server).hostname == "127.0.0.1"


def test_slow_searches_do_not_block_a_look_up():
    with started(sys.executable, "-c", WITH_A_SLOW_OPERATION) as (url, _):
        targets = ["/v1/jumble?clues=purep"] * 8 + ["/v1/anagram?letters=purep"]
        with ThreadPoolExecutor(len(targets)) as pool:
            assert {reply.status for reply in pool.map(fetch, [url] * 9, targets)} == {200}


def test_concurrent_clients_get_their_own_answers():
    racks = [f"retain{a}{b}" for a in "abcdefghijkl?" for b in "mnopqrstuvw?"]
    with served() as (url, _), ThreadPoolExecutor(32) as pool:
        replies = pool.map(lambda rack: fetch(url, query_for("words", {"letters": rack})), racks)
        answers = [reply.json() for reply in replies]
    assert answers == [wordrack.call("words", {"letters": rack}) for rack in racks]


def test_a_taken_port_is_named(server):
    port = urlsplit(server).port
    done = command("serve", "--port", port)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert f"Port {port} is taken" in done.stderr


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"GET /v1/anagram?letters=\xff HTTP/1.1\r\n\r\n", "bad-input"),
        (b"not http\r\n\r\n", "bad-input"),
        (b"POST /v1/anagram HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", "too-large"),
    ],
)
def test_what_is_not_even_a_request_gets_a_problem(server, sent, code):
    with socket.create_connection(("127.0.0.1", urlsplit(server).port)) as connection:
        connection.sendall(sent)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert b"application/problem+json" in head
    assert json.loads(body)["code"] == code
