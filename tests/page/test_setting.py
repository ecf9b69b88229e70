"""Make a crossword, and the grid editor that it shares with other views."""

import json
import re
from pathlib import Path

import puz
import pytest
from playwright.sync_api import expect

import wordrack
from tests.page.accessibility import AXE, NARROW, assert_accessible
from tests.page.grids import expect_rows, keys, square
from tests.page.visiting import DESKTOP, button, press

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).with_name("crosswords-1.json").read_text(encoding="utf-8")
WITH_SAMPLE = f"localStorage['wordrack.crosswords'] ??= {json.dumps(SAMPLE)};"


@pytest.mark.online
def test_typing_blocks_warnings_and_undo(server, visit):
    page = visit(f"{server}#/fill", AXE.read_text(), viewport=NARROW)
    page.get_by_label("Rows").select_option("3")
    page.get_by_label("Columns").select_option("4")
    press(page, "Start")
    square(page, 1, 1).click()
    page.keyboard.type("Cafés")  # The letter too many is left out.
    keys(page, "Tab", "x", "y", "Backspace", "ArrowDown", "ArrowDown", "z")
    expect_rows(page, r"CAFE X\.\.\. \.Z\.\.")
    keys(page, "Control+z", "ArrowUp", ".")
    expect_rows(page, r"CAFE X##\. \.\.\.\.")
    expect(square(page, 3, 1)).to_have_accessible_name("Row 3, column 1, number 3, empty")
    press(page, "Blocks")
    square(page, 2, 1).click()
    expect(page.get_by_text("The grid is in 2 pieces")).to_be_visible()
    square(page, 1, 3).click()
    expect(page.get_by_text("2 slots of two letters")).to_be_visible()
    assert_accessible(page)
    press(page, "Undo")
    press(page, "Undo")
    page.reload()
    expect_rows(page, r"CAFE X##\. \.\.\.\.")


@pytest.mark.online
def test_options_fills_bans_and_a_stuck_grid(server, visit):
    page = visit(f"{server}#/fill", viewport=DESKTOP)
    page.get_by_role("button", name="Mini").press("Enter")
    mini = ["#....", ".....", ".....", ".....", "....#"]
    first = wordrack.fill(mini, slot="1A").options[0].word
    page.locator(".options .word").first.press("Enter")
    expect_rows(page, f"#{first.upper()} [.# ]+")
    press(page, "Undo")
    page.get_by_label("Theme entries").fill("party")
    press(page, "Fill")
    filled = expect_rows(page, "[a-z# ]+")
    wanted = wordrack.fill(mini, include=["party"])
    assert filled.split() == wanted.grid
    banned = wanted.entries[0].word
    press(page, "Ban and refill")
    refilled = expect_rows(page, f"(?!#{banned})[a-z# ]+").split()
    assert "party" in [each.word for each in wordrack.fill(refilled).entries]
    expect(button(page, f"Allow {banned} again")).to_be_visible()
    press(page, "Undo")
    expect_rows(page, filled)

    press(page, "Rub out")
    square(page, 1, 2).click()
    page.keyboard.type("qxz")
    held = []
    page.route(re.compile(r"/fill\?(?!.*slot=)"), lambda route: held.append(route))  # noqa: PLW0108
    press(page, "Fill")
    press(page, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()
    page.unroute_all()
    press(page, "Fill")
    expect(page.get_by_text("There is no fill.", exact=True)).to_be_visible()
    expect(square(page, 1, 2)).to_have_accessible_name(re.compile("Q, stuck$"))


@pytest.mark.online
def test_version_1_opens_whole_prints_and_is_shared_by_tabs(server, visit):
    page = visit(f"{server}#/fill?crossword=sample", WITH_SAMPLE + AXE.read_text())
    expect_rows(page, "CAT u#i ewe")
    expect(square(page, 1, 2)).to_have_accessible_name(re.compile("circled"))
    expect(page.get_by_label("Theme entries")).to_have_value("cat")
    expect(page.get_by_label("Lowest score")).to_have_value("30")
    expect(button(page, "Allow eye again")).to_be_visible()
    expect(page.locator(".options .word").first).to_be_visible()
    assert_accessible(page)
    press(page, "Clues")
    expect(page.get_by_text("For EYE you wrote: Organ of sight")).to_be_visible()
    page.get_by_label("3 across").fill("Ram's mate")
    expect(page.locator(".senses")).to_contain_text("female sheep")

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("1 down").fill("Signal")
    expect(page.get_by_label("1 down")).to_have_value("Signal")
    press(page, "Undo")  # It must not take back the other tab's work.
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator(".desk")).to_be_hidden()
    puzzle, solution = page.get_by_role("article").all()
    for text in ("Farmyard", "Anon", "Public domain", "One square is circled."):
        expect(puzzle).to_contain_text(text)
    clues = ["1<b>Feline</b> (3)", "3Ram's mate (3)", "1Signal (3)", "2Café neckwear (3)"]
    expect(puzzle.locator(".printed-clue")).to_have_text(clues)
    assert [each.locator("[data-letter]").count() for each in (puzzle, solution)] == [0, 8]

    other.get_by_role("link", name="New or open").press("Enter")
    press(other, "Delete Farmyard")
    press(other, "Undo")
    expect(page.locator(".grid-editor [role=cell]")).to_have_count(9)


def test_a_file_is_saved_and_opened_beside_the_work(site, revisit):
    page = revisit(f"{site}#/fill?crossword=sample&panel=publish", WITH_SAMPLE)
    with page.expect_download() as saving:
        press(page, "Save as .puz")
    saved = puz.read(saving.value.path())
    assert (saved.title, saved.solution) == ("Farmyard", "CATU.IEWE")
    assert saved.clues == ["<b>Feline</b>", "Billiards stick", "Café neckwear", ""]
    page.get_by_role("link", name="New or open").press("Enter")
    file = {"name": "farm.puz", "mimeType": "", "buffer": saved.tobytes()}
    page.get_by_label("A .puz or .ipuz file").set_input_files(file)
    expect_rows(page, "CAT U#I EWE")
    expect(square(page, 1, 2)).to_have_accessible_name(re.compile("circled"))
    press(page, "Clues")
    expect(page.get_by_label("2 down")).to_have_value("Café neckwear")
    page.goto(f"{site}#/fill?crossword=sample")
    expect_rows(page, "CAT u#i ewe")


def test_a_scored_list_goes_on_top_of_a_changed_language(site, revisit):
    page = revisit(f"{site}#/lists", WITH_SAMPLE)
    page.get_by_label("Words", exact=True).fill('cue;31 "zorb x"; 55')
    press(page, "Add")
    expect(page.get_by_text("You have added: cue;31, zorb x;55")).to_be_visible()
    file = {"name": "mine.txt", "mimeType": "", "buffer": b"EWE;35\nZORBY;90\nTIE;60\n"}
    page.get_by_label("File").set_input_files(file)
    press(page, "Import")
    expect(page.get_by_text("mine has 3 words")).to_be_visible()
    page.goto(f"{site}#/crossword?pattern=zorb?&shape=5&prefer=mine&min_score=55&lexicon=en")
    expect(page.locator(".answers .entry-score")).to_have_text(["score 90", "score 55"])
    page.goto(f"{site}#/fill?crossword=sample&lexicon=en")
    page.get_by_text("Entries to use").click()
    page.get_by_label("Your list on top").select_option("mine")
    expect(page.locator("h2:has-text('Weak') + ul li")).to_have_text(
        [re.compile(r"1D\s+cue\s+31"), re.compile(r"3A\s+ewe\s+35")]
    )
