"""`fill`, against a search of every way to write words in a small grid."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordrack
from tests.asking import codes, command, on_terminal, plain, refusal
from tests.fixtures.grids import blanked, runs_in, words_in
from tests.fixtures.reference import crosswords

MINI = ["#....", ".....", ".....", ".....", "....#"]
APART = ["....", "####", "....", "####", "...."]
# Of these letters no word is a form of another, so only the same word twice is a repeat.
WORDS = st.sets(st.text("bco", min_size=2, max_size=3), min_size=4, max_size=24)
GRIDS = st.lists(st.text("....#b", min_size=3, max_size=3), min_size=2, max_size=3)


def every_fill(rows, words):
    """Each way to write different words in the open slots, as a word for each slot."""
    runs, begun = runs_in(rows), words_in(rows)

    def from_slot(letters, written):
        if len(written) == len(runs):
            yield written
            return
        run, own = runs[len(written)], begun[len(written)]
        for word in words - {*written, *begun} if "." in own else [own]:
            new = dict(zip(run, word, strict=False))
            is_right = (letters.get(at, rows[at[0]][at[1]]) in (".", c) for at, c in new.items())
            if len(word) == len(run) and all(is_right):
                yield from from_slot(letters | new, [*written, word])

    return list(from_slot({}, []))


@settings(max_examples=50)
@given(WORDS, GRIDS.filter(runs_in))
def test_it_finds_a_fill_if_and_only_if_there_is_one(solver_of, words, rows):
    solver, fills = solver_of(sorted(words)), every_fill(rows, words)
    result = solver.fill(rows, offensive=True)
    assert result.complete
    assert (
        words_in(result.grid) in fills
        if fills
        else (result.grid, codes(result)[0]) == (None, "no-fill")
    )
    if (
        fills
        and runs_in(rows)[0][0][0] == 0
        and "." in words_in(rows)[0]
        and result.entries[0].way == "across"
    ):
        name = f"{result.entries[0].number}A"
        options = solver.fill(rows, slot=name, offensive=True).options
        assert {each.word for each in options} >= {each[0] for each in fills}


def test_the_setters_letters_stay_and_no_entry_comes_twice():
    result = wordrack.fill(["CAT", "...", "???"])
    words = [each.word for each in result.entries]
    assert (result.grid[0], words, len(set(words))) == ("cat", words_in(result.grid), 6)
    assert [(each.number, each.given) for each in result.entries[:3]] == [
        (1, True),
        (4, False),
        (5, False),
    ]


def test_a_slot_that_nothing_fits_is_named():
    result = wordrack.fill(["qx.", "...", "..."], entries="words")
    assert (result.grid, result.complete, result.stuck) == (None, True, ["1A"])
    assert "1A" in result.notes[0].text


def test_an_unknown_entry_of_the_setters_is_kept():
    result = wordrack.fill(["zoba", ".##.", "...."])
    assert (result.grid[0], result.entries[0].score) == ("zoba", None)
    assert codes(result) == ["unknown-word"]


def test_a_search_that_runs_out_says_so():
    result = wordrack.fill(["." * 8] * 8, effort="quick")
    assert (result.grid, result.complete, codes(result)) == (None, False, ["cut-short"])
    assert result.stuck


@pytest.mark.parametrize(
    ("rows", "repeat"),
    [
        (["eat#", "####", "eat."], "eats"),
        (["ate#", "####", "eat."], "eats"),
        (["goes#", "#####", "goin."], "going"),
    ],
)
def test_two_forms_of_one_word_are_a_repeat(rows, repeat):
    alone = wordrack.fill(rows[1:], slot="1A").options
    beside = wordrack.fill(rows, slot="2A").options
    assert [repeat in [each.word for each in options] for options in (alone, beside)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("rows", "word"), [(["fu.k", "####"], "fuck"), (["rap.", "####"], "rape")])
def test_what_no_editor_would_print_must_be_asked_for(solver_of, rows, word):
    for solver in (wordrack, solver_of([word, "funk", "rapt"])):
        found = [solver.fill(rows, slot="1A", offensive=each).options for each in (False, True)]
        assert [word in [each.word for each in options] for options in found] == [False, True]


def test_theme_entries_are_placed_and_banned_ones_are_not():
    first = wordrack.fill(MINI, include=["Zo Ba", "party"])
    assert {"zoba", "party"} <= set(words_in(first.grid))
    banned = [each.word for each in first.entries if not each.given]
    again = wordrack.fill(MINI, include=["party"], exclude=banned)
    assert not set(banned) & set(words_in(again.grid))


def test_around_fills_a_slot_and_those_that_cross_it():
    rows = wordrack.fill(["...#...", ".#.#.#.", "...#..."], around=["1 across"]).grid
    assert ["." in each for each in words_in(rows)] == [
        False,
        True,
        True,
        True,
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_corner_leaves_the_rest_a_good_fill(seed):
    corner = wordrack.fill(MINI, around=["1A"], include=["party"] * (seed % 2), seed=seed).grid
    assert ("party" in words_in(corner)) == bool(seed % 2)
    assert [row[0] for row in corner] == list("#....")
    assert min(each.score for each in wordrack.fill(corner).entries) >= 40


def test_a_square_in_no_slot_is_told_of():
    result = wordrack.fill(["cat#.", "...##", "...#."])
    assert [each.values for each in result.notes] == [{"row": 1, "column": 5, "count": 2}]


@pytest.mark.parametrize(
    ("wish", "said"),
    [({"min_score": 90}, "score 90 or more"), ({"include": ["qqqqq", "zzzzz"]}, "2 theme entries")],
)
def test_a_wish_that_may_be_why_there_is_no_fill_is_named(wish, said):
    no_fill, why = wordrack.fill(MINI, **wish).notes
    assert (no_fill.code, said in why.text) == ("no-fill", True)


@pytest.mark.parametrize("word", ["molestation", "gaschambers", "sexcrime", "hos", "niggardly"])
def test_derived_words_and_phrases_are_distasteful_too(word):
    rows = [f"{word[:-1]}.", "#" * len(word)]
    offered = (wordrack.fill(rows, slot="1A", offensive=each).options for each in (False, True))
    assert [word in [each.word for each in options] for options in offered] == [False, True]


def test_words_that_nobody_says_score_low_in_fill_and_in_crossword():
    scores = {each.word: each.score for each in wordrack.fill(["hi.s", "####"], slot="1A").options}
    assert scores["hims"] == 40 < scores["hits"]
    assert wordrack.call("crossword", {"pattern": "hims"})["words"][0]["score"] == 40


def test_a_seed_repeats_its_fill_and_another_differs():
    grids = [wordrack.fill(MINI, seed=each).grid for each in (1, 1, 2)]
    assert grids[0] == grids[1] != grids[2]


def test_filters_hold_for_every_entry():
    entries = wordrack.fill(MINI, entries="words", level="common", min_score=70).entries
    assert {(each.kind, each.grade, each.score >= 70) for each in entries} == {
        ("word", "common", True)
    }


def test_another_language_fills_with_its_own_words():
    words = words_in(wordrack.fill(["blå", "...", "..."], lexicon="nb").grid)
    assert all(wordrack.check(each, lexicon="nb") for each in words)


@pytest.mark.parametrize(
    ("params", "code", "said"),
    [
        ({"grid": ["...", ".."]}, "bad-input", "2 squares in row 2"),
        ({"grid": ["." * 26] * 2}, "too-large", "from 2 to 25"),
        ({"grid": [".#", "#."]}, "bad-input", "no two open squares"),
        ({"slot": "9D"}, "bad-input", "9D"),
        ({"include": ["Happy Birthday"]}, "contradiction", "13 letters"),
        ({"include": ["a" * 26]}, "contradiction", "26 letters"),
        ({"include": ["party"], "exclude": ["PARTY"]}, "contradiction", "party"),
        ({"slot": "1A", "around": ["1D"]}, "contradiction", "part of the grid"),
        ({"prefer": "de"}, "contradiction", "de"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(params, code, said):
    error = refusal("fill", {"grid": MINI} | params)
    assert (error.code, said in str(error)) == (code, True)


def test_a_scored_list_alone_or_on_top(tmp_path):
    (path := tmp_path / "mine.txt").write_text("ZOBA;90\nOREO;70\nETUI;55\nTHAT;5\n")
    solver = wordrack.Solver(words_file=path)
    alone = solver.fill(APART).entries
    assert {each.word: each.score for each in alone} == {"zoba": 90, "oreo": 70, "etui": 55}
    assert not solver.fill(APART, min_score=60)
    on_top = {"lexicon": "en", "prefer": "words-file"}
    options = solver.fill(APART, slot="1A", limit=3, **on_top).options
    assert (options[0].word, options[1].score) == ("zoba", 75)
    assert plain(solver.crossword("th?t", min_score=50)) == []
    assert [(e.word, e.score) for e in solver.crossword("that", **on_top).words] == [("that", 5)]
    done = command(
        "fill", "zob./####", "--words-file", path, "--lexicon", "en", "--prefer", "words-file"
    )
    assert done.stdout == "zoba\n####\n"


def test_one_stray_number_does_not_cost_a_list_its_scores(solver_of):
    lines = [f"{first}at;50.4" for first in "bcefhmoprs"]
    options = solver_of([*lines, "vat;900"]).fill(["...", "###"], slot="1A").options
    assert [(each.word, each.score) for each in options][:1] == [("vat", 100)]
    assert {each.score for each in options[1:]} == {50}


def test_added_scores_are_used_and_exported(home, tmp_path):
    (path := tmp_path / "mine.txt").write_text("OREO;70\nETUI;55\n")
    command("wordlist", "build", "mine", path)
    command("wordlist", "add", "mine", "etui;10", "rain check;65")
    assert "0 to 100" in command("wordlist", "add", "mine", "alee;high").stderr
    path.write_text(command("wordlist", "export", "mine").stdout)
    for solver, name in (
        (wordrack.Solver(), "mine"),
        (wordrack.Solver(words_file=path), "words-file"),
    ):
        words = solver.crossword("*", lexicon=name).words
        assert {each.word: each.score for each in words} == {
            "oreo": 70,
            "etui": 10,
            "raincheck": 65,
        }


def test_a_terminal_has_the_grid_and_its_entries():
    shown = on_terminal("fill", "cat", ".#.", "...")
    assert all(each in shown for each in ("C A T", "Across", "Down", "1 cat"))


@pytest.mark.slow
def test_real_grids_fill_with_entries_that_people_know(reference):
    reference("grids.jsonl")
    entries = []
    for each in crosswords("monday")[:4] + crosswords("cryptic")[:2]:
        result = wordrack.fill(blanked(each["solution"]))
        assert len(set(words_in(result.grid))) == len(runs_in(each["solution"]))
        entries += result.entries
    assert 20 * sum(each.grade not in ("common", "familiar") for each in entries) <= len(entries)
    assert 20 * sum(each.kind == "abbreviation" for each in entries) <= len(entries)
