import pytest
from playwright.sync_api import expect

from tests.page.visiting import solved

pytestmark = pytest.mark.slow

CIRCLES = {"dmyud": [3, 4, 5], "ztyiz": [1, 2], "utlaca": [1, 4, 5], "ryeonr": [1, 3, 6]}


def final(page):
    return page.get_by_role("img", name="Final answer")


def test_a_whole_jumble_by_tapping(host, visit):
    page = visit(host.url, has_touch=True)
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
    page = visit(f"{server}#/jumble?hints=1&clues=purep&extra=meric+ace&shape=3+5")
    hints = page.get_by_role("group", name="Hints for the answer")
    expect(hints).to_be_visible()
    expect(page.get_by_role("group", name="Hints for clue 1")).to_be_visible()
    assert not any(word in page.locator("main").inner_html() for word in ("upper", "cream"))
    for button, shown in (("A letter", "i"), ("A word", "ice"), ("A letter", "ice c")):
        hints.get_by_role("button", name=button).click()
        expect(final(page)).to_have_accessible_name(f"Final answer: {shown}")


def test_pinning_and_banning(server, visit):
    page = visit(f"{server}#/phrases?text=dormitory")
    first = page.locator(".phrases li").first
    expect(first).to_have_text("dirty room")
    first.get_by_role("button", name="Pin dirty").click()
    expect(page.locator(".left")).to_have_text("Letters left: moor")
    page.get_by_role("button", name="Ban", exact=True).click()
    first.get_by_role("button", name="Ban room").click()
    expect(first).to_have_text("dirty moor")
    page.get_by_role("button", name="Allow room").click()
    expect(first).to_have_text("dirty room")
