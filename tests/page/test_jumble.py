import re

import pytest
from playwright.sync_api import expect

from tests.page.visiting import button, go, press, solved

pytestmark = [pytest.mark.slow, pytest.mark.online]

CIRCLES = {"dmyud": [3, 4, 5], "ztyiz": [1, 2], "utlaca": [1, 4, 5], "ryeonr": [1, 3, 6]}


def final(page):
    return page.get_by_role("img", name="Final answer")


def test_a_whole_jumble_by_tapping(server, visit):
    page = visit(f"{server}#/jumble", has_touch=True)
    for number, (clue, circles) in enumerate(CIRCLES.items(), 1):
        page.get_by_label(f"Clue {number}", exact=True).fill(clue)
        expect(page.get_by_text("squares that the paper circles")).to_have_count(int(number == 1))
        for place in circles:
            solved(page, number).get_by_role("button").nth(place - 1).tap()
    page.get_by_label("Answer's shape").fill("3 2 (and) 3")
    expect(page.get_by_role("alert")).to_contain_text("8 squares, but there are 11")
    page.get_by_label("Answer's shape").fill("3 2 (and) 3 3")
    expect(final(page)).to_have_accessible_name("Final answer: day in day out")


def test_hints_give_nothing_away_until_asked(server, visit):
    link = f"{server}#/jumble?hints=1&clues=purep&extra=meric+ace&shape=3+5"
    page = visit(link, viewport={"width": 375, "height": 400})  # The answer is below the screen.
    hints = page.get_by_role("group", name="Hints for the answer")
    expect(hints).to_be_visible()
    expect(page.get_by_role("group", name="Hints for clue 1")).to_be_visible()
    assert not any(word in page.locator("main").inner_html() for word in ("upper", "cream"))
    for step, shown in (("A letter", "i"), ("A word", "ice"), ("A letter", "ice c")):
        press(hints, step)
        expect(final(page)).to_have_accessible_name(f"Final answer: {shown}")


def test_circles_stay_out_of_the_text_and_outlast_any_retyping(server, visit):
    page = visit(f"{server}#/jumble?clues=utlac:1,4,5")
    field = page.get_by_label("Clue 1", exact=True)
    expect(field).to_have_value("utlac")
    field.press("End")
    field.press("a")
    expect(field).to_have_value("utlaca")
    expect(solved(page).get_by_role("button", pressed=True)).to_have_text(["a", "u", "a"])
    expect(page.get_by_text("give its shape")).to_be_visible()
    field.fill("")
    field.press_sequentially("hatter=threat")
    expect(field).to_have_value("hatter=threat")
    expect(solved(page).get_by_role("button", pressed=True)).to_have_text(["t", "e", "a"])
    extra = page.get_by_label("Circled letters")
    extra.fill("m")
    expect(extra).to_have_accessible_description("These are added to the 3 circles above.")


def test_an_answer_below_the_screen_shows_at_its_foot(server, visit):
    clues = "dmyud:3,4,5 ztyiz:1,2 utlaca:1,4,5 ryeonr:1,3,6 purep aerst".replace(" ", "&clues=")
    page = visit(f"{server}#/jumble?clues={clues}&shape=3+2+(and)+3+3")
    glimpse = page.get_by_role("button", name="Go to the answer")
    expect(glimpse).to_have_text("day in and day out")
    expect(glimpse).to_be_in_viewport(ratio=1)
    shape = page.get_by_label("Answer's shape").bounding_box()
    assert shape["y"] + shape["height"] <= glimpse.bounding_box()["y"]
    expect(page.locator(".caption.has-more")).to_contain_text("stare")
    glimpse.click()
    expect(final(page)).to_be_in_viewport(ratio=1)
    expect(glimpse).to_have_count(0)


def test_hint_mode_and_what_it_uncovered_are_remembered_for_that_clue_alone(server, visit):
    page = visit(f"{server}#/jumble")
    switch = page.get_by_role("switch", name="Hints only")
    switch.click()
    field = page.get_by_label("Clue 1", exact=True)
    field.fill("purep")
    press(page, "A letter")
    expect(page).to_have_url(re.compile("purep"))
    page.reload()
    expect(solved(page)).to_have_text("u")
    field.fill("dizcoa")
    expect(solved(page).get_by_role("button")).to_have_text([""] * 6)
    go(page, "Wordle")
    page.goto(f"{server}#/jumble")
    expect(switch).to_be_checked()


def test_clearing_can_be_undone(server, visit):
    page = visit(f"{server}#/jumble?clues=purep:1,2&shape=2")
    press(page, "Clear")
    expect(page.get_by_label("Clue 1", exact=True)).to_have_value("")
    press(page, "Undo")
    expect(final(page)).to_have_accessible_name("Final answer: up")


def test_more_answers_leave_the_clues_and_the_squares_alone(server, visit):
    page = visit(f"{server}#/jumble?clues=lsopi:1,2,3&clues=hatter:1,3,4,5&shape=3+4")
    expect(button(page, "More answers")).to_be_visible()
    expect(page.locator(".waiting")).to_have_count(0)
    before = final(page).get_attribute("aria-label"), solved(page).text_content()
    press(page, "More answers")
    expect(page.locator(".phrases li")).to_have_count(23)
    assert (final(page).get_attribute("aria-label"), solved(page).text_content()) == before
