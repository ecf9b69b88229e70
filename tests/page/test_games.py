import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wordrack
from tests.asking import plain
from tests.page.visiting import go, ready

pytestmark = pytest.mark.slow

LINK = "#/play?letters=tpos&length=4"
WORDS = plain(wordrack.anagram("tpos", level="familiar"))
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})"


def storing(text):
    return f"localStorage['wordrack.games'] ??= {json.dumps(text)}"


def tile(page, letter):
    return page.get_by_role("group", name="Tiles").get_by_role("button", name=letter, exact=True)


def centre(locator):
    locator.hover()  # Waits for it to come to rest.
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def by_mouse(page, word):
    for place in reversed(range(len(word))):  # From the right, which taps could not do.
        tile(page, word[place]).drag_to(page.locator(".slot").nth(place), force=True, steps=3)


def by_finger(page, word):
    touch = page.context.new_cdp_session(page)
    (x, y), box = centre(tile(page, word[-1])), page.locator(".slot").last.bounding_box()
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": box["x"] + 20, "y": box["y"] + 20}]),
        ("touchEnd", []),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    for letter in word[:-1]:
        tile(page, letter).tap()


def by_keys(page, word):
    page.keyboard.type(word[1])
    page.keyboard.press("Backspace")
    page.keyboard.type(word)


@pytest.mark.parametrize("play", [by_mouse, by_finger, by_keys])
def test_a_game_to_its_end_offline(host, visit, play):
    page = ready(visit(host.url + LINK, has_touch=play is by_finger, reduced_motion="reduce"))
    host.stop()
    for count, word in enumerate(WORDS):
        if count == 2:
            page.reload()
        expect(page.locator(".slots .found")).to_have_count(count)
        expect(tile(page, "t")).to_be_visible()
        expect(page.get_by_role("button", name="in place")).to_have_count(0)
        play(page, word)
    expect(page.get_by_text(f"{len(WORDS)} of {len(WORDS)} found")).to_be_visible()
    page.evaluate("navigator.share = undefined")
    page.get_by_role("button", name="Share result").click()
    expect(page.locator(".shared")).to_contain_text(LINK)
    assert not any(word in page.locator(".shared").inner_text() for word in WORDS)


def test_the_daily_puzzle_hints_bonus_words_and_giving_up(server, visit):
    page = visit(server)
    page.clock.set_fixed_time("2026-03-04T12:00:00")
    go(page, "Play")
    (rack,) = wordrack.rack(seed=20260304).racks
    expect(page.locator(".table button")).to_have_text(list(rack.letters))
    page.keyboard.type(rack.bonus[0].word)
    expect(page.get_by_text("is a bonus word")).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text(f"One starts with {min(plain(rack))[0].upper()}")).to_be_visible()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("button", name="Really give up").click()
    expect(page.locator(".slots li")).to_contain_text(sorted(plain(rack)))
    page.get_by_role("button", name="easy").click()
    expect(page.locator(".slot")).to_have_count(4)


def test_version_1_of_saved_games_opens_even_with_a_word_that_the_list_has_lost(server, visit):
    page = visit(server, storing(Path(__file__).with_name("saved-games-1.json").read_text()))
    page.clock.set_fixed_time("2026-03-03T12:00:00")
    go(page, "Play")
    expect(page.get_by_role("heading", name="Daily, 2026-03-03: 1 of 3")).to_be_visible()
    expect(page.get_by_text("streak is 2 days")).to_be_visible()
    page.keyboard.type("acttca")
    expect(page.get_by_text("A streak of 3 days")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        (BLOCKED, None),
        (storing("{broken"), ("wordrack.games.damaged", "{broken")),
        (storing('{"version": 1, "games": {"x": {"words": 3}}, "days": {"a": null}}'), None),
        (storing('{"version": 99}'), ("wordrack.games", '{"version": 99}')),
    ],
)
def test_bad_storage_does_not_stop_play(server, visit, script, kept):
    page = visit(server + LINK, script)
    expect(tile(page, "t")).to_be_visible()
    page.keyboard.type("".join(WORDS))
    expect(page.get_by_role("region", name="The result")).to_be_visible()
    assert not kept or page.evaluate("key => localStorage[key]", kept[0]) == kept[1]


def test_a_countdown_round(server, visit):
    page = visit(f"{server}#/countdown?mode=round")
    for pile in ["Consonant"] * 7 + ["Vowel"] * 3:
        page.get_by_role("button", name=pile).click(force=True)
    expect(page.get_by_role("timer")).to_be_visible()
    letters = page.locator(".round .tiles .unseen").text_content()
    assert [letter in "aeiou" for letter in letters] == [False] * 6 + [True] * 3
    best = wordrack.countdown(letters).words[0]
    page.get_by_label("Your longest word").fill(best.word)
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{best.word.upper()} scores {best.points} points")).to_be_visible()
    expect(page.locator(".best .unseen")).to_have_text(best.word)


def test_a_conundrum_solved_and_one_that_runs_out_of_time(server, visit):
    page = visit(f"{server}#/countdown?mode=conundrum")
    page.get_by_role("button", name="Start the clock").click()
    letters = page.locator(".round .tiles .unseen").text_content()
    page.get_by_label("The word").fill(wordrack.conundrum(letters).words[0].word)
    page.keyboard.press("Enter")
    expect(page.get_by_text("10 points")).to_be_visible()
    page.get_by_role("button", name="Another conundrum").click()
    page.get_by_role("button", name="Start the clock").click()
    expect(page.get_by_role("timer")).not_to_have_text("30")  # It has started.
    page.clock.set_fixed_time("2100-01-01")
    expect(page.get_by_text(re.compile("^It was "))).to_be_visible()
