import re

import pytest
from playwright.sync_api import expect

import wordrack

pytestmark = pytest.mark.slow


def test_a_game_from_first_guess_to_review(server, visit):
    page = visit(f"{server}#/wordle")
    guess = page.get_by_label("Your guess")
    guess.press_sequentially("crane")
    tiles = page.get_by_role("group", name="Row 1").get_by_role("button")
    for place in (1, 4, 4):
        tiles.nth(place).click()
    expect(guess).to_have_value("")
    first = wordrack.wordle(["crane:-Y--G"]).suggestions[0].word
    page.get_by_role("button", name=f"Strike out {first}").click()
    second = wordrack.wordle(["crane:-Y--G"], exclude=[first]).suggestions[0].word
    expect(page.locator(".suggestions .primary")).to_have_text(second)

    guess.fill("south")
    guess.fill("🟩🟩🟩🟩⬛")
    expect(page.get_by_role("alert")).to_contain_text("In row 2")
    guess.fill("⬛🟩⬛⬛⬛")
    page.get_by_role("button", name=re.compile("^forge")).click()
    guess.fill("🟧🟧🟧🟧🟧")
    left = [row.after for row in wordrack.wordle_review(["crane", "south", "forge"]).rows]
    chart = page.get_by_role("img", name="Answers left")
    expect(chart).to_have_accessible_name(re.compile(", ".join(map(str, left))))
