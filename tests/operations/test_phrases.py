import os
import pty
import subprocess
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests import oracles
from tests.asking import codes, command, compiled, refusal
from tests.fixtures.hosts import WORDRACK

FORTY = "to be or not to be that is the question whether tis"

lexicons = st.sets(st.text("abc", min_size=1, max_size=3), min_size=4, max_size=14)
texts = st.text("abc", min_size=1, max_size=7)
patterns = st.text("abc??**", min_size=1, max_size=4).map("{}*".format)


def said(result):
    return [each.phrase for each in result.phrases]


def as_sets(phrases):
    return sorted(tuple(sorted(phrase.split())) for phrase in phrases)


@given(lexicons, texts, st.integers(1, 5), st.integers(1, 2), st.none() | patterns, st.data())
def test_sets_agree_with_brute_force(words, text, most, shortest, pattern, data):
    pins = data.draw(st.lists(st.sampled_from(sorted(words)), max_size=2))
    bans = [word for word in sorted(words)[:1] if word not in pins]
    text += "".join(pins)
    usable = [word for word in words if word not in bans]
    expected = sorted(
        found
        for found in oracles.word_sets(text, usable, most)
        if found != (text,) and Counter(pins) <= Counter(found)
        if all(len(word) >= shortest for word in Counter(found) - Counter(pins))
        if any(oracles.fits("".join(order), pattern or "*") for order in permutations(found))
    )
    asked = {"max_words": most, "min_length": shortest, "include": pins, "exclude": bans}
    if pattern and len(pattern.replace("*", "")) > len(text):
        return
    solver = wordrack.Solver(source=compiled(words))
    result = solver.phrases(text, pattern=pattern, limit=None, **asked)
    assert (as_sets(said(result)), result.total, result.complete) == (expected, len(expected), True)
    assert all(oracles.fits(each.replace(" ", ""), pattern or "*") for each in said(result))


@given(lexicons, st.lists(st.integers(1, 3), min_size=1, max_size=3), st.data())
def test_shapes_agree_with_brute_force(words, lengths, data):
    letters = data.draw(st.text("abc?", min_size=sum(lengths), max_size=sum(lengths)))
    with_digits = ["1*1", "*1*1*", "12*1", "*12*1*"] if len(letters) > 2 else []
    pattern = data.draw(st.sampled_from(["*", "a*", "*b*", "*[ab]", *with_digits]))
    solver, shape = wordrack.Solver(source=compiled(words)), " ".join(map(str, lengths))
    expected = sorted(
        each
        for each in oracles.shaped_phrases(letters, words, lengths)
        if oracles.fits(each.replace(" ", ""), pattern)
    )
    answers = solver.jumble(extra=letters, shape=shape, pattern=pattern, limit=None).answers
    assert sorted(each.phrase for each in answers) == expected
    if "?" not in letters:
        result = solver.phrases(letters, shape=shape, pattern=pattern, limit=None)
        assert sorted(said(result)) == [each for each in expected if each != letters]


@pytest.mark.parametrize(
    ("text", "shortest", "most", "count"),
    [
        ("dormitory", 2, 9, 235),
        ("clinteastwood", 2, 3, 34_392),
        ("williamshakespeare", 2, 3, 11_849),
        pytest.param("clinteastwood", 2, 4, 293_722, marks=pytest.mark.slow),
        pytest.param("williamshakespeare", 3, 4, 2_419_928, marks=pytest.mark.thorough),
    ],
)
def test_known_counts_on_enable(enable, reference, text, shortest, most, count):
    options = ["--min-length", shortest, "--max-words", most, "--all", "--unranked"]
    streamed = command("phrases", text, *options, "--words-file", reference("enable.txt")).stdout
    assert streamed.count("\n") == count
    if count < 50_000:
        ranked = enable.phrases(text, min_length=shortest, max_words=most, limit=None)
        assert (as_sets(said(ranked)), ranked.complete) == (as_sets(streamed.splitlines()), True)


@pytest.mark.parametrize(
    ("text", "asked", "first"),
    [
        ("Dormitory?", {}, "dirty room"),
        ("the eyes", {}, "they see"),
        ("schoolmaster", {"effort": "quick"}, "the classroom"),
        ("meric ace", {"shape": "(3,5)", "pattern": "i?? c???m"}, "ice cream"),
        ("meric ace", {"shape": "5-3", "include": ["ice"]}, "cream ice"),
        ("meric ace", {"pattern": "i*m"}, "ice cream"),
    ],
)
def test_the_good_one_comes_first(text, asked, first):
    assert said(wordrack.phrases(text, **asked))[0] == first


