"""Digits in a pattern, in each operation that takes one. `match` meets its oracle in test_racks."""

import pytest

import wordrack
from tests import oracles
from tests.asking import command, plain, refusal


@pytest.mark.parametrize(
    ("pattern", "found", "absent"),
    [
        ("12?21", "level", "lever"),
        ("１２?２１", "radar", "rader"),
        ("*112233*", "bookkeeper", "committee"),
        ("1?1?2?", "cicada", "banana"),
        ("0a1a1a", "banana", "bazaar"),
        ("e1e", "eye", "eel"),
    ],
)
def test_the_same_digit_is_the_same_letter_and_another_is_not(pattern, found, absent):
    words = plain(wordrack.match(pattern, limit=None))
    assert found in words
    assert absent not in words


def test_a_digit_may_be_a_letter_that_the_pattern_has_elsewhere():
    assert "eerie" in plain(wordrack.match("e1ri1"))


def test_racks_and_anagrams():
    assert plain(wordrack.anagram("noon", pattern="1221")) == ["noon"]
    assert plain(wordrack.anagram("noon", pattern="1234")) == []
    assert "tenet" in plain(wordrack.words("tenet??", pattern="12321"))


@pytest.mark.parametrize("pattern", ["*1 1*", "1* 1*", "*11 *2*2*", "12? 12??"])
def test_digits_reach_across_the_words_of_a_crossword_answer(pattern):
    shape = None if "*" not in pattern else "7"
    answers = wordrack.crossword(pattern, shape=shape, limit=40).words
    assert answers
    for each in answers:
        forms = (form.lower().replace("-", " ").replace("'", "") for form in each.spellings)
        assert any(oracles.fits(form.replace(".", ""), pattern) for form in forms), each


def test_a_crossword_keeps_its_lengths():
    assert plain(wordrack.crossword("12?21", clue="Flat (5)"))[0] == "level"
    assert (
        refusal("crossword", {"pattern": "c?t (3)"}).to_dict()["message"] == "pattern-holds-a-clue"
    )
    assert "no length" in command("match", "5").stderr


def test_a_phrase_is_steered_by_digits_even_when_the_search_is_short():
    asked = {"text": "william shakespeare", "pattern": "1??????????????1?1", "effort": "quick"}
    phrases = [each.phrase.replace(" ", "") for each in wordrack.phrases(**asked).phrases]
    assert phrases
    assert all(each[0] == each[-3] == each[-1] for each in phrases)


def test_a_jumbles_digits_may_skip_its_printed_words():
    for pattern, expected in (("?1??1?", True), ("?1??2?", False)):
        result = wordrack.jumble(extra="cathat", shape="3 (in) 3", pattern=pattern, limit=None)
        assert ("cat in hat" in [each.phrase for each in result.answers]) == expected


@pytest.mark.parametrize(
    ("op", "params", "message"),
    [
        ("match", {"pattern": "[12]?"}, "pattern-strange-character"),
        ("match", {"pattern": "*1*2*3*4*"}, "pattern-digits-too-loose"),
        ("phrases", {"text": "abcde" * 8, "pattern": "*1*2*3*"}, "pattern-digits-too-loose"),
    ],
)
def test_refusals(op, params, message):
    assert refusal(op, params).to_dict()["message"] == message
