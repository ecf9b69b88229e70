"""The built function while S3 misbehaves, and while new indexes are published."""

import json
import threading
from contextlib import suppress

import pytest

from functions.bucket import MANIFEST_KEY, SECTION_PREFIX
from infra.publish import publish_index
from tests.asking import compiled, fetch
from tests.fixtures.hosts import QuietHandler, gateway_event, serving

pytestmark = pytest.mark.slow

FAULTS = ["down", "silent", "trickling", "denied", "missing", "corrupt", "cut"]


@pytest.fixture
def s3(moto_url):
    """Stands between a function and moto. It inflicts `fault` on the keys that hold `on`."""
    finished = threading.Event()

    class Proxy(QuietHandler):
        fault, on, asked = None, "", []

        def do_GET(self):  # noqa: N802
            self.asked.append(self.path)
            real = fetch(moto_url, self.path, headers=dict(self.headers))
            match self.fault if self.on in self.path else None:
                case None:
                    self.reply(real.status, real.body)
                case "silent":
                    finished.wait()
                case "trickling":
                    self.reply(200, headers={"Content-Length": str(len(real.body))})
                    with suppress(OSError):
                        while not finished.wait(0.5):
                            self.wfile.write(b" ")
                case "denied":
                    self.reply(403, b"<Error><Code>AccessDenied</Code></Error>")
                case "missing":
                    self.reply(404, b"<Error><Code>NoSuchKey</Code></Error>")
                case "corrupt":
                    self.reply(200, real.body[:-9] + b"corrupted")
                case "cut":
                    self.reply(200, real.body[:9], {"Content-Length": str(len(real.body))})
            # "down" hangs up without a word.

    with serving(Proxy) as address:
        Proxy.url = f"http://{address}"
        yield Proxy
        finished.set()


@pytest.fixture
def publish(aws, empty_bucket):
    return lambda *words: publish_index(aws.client("s3"), empty_bucket, compiled(words))


def ask(function, letters="enlist"):
    reply = function.invoke(gateway_event("GET", f"/v1/anagram?letters={letters}"))
    if reply["statusCode"] != 200:
        return reply
    return [each["word"] for each in json.loads(reply["body"])["words"]]


def test_only_the_sections_needed_are_fetched_and_only_once(start_function, bucket, s3):
    function = start_function(bucket, s3.url)
    assert ask(function, "purep") == ask(function, "peurp") == ["upper"]
    assert [SECTION_PREFIX in path for path in s3.asked] == [False, True]


@pytest.mark.parametrize("on", [MANIFEST_KEY, SECTION_PREFIX])
def test_a_cold_function_says_503_and_recovers(start_function, empty_bucket, publish, s3, on):
    """A function that has never answered is still cold, so one can meet each fault in turn."""
    publish("listen")
    function = start_function(empty_bucket, s3.url)
    for fault in FAULTS:
        s3.fault, s3.on = fault, on
        s3.asked.clear()
        logged = function.log.read_text()
        reply = ask(function)  # The stand-in enforces the timeout.
        assert any(on in path for path in s3.asked), fault
        assert (reply["statusCode"], reply["headers"]["Retry-After"]) == (503, "5"), fault
        assert json.loads(reply["body"])["code"] == "unavailable"
        assert empty_bucket not in reply["body"]
        assert "IndexFaults" in function.log.read_text().removeprefix(logged), fault
    s3.fault = None
    assert ask(function) == ["listen"]


@pytest.mark.parametrize("on", [MANIFEST_KEY, SECTION_PREFIX])
def test_a_warm_function_keeps_its_last_good_index(start_function, empty_bucket, publish, s3, on):
    publish("listen")
    function = start_function(empty_bucket, s3.url, refresh=0)
    assert ask(function) == ["listen"]
    for number, fault in enumerate(FAULTS):
        publish("silent", "x" * (number + 1))
        s3.fault, s3.on = fault, on
        assert ask(function) == ["listen"], fault
    s3.fault = None
    assert ask(function) == ["silent"]


def test_a_half_finished_publish_changes_nothing(start_function, aws, empty_bucket, publish):
    publish("listen")
    client = aws.client("s3")

    def lose_the_connection(params, **_):
        if params["Key"] == MANIFEST_KEY:
            raise ConnectionError

    client.meta.events.register("provide-client-params.s3.PutObject", lose_the_connection)
    with pytest.raises(ConnectionError):
        publish_index(client, empty_bucket, compiled(["silent"]))
    function = start_function(empty_bucket, refresh=0)
    assert ask(function) == ["listen"]
    publish("silent")
    assert ask(function) == ["silent"]
