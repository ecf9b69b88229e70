"""The page offline in WebKit and in Firefox, which Playwright can't drive as Debian builds them."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import pytest
from marionette_driver.marionette import Marionette

from tests.asking import lacking

pytestmark = pytest.mark.slow

PATIENCE_SECONDS = 90
# A test is over before optimised WebAssembly or an emulated GPU would repay their cost.
WEBKIT_SETTINGS = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
FIREFOX_SETTINGS = {
    "javascript.options.wasm_optimizingjit": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
# Gives nothing until it is run again, since the cache answers later.
SNAPSHOT_HASH = """
    caches.match(new URL("snapshot", document.querySelector("script").src).href)
        .then((found) => found?.blob())
        .then((blob) => blob?.slice(0, 32).text())
        .then((hash) => { document.body.dataset.snapshot = hash ?? ""; });
    return document.body.dataset.snapshot;"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            if outcome := attempt():
                return outcome
        time.sleep(0.2)
    return attempt()


@contextmanager
def running(folder, *command, **settings):
    """A program and its children, with a home of their own."""
    settings |= {"PATH": os.environ["PATH"], "HOME": str(folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=settings, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(folder):
    """Gives a function that opens a URL, and one that runs a script."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacking("the test in WebKit needs Debian's webkit2gtk-driver, xvfb and xauth")
    port = free_port()

    def post(path, **body):
        url = f"http://127.0.0.1:{port}/session{path}"
        with build_opener(ProxyHandler({})).open(url, json.dumps(body).encode(), 60) as reply:
            return json.load(reply)["value"]

    with running(folder, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", **WEBKIT_SETTINGS):
        session = eventually(lambda: post("", capabilities={}))["sessionId"]
        yield (
            lambda url: post(f"/{session}/url", url=url),
            lambda script: post(f"/{session}/execute/sync", script=script, args=[]),
        )


@contextmanager
def firefox(folder):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("the test in Firefox needs Firefox, such as Debian's firefox-esr")
    port = free_port()
    settings = FIREFOX_SETTINGS | {"marionette.port": port}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (folder / "user.js").write_text("".join(lines))
    with running(folder, program, "--headless", "--marionette", "--profile", folder):
        driver = Marionette("127.0.0.1", port=port)
        driver.start_session()
        try:
            yield driver.navigate, driver.execute_script
        finally:
            driver.delete_session()


@pytest.mark.parametrize("start", [webkit, firefox])
def test_one_visit_is_enough_for_offline_use(xz_host, tmp_path, start):
    with start(tmp_path) as (open_url, run):

        def shows(text):
            return eventually(lambda: text in run("return document.body.textContent"))

        def snapshot():
            return eventually(lambda: run(SNAPSHOT_HASH))

        open_url(xz_host.url)
        assert shows("Ready for offline use")
        made = snapshot()
        xz_host.stop()
        open_url("about:blank")
        open_url(f"{xz_host.url}#/jumble?clues=dizcoa")
        assert shows("zodiac")
        open_url(f"{xz_host.url}#/phrases?text=dormitory")
        assert shows("dirty room")
        assert snapshot() == made  # One that had failed would have been replaced.
