"""Solve a grid."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wordrack
from tests.page.accessibility import AXE, NARROW, assert_accessible
from tests.page.grids import expect_rows, keys, square
from tests.page.visiting import DESKTOP, press

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).with_name("solving-1.json").read_text(encoding="utf-8")
WITH_SAMPLE = f"localStorage['wordrack.solving'] ??= {json.dumps(SAMPLE)};"
ASKING = re.compile(r"/v1/grid\?")
PLAIN = ["1 Feline", "3 Female sheep", "1 Billiards stick", "2 Necktie"]
PASTED = {
    "2 May\nACROSS\n1\tFeline\n3\tFemale\nsheep\n\nDOWN\n1 Billiards stick\n2 Necktie": PLAIN,
    "1. Feline\n3. Female sheep\n1. Billiards stick\n2. Necktie": PLAIN,
    "Down:\n1\nBilliards stick\n2\nNecktie\nAcross:\n1\nFeline\n3\nFemale sheep": PLAIN,
    "1a Feline\n1D Billiards stick\n2 down: Necktie\n3ac. Female sheep": PLAIN,
    "ACROSS 1. Feline 3. Female sheep DOWN 1. Billiards stick 2. Necktie": PLAIN,
    "Across 1 Pet (3) 3 Dam (3) Down 1 Hint (3) 2 Draw (3)": [
        "1 Pet (3)",
        "3 Dam (3)",
        "1 Hint (3)",
        "2 Draw (3)",
    ],
    "Across\n1, 2 Kitten's bow (3,3)\n3 Dam\nDown\n1 Hint\n2 See 1": [
        "1 With 2-Down: Kitten's bow (3,3)",
        "3 Dam",
        "1 Hint",
        "2 See 1",
    ],
    "Across\n1 Pet\n3, 30 Dam's young (3,4)\nDown\n1 Hint\n2 Draw": [
        "1 Pet",
        "3 With 30-Across: Dam's young (3,4)",
        "1 Hint",
        "2 Draw",
    ],
    "Across\n1 It has\n9 lives\n3 A dam lying\ndown\nDown\n1 .mp3 sheet\n2 Draw (1962)": [
        "1 It has 9 lives",
        "3 A dam lying down",
        "1 .mp3 sheet",
        "2 Draw (1962)",
    ],
}


def clues(page):
    return page.locator(".clue-lists li > button")


def said(page):
    return page.locator(".help-given")


def expect_square(page, row, column, ending):
    expect(square(page, row, column)).to_have_accessible_name(re.compile(f"{ending}$"))


@pytest.mark.online
def test_a_corner_is_copied_and_helped_in_steps(server, visit):
    page = visit(f"{server}#/grid", AXE.read_text(), viewport=NARROW)
    press(page, "Just one corner")
    page.get_by_label("Rows").select_option("3")
    page.get_by_label("Columns").select_option("3")
    square(page, 2, 2).click()
    box = page.get_by_label("Clues", exact=True)
    for pasted, wanted in PASTED.items():
        box.fill(pasted)
        expect(page.locator("main .error")).to_have_count(0)
        press(page, "Solve")
        expect(clues(page)).to_have_text(wanted)
        press(page, "Set up")
    box.fill("1 Feline (4)")
    expect(page.get_by_text("1 across has 3 squares, but its clue says 4.")).to_be_visible()
    box.fill("14 Feline\n20 Female sheep")
    expect(page.get_by_text("no slot for 14 across, 20 across")).to_be_visible()
    assert_accessible(page)
    box.fill("14 Feline\n20 Female sheep\n14 Billiards stick\n15 Necktie")
    press(page, "Start solving")
    expect_square(page, 3, 1, "number 20, empty")

    square(page, 1, 1).click()
    page.keyboard.type("cot")
    expect(page.locator(".grid-bar")).to_contain_text("14AFeline")
    assert not any(map(ASKING.search, page.requested))
    held = []
    page.route(ASKING, lambda route: held.append(route))  # noqa: PLW0108
    press(page, "Check letters")
    press(page, "Stop")
    expect(said(page)).to_contain_text("Stopped")
    page.unroute_all()
    press(page, "Check letters")
    expect(said(page)).to_contain_text("The solver doubts 1 of 3 letters")
    expect_square(page, 1, 2, "O, doubted")
    expect_rows(page, r"COT \.#\. \.\.\.")

    page.requested.clear()
    press(page, "One letter")
    expect_rows(page, r"CaT \.#\. \.\.\.")
    press(page, "Which clue?")
    expect(said(page)).to_contain_text(re.compile("Try 1[45] down. You have 1 of its 3"))
    expect(page.locator(".explained")).to_have_count(0)
    clues(page).nth(1).press("Enter")
    press(page, "This answer")
    expect_rows(page, r"CaT \.#\. ewe")
    expect(page.locator(".clue-lists .explained")).to_have_text([re.compile("^ewe.*sheep")])
    press(page, "Everything")
    press(page, "Show it all")
    expect_rows(page, "CaT u#i ewe")
    assert not any(map(ASKING.search, page.requested)), "one solve serves every later hint"
    assert_accessible(page)
    press(page, "Undo")
    page.reload()
    expect_rows(page, r"CaT \.#\. ewe")

    press(page, "Set up")
    press(page, "Clear all letters")
    box.fill("3. Female sheep")
    press(page, "Start solving")
    press(page, "This answer")
    expect(said(page)).to_contain_text("can't tell yet")
    expect_rows(page, r"[.# ]+")


@pytest.mark.online
def test_version_1_opens_whole_and_says_where_help_came_from(server, visit):
    page = visit(f"{server}#/grid?crossword=sample", WITH_SAMPLE, viewport=DESKTOP)
    expect_rows(page, r"COT \.#\. ewe")
    expect_square(page, 1, 2, "O, wrong")
    expect_square(page, 2, 1, "circled")
    expect_square(page, 3, 2, "W, doubtful, 61% sure")
    for text in ("Farmyard", "Anon", "Public domain", "One square is", "61% sure; or eye"):
        expect(page.locator(".desk-panels")).to_contain_text(text)
    expect(clues(page).last).to_have_text("2 <b>Necktie</b>")
    clues(page).nth(2).click()
    keys(page, "c", "x")
    press(page, "Check letters")
    expect(said(page)).to_have_text("By the file's solution, 2 of 7 letters are wrong.")
    press(page, "This answer")
    expect_rows(page, r"COT u#\. ewe")
    expect(page.locator(".current .explained")).to_contain_text("billiard")
    assert not any(map(ASKING.search, page.requested))

    # The solver is given what was typed or shown from the file, and none of its own guesses.
    page.get_by_label("Help from").select_option("solver")
    with page.expect_request(ASKING) as asking:
        press(page, "Check letters")
    assert re.findall("grid=([^&]*)", asking.value.url) == ["cot", "u%23.", "e.."]
    expect_square(page, 1, 2, "O, doubted")
    clues(page).first.click()
    keys(page, "c", "a", "t", "ArrowDown", "ArrowDown", "i")
    expect(said(page)).to_contain_text("Solved!")


def test_a_file_is_opened_unspoilt_and_solved_on_the_device(site, revisit, tmp_path):
    path = tmp_path / "farm.ipuz"
    across, down = {1: "Feline", 3: "Female sheep"}, {1: "Billiards stick", 2: "Necktie"}
    puzzle = wordrack.Puzzle(
        solution=["cat", "u#i", "ewe"], entered=["c..", ".#.", "..."], across=across, down=down
    )
    wordrack.write_puzzle(puzzle, path)
    page = revisit(f"{site}#/grid")
    page.get_by_label("A .puz or .ipuz file").set_input_files(path)
    expect_rows(page, r"C\.\. \.#\. \.\.\.")
    expect(clues(page)).to_have_text(PLAIN)
    page.get_by_label("Help from").select_option("solver")
    press(page, "This answer")
    expect_rows(page, r"Cat \.#\. \.\.\.")

    page.get_by_role("link", name="New or open").press("Enter")
    page.get_by_label("A .puz or .ipuz file").set_input_files(path)
    expect_rows(page, r"Cat \.#\. \.\.\.")

    press(page, "Set up")
    for side in ("Rows", "Columns"):
        page.get_by_label(side).select_option("15")
    page.get_by_label("Clues", exact=True).fill("1. Feline")
    press(page, "Start solving")
    press(page, "Which clue?")
    expect(said(page).get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.\d"))
    press(page, "Stop")
    expect(said(page)).to_contain_text("Stopped")
