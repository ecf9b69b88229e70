import re

import pytest
from playwright.sync_api import expect

import wordrack
from tests.asking import fetch, plain
from tests.page.accessibility import AXE, NARROW, assert_accessible
from tests.page.visiting import DESKTOP, best, button, go, press, ready, solved

pytestmark = [pytest.mark.slow, pytest.mark.online]

SIGN_OF_AN_EXAMPLE = ".tile, .square, .first, .hint-grid, .cipher-box, .clue-lists"


def puzzles_on(start_screen):
    titles = start_screen.locator(".start-screen b")
    expect(titles).to_have_count(14)
    return titles.all_text_contents()


def test_every_view_is_accessible_at_320_pixels_and_quiet(server, visit):
    page = visit(server, AXE.read_text(), viewport=NARROW)
    views = puzzles_on(page)
    assert_accessible(page)
    for view in [*views, "Word lists", "About"]:
        if view == "Word lists":  # It is the first that needs the solver on the device.
            ready(page)
        go(page, view)
        assert_accessible(page)
        for example in page.locator(".example button").all()[:1]:
            example.click()
            expect(page.locator(SIGN_OF_AN_EXAMPLE).first).to_be_visible()
        # The filters come last, since their sheet covers the rest.
        for kind in (":not(.filters) > summary", ".filters > summary"):
            for summary in page.locator(kind).all():
                summary.click()
        assert_accessible(page)
        for field in page.locator("input[type=text], textarea").all():
            assert [field.get_attribute(name) for name in ("autocorrect", "spellcheck")] == [
                "off",
                "false",
            ]
    assert page.console == []
    assert all(url.startswith((server, "blob:")) for url in page.requested)


def test_the_local_server_sends_security_headers(server):
    headers = fetch(server, "/").headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe-inline" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-cache")
    assert fetch(server, "/../pyproject.toml").status == 404


