"""Phones and browsers that are slow, old or short of memory."""

import pytest
from playwright.sync_api import expect

from tests.fixtures.reference import ROOT
from tests.page.visiting import best, device_is_up, press, ready, solved

pytestmark = pytest.mark.slow

COUNTING_WORKERS = """
    window.workers = [];
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); workers.push(this); }
    };"""
HOLDING_THE_START = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message.start) window.letStart = () => post.call(this, message);
        else post.call(this, message);
    };"""
NOTING_SNAPSHOTS = """
    window.resumed = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message.start) resumed.push(Boolean(message.start.snapshot));
        post.call(this, message);
    };
    window.snapshot = async (change) => {
        const cache = await caches.open((await caches.keys())[0]);
        const url = new URL("snapshot", document.querySelector("script").src);
        while (!(await cache.match(url)));
        const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
        if (change) await cache.put(url, new Response(change(bytes)));
    };"""
AS_OF_SAFARI_15 = """
    delete window.DecompressionStream;
    for (const name of ["with", "toSorted", "toSpliced", "findLastIndex"])
        delete Array.prototype[name];"""


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_guards_against_the_ios_crash(name):
    """See https://github.com/pyodide/pyodide/issues/5428. Release 314.0.8 lacks the guard."""
    assert "iPad|iPhone|iPod" in (ROOT / "frontend/node_modules/pyodide" / name).read_text()


def test_a_slow_start_is_mentioned_and_still_gets_there(small_host_without_api, visit):
    host = small_host_without_api
    page = visit("about:blank", HOLDING_THE_START)
    page.clock.install()
    page.goto(f"{host.url}#/jumble?clues=purep")
    page.wait_for_function("() => window.letStart")
    ready(page)
    host.stop()
    page.clock.fast_forward(600_000)
    expect(page.get_by_text("still starting")).to_be_visible()
    page.evaluate("letStart()")
    expect(solved(page)).to_have_text("upper")
    expect(page.get_by_text("still starting")).to_have_count(0)


def test_a_start_that_killed_the_tab_is_not_repeated_unasked(small_host, visit):
    first = visit(small_host.url, HOLDING_THE_START)
    first.wait_for_function("() => window.letStart")
    left_behind = first.context.storage_state()  # As a tab that died now would leave it.
    page = visit(
        f"{small_host.url}#/jumble?clues=purep", COUNTING_WORKERS, storage_state=left_behind
    )
    expect(page.get_by_text("closed this page last time")).to_be_visible()
    expect(solved(page)).to_have_text("upper")
    assert page.evaluate("workers.length") == 0
    press(page, "Start it anyway")
    device_is_up(page)
    page.reload()
    device_is_up(page)


def test_python_resumes_from_a_snapshot_unless_it_is_damaged(small_host_without_api, visit):
    page = visit(f"{small_host_without_api.url}#/jumble?clues=purep", NOTING_SNAPSHOTS)
    expect(solved(ready(page))).to_have_text("upper")
    page.evaluate("snapshot((bytes) => bytes.with(-1, ~bytes.at(-1)))")
    for starts in ([True, False], [True]):
        page.reload()
        expect(solved(page)).to_have_text("upper")
        assert page.evaluate("snapshot().then(() => resumed)") == starts


def test_an_abandoned_search_is_called_off_without_a_new_worker(site, revisit):
    listening = """workers[0].replies.addEventListener("message", ({data}) => {
        if (data.calledOff) window.calledOff = true;
    })"""
    page = ready(revisit(f"{site}#/phrases?text=dormitory", COUNTING_WORKERS))
    expect(page.locator(".first")).to_have_text("dirty room")
    page.evaluate(listening)
    page.get_by_label("Name or phrase").fill("william shakespeare the immortal bard")
    expect(page.get_by_text("searching deeper")).to_be_visible()
    page.wait_for_timeout(800)  # The deeper search starts once typing has paused.
    page.goto(f"{site}#/pattern?pattern=b.n.n.")
    expect(best(page)).to_have_text("banana")
    assert page.evaluate("[window.calledOff, workers.length]") == [True, 1]


def test_an_old_browser_is_told_so_and_uses_the_api(small_host, visit):
    page = visit(f"{small_host.url}#/jumble", AS_OF_SAFARI_15)
    expect(page.get_by_text("too old to solve offline")).to_contain_text("Safari 16.4")
    page.get_by_label("Clue 1", exact=True).fill("purep")
    expect(solved(page)).to_have_text("upper")
    assert not [path for path in small_host.asked if "python-" in path]
