import re

import pytest
from playwright.sync_api import expect

from tests.page.visiting import best, button, press, ready

pytestmark = [pytest.mark.slow, pytest.mark.online]


def first(page):
    return page.locator(".answers .first button")


def square(page, number):
    return page.get_by_role("textbox", name=f"Square {number}", exact=True)


def test_clues_squares_and_breaks_offline(offline_site, revisit):
    page = ready(revisit(f"{offline_site}#/crossword"))
    page.get_by_label("Clue").fill("Capital of Norway (4)")
    expect(first(page)).to_have_text("Oslo")
    expect(page.locator(".answers .first")).to_contain_text("Norway")
    expect(page.locator(".cell")).to_have_count(4)
    expect(page.locator(".entry-score")).to_have_count(0)  # They are for setters.

    press(page, "Clear")
    square(page, 1).click()
    page.keyboard.type(" e  o x")
    page.keyboard.press("Backspace")
    page.keyboard.type("k")
    button(page, "A word ends after square 3").click()
    expect(first(page)).to_have_text("New York")
    expect(page.get_by_label("Length")).to_have_value("3,4")

    page.get_by_role("link", name="Game words only").click()
    expect(best(page)).to_have_text("network")


def test_a_cryptic_clue_is_marked_and_hinted_at(server, visit):
    page = visit(f"{server}#/crossword")
    page.get_by_role("switch", name="Cryptic").click()
    page.get_by_label("Clue").fill("Doctor sat in cafe entrance (9)")
    expect(first(page)).to_have_text("fascinate")
    expect(page.locator(".first .wordplay")).to_have_text('anagram of "sat in cafe"')
    marks = page.locator(".first .clue-part")
    expect(marks).to_have_text(["Doctor anagram", "sat in cafe letters", "entrance definition"])

    page.get_by_role("switch", name="Hints only").click()
    page.get_by_label("Clue").fill("Hospital admitted by pet for a talk (4)")
    results = page.get_by_role("region", name="Results")
    for step, hint in (
        ("definition", "The definition is talk"),
        ("device", "container: one piece goes inside another"),
        ("first letter", "It starts with C"),
    ):
        press(page, f"Show the {step}")
        expect(results).to_contain_text(hint)
        expect(results).not_to_contain_text(re.compile("chat|CAT"))
    press(page, "Show the answer")
    expect(first(page)).to_have_text("chat")

    page.get_by_label("Clue").fill("Large African mammal with a trunk (8)")
    press(page, "Show the definition")
    expect(results).to_contain_text("The definition may be")


def test_notes_on_how_a_clue_was_read_stand_above_its_answers(server, visit):
    page = visit(f"{server}#/crossword?cryptic=1")
    for clue, note in (
        ("Capital of Norwya (4)", 'read as "Norway"'),
        ("Feline qqzzxq (3)", '"qqzzxq" is not in the dictionary'),
        ("the old cat sat down " * 5 + "(3)", "Only the first 24 words"),
    ):
        page.get_by_label("Clue").fill(clue)
        expect(page.locator(".note:has(~ .answers)", has_text=note)).to_be_in_viewport()


def test_a_pattern_works_in_the_squares_and_as_the_clue(server, visit):
    page = visit(f"{server}#/crossword")
    square(page, 1).click()
    page.keyboard.type("*ZZLE")
    expect(first(page)).to_have_text("puzzle")
    for _ in "*ZZLE":
        page.keyboard.press("Backspace")
    expect(square(page, 1)).to_be_focused()
    page.keyboard.type("z[aeiou]bra")
    expect(first(page)).to_have_text("zebra")

    press(page, "Clear")
    clue, note = page.get_by_label("Clue"), page.get_by_text("That clue is a pattern")
    for pattern, words in (
        ("*zzle", "Feline?"),
        ("?e? ?o?k", "Who? Me?"),
        ("c_t", "Pre___"),
        ("C _ O _ S", "A to Z"),
        ("c@t", "[Sigh]"),
        ("cro?? (5)", "M*A*S*H star"),
    ):
        clue.fill(pattern)
        expect(note).to_be_visible()
        clue.fill(words)
        expect(note).to_have_count(0)
    clue.fill("C?O?S?O?D")
    expect(first(page)).to_have_text("crossword")
    square(page, 6).fill("r")
    expect(first(page)).to_have_text("crossroad")
    expect(clue).to_have_value("")


def test_other_views_do_not_wait_for_the_meanings(gzip_host, visit):
    gzip_host.faults |= {"entries": "hang", "senses": "hang", "vectors": "hang"}
    page = visit(f"{gzip_host.url}#/phrases?text=dormitory")
    expect(page.locator(".first")).to_have_text("dirty room")


def test_a_phrase_is_typed_with_its_space_and_a_new_clue_starts_afresh(server, visit):
    page = visit(f"{server}#/crossword")
    clue = page.get_by_label("Clue")
    clue.fill("Big Apple (3,4)")
    square(page, 1).click()
    page.keyboard.type("new york")
    expect(square(page, 7)).to_have_value("k")
    expect(first(page)).to_have_text("New York")

    clue.fill("Capital of Norway (4)")
    expect(first(page)).to_have_text("Oslo")
    clue.fill("")
    clue.press_sequentially("Orwell novel (1984)")
    expect(page.get_by_label("Length")).to_have_value("")
