import unicodedata

import pytest

import wordrack
from tests.asking import plain

pytestmark = pytest.mark.slow


def test_norwegian():
    counts = [
        wordrack.anagram(each, lexicon="nb").total for each in ("aekrst", "aeknst", "aeknrst")
    ]
    assert counts == [24, 24, 16]
    assert "båt" in plain(wordrack.anagram("TÅB", lexicon="nb"))
    assert "båt" not in plain(wordrack.anagram("tab", lexicon="nb"))


def test_german():
    (street,) = wordrack.match("STRASSE", lexicon="de").words
    assert "Straße" in street.spellings
    assert wordrack.match("LÄSST", lexicon="de").words[0].spellings == []  # Not läßt.
    assert "Hauptstadt" in wordrack.define("Rom", lexicon="de").senses[1].text
    assert "abgründe" in plain(wordrack.anagram("abgründe", lexicon="de"))
    assert "abgründe" not in plain(wordrack.anagram("abgrunde", lexicon="de"))
    for form in ("NFC", "NFD"):
        assert wordrack.check(unicodedata.normalize(form, "Käfig"), lexicon="de")


def test_french():
    assert wordrack.match("ETE", lexicon="fr").words[0].spellings == ["été"]
    (entry,) = wordrack.match("COTE", lexicon="fr").words
    assert (entry.spellings[0], sorted(entry.spellings)) == (
        "côté",
        ["cote", "coté", "côte", "côté"],
    )


def test_spanish():
    assert "año" in plain(wordrack.anagram("oña", lexicon="es"))
    assert "año" not in plain(wordrack.anagram("ona", lexicon="es"))


@pytest.mark.parametrize("lexicon", ["nb", "de", "fr", "es"])
def test_every_puzzle_works_in_every_language(lexicon):
    quick = {"lexicon": lexicon, "effort": "quick"}
    assert wordrack.rack(seed=1, **quick)
    assert wordrack.countdown(seed=1, lexicon=lexicon)
    assert wordrack.wordle(**quick).suggestions
    assert wordrack.phrases("anagrammer", **quick)
    (solution,) = wordrack.conundrum(seed=1, lexicon=lexicon).words
    assert solution.word in plain(wordrack.spell(solution.word[1:], lexicon=lexicon))


@pytest.mark.parametrize(
    ("lexicon", "playable", "not_playable"),
    [
        ("en", "ok ew zen bestie bromance", "oslo etc"),
        ("de", "Zahnbürste Bach Müller Kohl", "usw km bzw Berlin Merck"),
        ("nb", "gram min hus", "osv dvs kr"),
        ("fr", "web pst", "km kg"),
        ("es", "kilo whisky", "km hacerlo"),
    ],
)
def test_game_words_are_no_names_or_abbreviations(lexicon, playable, not_playable):
    words = f"{playable} {not_playable}".split()
    assert [word for word in words if wordrack.check(word, lexicon=lexicon)] == playable.split()


@pytest.mark.parametrize("name", ["no", "nb-NO", "no_NO"])
def test_a_languages_other_name_points_to_its_lexicon(name):
    with pytest.raises(wordrack.WordrackError, match="did you mean nb"):
        wordrack.spell("hus", lexicon=name)
