"""The page, in headless Chromium."""

import os
import shutil
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks.measure import Figure, ms, under
from tests.fixtures import grids
from tests.fixtures.browser import chromium
from tests.fixtures.clues import Case, cases
from tests.fixtures.filehost import file_host
from tests.fixtures.hosts import WORDRACK, served
from tests.fixtures.reference import ROOT, crosswords, scrabble_turns
from tests.fixtures.site_size import english_size
from wordrack.web.worker import CROSSWORD_PARTS

# A slowed browser runs for this many seconds at a time, and is then stopped for three times as long.
TURN, SLOWDOWN = 0.005, 4
# Notes when the page first shows a solved clue, in milliseconds from the start of navigation.
WATCH = """new MutationObserver(() => {
    if (document.querySelector(".squares")?.textContent === "upper") window.shown ??= performance.now();
}).observe(document, {subtree: true, childList: true, characterData: true})"""
SENT = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.startTime < window.shown)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const start = performance.now();
await loadPyodide();
postMessage(performance.now() - start);"""
BOOT = """() => new Promise((done) => {
    new Worker("boot.js", {type: "module"}).onmessage = ({data}) => done(data);
})"""
TYPE = """async (racks) => {
    const field = document.querySelector("main input"), results = document.querySelector(".results");
    const times = [], stalls = [];
    new PerformanceObserver((list) => stalls.push(...list.getEntries())).observe({type: "longtask"});
    for (const rack of racks) {
        const before = results.textContent, start = performance.now();
        field.value = rack;
        field.dispatchEvent(new Event("input"));
        while (results.textContent === before) {
            if (performance.now() - start > 2000) throw new Error(`Nothing changed for ${rack}`);
            await new Promise(requestAnimationFrame);
        }
        await new Promise((painted) => setTimeout(painted));
        times.push(performance.now() - start);
        await new Promise((pause) => setTimeout(pause, 120));
    }
    return [times, stalls.length];
}"""

UNTIL_CHANGED = """async ([action, watched]) => {
    const text = () => document.querySelector(watched)?.textContent;
    const before = text(), start = performance.now();
    if (action.startsWith("#")) location.hash = action;
    else document.querySelector(action).click();
    while (!text() || text() === before) {
        if (performance.now() - start > 10000) throw new Error(`Nothing changed for ${action}`);
        await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
}"""

# frontend/build/joining.js says how the page's first modules name their exports.
ASK = """async (request) => {
    const app = await import(document.querySelector("script").src), start = performance.now();
    await app.engine_device$askDevice(...request, new AbortController().signal, () => {});
    return performance.now() - start;
}"""


@contextmanager
def warm_page() -> Iterator[Page]:
    """The page once it is ready, with the server gone."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 375, "height": 740})
        with served() as (url, _):
            page.goto(url)
            page.get_by_text("Ready for offline use").wait_for()
        page.context.set_offline(True)
        yield page


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Let a page's browser run a quarter of the time. Chromium's own throttling spares workers."""
    assert page.context.browser
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    (pid,) = (each["id"] for each in found["processInfo"] if each["type"] == "browser")
    group, over = os.getpgid(pid), threading.Event()
    assert group != os.getpgrp()  # Playwright starts a browser in a group of its own.

    def stop_and_go() -> None:
        while not over.is_set():
            start = time.perf_counter()
            time.sleep(TURN)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - start) * (SLOWDOWN - 1))
            os.killpg(group, signal.SIGCONT)

    brake = threading.Thread(target=stop_and_go)
    brake.start()
    try:
        yield
    finally:
        over.set()
        brake.join()


def _first_answer(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(f"{url}#/jumble?clues=purep")
    return float(page.wait_for_function("() => window.shown").json_value()) / 1000


def sizes() -> Iterator[Figure]:
    """All that a first visit to `wordrack serve` asks for until it shows an answer, as sent; and
    the files that `wordrack site` writes for English, with no compression by the host."""
    with chromium() as browser, served() as (url, _):
        page = browser.new_page()
        page.add_init_script(WATCH)
        _first_answer(page, url)
        page.wait_for_timeout(500)
        yield under(
            "Before the first answer, through the API", page.evaluate(SENT) / 1000, 100, "KB"
        )
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([WORDRACK, "site", folder], check=True, capture_output=True)
        size = english_size(Path(folder))
        optional = (
            file for part in CROSSWORD_PARTS for file in Path(folder).glob(f"data/{part}.*.xz")
        )
        lean = size - sum(file.stat().st_size for file in optional)
    yield under("All of English, with Pyodide", size / 1e6, 25, "MB")
    yield Figure("The same without the crossword data", f"{lean / 1e6:.1f} MB", "", "")


def return_visit() -> Iterator[Figure]:
    """From navigation to a solved clue with no network, and `loadPyodide()` of the npm package in
    a worker, on loopback. They take turns: medians of 7, or of 3 when slowed. To slow both four
    times, all the browser's processes are stopped for 15 ms in every 20, since Chromium's own
    throttling doesn't reach a worker."""
    with warm_page() as page, tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "frontend/node_modules/pyodide", folder, dirs_exist_ok=True)
        Path(folder, "boot.js").write_text(STOCK_WORKER)
        Path(folder, "index.html").write_text("<title>Stock</title>")
        page.add_init_script(WATCH)
        url = page.url.partition("#")[0]
        _first_answer(page, url)  # The first visit may have ended before Python had started.
        assert page.context.browser
        other = page.context.browser.new_page()

        def compared(what: str, rounds: int, most: float | None = None) -> Figure:
            ours, stock = [], []
            for _ in range(rounds):
                ours.append(_first_answer(page, url))
                page.goto("about:blank")  # Neither may go on working during the other's turn.
                other.goto(host.url)
                stock.append(other.evaluate(BOOT) / 1000)
                other.goto("about:blank")
            our_time, stock_time = statistics.median(ours), statistics.median(stock)
            ratio, peer = our_time / stock_time, f"stock Pyodide's boot: {ms(stock_time)}"
            target, is_met = (f"{most:g}x", ratio <= most) if most else ("", True)
            return Figure(what, ms(our_time), peer, f"{ratio:.2f}x the time", target, is_met)

        with file_host(Path(folder)) as host:
            yield compared("The first answer, offline", 7, most=0.3)
            with slowed(page):
                yield compared("The first answer, slowed four times", 3)


