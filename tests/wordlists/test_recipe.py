"""How a recipe is read and followed, with made-up packages."""

from types import SimpleNamespace

import pytest

from wordlists import gathering, graded
from wordlists.gathering import gather
from wordlists.languages import HERE, language_named
from wordlists.recipe import RECIPE_FILE, Doubted, Recipe, WordList, read_recipe

PACKAGE = SimpleNamespace(
    files={
        "plain": "ijs\nkm\nosv\nthe\nxiv\nwél\nnu\nu\nhuis\nhuizen\nhuisjes\nOslo\nx-as\n".encode(),
        "a.dic": "5\nkat/SP\nwĳn\nĲssel/S\nthe\nnu\n".encode(),
        "a.aff": b"SET UTF-8\nSFX S Y 3\nSFX S 0 ten .\nSFX S 0 je .\nSFX S 0 's .\n"
        b"PFX P Y 1\nPFX P 0 on .\n",
    }
)
DUTCH = language_named("nl").alphabet


def test_game_words_are_what_the_rules_leave_of_a_list(monkeypatch):
    monkeypatch.setattr(gathering, "rarities", lambda language: {"the": 130})
    recipe = Recipe(
        [],
        [WordList(PACKAGE, "plain", longest_uncounted=4)],
        abbreviations="osv",
        not_words="xiv",
        not_matching="é",
        doubted=Doubted(PACKAGE, "a.dic", 2, "en"),
        more_words="pst",
    )
    words, names, abbreviations = gather(recipe, DUTCH, {"huizen", "km", "oslo"}, attested={"nu"})
    assert words == {"ijs", "nu", "huis", "huizen", "pst"}
    assert (names, abbreviations) == ({"Oslo"}, {"osv", "km"})


def test_a_dictionary_is_expanded_without_some_affixes():
    recipe = Recipe([], [WordList(PACKAGE, "a.dic", shortest=3, without_affixes="P .*|S je")])
    found = gather(recipe, DUTCH, {"ijssel"}, ())
    assert (found.words, found.names) == ({"kat", "katten", "wijn", "the"}, {"IJssel"})


def test_offensive_words_may_have_any_start_or_end_and_exceptions(monkeypatch):
    monkeypatch.setattr(graded, "offensive_words", lambda folder: {"*dràt*", "!hydrat*", "rats"})
    words = ["drat", "bedratted", "hydrate", "rats", "brats", "rat"]
    assert list(filter(graded.offensive_test("nl"), words)) == ["drat", "bedratted", "rats"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[packages]\n[[words]]\npackage = "wdutch"\nfile = "a"', "needs a table for 'wdutch'"),
        ('not_word = "a"\n[packages]', "not_word"),
        ("[packages", "line 1|end of document"),
    ],
)
def test_a_slip_in_a_recipe_is_named(tmp_path, text, cause):
    (tmp_path / RECIPE_FILE).write_text(text)
    with pytest.raises(SystemExit, match=cause):
        read_recipe(tmp_path)


@pytest.mark.parametrize("code", sorted(p.parent.name for p in HERE.glob(f"*/{RECIPE_FILE}")))
def test_a_recipes_language_has_no_code_and_credits_each_package_with_its_licence(code):
    folder = HERE / code
    assert not list(folder.rglob("*.py"))
    credits = (folder / "credits.txt").read_text(encoding="utf-8")
    for package in read_recipe(folder).packages:
        name = "WikDict" if package.name.startswith("dict-freedict-") else package.name
        licence = (folder / f"licences/{name.lower()}.txt").read_text(encoding="utf-8")
        assert name in credits
        assert "licen" in licence.lower()