def test_a_jumble_by_keyboard_alone(server, visit):
    page = visit(server)
    card = page.get_by_role("link", name="Jumble")
    while not card.evaluate("link => link === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    first = page.locator("main input").first
    while not first.evaluate("field => field === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.type("hatter:2")
    expect(solved(page)).to_have_text("threat")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(first).to_have_value("hatter")
    expect(solved(page).get_by_role("button", pressed=True)).to_have_text(["t", "h"])

    page.goto(server)  # A later visit, which loads the page afresh.
    page.get_by_role("link", name="Continue Jumble").press("Enter")
    expect(solved(page).get_by_role("button", pressed=True)).to_have_text(["t", "h"])
    page.goto(f"{server}#/?clues=purep")  # An old link, which names no view.
    expect(solved(page)).to_have_text("upper")


def test_filters_paging_links_and_back(server, visit):
    page = visit(f"{server}#/unscramble")
    page.get_by_label("Letters", exact=True).fill("retain?")
    expect(best(page)).to_have_text("certain")
    expect(page.get_by_text("6 +50 points · bingo · blank for C")).to_be_visible()
    painter = page.get_by_role("button", name="painter, 6 +50 points, bingo, blank for P")
    expect(painter).to_be_visible()
    expect(painter).to_have_text("painter 6 +50")
    expect(painter.locator("u")).to_have_text(["p"])
    page.get_by_label("Order").select_option("Likeliest")
    page.locator("summary").click()
    page.get_by_label("Shortest").fill("4")
    expected = plain(wordrack.words("retain?", sort="likely", min_length=4, limit=200))
    expect(best(page)).to_have_text(expected[0])
    press(page, "Done")
    press(page, "Next")
    expect(page.locator(".word .letters")).to_have_text(expected[100:])
    page.reload()
    expect(page.locator(".word .letters")).to_have_text(expected[100:])
    page.go_back()
    expect(best(page)).to_have_text(expected[0])
    go(page, "Crossword")
    go(page, "Unscramble")
    expect(page.get_by_label("Letters", exact=True)).to_have_value("retain?")


def test_errors_stand_by_their_field_as_text_and_half_typed_input_has_none(server, visit):
    page = visit(f"{server}#/pattern")
    field = page.get_by_role("textbox", name="Pattern")
    field.fill("banan[ae")
    expect(best(page)).to_have_text("banana")
    field.fill("<img src=x>")
    expect(field).to_have_accessible_description(re.compile('^Pattern holds "<"'))
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(page.locator(".best")).to_have_count(0)
    page.goto(f"{server}#/unscramble?letters=abc&min_length=<img src=x>")
    expect(page.get_by_role("alert")).to_contain_text('"<img src=x>"')
    expect(page.locator("img")).to_have_count(0)
    go(page, "Jumble")
    page.get_by_label("Clue 1", exact=True).fill("purep=up")
    expect(solved(page)).to_have_text("upper")


def test_a_late_answer_to_an_older_request_is_dropped(server, visit):
    # `handled` is set a frame after the page has read the late reply, so it has been acted on.
    script = """
        window.Worker = class { postMessage() {} };
        const json = Response.prototype.json;
        Response.prototype.json = async function () {
            const body = await json.call(this);
            const done = () => { window.handled = true; };
            if (this.url.includes("zodia")) setTimeout(() => requestAnimationFrame(done));
            return body;
        }"""
    page = visit(f"{server}#/pattern", script, service_workers="block")
    held = []
    page.route(re.compile("pattern=zodia"), lambda route: held.append(route))  # noqa: PLW0108
    with page.expect_request("**/v1/match*"):
        page.get_by_role("textbox").fill("zodia.")
    page.get_by_role("textbox").fill("banan.")
    expect(best(page)).to_have_text("banana")
    held[0].continue_()
    page.wait_for_function("() => window.handled")
    assert best(page).text_content() == "banana"


def test_back_closes_a_meaning_and_then_returns_to_the_place_in_a_list(server, visit):
    page = visit(f"{server}#/unscramble")
    page.get_by_label("Letters", exact=True).fill("retains")
    page.locator(".word").nth(80).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_label("Letters", exact=True)).to_have_value("retains")
    place = page.evaluate("scrollY")
    assert place > 300
    page.evaluate("location.hash = '#/spell'")
    expect(button(page, "Try Sikology")).to_be_in_viewport()
    page.go_back()
    page.wait_for_function("place => scrollY === place", arg=place)


def test_headings_of_lengths_are_in_order(server, visit):
    page = visit(f"{server}#/pattern?pattern=*TION")
    expect(best(page)).to_be_attached()
    lengths = [int(text.split()[0]) for text in page.locator(".results h2").all_text_contents()]
    assert len(lengths) > 3
    assert lengths == sorted(set(lengths))


def test_no_results_blame_the_filter_that_hides_them(server, visit):
    page = visit(f"{server}#/pattern?pattern=zyzzyv?&level=common")
    expect(page.get_by_text("Your settings hide 1 word")).to_be_visible()
    press(page, "Turn them off")
    expect(best(page)).to_have_text("zyzzyva")


def test_a_language_is_scored_by_tiles_that_it_has(server, visit):
    page = visit(f"{server}#/unscramble?letters=hasu&tiles=wwf&lexicon=de")
    expect(best(page)).to_have_text("haus", timeout=60_000)


ANSWER = ".results :is(.tile, .dropped, .first, .best-guess, .plays .play, .hint-grid tbody tr)"


@pytest.mark.parametrize("options", [{}, {"viewport": DESKTOP}], ids=["phone", "desktop"])
def test_the_input_and_the_best_answer_share_the_first_screen(server, visit, options):
    page = visit(server, reduced_motion="reduce", **options)
    for view in puzzles_on(page):
        if view in ("Play", "Solve a grid", "Make a crossword", "Codeword", "Cryptogram"):
            continue  # None shows an answer.
        go(page, view)
        example, answer = page.locator(".example button"), page.locator(ANSWER).first
        field = page.locator("main :is(input, textarea)").first
        expect(example).to_be_in_viewport(ratio=1)
        example.press("Enter")
        for each in (field, answer):
            expect(each).to_be_in_viewport(ratio=1)
        if options:
            left = (page.get_by_role("table") if view == "Scrabble" else field).bounding_box()
            assert answer.bounding_box()["x"] > left["x"] + left["width"]
        else:
            page.locator(".filters summary").press("Enter")
            expect(page.locator("body")).to_have_class("with-sheet")
            assert answer.bounding_box()["y"] < page.locator(".sheet").bounding_box()["y"] - 20


def test_the_filters_on_a_phone_say_that_they_scroll_and_back_closes_them(server, visit):
    page = visit(f"{server}#/unscramble?letters=retains")
    page.locator("summary").click()
    expect(page.locator("body")).to_have_class("with-sheet")
    sign = "getComputedStyle(document.querySelector('.sheet-end'), '::before').content"
    page.wait_for_function(f"() => {sign}.includes('Scroll for more')")
    page.locator(".sheet").evaluate("sheet => sheet.scrollBy(0, sheet.scrollHeight)")
    page.wait_for_function(f"() => {sign} === 'none'")
    page.go_back()
    expect(page.locator(".sheet")).to_be_hidden()
    expect(page.get_by_label("Letters", exact=True)).to_have_value("retains")


def test_a_sentence_is_shown_whole_and_a_right_one_has_no_corrections(server, visit):
    page = visit(f"{server}#/spell")
    field = page.get_by_label("Word or sentence")
    field.fill(
        "This is all fine.\nWe can go for a walk by the river, and then come home for lunch."
    )
    field.press("Enter")
    expect(field).to_have_value(re.compile(r"^This is all fine\. We .* lunch\.$"))
    assert field.evaluate("box => [box.scrollWidth, box.scrollHeight]") == field.evaluate(
        "box => [box.clientWidth, box.clientHeight]"
    )
    expect(page.get_by_text("No corrections")).to_be_visible()
    expect(page.get_by_text("Also near")).to_have_count(0)
    field.fill("far too long " * 25)
    expect(field).to_have_accessible_description(re.compile("256"))
    expect(page.get_by_role("alert")).to_have_count(1)
