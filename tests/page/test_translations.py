"""The page in other languages: its catalogues, its source, and what its reader sees."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.fixtures.reference import ROOT
from tests.page.visiting import best, ready
from wordrack.messages.templates import value_names

TOOLS = (ROOT / "frontend/build/translations").as_uri()
SURVEY = f"""
    import {{ readFileSync }} from "node:fs";
    import {{ catalogues, isFuzzy }} from "{TOOLS}/catalogues.js";
    import {{ modules, read }} from "{TOOLS}/source.js";
    import {{ wanted }} from "{TOOLS}/wanted.js";
    const key = ({{ msgctxt, msgid }}) => [msgctxt ?? "", msgid];
    const found = (text) => (({{ strays, misused }}) => [...strays, ...misused])(read(text));
    const rows = (entries) => entries.map((e) => [...key(e), isFuzzy(e) ? "" : e.msgstr[0]]);
    console.log(JSON.stringify({{
        wanted: wanted().map(key),
        catalogues: Object.fromEntries(catalogues().map((c) => [c.code, rows(c.entries)])),
        english: modules().flatMap((m) => found(m.text).map((each) => [m.path, each.text])),
        planted: found(readFileSync(0, "utf8")).map((each) => each.text),
    }}));"""
PLANTED = """
    const AT_LOAD = t("Too soon");
    const view = (name) => html`
        <p class="note" title="A title">${t("Fine")} and a tail
        ${name ? "Yes" : `Not ${name}`}</p>`;"""
FOOT_OF_THE_START_SCREEN = """() =>
    document.querySelector(".start-screen").getBoundingClientRect().bottom + scrollY"""
REMEDY = "see docs/translating.md, and run: npm --prefix frontend run translations"


@pytest.fixture(scope="module")
def survey():
    command = ["node", "--input-type=module", "--eval", SURVEY]
    done = subprocess.run(command, input=PLANTED.encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def test_every_message_has_a_translation_and_none_is_stale(survey):
    assert {"de", "es", "fr", "nb"} <= set(survey["catalogues"])
    wanted = {tuple(key) for key in survey["wanted"]}
    for code, entries in survey["catalogues"].items():
        translated = {(context, english) for context, english, text in entries if text}
        assert not wanted - translated, f"{code}.po lacks these; {REMEDY}"
        assert not translated - wanted, f"{code}.po no longer needs these; {REMEDY}"


def test_a_translation_has_the_values_and_the_tags_of_its_english(survey):
    def parts(template):
        choices = len(re.findall(r"\{\w+, (?:plural|select),", template))
        return {
            "values": value_names(template),
            "tags": sorted(re.findall(r"</?\w+>", template)),
            "unclosed": template.count("{") - template.count("}"),
            "choices with no other": choices - len(re.findall(r"[ }]other \{", template)),
            "unknown kinds": set(re.findall(r"\{\w+, (\w+)[,}]", template))
            - {"number", "list", "plural", "select"},
        }

    for code, entries in survey["catalogues"].items():
        for context, english, text in entries:
            assert not text or parts(text) == parts(english), (code, context, english)


def test_the_source_has_no_english_outside_its_messages(survey):
    assert survey["english"] == [], REMEDY
    planted = {'t("Too soon")', '"A title"', "and a tail", "Yes", "Not {}"}
    assert set(survey["planted"]) == planted


@pytest.mark.slow
@pytest.mark.online
def test_the_page_follows_the_browser_can_be_switched_and_remembers(server, visit):
    languages = "Object.defineProperty(navigator, 'languages', { value: ['fi', 'de-AT', 'en'] })"
    page = visit(f"{server}#/unscramble?letters=retains&min_length=x", languages)
    expect(page.get_by_role("alert")).to_contain_text("Mindestlänge: Erwartet wird eine ganze Zahl")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.goto(f"{server}#/unscramble?letters=retains&min_length=7&max_length=3")
    expect(page.locator(".note")).to_contain_text("Die Mindestlänge liegt über")
    page.goto(f"{server}#/pattern?pattern=?????")
    expect(best(page)).to_have_attribute("lang", "en")
    expect(page.locator(".summary")).to_contain_text(re.compile(r"^\d+\.\d{3} Wörter"))

    page.get_by_label("Sprache der Seite").select_option("Français")
    expect(page.locator(".summary")).to_contain_text(re.compile(r"^\d+\s\d{3} mots"))
    page.goto(server)
    expect(page).to_have_title("Choisir un jeu · wordrack")
    expect(page.get_by_label("Liste de mots")).to_have_value("de")
    page.set_viewport_size({"width": 320, "height": 568})
    for code in ("de", "en", "es", "nb", "fr"):
        page.locator(".locale select").select_option(code)
        expect(page.locator("html")).to_have_attribute("lang", code)
        assert page.evaluate(FOOT_OF_THE_START_SCREEN) <= 568, code
    page.get_by_role("link", name="Jumble").press("Enter")
    page.get_by_role("button", name="Essayer un Jumble (en anglais)").click()
    expect(page.get_by_label("Liste de mots")).to_have_value("en")


@pytest.mark.slow
def test_only_a_language_in_use_is_downloaded_and_it_works_offline(small_host, visit):
    def fetched():
        return {path.split("/")[-2] for path in small_host.asked if "/translations/" in path}

    page = ready(visit(small_host.url))
    assert fetched() == set()
    page.get_by_label("Page language").select_option("Español")
    expect(page.get_by_text("Listo sin conexión")).to_be_visible()
    assert fetched() == {"es"}
    small_host.stop()
    page.goto(f"{small_host.url}#/pattern?pattern=a-b")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Patrón: no vale «-»")
    page.get_by_label("Idioma de la página").select_option("Deutsch")
    expect(page.get_by_text("Falta por descargar: Deutsch")).to_be_visible()
