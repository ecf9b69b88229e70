"""Fixtures for the page in a real browser."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.asking import lacking
from tests.fixtures.browser import NAMES, SHELLS, launch
from tests.fixtures.reference import MissingError

pytest_plugins = ["tests.page.shared_python", "tests.page.sites"]
pytest.register_assert_rewrite("tests.page.accessibility")

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
DOUBLE_TAP_MS = 500
# A test is over before an emulated GPU, or optimising any but the busiest WebAssembly, would repay
# its cost. With fewer processes, fewer messages pass between them.
THRIFTY = (
    "--disable-gpu",
    "--js-flags=--wasm-tiering-budget=2000000000",
    "--in-process-gpu",
    # Playwright turns the second on too, in a list which this one replaces.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
)
# Even a headless window loads its address bar's menus and a spare process, which take more time
# than a visit does.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    # Playwright turns these off too, in a list which this one replaces.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
)
expect.set_options(timeout=30_000)


# Holds back the download of the solver, its words and the page's offline copy, which is most of
# what a visit costs.
HOLD_DOWNLOADS = """{
    const real = fetch;
    const released = new Promise((resolve) => {
        globalThis.releaseDownloads = () => resolve((sessionStorage.released = "yes"));
        if (location.host && sessionStorage.released) resolve();
    });
    globalThis.fetch = async (asked, ...rest) => {
        if (!/\\/(v1|translations)\\//.test(asked.url ?? asked)) await released;
        return real(asked, ...rest);
    };
    const workers = navigator.serviceWorker;
    const register = workers?.register.bind(workers);
    if (workers) workers.register = (...given) => released.then(() => register(...given));
}"""


def ready(page):
    page.evaluate("globalThis.releaseDownloads?.()")
    expect(page.get_by_text("Ready for offline use")).to_be_visible()
    return page


def device_is_up(page):
    """frontend/build/joining.js says how the page's first modules name their exports."""
    page.evaluate(
        """async () => {
            const app = document.querySelector("script").src;
            await (await import(app)).engine_device$startDevice();
        }"""
    )


def go(page, view):
    """Opens a view by its link: in the footer, or else on the start screen."""
    link = page.locator(f'footer a:text-is("{view}"), .start-screen a:has(b:text-is("{view}"))')
    expect(page.get_by_role("heading", level=1)).to_be_attached()
    if not link.is_visible():
        page.get_by_role("link", name="choose a puzzle").press("Enter")
    link.press("Enter")
    expect(page.get_by_role("heading", name=view, level=1)).to_be_attached()
    expect(page.locator("main > div").first).to_be_attached()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, name):
    """Presses a button by key, which the page never takes for the second half of a double tap."""
    button(within, name).press("Enter")


def double_tap(control):
    control.dblclick(delay=40)
    control.page.wait_for_timeout(DOUBLE_TAP_MS)


def best(page):
    return page.locator(".best .unseen").first


def solved(page, clue=1):
    return page.get_by_role("group", name=f"Circles of clue {clue}")


@pytest.fixture(scope="session")
def start_browser():
    """Starts the first of some browsers that is installed."""
    flags = [*THRIFTY, f"--disable-features={','.join(UNUSED_FEATURES)}"]

    def start(names):
        try:
            return launch(playwright, flags, names)
        except MissingError as error:
            lacking(str(error))

    with sync_playwright() as playwright:
        yield start


@pytest.fixture(scope="session")
def browser(start_browser):
    with start_browser([*SHELLS, *NAMES]) as running:
        yield running


@pytest.fixture
def whole_browser(start_browser):
    """Never a headless shell, which can't install a page, and so finds no fault with any."""
    with start_browser(NAMES) as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Opens a URL in a new profile. `page.console` collects warnings and errors.

    In a test that is marked `online`, `server` gives the answers until `ready` is called.
    """
    crashes = []
    with ExitStack() as contexts:

        def open_page(url, script=None, browser=browser, **options):
            context = contexts.enter_context(browser.new_context(**{"viewport": PHONE, **options}))
            if request.node.get_closest_marker("online") and "server" in request.fixturenames:
                context.add_init_script(HOLD_DOWNLOADS)
            if script:
                context.add_init_script(script)
            page = context.new_page()
            page.console, page.requested = [], []
            page.on("console", lambda message: page.console.append(message.text))
            page.on("pageerror", crashes.append)
            context.on("request", lambda request: page.requested.append(request.url))
            page.goto(url)
            return page

        yield open_page
    assert crashes == []
