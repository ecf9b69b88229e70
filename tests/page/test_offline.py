import re
import shutil
from hashlib import sha256

import pytest
from playwright.sync_api import expect

import wordrack
from tests.asking import compiled
from tests.fixtures.site_size import english_size
from tests.page.sites import in_gzip
from tests.page.visiting import DESKTOP, best, device_is_up, go, press, ready, solved
from wordrack.lexicon.manifest import Section, read_manifest, write_manifest

pytestmark = pytest.mark.slow

SAVING_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# Counts the requests for persistent storage, and grants them if `granting` is set.
PERSISTENCE = """
    window.asked = 0;
    navigator.storage.persist = async () => ++asked && Boolean(window.granting);"""
CACHED = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
CROSSWORDS = "Crossword data"
WITH_ROOM_FOR_DATA_OR_SNAPSHOT = """async () => {
    const { put } = Cache.prototype;
    const snapshot = new URL("snapshot", document.querySelector("script").src);
    while (!(await caches.match(snapshot)));
    Cache.prototype.put = async function (url, response) {
        if (url.includes("/data/") && (await this.match(snapshot))) throw new Error("No room");
        return put.call(this, url, response);
    };
}"""


def header_height(page):
    return page.locator("header").bounding_box()["height"]


@pytest.mark.online
def test_the_offline_status_is_small_and_its_panel_fits(server, visit):
    page = visit(f"{server}#/cryptogram")
    expect(page.get_by_role("status").filter(has_text="Downloading")).to_be_attached()
    opener, choice = page.get_by_role("button", name="Offline use"), page.get_by_label(CROSSWORDS)
    opener.click()
    for width in (320, 360, 1280):
        page.set_viewport_size({"width": width, "height": 667})
        assert opener.bounding_box()["width"] <= 44
        expect(page.locator(".offline-panel")).to_be_in_viewport(ratio=1)
    choice.press("Escape")
    expect(choice).to_have_count(0)
    expect(opener).to_be_focused()


def test_one_slow_visit_is_enough_for_offline_use(whole_host, visit):
    assert english_size(whole_host.folder) < 25_000_000
    whole_host.bytes_a_second = 1_500_000
    page = visit(f"{whole_host.url}#/jumble")
    page.get_by_label("Clue 1", exact=True).fill("purep")
    expect(solved(page)).to_have_text("upper")
    expect(page.get_by_text("Solved online")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    height = header_height(page)
    expect(page.get_by_role("button", name="Offline use")).to_have_text(re.compile(r"^2\d\sMB$"))
    expect(page.get_by_text("Ready for offline use")).to_be_visible(timeout=90_000)
    assert header_height(ready(page)) == height < 60

    whole_host.stop()
    page.reload()
    page.get_by_label("Clue 2", exact=True).fill("hpargolahpecneortceleci")
    expect(solved(page, 2)).to_have_text("electroencephalographic")
    expect(page.get_by_text("Solved on this device")).to_be_visible()
    ready(page)
    page.goto(f"{whole_host.url}#/bee?letters=vtacily&answers=1")
    expect(best(page)).to_have_text(wordrack.bee("vtacily").words[0].word)
    page.get_by_label("Letters", exact=True).fill("vtacilv")
    expect(page.get_by_role("alert")).to_contain_text("Letters has V")  # From the catalogue.


def test_a_plain_host_under_a_sub_path(small_host_without_api, whole_browser, visit):
    host = small_host_without_api
    page = visit(f"{host.url}#/jumble", browser=whole_browser, viewport=DESKTOP)
    height = header_height(page)
    page.get_by_label("Clue 1", exact=True).fill("gynta")
    expect(solved(page)).to_have_text("tangy")
    assert header_height(ready(page)) == height < 60
    assert page.console == []
    assert all(url.startswith((host.url, "blob:")) for url in page.requested)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}


