import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wordrack
from tests.page.visiting import button, press

pytestmark = [pytest.mark.slow, pytest.mark.online]

WINDY = "#/scrabble?board=-------3WINDY&letters=adeegil"


def square(page, name):
    return page.locator(f'td[aria-label^="{name},"]')


def first_play(page):
    return page.locator(".plays .play").first


def expect_first(page, letters, **params):
    move = wordrack.moves(letters, **params).moves[0]
    expect(first_play(page)).to_contain_text(move.word)
    expect(first_play(page)).to_contain_text(move.at)
    expect(first_play(page).locator("b")).to_have_text(str(move.score))
    return move


def test_a_position_is_typed_across_and_down_with_a_blank(server, visit):
    page = visit(f"{server}#/scrabble")
    square(page, "8D").click()
    page.keyboard.type("wind?yx")
    page.keyboard.press("Backspace")
    square(page, "8H").click()
    page.keyboard.type(" yes")
    page.keyboard.press("Enter")
    page.keyboard.type("adeegil")
    expect(square(page, "8G")).to_have_attribute("aria-label", "8G, blank D")
    expect_first(page, "adeegil", played=["8D WINdY", "H8 YES"])
    expect_first(visit(page.url), "adeegil", played=["8D WINdY", "H8 YES"])


def test_a_play_is_shown_laid_and_undone(server, visit):
    page = visit(server + WINDY)
    move = expect_first(page, "adeegil", played=["8D WINDY"])
    first_play(page).press("Enter")
    expect(page.locator(".formed .quiet")).to_have_text(move.formed)
    first_play(page).press("Enter")
    expect(page.get_by_label("Your rack")).to_have_value(move.leave)
    expect(page.locator("td.laid:not(.new)")).to_have_count(5 + len(move.laid))
    press(page, "Undo")
    expect(page.get_by_label("Your rack")).to_have_value("adeegil")
    expect(page.locator("td.laid:not(.new)")).to_have_count(5)


def test_a_refused_word_is_struck_out(server, visit):
    page = visit(server + WINDY)
    move = expect_first(page, "adeegil", played=["8D WINDY"])
    first_play(page).press("Enter")
    press(page, f"The game refused {move.word}")
    expect_first(page, "adeegil", played=["8D WINDY"], exclude=[move.word])
    press(page, f"Allow {move.word} again")
    expect_first(page, "adeegil", played=["8D WINDY"])


def test_a_named_game_is_kept_with_each_change_and_its_deletion_can_be_undone(server, visit):
    page = visit(server + WINDY)
    page.get_by_label("Keep this game as").fill("Bo")
    press(page, "Keep")
    page.get_by_label("Your rack").fill("quiz")
    press(page, "New game")
    press(page, "Delete Bo")
    expect(page.get_by_role("button", name="Bo Scrabble")).to_have_count(0)
    press(page.get_by_text("Bo is deleted").locator(".."), "Undo")
    page.reload()
    page.get_by_role("button", name="Bo Scrabble").press("Enter")
    expect_first(page, "quiz", played=["8D WINDY"])


def test_games_of_version_1_open(server, visit):
    sample = Path(__file__).with_name("boards-1.json").read_text()
    script = f"localStorage.setItem('wordrack.boards', {json.dumps(sample)})"
    page = visit(f"{server}#/scrabble", script)
    page.get_by_role("button", name="Åse <b> Wordfeud").press("Enter")
    expect_first(page, "adeegi?", played=["8D WINdY"], tiles="wordfeud", exclude=["gale"])
    expect(button(page, "Allow gale again")).to_be_visible()


def test_a_rack_alone_gives_the_openings(server, visit):
    page = visit(f"{server}#/scrabble?letters=retains&tiles=wwf")
    expect_first(page, "retains", tiles="wwf")


def test_turning_keeps_the_first_letter_and_backspace_keeps_an_earlier_word(server, visit):
    page = visit(server + WINDY)
    square(page, "7E").click()
    page.keyboard.type("p ix")
    for _ in range(2):
        page.keyboard.press("Backspace")
    page.keyboard.type("it")
    expect(square(page, "8E")).to_have_attribute("aria-label", "8E, I")
    expect_first(page, "adeegil", played=["8D WINDY", "E7 PIT"])
    square(page, "14A").click()
    page.keyboard.type("cat")
    expect(page.get_by_role("alert")).to_contain_text("The board ends at 15A")


def test_a_named_game_is_still_kept_after_back(server, visit):
    page = visit(server + WINDY)
    page.get_by_label("Keep this game as").fill("Bo")
    press(page, "Keep")
    first_play(page).press("Enter")
    first_play(page).press("Enter")
    expect(page.get_by_label("Your rack")).not_to_have_value("adeegil")
    page.go_back()
    expect(page.get_by_label("Your rack")).to_have_value("adeegil")
    expect(page.get_by_text("This is an earlier position of Bo")).to_be_visible()
    page.get_by_label("Your rack").fill("quiz")
    expect(page.get_by_text("This game is kept as Bo")).to_be_visible()
    press(page, "New game")
    page.get_by_label("Keep this game as").fill("bo")
    expect(page.get_by_text("Another game has that name")).to_be_visible()
    page.get_by_role("button", name="Bo Scrabble").press("Enter")
    expect_first(page, "quiz", played=["8D WINDY"])


def test_a_replaced_tile_is_told_of_and_a_new_game_starts_across(server, visit):
    page = visit(server + WINDY)
    square(page, "7E").click()
    page.keyboard.type(" bnk")
    expect(page.get_by_role("alert")).to_have_text("N replaced the I at 8E.")
    press(page, "New game")
    expect(button(page, "→ Across")).to_be_visible()
