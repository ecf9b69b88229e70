import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import plain, refusal


@pytest.mark.parametrize(
    "typed",
    [
        "  Pu-Rep! ",
        "ＰＵＲＥＰ",
        "p u\tr\u00a0e\u200bp\n",
        "“pu’rep”…",
        "púrèp",
        "pu\u0301re\u0300p",
        "(p,u.r;e:p)",
        "\ufeffpu–rep",
    ],
)
def test_ways_to_type_the_same_letters(typed):
    assert wordrack.anagram(typed) == wordrack.anagram("purep")


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("pur3p", '"3"'),
        ("pur*p", '"*"'),
        ("pur²p", '"²"'),
        ("pur™", '"™"'),
        ("purеp", "U+0435"),
        ("straße", '"ß"'),
        ("pu\x1b[2Jrep", "U+001B"),
        ("pu\ud800", "U+D800"),
        ("pu\u202erep", "U+202E"),
    ],
)
def test_any_other_character_is_named(typed, named):
    error = refusal("anagram", {"letters": typed})
    assert (error.code, error.param) == ("bad-input", "letters")
    assert named in error.detail
    assert error.detail.isprintable()


@pytest.mark.parametrize(
    ("language", "written", "tiles"),
    [
        ("en", "Œuvre", "oeuvre"),
        ("en", "encyclopædia", "encyclopaedia"),
        ("en", "smørrebrød", "smorrebrod"),
        ("fr", "Côté", "cote"),
        ("nb", "BLÅBÆRØL", "blåbærøl"),
        ("nb", "idé", "ide"),
        ("de", "Straße", "strasse"),
        ("de", "STRAẞE", "strasse"),
        ("de", "Käfig", "käfig"),
        ("es", "AÑORÓ", "añoro"),
        ("es", "pingüino", "pinguino"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_fold_as_each_language_has_it(solver_of, language, written, tiles, form):
    typed = unicodedata.normalize(form, written)
    assert plain(solver_of([typed], language).anagram(typed)) == [tiles]


@pytest.mark.parametrize(
    ("language", "in_order"),
    [("nb", ["az", "aæ", "aø", "aå"]), ("es", ["an", "añ", "ao"]), ("de", ["ba", "bä", "bb"])],
)
def test_ties_go_in_the_alphabets_own_order(solver_of, language, in_order):
    solver = solver_of(in_order[::-1], language)
    assert plain(solver.match("??")) == in_order
    assert plain(solver.words("??", sort="alphabetical")) == in_order


@given(st.text(max_size=12) | st.text("ab?*[]!@#:=,1 -é()'", max_size=12))
def test_no_text_raises_anything_but_a_printable_error(text):
    for op, params in (
        ("anagram", {"letters": text}),
        ("match", {"pattern": text}),
        ("jumble", {"clues": [text]}),
        ("jumble", {"extra": "abc", "shape": text, "effort": "quick"}),
        ("phrases", {"text": text, "include": [text[:2]], "effort": "quick"}),
        ("wordle", {"rows": [f"crane:{text}", text], "suggest": 0}),
        ("countdown", {"picks": text}),
    ):
        try:
            assert "notes" in wordrack.call(op, params)
        except wordrack.WordrackError as error:
            detail = error.detail
        else:
            continue
        assert detail.isprintable()