def test_the_inputs_own_words_are_left_out():
    assert "dormitory" in said(wordrack.phrases("room dirty"))
    assert "ice and cream" not in said(wordrack.phrases("ice.cream", shape="3 (and) 5"))
    assert "dirty room" not in said(wordrack.phrases("room dirty", limit=None))


def test_letters_are_kept_back_for_the_end_of_a_pattern():
    result = wordrack.phrases("president of the united states", pattern="*fire", effort="quick")
    assert said(result)[0].replace(" ", "").endswith("fire")


def test_a_pinned_word_need_not_be_in_the_lexicon():
    result = wordrack.phrases("heathrow planes", include=["Heathrow"], exclude=["panels"])
    assert result.left == "aelnps"
    assert all("heathrow" in each.split() and "panels" not in each for each in said(result))
    assert said(wordrack.phrases("dormitory", include=["room", "dirty"])) == ["dirty room"]


def test_pages_of_a_search_that_was_cut_short_add_up():
    whole = wordrack.phrases("clint eastwood", effort="quick", limit=60)
    page = wordrack.phrases("clint eastwood", effort="quick", limit=20, offset=40)
    assert (said(page), page.total) == (said(whole)[40:], whole.total)
    assert (whole.complete, codes(whole)[0]) == (False, "cut-short")


@pytest.mark.parametrize("effort", ["quick", pytest.param("normal", marks=pytest.mark.slow)])
def test_forty_letters_give_readable_phrases(effort):
    result = wordrack.phrases(FORTY, effort=effort, limit=10)
    assert (result.complete, len(result.phrases)) == (False, 10)
    for phrase in said(result):
        assert wordrack.Letters(phrase) == wordrack.Letters(FORTY)
        assert all(wordrack.check(word, level="familiar") for word in phrase.split())


def test_filters_apply_to_every_word():
    words = {
        w for each in said(wordrack.phrases("this hits", level="common")) for w in each.split()
    }
    assert all(wordrack.match(word, level="common") for word in words)
    assert "shit" in " ".join(said(wordrack.phrases("this hits", offensive=True)))


@pytest.mark.parametrize(
    ("params", "code", "hint"),
    [
        ({"text": FORTY + "x"}, "too-large", "41 letters"),
        ({"text": "?!"}, "bad-input", "empty"),
        ({"text": "ice cream", "shape": "4 5"}, "contradiction", "9 squares, but the text has 8"),
        ({"text": "ice cream", "pattern": "???"}, "contradiction", "3 letters"),
        ({"text": "ice cream", "include": ["zebra"]}, "contradiction", "B and Z"),
        ({"text": "ice cream", "include": ["ice"], "exclude": ["ICE"]}, "contradiction", "ice"),
        ({"text": "ice cream", "shape": '"3 5'}, "bad-input", "never closed"),
        ({"text": "ice cream", "shape": "3 and 5"}, "bad-input", "parentheses"),
        ({"text": "ice cream", "shape": "0 8"}, "bad-input", "1 or more"),
        ({"text": "ice cream", "shape": "53"}, "too-large", "space"),
    ],
)
def test_refusals(params, code, hint):
    error = refusal("phrases", params)
    assert (error.code, hint in error.detail) == (code, True), error.detail


@pytest.mark.slow
def test_a_long_search_shows_progress_on_a_terminal_only():
    ours, theirs = pty.openpty()
    endless = [WORDRACK, "phrases", "william shakespeare", "--all", "--limit", "1"]
    with subprocess.Popen(endless, stderr=theirs) as search, open(ours, "rb", 0) as terminal:
        os.close(theirs)
        shown = terminal.read(100)
        search.kill()
    assert shown.startswith(b"\rSearching")
    assert "Searching" not in command("phrases", "clint eastwood").stderr


@pytest.mark.parametrize("text", ["Tom & Jerry", "Tom+Jerry", "Tom/Jerry"])
def test_signs_between_names_are_no_letters(text):
    assert wordrack.phrases(text).phrases == wordrack.phrases("Tom Jerry").phrases != []


@pytest.mark.parametrize("name", ["Jennifer Kowalski", "Margaret Zimmerman"])
def test_no_word_fills_the_first_page(name):
    page = [each.phrase for each in wordrack.phrases(name, limit=20).phrases]
    uses = Counter(word for phrase in page for word in set(phrase.split()) if len(word) > 2)
    assert 3 * max(uses.values()) <= len(page)


def test_lengths_at_the_end_of_the_text_are_its_shape():
    assert wordrack.phrases("meric ace (3,5)") == wordrack.phrases("meric ace", shape="3 5")
    assert wordrack.crossword(letters="meric ace (3,5)").words[0].word == "icecream"
    assert refusal("phrases", {"text": "meric ace (3,5)", "shape": "4 4"}).code == "contradiction"
