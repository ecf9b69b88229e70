import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.visiting import best, button, double_tap, go, press, ready, solved
from wordrack.lexicon.manifest import read_manifest
from wordrack.lists.built_in import BuiltIn

pytestmark = pytest.mark.slow


def test_a_language_is_downloaded_only_when_chosen(lean_host, visit):
    page = ready(visit(f"{lean_host.url}#/pattern?pattern=stra.se"))
    english = {path for path in lean_host.asked if "data/" in path}
    page.get_by_label("Word list", exact=True).select_option("Deutsch")
    expect(page.get_by_text("Straße")).to_be_visible()
    ready(page)
    fetched = {path for path in lean_host.asked if "data/" in path}
    editions = read_manifest(BuiltIn().manifest())
    owned = {each.name: {Path(s.name).stem for s in each.sections} for each in editions}
    owned["enable"] -= owned["en"]
    before, after = ({Path(path).stem for path in paths} for paths in (english, fetched))
    assert [name for name in owned if owned[name] & before] == ["en"]
    assert {name for name in owned if owned[name] & after} == {"en", "de"}
    lean_host.stop()
    page.goto(f"{lean_host.url}#/jumble?clues=gifäk&lexicon=de")
    page.reload()
    expect(solved(page)).to_have_text("käfig")
    go(page, "Word lists")
    choose_file(page, "greek.txt", "λόγος\nγάλα".encode())  # German is only a guess.
    expect(page.get_by_label("Language of the list")).to_have_value("el")
    page.goto(f"{lean_host.url}#/pattern?pattern=antidisestablish*&lexicon=enable")
    expect(page.get_by_role("alert")).to_contain_text("This needs the word list for ENABLE,")
    expect(page.get_by_text("Not downloaded yet")).to_have_text(
        "Not downloaded yet: the word list for ENABLE"
    )


def test_imported_lists_and_changes_work_offline(lean_host_with_api, visit):
    page = ready(visit(f"{lean_host_with_api.url}#/lists"))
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
    lean_host_with_api.stop()
    page.reload()
    go(page, "Jumble")
    page.get_by_label("Clue 1", exact=True).fill("xbroz")
    expect(solved(page)).to_have_text("zorbx")
    page.get_by_label("Word list", exact=True).select_option("English")
    page.get_by_label("Clue 2", exact=True).fill("worhtaeh")
    expect(solved(page, 2)).to_have_text("heathrow")


@pytest.mark.online
def test_a_tap_defines_a_word_and_spelling_keeps_capitals(server, visit):
    page = visit(f"{server}#/pattern?pattern=geese")
    expect(best(page)).to_have_text("geese")
    page.get_by_role("button", name="geese").click()
    expect(page.get_by_role("dialog")).to_contain_text("noun, a form of goose")
    page.keyboard.press("Escape")
    go(page, "Spelling")
    page.get_by_label("Word or sentence").fill("Recieve")
    expect(page.locator(".first")).to_have_text("Receive")


def choose_file(page, name, text):
    page.get_by_label("File").set_input_files({"name": name, "mimeType": "", "buffer": text})


def test_an_import_is_shown_first_and_its_column_can_be_chosen(site, revisit):
    page = revisit(f"{site}#/lists")
    choose_file(page, "Ønskeliste.csv", "cat;ant\ndog;café\n".encode("cp1252"))
    expect(page.get_by_text("It isn't clear which are the words")).to_be_visible()
    page.get_by_label("Take the words from").select_option("2")
    expect(page.get_by_role("list", name="First entries").locator("b")).to_have_text(
        ["ant", "café"]
    )
    expect(page.get_by_label("Name")).to_have_attribute("placeholder", "onskeliste")
    expect(page.get_by_text("Kept here")).to_have_count(0)
    page.get_by_label("Name").fill("Club list")
    other = page.context.new_page()
    other.goto(site)
    page.get_by_role("button", name="Import").click()
    go(page, "Wordle")
    expect(other.get_by_role("option", name="club-list")).to_be_attached()
    expect(page.get_by_role("option", name="club-list")).to_be_attached()
    assert "#/wordle" in page.url
    page.goto(f"{site}#/lists")
    double_tap(button(page, "Delete"))
    expect(other.get_by_role("option", name="club-list")).to_have_count(1)
    press(page, "Really delete?")
    expect(other.get_by_role("option", name="club-list")).to_have_count(0)
    press(page, "Undo")
    expect(other.get_by_role("option", name="club-list")).to_have_count(1)
    other.goto(f"{site}#/pattern?pattern=caf?&lexicon=club-list")
    expect(best(other)).to_have_text("cafe")


