import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wordrack
from tests.asking import plain
from tests.page.visiting import button, double_tap, go, press, ready

pytestmark = [pytest.mark.slow, pytest.mark.online]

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


def play_to_the_end(page, play):
    for count, word in enumerate(WORDS):
        if count == 2:
            page.reload()
        expect(page.locator(".slots .found")).to_have_count(count)
        expect(tile(page, "t")).to_be_visible()
        expect(page.get_by_role("button", name="in place")).to_have_count(0)
        play(page, word)
    expect(page.get_by_text(f"{len(WORDS)} of {len(WORDS)} found")).to_be_visible()


def test_a_game_to_its_end_by_finger_offline(offline_site, revisit):
    page = ready(revisit(offline_site + LINK))
    page.emulate_media(reduced_motion="reduce")
    play_to_the_end(page, by_finger)


@pytest.mark.parametrize("play", [by_mouse, by_keys])
def test_a_game_to_its_end_is_shared_without_its_words(server, visit, play):
    page = visit(server + LINK, reduced_motion="reduce")
    play_to_the_end(page, play)
    page.evaluate("navigator.share = undefined")
    page.get_by_role("button", name="Share result").click()
    expect(page.locator(".shared")).to_contain_text(LINK)
    assert not any(word in page.locator(".shared").inner_text() for word in WORDS)


def test_the_daily_puzzle_hints_bonus_words_and_giving_up(server, visit):
    page = visit(server)
    page.clock.set_fixed_time("2026-03-04T12:00:00")
    go(page, "Play")
    (rack,) = wordrack.rack(seed=20260304, everyday=True).racks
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
    expect(page.get_by_role("heading", name="Daily, Mar 3, 2026: 1 of 3")).to_be_visible()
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


def daily_on(page, day):
    """Opens Play on a day, and gives the words that its puzzle requires."""
    page.clock.set_fixed_time(f"{day}T12:00:00")
    go(page, "Play")
    press(page, "Daily")
    expect(page.get_by_role("heading", name=f"Daily, Mar {int(day[-2:])},")).to_be_visible()
    return plain(wordrack.rack(seed=int(day.replace("-", "")), everyday=True).racks[0])


def find(page, words):
    for word in words:
        expect(page.get_by_role("button", name="in place")).to_have_count(0)
        page.keyboard.type(word)
        expect(page.locator(".slots .found", has_text=word)).to_be_visible()


def test_a_streak_is_told_once_and_a_new_day_offers_its_puzzle(server, visit):
    page = visit(server)
    for day in ("2026-03-04", "2026-03-05"):
        find(page, daily_on(page, day))
    expect(page.get_by_text("streak")).to_have_text("A streak of 2 days.")
    page.clock.set_fixed_time("2026-03-06T08:00:00")
    page.reload()
    press(page, "Play it")
    expect(page.get_by_role("heading", name="Daily, Mar 6, 2026")).to_be_visible()


def test_the_daily_counts_from_a_friends_link(server, visit):
    friend = visit(server)
    words = daily_on(friend, "2026-03-04")
    expect(friend).to_have_url(re.compile("letters="))
    page = visit(server)
    page.clock.set_fixed_time("2026-03-04T20:00:00")
    page.goto(friend.url)
    expect(page.get_by_role("heading", name="Daily, Mar 4, 2026")).to_be_visible()
    find(page, words)
    expect(page.get_by_text("A streak of 1 day")).to_be_visible()


def test_a_second_tab_keeps_hints_and_a_give_up_and_sees_it_undone(server, visit):
    page = visit(server + LINK)
    other = page.context.new_page()
    other.goto(server + LINK)
    expect(tile(other, "t")).to_be_visible()
    press(page, "Hint")
    find(other, WORDS[:1])
    double_tap(button(page, "Give up"))
    expect(tile(page, "t")).to_be_visible()
    press(page, "Really give up?")
    expect(other.get_by_role("region", name="The result")).to_contain_text("1 hint")
    press(page, "Undo")
    expect(tile(other, "t")).to_be_visible()


def test_a_refused_share_sheet_falls_back_to_copying(server, visit):
    refusing = "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
    page = visit(server + LINK, refusing, has_touch=True, is_mobile=True)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Share puzzle")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"{LINK}&lexicon=en")


def test_a_custom_games_error_is_in_sight(server, visit):
    page = visit(f"{server}#/play")
    expect(page.locator(".table")).to_be_visible()
    page.get_by_text("Custom game").click()
    page.get_by_label("Word length").fill("long")
    press(page, "Deal")
    expect(page.get_by_role("alert")).to_contain_text("Word length")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_phone_on_its_side_shows_the_tiles_beside_the_words(server, visit):
    link = f"{server}#/play?letters=orshsgtlu&length=6"
    page = visit(link, viewport={"width": 667, "height": 331})
    for part in (page.locator(".table"), button(page, "Hint"), page.locator(".slots li").first):
        expect(part).to_be_in_viewport(ratio=1)
