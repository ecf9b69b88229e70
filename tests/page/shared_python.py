"""One Pyodide for the tests that need the solver on the device, but not its download or its start.

They share a browser profile, in whose cache the site already is. One tab, the keeper, runs the
page's real worker, and in every other tab `Worker` is a stand-in that passes messages to it. A
tab's start makes a new solver, with no word data, in the Python that is already running.
"""

import pytest

from tests.fixtures.filehost import file_host
from tests.page.visiting import PHONE, device_is_up, ready

STAND_IN = """
    window.RealWorker = Worker;
    window.Worker = class {
        constructor(script) {
            this.script = String(script);
            this.replies = new BroadcastChannel(crypto.randomUUID());
            this.replies.onmessage = (reply) => this.onmessage(reply);
        }
        postMessage(message) {
            const { script, replies } = this;
            if (message.start)
                Object.assign(message.start, { snapshot: null, wantsSnapshot: false });
            // Python itself is 17 MB, which only the first start needs.
            const [none, wasm] = [new Blob(), new Blob(["\\0asm\\x01\\0\\0\\0"])];
            if (message.start && !window.isFirst)
                Object.assign(message.start, { wasm, library: none, glue: none });
            new BroadcastChannel("keeper").postMessage({ script, message, replyTo: replies.name });
        }
        terminate() { this.replies.close(); }
    };"""
KEEPER = """() => {
    let worker;
    let line = Promise.resolve();
    const pass = ({ script, message, replyTo }) => new Promise((done) => {
        worker ??= new RealWorker(script, { type: "module" });
        worker.onmessage = ({ data }) => {
            new BroadcastChannel(replyTo).postMessage(data);
            if (!("share" in data)) done();
        };
        if (message.start) message.start.loader = new URL("once.js", message.start.loader).href;
        worker.postMessage(message);
        if (message.section) done(); // It gets no reply.
    });
    window.requests = new BroadcastChannel("keeper");
    requests.onmessage = ({ data }) => { line = line.then(() => pass(data)); };
}"""
LOADING_ONCE = """
    import * as real from "./loader.js";
    let pyodide;
    export const lock = real.lock;
    export const loadPyodide = (options) => (pyodide ??= real.loadPyodide(options));"""


@pytest.fixture(scope="session")
def keepers_host(gzip_site):
    with file_host(gzip_site) as host:
        (python,) = gzip_site.glob("python-*")
        host.extras = {
            "keeper.html": "<title>Keeper</title>",
            f"{python.name}/once.js": LOADING_ONCE,
        }
        yield host


@pytest.fixture(scope="session")
def keeper(browser, keepers_host):
    """The tab that holds the worker."""
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        context.add_init_script(STAND_IN)
        tab = context.new_page()
        tab.goto(f"{keepers_host.url}keeper.html")
        tab.evaluate(KEEPER)
        with context.new_page() as first:
            first.add_init_script("window.isFirst = true")
            first.goto(keepers_host.url)
            device_is_up(ready(first))
        yield tab


@pytest.fixture
def site(keeper):
    """The URL that `revisit` opens links under. The page knows of no API."""
    return keeper.url.removesuffix("keeper.html")


@pytest.fixture
def offline_site(site, keepers_host):
    """`site`, while its host refuses everything."""
    keepers_host.faults[""] = "refuse"
    yield site
    keepers_host.faults.clear()


@pytest.fixture
def revisit(keeper, site):
    """Opens a URL of `site`, where the solver is ready and the user has stored nothing."""
    context, crashes = keeper.context, []
    stores = {"origin": keeper.evaluate("origin"), "storageTypes": "local_storage,indexeddb"}
    context.new_cdp_session(keeper).send("Storage.clearDataForOrigin", stores)

    def open_page(url, script=None):
        assert url.startswith(site)
        page = context.new_page()
        page.on("pageerror", crashes.append)
        if script:
            page.add_init_script(script)
        page.goto(url)
        return page

    yield open_page
    for page in context.pages:
        if page != keeper:
            page.close()
    assert crashes == []