def keystrokes() -> Iterator[Figure]:
    """Four racks typed a letter at a time, twice: from each key of the second time to the frame
    after its results. A stall is a task of 50 ms or more on the main thread. They are then typed
    again, with the browser slowed as in method 2."""
    racks = ("retains?", "honeydrug", "artquiz??", "counterbalanced")
    keys = [rack[:count] for rack in racks for count in range(3, len(rack) + 1)]
    with warm_page() as page:
        page.goto(f"{page.url}#/unscramble?letters=ab")
        page.locator(".best").wait_for()
        page.evaluate(TYPE, keys)
        times, stalls = page.evaluate(TYPE, keys)
        with slowed(page):
            slow_times, _ = page.evaluate(TYPE, keys)
    yield under("A keystroke in a rack, median", statistics.median(times), 50, "ms")
    yield under("The slowest keystroke", max(times), 50, "ms")
    yield Figure("Stalls", str(stalls), "", "", "none", not stalls)
    for what, measure in (
        ("A keystroke, median", statistics.median),
        ("The slowest keystroke", max),
    ):
        yield Figure(f"{what}, slowed four times", ms(measure(slow_times) / 1000), "", "")


def _until_changed(page: Page, action: str, watched: str) -> float:
    return float(page.evaluate(UNTIL_CHANGED, [action, watched]))


def games() -> Iterator[Figure]:
    """Warm and offline: from a press of Medium to its tiles (median of 15), and from a Wordle's
    second turn to its advice (the slowest of five)."""
    with warm_page() as page:
        home = page.url
        page.goto(f"{home}#/play")
        page.locator(".table").wait_for()
        deals = [_until_changed(page, ".games button:nth-child(3)", ".table") for _ in range(15)]
        page.goto(f"{home}#/wordle?rows=crane:G----")
        page.locator(".suggestions").wait_for()
        rows = ("soare:-----", "soare:----Y", "soare:--Y--", "crane:-Y--G", "slate:Y----")
        turns = [_until_changed(page, f"#/wordle?rows={row}", ".suggestions") for row in rows]
    yield under("A new game", statistics.median(deals), 200, "ms")
    yield under("A later turn of Wordle", max(turns), 1000, "ms")


def clues() -> Iterator[Figure]:
    """Warm and offline: from a new address to its answers, for 40 reference clues of up to eight
    letters, each with half of them and then with none."""
    held = [each for each in cases("straight", held_out=True) if len(each.answer) < 9][:40]
    with warm_page() as page:
        page.goto(f"{page.url}#/crossword?clue=feline&pattern=c?t")
        page.locator(".answers li").first.wait_for()
        for what, request in (
            ("half its letters", Case.with_pattern),
            ("its length", Case.with_length),
        ):
            links = [f"#/crossword?{urlencode(request(case))}" for case in held]
            times = [_until_changed(page, link, ".answers") for link in links]
            yield under(f"A clue with {what}, median", statistics.median(times), 300, "ms")


def boards() -> Iterator[Figure]:
    """Warm and offline: from a new address to its plays, for every fourth recorded turn."""
    with warm_page() as page:
        page.goto(f"{page.url}#/scrabble?letters=cat")
        page.locator(".plays li").first.wait_for()
        turns = scrabble_turns()[::4]
        queries = ({"board": "-".join(t["board"]), "letters": t["letters"]} for t in turns)
        times = [_until_changed(page, f"#/scrabble?{urlencode(q)}", ".plays") for q in queries]
    yield under("A turn of Scrabble, median", statistics.median(times), 150, "ms")


def whole_grids() -> Iterator[Figure]:
    """Offline, once a first clue has been read: the worker's time for each of three empty Mondays,
    and for a corner of six of their clues, as in Solving. The medians are given."""
    puzzles = crosswords("monday", held_out=True)[:3]
    with warm_page() as page:
        page.evaluate(ASK, ["crossword", {"clue": "Feline (3)"}])
        whole = [page.evaluate(ASK, ["grid", grids.request_for(each)]) for each in puzzles]
        corners = [page.evaluate(ASK, ["grid", grids.corner_of(each)]) for each in puzzles]
    yield under("Solving a Monday's grid", statistics.median(whole) / 1000, 30, "s")
    yield Figure("Solving a corner", ms(statistics.median(corners) / 1000), "", "", "about 1 s")


BENCHMARKS = [sizes, return_visit, keystrokes, games, clues, boards, whole_grids]
