"""The Lambda function, against moto on loopback, and the local server."""

import gzip
import json
import os
import random
import shutil
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

import boto3

import wordrack
from benchmarks.first_use import sections_of
from benchmarks.measure import Figure, median_times, ms, seconds, under
from benchmarks.worst import HARDEST
from infra import cost, settings
from infra.bundle import bundle, compile_bytecode
from infra.publish import publish_index
from tests.fixtures import hosts
from wordlists.languages import CODES
from wordrack.lists.built_in import BuiltIn

Request = tuple[str, dict[str, Any]]

MEMORY_ROUNDS = 4
RACK = hosts.gateway_event("GET", "/v1/words?letters=gyhdnoeur")
BARE_HANDLER = """
import os
import boto3
from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

s3 = boto3.client("s3")

def handler(event, context):
    s3.get_object(Bucket=os.environ["INDEX_BUCKET"], Key="small")["Body"].read()
    return {"statusCode": 200}
"""


@contextmanager
def _published() -> Iterator[dict[str, str]]:
    """The environment of a function whose bucket holds the index."""
    with hosts.moto() as (url, _):
        environment = hosts.aws_environment(url) | {"INDEX_BUCKET": "index"}
        with mock.patch.dict(os.environ, environment), redirect_stdout(sys.stderr):
            s3 = boto3.Session().client("s3")
            s3.create_bucket(Bucket="index")
            s3.put_object(Bucket="index", Key="small", Body=b"{}")
            publish_index(s3, "index", BuiltIn())
        yield environment