@pytest.mark.parametrize(
    ("part", "fault"), [("python-", "refuse"), ("wasm", "hang"), ("data/", "garble")]
)
def test_the_api_answers_when_the_worker_cannot(small_host, visit, part, fault):
    small_host.faults[part] = fault
    page = visit(f"{small_host.url}#/jumble")
    if fault != "hang":
        expect(page.get_by_text("Not downloaded yet")).to_be_visible()
    page.get_by_label("Clue 1", exact=True).fill("dizcoa")
    expect(solved(page)).to_have_text("zodiac")
    expect(page.get_by_text("Solved online")).to_be_visible()


def test_the_api_takes_over_from_a_worker_that_hangs(small_host, visit):
    mute = """
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (!window.muted) post.call(this, message);
        }"""
    page = ready(visit(f"{small_host.url}#/jumble", mute))
    device_is_up(page)
    page.get_by_label("Clue 1", exact=True).fill("gynta")
    expect(solved(page)).to_have_text("tangy")
    expect(page.get_by_text("Solved on this device")).to_be_visible()
    page.evaluate("window.muted = true")
    page.get_by_label("Clue 1", exact=True).fill("dizcoa")
    expect(solved(page)).to_have_text("zodiac")
    expect(page.get_by_text("Solved online")).to_be_visible()


@pytest.mark.parametrize("fault", ["refuse", "hang"])
def test_the_worker_answers_when_the_api_cannot(small_host, visit, fault):
    small_host.faults["/v1/"] = fault
    page = visit(f"{small_host.url}#/pattern?pattern=b.n.n.")
    expect(best(page)).to_have_text("banana")
    expect(page.get_by_text("Solved on this device")).to_be_visible()


def test_with_data_saving_the_download_waits_to_be_asked_for(small_host, visit):
    page = visit(f"{small_host.url}#/jumble?clues=purep", f"{SAVING_DATA};{PERSISTENCE}")
    expect(solved(page)).to_have_text("upper")
    button = page.get_by_role("button", name="Download for offline use")
    expect(button).to_be_visible()
    needed = [*small_host.folder.glob("python-*/*"), *small_host.folder.glob("data/*")]
    megabytes = round(sum(file.stat().st_size for file in needed) / 1e6)
    expect(page.get_by_text(f"Going offline will fetch {megabytes} MB")).to_be_visible()
    assert not [path for path in small_host.asked if "python-" in path or "data/" in path]
    button.click()
    ready(page)
    assert page.evaluate("asked") == 1


def test_persistent_storage_is_asked_for_only_when_the_user_keeps_something(site, revisit):
    page = ready(revisit(f"{site}#/play", PERSISTENCE))
    expect(page.locator(".table")).to_be_visible()
    warning = page.get_by_text("This browser may clear")
    expect(warning).to_be_visible()
    assert page.evaluate("asked") == 0
    press(page, "Ask the browser to keep them")
    expect(page.get_by_text("The browser said no")).to_be_visible()

    page.evaluate("granting = true")
    go(page, "Word lists")
    page.get_by_label("Words", exact=True).fill("zorb")
    press(page, "Add")
    expect(warning).to_have_count(0)
    assert page.evaluate("asked") == 2


