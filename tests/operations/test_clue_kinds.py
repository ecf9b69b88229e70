"""Each kind of straight clue."""

import pytest

import wordrack
from tests.asking import command


def best(clue, **params):
    return wordrack.crossword(clue=clue, limit=1, **params).words[0]


@pytest.mark.parametrize(
    ("clue", "written"),
    [
        ("Large African mammal (8)", "elephant"),
        ("Opposite of ancient (6)", "modern"),
        ("Opposite of rises (5)", "falls"),
        ("A storm in a ___ (6)", "teacup"),
        ("Once in a blue ___", "moon"),
        ("Once in a blue ___ (4)", "moon"),
        ("Bite the ___ (6)", "bullet"),
        ("Busy ___ bee (3)", "as a"),
        ("Actress Streep (5)", "Meryl"),
        ("Friend, in Madrid (5)", "amigo"),
        ("Three, in German (4)", "drei"),
        ("Opposite of ENE (3)", "WSW"),
        ("1,051, to Caesar (3)", "MLI"),
        ("XII x IV (6)", "XLVIII"),
        ("Letter after sigma (3)", "tau"),
        ("Month before April (5)", "March"),
        ("A-E connection (3)", "BCD"),
    ],
)
def test_the_answer_is_first_and_is_written_as_the_clue_needs(clue, written):
    found = best(clue)
    assert (found.spellings or [found.word])[0] == written


@pytest.mark.parametrize(
    ("clue", "pattern", "meaning"),
    [
        ("French for summer", "e??", "French for summer"),
        ("Parcel: Abbr.", "p?g", "package"),
        ("XII x IV", "x*", "48"),
        ("Busy ___ bee", "a??", "busy as a bee"),
    ],
)
def test_the_meaning_says_why(clue, pattern, meaning):
    assert meaning in best(clue, pattern=pattern).meaning


def test_a_foreign_sense_is_not_shown_unasked():
    assert "French" not in best("Bread", pattern="pain").meaning


@pytest.mark.parametrize(
    ("clue", "params", "tiles"),
    [
        ("1,888, to Caesar", {"pattern": "c*"}, "mdccclxxxviii"),
        ("1,888, to Caesar", {"pattern": "m*", "level": "common"}, "mdccclxxxviii"),
        ("Let the ___ of the bag", {"shape": "2,4"}, "catout"),
    ],
)
def test_an_answer_that_no_list_holds_must_still_fit(clue, params, tiles):
    assert best(clue, shape=str(len(tiles))).word == tiles
    assert tiles not in [each.word for each in wordrack.crossword(clue=clue, **params).words]


@pytest.mark.parametrize(
    "clue",
    [
        "I - X",
        "0, in Rome",
        "9999 to Nero",
        "Z-A link",
        "___",
        "___ ___",
        '""',
        "Not",
        "Opposite of",
    ],
)
def test_a_convention_that_gives_nothing_is_no_error(clue):
    assert wordrack.crossword("c?t", clue=clue).total


def test_a_users_definition_counts_as_a_sense(home, tmp_path):
    lines = ["word,clue", "zog,A small boat for fishing", "zap,A hot drink", "ant,An insect"]
    (tmp_path / "mine.csv").write_text("\n".join([*lines, "zog,A kind of hat"]))
    assert command("wordlist", "build", "mine", tmp_path / "mine.csv").returncode == 0
    solver = wordrack.Solver()
    for clue, word, meaning in [
        ("Fishing vessel (3)", "zog", "A small boat for fishing"),
        ("Headgear (3)", "zog", "A kind of hat"),
        ("Warm beverage (3)", "zap", "A hot drink"),
    ]:
        first = solver.crossword(clue=clue, lexicon="mine").words[0]
        assert (first.word, first.meaning) == (word, meaning)