def _memory(pid: int, field: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def _mixed_requests(count: int) -> list[Request]:
    chance = random.Random(1)

    def tiles(least: int, most: int) -> str:
        return "".join(chance.choices("aaeeeiioubcdglmnprrsstt?", k=chance.randint(least, most)))

    kinds: list[Any] = [
        lambda: ("anagram", {"letters": tiles(4, 8)}),
        lambda: ("words", {"letters": tiles(7, 12), "sort": chance.choice(["length", "score"])}),
        lambda: ("match", {"pattern": f"{tiles(1, 2)}*{tiles(1, 2)}"}),
        lambda: ("check", {"word": tiles(3, 5).replace("?", "a")}),
        lambda: ("countdown", {"seed": chance.randrange(2**32)}),
        lambda: ("jumble", {"clues": [f"{tiles(5, 6)}:1,3" for _ in range(4)]}),
    ]
    return [chance.choice(kinds)() for _ in range(count)]


def warm() -> Iterator[Figure]:
    """The handler in this process, logs and metrics included, less `call`: medians of 1,000."""
    context = SimpleNamespace(
        function_name="api", memory_limit_in_mb=1769, invoked_function_arn="", aws_request_id=""
    )
    with (
        _published() as environment,
        mock.patch.dict(os.environ, environment),
        redirect_stdout(open(os.devnull, "w")),  # Left open: the logger keeps it.
    ):
        from functions.api import handler

        call = partial(wordrack.call, "words", {"letters": "gyhdnoeur"})
        handled, called = median_times(partial(handler, RACK, context), call, rounds=1000)
    added = (handled - called) * 1000
    yield under("What the warm handler adds to a rack", added, 1, "ms", f"`call`: {ms(called)}")


def cold() -> Iterator[Figure]:
    """From starting awslambdaric to the first answer for a rack: medians of 15.

    The peer is the same bundle with a handler that only imports boto3 and Powertools and reads
    one small object.
    """
    with _published() as environment, tempfile.TemporaryDirectory() as scratch:
        ours, bare, log = (Path(scratch, name) for name in ("ours", "bare", "log"))
        bundle(ours)
        shutil.copytree(ours, bare, ignore=shutil.ignore_patterns("__pycache__"))
        (bare / "functions/api.py").write_text(BARE_HANDLER)
        compile_bytecode(bare)
        peaks = {}
        times: dict[Path, list[float]] = {ours: [], bare: []}
        for folder in [ours, bare] * 15:
            started = time.perf_counter()
            with hosts.cold_function(folder, environment, log) as function:
                assert function.invoke(RACK)["statusCode"] == 200
                times[folder].append(time.perf_counter() - started)
                peaks[folder] = _memory(function.pid, "VmHWM")
    our_time, bare_time = (statistics.median(times[folder]) for folder in (ours, bare))
    ratio = our_time / bare_time
    peer = f"bare handler: {ms(bare_time)}"
    yield Figure("A cold start", ms(our_time), peer, f"{ratio:.2f}x the time", "1.3x", ratio <= 1.3)
    yield under("Its peak memory", peaks[ours], 160, "MB", f"bare handler: {peaks[bare]:.0f} MB")


def load() -> Iterator[Figure]:
    """10,000 mixed requests to `wordrack serve` from 32 clients, after as many to warm it up."""
    requests = _mixed_requests(10_000)
    expected = [wordrack.call(*request) for request in requests]

    def client(url: str, first: int) -> int:
        wrong = 0
        with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
            for (op, params), right in zip(requests[first::32], expected[first::32], strict=True):
                connection.request("GET", f"/v1/{op}?{urlencode(params, doseq=True)}")
                response = connection.getresponse()
                wrong += (json.load(response), response.status) != (right, 200)
        return wrong

    with hosts.served() as (url, pid), ThreadPoolExecutor(32) as pool:
        wrong = sum(pool.map(partial(client, url), range(32)))
        before = _memory(pid, "VmRSS")
        wrong += sum(pool.map(partial(client, url), range(32)))
        growth = _memory(pid, "VmRSS") - before
    yield Figure("Wrong answers or 5xx under load", str(wrong), "", "", "none", not wrong)
    yield under("Growth in memory", growth, 3, "MB", f"before: {before:.0f} MB")


def flood() -> Iterator[Figure]:
    """The slowest of twenty anagrams, after seventy of the hardest `phrases` requests have been
    sent: first by clients that wait, and then by clients that have gone."""
    search = f"GET /v1/phrases?{urlencode(HARDEST['phrases'][3])} HTTP/1.1\r\n\r\n".encode()
    for who, stay in (("wait", True), ("have gone", False)):
        with hosts.served() as (url, _), ExitStack() as clients:
            _get(url, "anagram", {"letters": "upper"})
            for _ in range(70):
                client = socket.create_connection(("127.0.0.1", urlsplit(url).port or 0))
                clients.enter_context(client).sendall(search)
            if not stay:
                clients.close()
            times = [
                seconds(partial(_get, url, "anagram", {"letters": "purep"})) for _ in range(20)
            ]
        yield under(f"A look-up in a flood whose clients {who}", max(times) * 1000, 1000, "ms")


def wide_patterns() -> Iterator[Figure]:
    """Fifteen `crossword` requests for `*` in `es` at once, to a new `wordrack serve`, while
    another client sends `check` again and again."""
    widest, check = {"pattern": "*", "lexicon": "es"}, {"word": "radio", "lexicon": "es"}
    sections_of("es")  # Compiles it.
    with hosts.served() as (url, pid), ThreadPoolExecutor(15) as pool:
        _get(url, "check", check)
        asked = [pool.submit(_get, url, "crossword", widest) for _ in range(15)]
        waits = [seconds(partial(_get, url, "check", check))]
        while not all(each.done() for each in asked):
            waits.append(seconds(partial(_get, url, "check", check)))
        for each in asked:
            each.result()
        peak = _memory(pid, "VmHWM")
    yield under("Peak memory with fifteen of the widest patterns at once", peak, 200, "MB")
    yield under("The slowest look-up beside them", max(waits) * 1000, 1000, "ms")


def memory() -> Iterator[Figure]:
    """Rounds of requests to `wordrack serve` from four clients, with new letters each time, for
    most operations at every length, in every built-in lexicon, all in a random order. The
    languages are compiled beforehand."""
    sizes = []
    for code in CODES:
        sections_of(code)
    with hosts.served() as (url, pid), ThreadPoolExecutor(4) as pool:
        for seed in range(MEMORY_ROUNDS):
            list(pool.map(lambda each: _get(url, *each), _round_of_everything(seed)))
            sizes.append(_memory(pid, "VmHWM"))
    half = MEMORY_ROUNDS // 2
    first = f"first round: {sizes[0]:.0f} MB"
    yield under("Peak memory with every language in use", max(sizes), 700, "MB", first)
    growth = 100 * (max(sizes[half:]) / max(sizes[:half]) - 1)
    yield under(f"Its growth in the last {half} of {MEMORY_ROUNDS} rounds", growth, 3, "%")


def _round_of_everything(seed: int) -> list[Request]:
    chance, requests = random.Random(seed), list[Request]()
    for lexicon in (*CODES, "enable"):
        for length in range(3, 16):
            tiles = "".join(chance.choices("aaeeeiioubcdfghlmnnprrsstt", k=length))
            asked: list[Request] = [
                ("words", {"letters": tiles + "??", "sort": "score"}),
                ("match", {"pattern": f"{tiles[0]}*{tiles[1]}*"}),
                ("spell", {"word": tiles}),
                ("define", {"word": tiles}),
                ("crossword", {"pattern": tiles[0].ljust(length, "?"), "clue": "Small river"}),
                ("crossword", {"pattern": "?" * length, "clue": "Large town"}),
                ("moves", {"letters": tiles[:6] + "?", "played": "8H ARTES"}),
                ("phrases", {"text": tiles, "effort": "quick"}),
                ("jumble", {"extra": tiles, "shape": f'"{length - 2}" 2', "effort": "quick"}),
            ]
            if 4 <= length <= 8:
                asked.append(("wordle", {"rows": f"{tiles}:{'-' * length}", "effort": "quick"}))
            requests += [(op, params | {"lexicon": lexicon}) for op, params in asked]
    chance.shuffle(requests)
    return requests


def _get(url: str, op: str, params: dict[str, Any]) -> None:
    urlopen(f"{url}v1/{op}?{urlencode(params)}", timeout=120).close()


def costs() -> Iterator[Figure]:
    """Warm `call`s, their gzipped size, and the prices in the deployment page; no cache hits.

    The slowest look-ups are those of `benchmarks/worst.py`, with the largest page that HTTP allows.
    """
    requests = _mixed_requests(1000)
    (taken,) = median_times(lambda: [wordrack.call(*each) for each in requests], rounds=1)
    sizes = [len(gzip.compress(json.dumps(wordrack.call(*each)).encode())) for each in requests]
    billed = taken / len(requests) + 0.0015  # The handler's share, and rounding up to 1 ms.
    each = cost.request_cost(billed, round(statistics.mean(sizes)))
    ours = f"{ms(billed)}, {statistics.mean(sizes):,.0f} bytes"
    result = f"${each * 1e6:,.2f} a million, ${each * 1e9:,.0f} a billion"
    yield Figure("The mean look-up, as billed", ours, "", result, "", True)

    for op in ("words", "moves", "crossword"):
        asks = (partial(wordrack.call, op, each | {"limit": 1000}) for each in HARDEST[op])
        slowest = max(median_times(*asks, rounds=3))
        yield under(f"The slowest `{op}`", slowest, cost.SLOWEST_LOOKUP_SECONDS, "s")
    worst = cost.worst_day(settings.effective({}, {}))
    yield Figure("The worst day, at the first settings", "", "", f"${worst:,.0f}", "", True)


BENCHMARKS = [warm, cold, load, flood, memory, costs, wide_patterns]
