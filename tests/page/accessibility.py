"""The checks of accessibility that every view must pass. Visit it with AXE as the script."""

from tests.fixtures.reference import ROOT

AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
NARROW = {"width": 320, "height": 640}
TOO_SMALL = """() =>
    [...document.querySelectorAll("button, select, summary, nav a, textarea, [type=text]")]
    .filter((each) => each.checkVisibility())
    .filter((each) => !each.matches(".square, .slots *, .caption *, .board *, .cell *, .typist"))
    .filter((each) => !each.matches(".cipher-box *"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""
VIOLATIONS = """async (rules) =>
    (await axe.run({ ...rules, resultTypes: ["violations"] })).violations"""
# The dark scheme changes nothing that another rule looks at.
COLOR_RULES = ["color-contrast", "link-in-text-block"]
# iOS zooms in on a field whose text is smaller.
ZOOMING = """() => [...document.querySelectorAll("select, textarea, [type=text]")]
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16)
    .map((each) => each.outerHTML)"""


def assert_accessible(page):
    page.wait_for_function("() => !document.getAnimations().length")
    for scheme, rules in (("light", {}), ("dark", {"runOnly": COLOR_RULES})):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(VIOLATIONS, rules)
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(TOO_SMALL) == page.evaluate(ZOOMING) == []
