"""The About view's links to the licences, in a browser."""

import pytest
from playwright.sync_api import expect

import wordrack
from tests.asking import fetch
from tests.page.visiting import ready

pytestmark = pytest.mark.slow


def test_they_are_linked_but_not_downloaded_and_say_that_they_need_the_network(server, visit):
    page = ready(visit(f"{server}#/about"))
    links = page.get_by_role("link", name="licences")
    count = len({each.language for each in wordrack.lexicons().lexicons}) + 1  # And the page's own.
    expect(links).to_have_count(count)
    for href in page.locator(".prose a").evaluate_all("links => links.map(each => each.href)"):
        assert fetch(server, "/" + href.removeprefix(server)).status == 200, href
    cached = (
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
    )
    assert not [url for url in [*page.requested, *page.evaluate(cached)] if "licences" in url]

    page.context.set_offline(True)
    expect(links).to_have_count(0)
    expect(page.get_by_text("these need the network")).to_have_count(count)
    page.context.set_offline(False)
    page.get_by_role("link", name="Licences of the English word data").click()
    expect(page.locator("body")).to_contain_text("Princeton University")
