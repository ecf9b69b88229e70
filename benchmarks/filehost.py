"""A plain file host on loopback, under a sub-path, that can be made slow or faulty."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import wordrack
from benchmarks.hosts import QuietHandler, serving
from wordrack.web.api import respond
from wordrack.web.messages import HttpRequest

SUB_PATH = "/some/where/"
CHUNK = 64_000
# Like many hosts, it knows only the oldest types and sets no other header.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
TYPES |= dict.fromkeys([".js", ".mjs"], "text/javascript")


class FileHost:
    """Serves `folder`, and the API at /v1/. `faults` maps part of a path to what goes wrong there:
    "refuse", "hang", "cut" or "garble"."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.url = ""
        self.faults: dict[str, str] = {}
        self.bytes_a_second = float("inf")
        self.asked: list[str] = []
        self.stopped = threading.Event()

    def stop(self) -> None:
        """Drop every connection from now on."""
        self.stopped.set()

    def content(self, target: str) -> tuple[int, bytes, str]:
        """A path's status, content and type."""
        path, _, query = target.partition("?")
        if path.startswith("/v1/"):
            response = respond(_solver, HttpRequest("GET", path, query.encode()))
            return response.status, response.body, response.headers["Content-Type"]
        file = self.folder / (path.removeprefix(SUB_PATH) or "index.html")
        if not path.startswith(SUB_PATH) or not file.is_file():
            return 404, b"Not found", "text/plain"
        return 200, file.read_bytes(), TYPES.get(file.suffix, "application/octet-stream")


_solver = wordrack.Solver()


@contextmanager
def file_host(folder: Path) -> Iterator[FileHost]:
    """Run a host."""
    host = FileHost(folder)

    class Handler(QuietHandler):
        def do_GET(self) -> None:  # noqa: N802
            host.asked.append(self.path)
            fault = next((f for part, f in host.faults.items() if part in self.path), None)
            if fault == "hang":
                host.stopped.wait()
            if host.stopped.is_set():
                return
            status, body, kind = host.content(self.path)
            if fault == "refuse":
                status, body = 503, b"Down"
            elif fault == "garble":
                body = body[:-20] + bytes(20)
            with suppress(OSError):
                self.reply(status, headers={"Content-Type": kind, "Content-Length": str(len(body))})
                sent = body[: len(body) // 2] if fault == "cut" else body
                for start in range(0, len(sent), CHUNK):
                    time.sleep(self.wfile.write(sent[start : start + CHUNK]) / host.bytes_a_second)

    with serving(Handler) as address:
        host.url = f"http://{address}{SUB_PATH}"
        try:
            yield host
        finally:
            host.stop()
