import gzip

import pytest
from playwright.sync_api import expect

from tests.page.visiting import best, go, ready, solved

pytestmark = pytest.mark.slow


def test_a_language_is_downloaded_only_when_chosen(host, visit):
    page = ready(visit(f"{host.url}#/pattern?pattern=stra.se"))
    english = {path for path in host.asked if "data/" in path}
    page.get_by_label("Word list", exact=True).select_option("Deutsch")
    expect(page.get_by_text("Straße")).to_be_visible()
    ready(page)
    every = len(list((host.folder / "data").iterdir()))
    assert len(english) < len({path for path in host.asked if "data/" in path}) < every / 2
    host.stop()
    page.goto(f"{host.url}#/jumble?clues=gifäk")
    page.reload()
    expect(solved(page)).to_have_text("käfig")


def test_imported_lists_and_changes_work_offline(host_with_api, visit):
    page = ready(visit(f"{host_with_api.url}#/lists"))
    page.get_by_label("Words", exact=True).fill("Heathrow")
    page.get_by_role("button", name="Add").click()
    expect(page.get_by_text("You have added: heathrow")).to_be_visible()
    packed = gzip.compress("ZORBX\nUPPER\ncat's\n".encode("utf-16"))
    page.get_by_label("File").set_input_files(
        {"name": "Club.txt.gz", "mimeType": "", "buffer": packed}
    )
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("club has 2 words")).to_contain_text("line 3")
    expect(page.get_by_role("button", name="Import, and replace club")).to_be_visible()
    host_with_api.stop()
    page.reload()
    go(page, "Jumble")
    page.get_by_label("Clue 1", exact=True).fill("xbroz")
    expect(solved(page)).to_have_text("zorbx")
    page.get_by_label("Word list", exact=True).select_option("English")
    page.get_by_label("Clue 2", exact=True).fill("worhtaeh")
    expect(solved(page, 2)).to_have_text("heathrow")


def test_a_tap_defines_a_word_and_spelling_keeps_capitals(server, visit):
    page = visit(f"{server}#/pattern?pattern=geese")
    expect(best(page)).to_have_text("geese")
    page.get_by_role("button", name="geese").click()
    expect(page.get_by_role("dialog")).to_contain_text("noun, from goose")
    page.keyboard.press("Escape")
    go(page, "Spell")
    page.get_by_label("Word", exact=True).fill("Recieve")
    expect(page.locator(".first")).to_have_text("Receive")
