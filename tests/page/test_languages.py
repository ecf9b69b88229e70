import re

import pytest
from playwright.sync_api import expect

from tests.page.visiting import best, button, press

pytestmark = [pytest.mark.slow, pytest.mark.online]


def picker(page):
    return page.get_by_label("Word list", exact=True)


def test_a_link_names_its_language_and_an_old_one_means_the_default(server, visit):
    page = visit(f"{server}#/unscramble")
    page.get_by_label("Letters", exact=True).fill("retains")
    expect(page).to_have_url(re.compile("lexicon=en"))
    picker(page).select_option("Deutsch")
    page.goto(f"{server}#/pattern?pattern=b.n.n.")
    expect(picker(page)).to_have_value("en")
    expect(best(page)).to_have_text("banana")
    page.goto(server)
    expect(picker(page)).to_have_value("de")


@pytest.mark.parametrize(("locale", "title"), [("nn-NO", "Norsk"), ("fr-CA", "Français")])
def test_a_first_visit_starts_on_the_browsers_language_but_a_link_does_not(
    server, visit, locale, title
):
    page = visit(server, locale=locale)
    words = page.locator("header select")
    expect(words.locator(":checked")).to_have_text(title)
    page.goto(f"{server}#/pattern?pattern=b.n.n.")
    expect(best(page)).to_have_text("banana")
    press(page, title)
    expect(words.locator(":checked")).to_have_text(title)
    words.select_option("English")
    page.goto(server)
    expect(words).to_have_value("en")
    expect(button(page, title)).to_have_count(0)


def test_another_language_takes_no_tiles_or_round_with_it(server, visit):
    page = visit(f"{server}#/play?letters=tpos&length=4")
    expect(page.locator(".table button")).to_have_count(4)
    picker(page).select_option("Deutsch")
    expect(page.get_by_role("heading", name="Daily")).to_be_visible(timeout=90_000)
    assert "tpos" not in page.url
    page.goto(f"{server}#/countdown?mode=round&lexicon=de")
    press(page, "Vowel")
    expect(page.get_by_text("Pick nine letters")).to_have_count(0)
    picker(page).select_option("English")
    expect(page.get_by_text("Pick nine letters")).to_be_visible()
    page.goto(f"{server}#/wordle?rows=slate:-----")
    picker(page).select_option("Deutsch")
    expect(page.locator(".board").get_by_role("group")).to_have_count(0)


def test_words_with_friends_is_offered_enable(server, visit):
    page = visit(f"{server}#/scrabble?tiles=wwf&letters=qi")
    expect(page.locator(".summary")).to_contain_text("first qi")
    press(page, "Use ENABLE")
    expect(picker(page)).to_have_value("enable")
    expect(page.get_by_text("These tiles can't be played here.")).to_be_visible()
