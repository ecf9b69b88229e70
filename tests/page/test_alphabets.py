"""The page with a list whose alphabet is not built in."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.visiting import best, press

TURKISH = "kapı kapi kitap sinir sınır ışık işik kıta katı pasti iksir"
# The letters that a style puts in capitals by some other language's rules. Headings are not words.
WRONGLY_CASED = """() => [...document.querySelectorAll("main :not(h2)")].filter((each) =>
    getComputedStyle(each).textTransform === "uppercase"
    && /i/.test(each.value || [...each.childNodes].map((node) => node.data ?? "").join(""))
    && each.closest("[lang]").lang !== "tr").map((each) => each.outerHTML)"""


def choose_file(page, name, words):
    file = {"name": name, "mimeType": "", "buffer": "\n".join(words.split()).encode()}
    page.get_by_label("File").set_input_files(file)


@pytest.mark.slow
def test_a_list_in_any_alphabet_is_imported_and_cased_by_it(small_host_without_api, visit):
    url = small_host_without_api.url
    page = visit(f"{url}#/lists")
    choose_file(page, "greek.txt", "λόγος γάλα")
    expect(page.get_by_text("Its alphabet is α β γ δ ε")).to_be_visible()
    expect(page.get_by_label("Language of the list")).to_have_value("el")
    choose_file(page, "mine.txt", TURKISH)
    page.get_by_label("Language of the list").select_option("Turkish")
    expect(page.get_by_text("Its alphabet is a b c ç d e f g ğ h ı i j")).to_be_visible()
    press(page, "Import")
    expect(page.get_by_text("mine has 11 words")).to_be_visible()

    page.goto(f"{url}#/unscramble?letters=PAKI&lexicon=mine")
    expect(best(page)).to_have_text("kapı")
    for view, shown in {
        "unscramble?letters=PAKİT": "its words have no scores",
        "spell?word=KİTTAP": "KİTAP",
        "wordle?rows=SINIR:G-G-G": "sinir",
        "jumble?clues=PATİK:1,2,3,4&shape=4": "kitap",
        "scrabble?letters=a": "can't be played on a board",
    }.items():
        page.goto(f"{url}#/{view}&lexicon=mine")
        expect(page.locator("main")).to_contain_text(shown)
        assert page.evaluate(WRONGLY_CASED) == []

    page.goto(f"{url}#/unscramble?letters=pak&lexicon=mine")
    page.get_by_label("Letters", exact=True).press("End")
    keys = page.get_by_role("group", name="More letters").get_by_role("button")
    expect(keys).to_have_text(list("ÇĞIÖŞÜ"))
    keys.get_by_text("I").click()
    expect(best(page)).to_have_text("kapı")


def test_nothing_but_the_alphabet_cases_a_word():
    app = Path(__file__).parents[2] / "frontend/app"
    casing = re.compile(r"\.to(Locale)?(Upper|Lower)Case\(")
    found = {
        path.relative_to(app).as_posix()
        for path in app.rglob("*.js")
        if casing.search(path.read_text("utf-8"))
    }
    names_and_marks = {
        *("pages/lists/import.js", "parts/grid/model.js", "puzzles/wordle/board.js"),
        *("puzzles/scrabble/kept.js", "puzzles/scrabble/record.js"),
    }
    assert found - names_and_marks == {"alphabet.js"}
