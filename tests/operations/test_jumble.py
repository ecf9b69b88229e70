import json

import pytest

import wordrack
from tests.asking import codes, plain, refusal


def firsts(result):
    return [clue.words[0].word if clue.words else None for clue in result.clues]


def test_clue_words():
    result = wordrack.jumble(["purep", "GYNTA:1,2", "diz coa: 1, 6", "sica?o：3"])
    assert firsts(result)[:3] == ["upper", "tangy", "zodiac"]
    assert "fiasco" in plain(result.clues[3])
    assert [clue.letters for clue in result.clues] == ["purep", "gynta", "dizcoa", "sica?o"]
    assert (result.answers, result.total, codes(result)) == ([], 0, ["no-shape"])


def test_a_supplied_word_stands_alone():
    result = wordrack.jumble(["hatter=hatter:1", "=upper", "worhtaeh=Heathrow"])
    assert [plain(clue) for clue in result.clues] == [["hatter"], ["upper"], ["heathrow"]]
    assert "unknown-word" in codes(result)


def test_an_unsolvable_clue_leaves_the_others():
    result = wordrack.jumble(["xxxxq", "purep"])
    assert firsts(result) == [None, "upper"]
    assert "unsolved-clue" in codes(result)


def test_effort_bounds_a_clue_with_many_blanks():
    quick, whole = (wordrack.jumble(["a???"], effort=each) for each in ("quick", "unlimited"))
    assert (quick.complete, whole.complete) == (False, True)
    assert plain(whole.clues[0]) == plain(wordrack.anagram("a???", limit=None))
    assert plain(quick.clues[0]) == plain(whole.clues[0])[: len(quick.clues[0].words)]


@pytest.mark.parametrize(
    ("clue", "code", "hint"),
    [
        ("purep:6", "bad-input", "1 to 5"),
        ("purep:0", "bad-input", "1 to 5"),
        ("purep:1,1", "bad-input", "twice"),
        ("purep:a", "bad-input", '"a"'),
        ("purep1,3", "bad-input", "colon"),
        ("pur3p", "bad-input", '"3"'),
        (":1", "bad-input", "no letters"),
        ("purep=super", "contradiction", "super"),
        ("purep=pure", "contradiction", "pure"),
    ],
)
def test_malformed_clues(clue, code, hint):
    error = refusal("jumble", {"clues": [clue]})
    assert (error.code, error.param) == (code, "clues")
    assert hint in error.detail


def test_real_clues_have_the_printed_word_first(reference):
    right = []
    for line in reference("jumbles.jsonl").read_text().splitlines():
        clues = json.loads(line)["clues"]
        found = firsts(wordrack.jumble([clue["letters"] for clue in clues]))
        right += [word == clue["word"] for word, clue in zip(found, clues, strict=True)]
    assert sum(right) >= 0.998 * len(right) > 0