def test_a_broken_download_says_what_is_missing_and_resumes(xz_host, lean_host, visit):
    xz_host.faults["words-10"] = "cut"
    long_word = f"{xz_host.url}#/pattern?pattern=electroencephalogra..y"
    page = visit(long_word)
    expect(page.get_by_text("Not downloaded yet: the long words")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("the long words")
    go(page, "Jumble")
    page.get_by_label("Clue 1", exact=True).fill("purep")
    expect(solved(page)).to_have_text("upper")

    page.goto(long_word)
    xz_host.faults.clear()
    xz_host.asked.clear()
    page.get_by_role("button", name="Try again").click()
    expect(best(page)).to_have_text("electroencephalography")
    ready(page)
    assert not [path for path in xz_host.asked if "wasm" in path or "words-1-" in path]

    xz_host.folder = lean_host.folder  # A release with the same data, packed in another way.
    xz_host.asked.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert not [path for path in xz_host.asked if path.endswith(".pack")]
    assert [url for url in page.evaluate(CACHED) if "words-10-" in url]


def test_a_new_release_replaces_the_old_one_whole(small_host_without_api, visit, tmp_path):
    host = small_host_without_api
    host.folder = shutil.copytree(host.folder, tmp_path / "site")

    def release(word):
        in_gzip(wordrack.Solver(source=compiled([word])))(host.folder)

    release("listen")
    (host.folder / "mine.txt").write_text("kept")
    page = ready(visit(f"{host.url}#/jumble?clues=nestil"))
    expect(solved(page)).to_have_text("listen")
    old_files = set(page.evaluate(CACHED))

    release("silent")
    assert (len(list(host.folder.glob("app-*"))), (host.folder / "mine.txt").exists()) == (1, True)
    host.faults["data/"] = "cut"
    outcome = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        await new Promise((done) => worker.addEventListener("statechange", done));
        return worker.state;
    }"""
    assert page.evaluate(outcome) == "redundant"
    host.faults = {"": "refuse"}
    page.reload()
    expect(solved(ready(page))).to_have_text("listen")

    host.faults.clear()
    page.get_by_label("Clue 2", exact=True).click()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    expect(solved(page)).to_have_text("listen")
    host.stop()
    page.get_by_role("button", name="Reload").click()
    expect(solved(ready(page))).to_have_text("silent")
    assert not [url for url in old_files & set(page.evaluate(CACHED)) if "/app-" in url]


class WithCrosswordData:
    """A word, and some bytes in place of the dictionary that reads clues."""

    def __init__(self, word):
        self._words, self._senses = compiled([word]), word.encode()
        self._section = Section("senses", sha256(self._senses).hexdigest(), len(self._senses))

    def manifest(self):
        (edition,) = read_manifest(self._words.manifest())
        return write_manifest([edition._replace(sections=(*edition.sections, self._section))])

    def read(self, name):
        return self._senses if name == self._section.name else self._words.read(name)


def test_the_crossword_data_can_be_left_out_and_fetched_later(
    small_host_without_api, visit, tmp_path
):
    host = small_host_without_api
    host.folder = shutil.copytree(host.folder, tmp_path / "site")

    def has_senses():
        return any("senses" in url for url in page.evaluate(CACHED))

    in_gzip(wordrack.Solver(source=WithCrosswordData("listen")))(host.folder)
    page = ready(visit(f"{host.url}#/jumble?clues=nestil"))
    expect(solved(page)).to_have_text("listen")
    assert has_senses()
    page.get_by_role("button", name="Offline use").click()
    page.get_by_label(CROSSWORDS).uncheck()
    expect(page.get_by_role("status").filter(has_text="without the crossword")).to_be_attached()
    assert not has_senses()

    host.asked.clear()
    in_gzip(wordrack.Solver(source=WithCrosswordData("silent")))(host.folder)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_navigation():
        press(page, "Reload")
    expect(solved(ready(page))).to_have_text("silent")
    page.goto(f"{host.url}#/crossword?clue=quiet")
    expect(page.get_by_role("alert")).to_contain_text("the crossword data, which you left out")
    page.goto(f"{host.url}#/spell?word=silent")
    expect(page.get_by_text("The crossword data, which you left out, has more")).to_be_visible()
    assert not [path for path in host.asked if "senses" in path]

    go(page, "Jumble")  # The stand-in for the dictionary can't answer a clue.
    page.get_by_role("button", name="Offline use").click()
    page.evaluate(WITH_ROOM_FOR_DATA_OR_SNAPSHOT)
    page.get_by_label(CROSSWORDS).check()
    page.keyboard.press("Escape")
    expect(page.get_by_text("Ready for offline use", exact=True)).to_be_attached()
    assert has_senses()
