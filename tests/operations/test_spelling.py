import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import codes, command, compiled, plain
from tests.oracles import edits

WORDS = sorted({"".join(random.Random(n).choices("abc", k=1 + n % 8)) for n in range(500)})
SMALL = wordrack.Solver(source=compiled(WORDS))


@given(st.text("abcd", min_size=1, max_size=9), st.integers(0, 3), st.integers(0, 90))
def test_corrections_agree_with_the_plain_edit_distance(typed, most, offset):
    result = SMALL.spell(typed, distance=most, limit=None)
    expected = [(word, count) for word in WORDS if (count := edits(typed, word)) <= most]
    assert sorted((each.word, each.distance) for each in result.words) == expected
    assert (result.known, result.total) == (typed in WORDS, len(expected))
    assert not result.known or result.words[0].word == typed
    assert (
        SMALL.spell(typed, distance=most, offset=offset, limit=7).words == result.words[offset:][:7]
    )


@pytest.mark.parametrize(
    ("typed", "meant"), [("recieve", "receive"), ("teh", "the"), ("neccesarrily", "necessarily")]
)
def test_the_word_that_was_meant_comes_first(typed, meant):
    assert plain(wordrack.spell(typed))[0] == meant


def test_nonsense_finds_nothing():
    assert not wordrack.spell("gibaatwwxxx")


def test_the_command_line_keeps_capitals():
    firsts = [command("spell", typed).stdout.split()[0] for typed in ("Recieve", "RECIEVE")]
    assert firsts == ["Receive", "RECEIVE"]


def test_the_command_line_warns_of_what_no_game_allows():
    typed = ("Monday", "don't", "recieve", "Receive")
    warned = ["may be right" in command("spell", each).stderr for each in typed]
    assert warned == [True, True, False, False]


def test_a_mistyped_clue_is_offered_words_one_letter_off():
    mistyped, right = wordrack.jumble(["dizcoq", "purep"]).clues
    assert ("zodiac" in [each.word for each in mistyped.near], right.near) == (True, [])


@pytest.mark.parametrize(
    ("word", "headword", "part"),
    [
        ("ran", "run", "verb"),
        ("Geese", "goose", "noun"),
        ("ponies", "pony", "noun"),
        ("hoping", "hope", "verb"),
        ("hopping", "hop", "verb"),
        ("happiest", "happy", "adjective"),
        ("zygote", "zygote", "noun"),
        ("goes", "go", "verb"),
        ("gates", "gate", "noun"),
        ("cognac", "cognac", "noun"),
    ],
)
def test_definitions(word, headword, part):
    first = wordrack.define(word).senses[0]
    assert (first.of, first.part, len(first.text) > 10) == (headword, part, True)


def test_does_is_a_verb_before_it_is_deer():
    assert wordrack.define("does").senses[0].to_dict() == {
        "of": "do",
        "part": "verb",
        "text": "engage in",
    }


def test_no_sense_is_a_name_or_an_abbreviation():
    assert [word for word in ("me", "or", "who", "it", "us") if wordrack.define(word)] == []
    assert [each.part for each in wordrack.define("nice").senses] == ["adjective"]


def test_words_with_no_definition():
    assert codes(wordrack.define("zzzz")) == codes(SMALL.define("a")) == ["no-definition"]
