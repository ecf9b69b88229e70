import re

import pytest
from playwright.sync_api import expect

import wordrack
from tests.operations.test_ciphers import FILLED, KNOWN, PLAIN, ROWS, SAYING
from tests.page.accessibility import AXE, NARROW, assert_accessible
from tests.page.visiting import DESKTOP, button, press

pytestmark = [pytest.mark.slow, pytest.mark.online]

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
SQUARES = """([name, block]) => [...document.querySelectorAll("[role=row]")].map((row) =>
    [...row.children].map((each) => each.matches(".block") ? block : each.dataset[name] || "."))"""
BOXES = "(boxes) => boxes.map((box) => box.value || box.placeholder || '.').join('')"


def numbers(page):
    return [" ".join(row) for row in page.evaluate(SQUARES, ["corner", "#"])]


def letters(page):
    return ["".join(row) for row in page.evaluate(SQUARES, ["letter", "#"])]


def boxes(page):
    return page.locator(".cipher-box input").evaluate_all(BOXES)


def only(shown, text):
    """A text with dots for all but some letters."""
    return re.sub(f"[^{shown}#]", ".", text)


def test_a_codeword_is_copied_by_thumb_and_keys_and_gives_away_only_what_is_asked(server, visit):
    page = visit(f"{server}#/codeword", AXE.read_text(), viewport=NARROW, has_touch=True)
    page.get_by_label("Rows").select_option("5")
    page.get_by_label("Columns").select_option("5")
    for key in ["1", "2", "3", "4", "5", "6", "Block", "7", "7", "Rub out", "Block", "8"]:
        button(page.get_by_role("group", name="Numbers"), key).tap()
    page.keyboard.type("9 10 11 3 12 2 0 13#14")
    page.wait_for_url(re.compile(r"13\+0\+14"))
    page.reload()
    expect(page.get_by_text("5 squares to go.")).to_be_visible()
    page.keyboard.type("15316134")  # No number is as high as 153 or 31.
    assert numbers(page) == ROWS

    press(page, "Done")
    page.get_by_role("cell").first.tap()
    page.keyboard.type("cr")
    page.get_by_label("Letter for 5", exact=True).fill("p")
    page.get_by_label("Letter for 16").fill("X")
    press(page, "Hint")
    number, letter = wordrack.codeword(ROWS, known=[*KNOWN, "2=r"]).hint.split("=")
    expect(page.locator(".summary")).to_have_text(f"{number} is {letter.upper()}.")
    assert letters(page) == [only(f"crpx{letter}", row) for row in FILLED]
    assert set(boxes(page)) == set(f"crpx{letter}.")

    press(page, "Show solution")
    page.reload()
    expect(page.locator(".pencil").first).to_be_visible()
    assert letters(page) == FILLED
    assert_accessible(page)
    press(page, "Clear")
    expect(page.get_by_label("Rows")).to_have_value("5")
    press(page, "Undo")
    expect(page.get_by_label("Letter for 16")).to_have_value("x")


def test_a_pasted_codeword_is_read_as_the_command_reads_it(server, visit):
    page = visit(f"{server}#/codeword", viewport=DESKTOP)
    expect(button(page, "Block")).to_be_visible()
    cells = [row.replace("#", "").replace(" ", "\t") for row in ROWS]
    page.evaluate(PASTE, "\r\n".join(["Codeword 4512", *cells[:-1], "15 3 16 134", "c=1 5=P"]))
    expect(page.get_by_role("alert")).to_contain_text("The grid has")
    page.get_by_label("The numbers as text").fill("\n".join(["Monday", *cells, "c=1 5=P"]))
    press(page, "Put in the grid")
    expect(button(page, "Hint")).to_be_visible()
    assert numbers(page) == ROWS
    assert letters(page) == [only("cp", row) for row in FILLED]


def test_a_cryptogram_tells_of_a_wrong_letter_only_when_asked(server, visit):
    page = visit(f"{server}#/cryptogram")
    field, status = page.get_by_label("The puzzle"), page.locator(".summary")
    plain = re.sub(r"\W", "", PLAIN.lower())
    field.fill(f"{SAYING}\nToday's Cryptoquip clue: V equals E")
    expect(field).to_have_value(re.compile(r"glwzb\. *$"))
    with page.expect_response(re.compile("g%3Ds")):
        page.get_by_label("Letter for G").first.fill("s")
    assert boxes(page) == only("et", plain).replace("t", "s")
    expect(page.locator("main .note, main [aria-invalid=true]")).to_have_count(0)
    press(page, "Check")
    expect(status).to_have_text("Look again at G.")
    expect(page.locator("main .note")).to_have_count(0)
    press(page, "Hint")
    expect(status).to_have_text("That mends a slip: G is T.")
    assert boxes(page) == only("et", plain)
    assert "omorrow" not in page.locator("main").inner_html()

    page.get_by_label("Letter for M").first.fill("e")
    expect(page.get_by_text("V is no longer E.")).to_be_visible()
    press(page, "Undo")
    press(page, "Show solution")
    page.reload()
    expect(page.locator(".plain-text")).to_have_text(PLAIN)
    assert boxes(page) == plain

    # Another puzzle starts covered, and pinning a letter solves it again.
    field.fill("Zoo gszg torggvih rh mlg tlow.")
    assert set(boxes(page)) == {"."}
    press(page, "Show solution")
    expect(page.locator(".plain-text")).to_have_text("All that glitters is not gold.")
    press(page, "W is F")
    expect(page.locator(".plain-text")).to_have_text("All that glitters is not golf.")