# Lets a test close every connection, as iOS does in the background.
TRACK_CONNECTIONS = """
    const open = indexedDB.open.bind(indexedDB);
    window.opened = [];
    indexedDB.open = (...given) => opened[opened.push(open(...given)) - 1];
"""


def test_changes_are_whole_truthful_and_outlast_a_dropped_connection(site, revisit):
    page = revisit(f"{site}#/lists", TRACK_CONNECTIONS)
    field = page.get_by_label("Words", exact=True)
    field.focus()
    page.keyboard.insert_text(" ".join(f"zq{a}{b}x" for a in "abcdefghij" for b in "abcdefghij"))
    field.press("Enter")
    expect(page.get_by_text("Added 100 words.")).to_be_visible()
    field.fill("zebar zebra")
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Removed zebra. Not in the list: zebar.")).to_be_visible()
    expect(page.get_by_text("You have removed")).to_have_text("You have removed: zebra")
    field.fill("zorb \u201cZorb Valley\u201d")
    field.press("Enter")
    expect(page.get_by_text("Added zorb, Zorb Valley.")).to_be_visible()
    page.evaluate("opened.forEach((request) => request.result.close())")
    page.goto(f"{site}#/pattern?pattern=zqjj?")
    expect(best(page)).to_have_text("zqjjx")
    page.evaluate("opened.forEach((request) => request.result.close()); indexedDB.open = null")
    page.goto(f"{site}#/pattern?pattern=zqji?")
    expect(page.get_by_text("won't open your word lists")).to_be_visible()


def slow_double_tap(control):
    """The second tap comes at once by the page's clock, but after the first one's task is done."""
    page = control.page
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    control.click()
    expect(page.get_by_text("Working…")).to_have_count(0)
    control.click()
    expect(page.get_by_text("Working…")).to_have_count(0)


def test_a_double_tap_acts_once_and_a_mistyped_addition_is_taken_back(site, revisit):
    page = revisit(f"{site}#/lists")
    field = page.get_by_label("Words", exact=True)
    field.fill("Qqqzz")
    slow_double_tap(button(page, "Add"))
    expect(page.get_by_text("Added Qqqzz.")).to_be_visible()
    field.fill("qqqzz")
    press(page, "Remove")
    expect(page.get_by_text("Removed qqqzz.")).to_be_visible()
    expect(page.get_by_text("Kept here")).to_have_count(0)
    expect(page.get_by_text("You have")).to_have_count(0)

    choose_file(page, "club.txt", b"zorbx\nupper\n")
    press(page, "Import")
    expect(page.get_by_text("club has 2 words")).to_be_visible()
    expect(page.get_by_text("Removed qqqzz.")).to_have_count(0)
    page.evaluate("saves = 0; HTMLAnchorElement.prototype.click = () => saves++; null")
    slow_double_tap(button(page, "Save as a file"))
    assert page.evaluate("saves") == 1
    page.get_by_label("Word list", exact=True).select_option("English")
    expect(page.get_by_text(re.compile("club has|Saved club|Removed"))).to_have_count(0)


@pytest.mark.online
def test_a_sentence_has_its_doubtful_words_marked_and_mended(server, visit):
    page = visit(f"{server}#/spell?word=see+you+on+wensday+<b>alot</b>")
    expect(page.locator("mark")).to_have_text(["wensday", "alot"])
    page.get_by_role("button", name="Change wensday to Wednesday", exact=True).click()
    expect(page.get_by_label("Word or sentence")).to_have_value("see you on Wednesday <b>alot</b>")
    expect(page.locator("mark")).to_have_text(["alot"])


@pytest.mark.online
def test_a_hidden_word_is_not_said_to_be_its_neighbour(server, visit):
    page = visit(f"{server}#/spell?word=fuck")
    expect(page.get_by_text("Yours is hidden")).to_be_visible()
    expect(page.get_by_text("That is a word")).to_have_count(0)
