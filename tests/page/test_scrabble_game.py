"""The Scrabble view from a custom board to the review."""

import re

import pytest
from playwright.sync_api import expect

import wordrack
from tests.page.accessibility import AXE, assert_accessible
from tests.page.test_scrabble import WINDY, expect_first, first_play, keep_as, square
from tests.page.visiting import button, press

pytestmark = [pytest.mark.slow, pytest.mark.online]


# With CANERE on the rack, the only unseen tile is an I.
LAST_BOARD = "JEW5t-OX6A-L7L-E4D2I-SEZ2I2OK-1FAVAS2NY-5Q3B-5U3O-4DISMAST-5e3H-2PROTEGE"
# After CRANE, which keeps the E.
GOING_OUT = LAST_BOARD.replace("t-OX6A-L7L-E4D2I-SEZ2I2OK", "t1C-OX6A1R-L7L1A-E4D2I1N-SEZ2I2OKE")


def test_an_endgame_is_offered_stepped_through_and_laid(server, visit):
    page = visit(f"{server}#/scrabble?letters=canere&tiles=wwf-small&board={LAST_BOARD}")
    press(page, "Solve the endgame")
    expect(page.locator(".summary")).to_contain_text("You gain 45 points, proved")
    press(page, "Next")
    expect(page.locator("td.ahead")).to_have_count(len("crane"))
    expect(page.locator("td.new")).to_have_count(1)
    press(page, "Lay up to here")
    expect(page.get_by_label("Your rack")).to_have_value("e")
    expect(page.get_by_text("the game is over")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".summary")).to_contain_text("You gain 45 points, proved")
    press(page, "Lay it")
    expect(page.get_by_text("You played last")).to_be_visible()
    with page.expect_request(re.compile("/endgame.*passed=true")):
        page.get_by_label("They have just passed").press("Space")


def test_the_game_is_over_when_you_go_out_but_not_while_the_bag_has_tiles(server, visit):
    page = visit(f"{server}#/scrabble?letters=e&tiles=wwf-small&board={GOING_OUT}")
    for _ in range(2):
        first_play(page).press("Enter")
    expect(page.get_by_text("You have no tiles left, so the game is over.")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 568})
    assert button(page, "New game").evaluate("each => each.scrollWidth <= each.clientWidth")
    page.goto(f"{server}#/scrabble?letters=qi")
    with page.expect_response(re.compile("/tiles")):
        for _ in range(2):
            first_play(page).press("Enter")
    expect(page.get_by_text("Type your rack to see the plays.")).to_be_visible()


def test_premiums_are_tapped_in_and_the_unseen_tiles_and_a_challenge_are_looked_up(server, visit):
    page = visit(f"{server}#/scrabble?letters=zoo&tiles=wordfeud")
    press(page, "Set the premium squares")
    page.get_by_label("Start an empty board of").select_option("7")
    press(page, "3W, triple word")
    square(page, "7A").click()
    press(page, "★, start")
    square(page, "7B").click()
    press(page, "Done")
    move = expect_first(page, "zoo", tiles="wordfeud", premiums="7/7/7/7/7/7/T*5")
    assert move.score == 36
    page.get_by_text("Unseen tiles").press("Enter")
    expect(page.get_by_text("101 tiles in the bag")).to_be_visible()
    expect(page.locator(".unseen-tiles .gone")).to_have_text(["Z 0"])
    page.get_by_text("Judge a challenge").press("Enter")
    page.get_by_label("Every word that is challenged").fill("gale, lq")
    expect(page.locator(".ruling")).to_have_text("The play is not valid. The word list lacks LQ.")


def test_the_game_on_the_board_is_reviewed_and_saved(server, visit):
    page = visit(f"{server}#/scrabble")
    square(page, "8D").click()
    page.keyboard.type("windy")
    page.get_by_label("Your rack").fill("adeegil")
    keep_as(page, "Bo Lind")
    move = expect_first(page, "adeegil", played=["8D WINDY"])
    first_play(page).press("Enter")
    first_play(page).press("Enter")
    square(page, "8I").click()
    page.keyboard.type("s")
    page.get_by_text("Turns, passes and swaps").press("Enter")
    press(page, "They 8I S")
    expect(button(page, "You 8I S")).to_be_visible()
    press(page, "They passed")
    page.get_by_label("Your rack").fill("aeiquvv")
    page.get_by_label("Tiles that you swapped").fill("qvv")
    press(page, "Swap")
    expect(page.get_by_label("Your rack")).to_have_value("aeiu")
    page.get_by_role("link", name="Review or save this game").press("Enter")
    with page.expect_download() as saving:
        press(page, "Save as .gcg")
    typed = f">Bo_Lind: 8D WINDY\n>You: ADEEGIL {move.at} {move.word.upper()}\n"
    typed += ">Bo_Lind: -\n>You: 8I S\n>Bo_Lind: -\n>You: AEIQUVV -QVV"
    assert saving.value.suggested_filename == "Bo Lind.gcg"
    assert saving.value.path().read_text() == wordrack.game_review(typed).record


def test_a_file_is_reviewed_and_each_turn_shows_its_board(server, visit):
    record = ">Å<b>: DINNVWY 8D WINDY +23 23\r\n#note Hm\r\n>Bo: ADEEGIL 7C GALE +16 16\r\n"
    page = visit(server + WINDY, AXE.read_text())
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": record.encode("latin-1")}
    page.get_by_label("Review a .gcg file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("recorded as 23, but scores 32")
    press(page, "Review it anyway")
    expect(page.locator(".lead")).to_contain_text("Å<b> led by up to 23")
    page.locator(".turn").last.press("Enter")
    expect(square(page, "7C")).to_have_attribute("aria-label", "7C, G, to play")
    press(page, "Best")
    best = wordrack.moves("adeegil", played=["8D WINDY"]).moves[0]
    expect(page.locator("td.new")).to_have_count(len(best.laid))
    expect(button(page, "Best")).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(re.compile("turn=2"))
    assert_accessible(page)
