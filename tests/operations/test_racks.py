import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordrack
from tests import oracles
from tests.asking import codes, plain, refusal

FEW = "abeqsz"  # With so few letters, random racks and patterns hit often and repeat letters.
_random = random.Random(1)
WORDS = sorted({"".join(_random.choices(FEW, k=_random.randint(1, 9))) for _ in range(1500)})

squares = st.sampled_from([*FEW, *"??_.***@#", "[ab]", "[!es]"])
patterns = st.lists(squares, min_size=1, max_size=7).map("".join)
racks = st.text(FEW + "?", min_size=1, max_size=11)
filters = st.fixed_dictionaries(
    {},
    optional={
        "min_length": st.integers(1, 5),
        "max_length": st.integers(1, 10),
        "pattern": patterns,
        "with_letters": st.text(FEW, max_size=3),
        "without_letters": st.text(FEW, max_size=2),
        "through": st.text(FEW, max_size=2),
        "sort": st.sampled_from(["length", "score", "likely", "alphabetical"]),
    },
)


@pytest.fixture(scope="module")
def small(solver_of):
    return solver_of(WORDS)


def scan(words, rack, asked):
    rows = [
        (word, *play)
        for word in words
        if asked.get("min_length", 2) <= len(word) <= asked.get("max_length", 64)
        and not set(asked.get("without_letters", "")) & set(word)
        and len(set(word) - set(rack + asked.get("through", ""))) <= rack.count("?")  # For speed.
        and (play := oracles.play(word, rack, asked.get("through", "")))
        and oracles.fits(word, asked.get("pattern", "*"))
        and Counter(asked.get("with_letters", "")) <= Counter(word)
    ]
    keys = {"length": lambda row: -len(row[0]), "score": lambda row: (-row[1], not row[3])}
    return sorted(sorted(rows), key=keys.get(asked.get("sort", "length"), lambda _: 0))


def rows_of(result):
    return [(each.word, each.score, each.blanks, each.bingo) for each in result.words]


@given(racks, filters, st.integers(0, 30), st.integers(0, 30))
def test_words_agree_with_a_counter_scan(small, rack, asked, offset, limit):
    expected = scan(WORDS, rack, asked)
    assert rows_of(small.words(rack, limit=None, **asked)) == expected
    page = small.words(rack, offset=offset, limit=limit, **asked)
    assert (rows_of(page), page.total) == (expected[offset : offset + limit], len(expected))


@given(racks, st.none() | patterns)
def test_anagrams_agree_with_a_counter_scan(small, rack, pattern):
    asked = {"min_length": len(rack), "pattern": pattern or "*", "sort": "likely"}
    expected = [row[0] for row in scan(WORDS, rack, asked)]
    assert plain(small.anagram(rack, pattern=pattern, limit=None)) == expected


@given(patterns)
def test_patterns_agree_with_a_regular_expression(small, pattern):
    expected = [word for word in WORDS if oracles.fits(word, pattern)]
    assert plain(small.match(pattern, limit=None)) == expected


@settings(max_examples=40)
@given(st.text("??***11223" + FEW[0], min_size=1, max_size=7))
def test_digits_agree_with_trying_every_letter_for_each(small, pattern):
    expected = [word for word in WORDS if oracles.fits(word, pattern)]
    assert plain(small.match(pattern, limit=None)) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rack", "asked"),
    [
        ("retai??", {"through": "z", "pattern": "??z*", "sort": "score"}),
        ("electroencephalographic?", {"with_letters": "ee", "without_letters": "a"}),
        ("jxqz???", {"pattern": "#@*[sy]"}),
    ],
)
def test_real_words_agree_with_a_counter_scan(enable, reference, rack, asked):
    words = reference("enable.txt").read_text().split()
    assert rows_of(enable.words(rack, limit=None, **asked)) == scan(words, rack, asked)


@pytest.mark.parametrize(
    ("rack", "count"),
    [
        ("retains", 256),
        ("gyhdnoeur", 227),
        ("retain??", 7966),
        ("abcdefghijklmno", 1800),
        ("electroencephalographic", 4927),
    ],
)
def test_known_counts_on_enable(enable, rack, count):
    assert enable.words(rack).total == count


@pytest.mark.parametrize(
    ("letters", "first"),
    [
        ("cautla", "actual"),
        ("agileo", "goalie"),
        ("mmlueb", "mumble"),
        ("byou", "buoy"),
        ("hatter", "threat"),
        ("hpargolahpecneortceleci", "electroencephalographic"),
    ],
)
def test_the_likeliest_anagram_comes_first(letters, first):
    assert plain(wordrack.anagram(letters))[0] == first


def test_blanks_in_an_anagram():
    assert {"assemble", "assembly"} <= set(plain(wordrack.anagram("as??mble")))
    words = plain(wordrack.anagram("ass?mble"))
    assert "assemble" in words
    assert all(word.count("s") >= 2 for word in words)


def test_a_board_letter_scores_and_takes_no_blank():
    result = wordrack.words("retai??", through="z", pattern="??z*", limit=None)
    assert ("wizard", 13, [1, 6], False) in rows_of(result)
    assert ("lazurite", 15, [1, 4], True) in rows_of(result)
    assert all(3 not in each.blanks for each in result.words if each.word.count("z") == 1)


def test_a_blank_scores_nothing():
    assert rows_of(wordrack.words("quiz?", sort="score"))[:2] == [
        ("quiz", 22, [], False),
        ("squiz", 22, [1], False),
    ]


def test_words_with_friends_values(solver_of):
    assert wordrack.words("quiz", tiles="wwf").words[0].score == 23
    german = solver_of(["quiz"], "de")
    assert refusal("words", {"letters": "quiz", "tiles": "wwf"}, german).param == "tiles"


@pytest.mark.parametrize(
    "asked", [{"min_length": 5, "max_length": 3}, {"with_letters": "e", "without_letters": "e"}]
)
def test_filters_that_clash_are_explained(asked):
    result = wordrack.words("retains", **asked)
    assert (result.total, codes(result)) == (0, ["clashing-filters"])


@pytest.mark.parametrize("pattern", ["b?n?n?", "B.N_N?", "b ? n'?n?", "b@#@[mn][!b]", "ban…"])
def test_ways_to_type_a_pattern(pattern):
    assert "banana" in plain(wordrack.match(pattern))


@pytest.mark.parametrize(
    ("pattern", "hint"),
    [
        ("b-n-n-", "type ?"),
        ("[abc", "never closed"),
        ("a]b[c", '"]"'),
        ("a[]", "no letters"),
        ("[a-e]", "list each letter"),
        ("a%", '"%"'),
        (" ", "empty"),
    ],
)
def test_malformed_patterns(pattern, hint):
    error = refusal("match", {"pattern": pattern})
    assert (error.code, error.param) == ("bad-input", "pattern")
    assert hint in error.detail
