from collections import defaultdict

import pytest

import wordrack
from tests.asking import codes, command, compiled, plain
from wordlists.languages import ENGLISH
from wordrack.language import definitions
from wordrack.lexicon.index import open_index
from wordrack.lists.built_in import BuiltIn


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
        "inflected": True,
    }


def test_no_sense_is_a_name_or_an_abbreviation():
    firsts = {wordrack.define(word).senses[0].part for word in ("me", "or", "who", "it", "us")}
    assert firsts == {"pronoun", "conjunction"}
    assert [each.part for each in wordrack.define("nice").senses] == ["adjective"]


def test_words_with_no_definition():
    assert (
        codes(wordrack.define("zzzz"))
        == codes(wordrack.Solver(source=compiled(["a"])).define("a"))
        == ["no-definition"]
    )


@pytest.mark.parametrize(
    ("word", "lexicon", "text"),
    [
        ("olio", "en", "medley"),
        ("ort", "en", "scrap"),
        ("zax", "en", "slates"),
        ("the", "en", "already known"),
        ("to", "en", "towards"),
        ("bestie", "en", "best friend"),
        ("Oslo", "en", "Norway"),
        ("new york", "en", "city"),
        ("ice cream", "en", "dessert"),
        ("Zahnbürste", "de", "Zähne"),
        ("Häuser", "de", "Gebäude"),
        ("chevaux", "fr", "ammifère"),
    ],
)
def test_meanings_that_people_look_up(word, lexicon, text):
    assert text in wordrack.define(word, lexicon=lexicon).senses[0].text


class LinesInADict:
    """Stands in for SortedLines, whose binary search is most of the time of a look-up."""

    def __init__(self, data):
        self._by_key = defaultdict(list)
        for line in data.decode().splitlines():
            key, _, rest = line.partition("\t")
            self._by_key[key].append(rest)

    def after(self, key):
        return self._by_key.get(key, [])


def test_every_common_word_has_a_meaning(monkeypatch):
    """Only the words that the main section lacks need the whole of `define`."""
    with monkeypatch.context() as patched:
        patched.setattr(definitions, "SortedLines", LinesInADict)
        lexicon = open_index(BuiltIn()).lexicon("en")
        main = lexicon.part(definitions.PART, definitions.Definitions)
    common = plain(wordrack.match("*", level="common", limit=None))
    assert len(common) > 40_000
    others = [word for word in common if not main.senses(word, ENGLISH)]
    assert [word for word in others if not wordrack.define(word)] == []


def test_an_inflection_says_what_it_is_a_form_of():
    firsts = [wordrack.define(word).senses[0] for word in ("geese", "goose", "showcased")]
    assert [(each.of, each.inflected) for each in firsts] == [
        ("goose", True),
        ("goose", False),
        ("showcase", True),
    ]


@pytest.mark.parametrize(
    ("word", "lexicon", "headword", "sense"),
    [
        ("Paris", "en", "Paris", "France"),
        ("dog's", "en", "dog", "genus Canis"),
        ("tart", "en", "tart", "pastry"),
        ("pêche", "fr", "pêche", ""),
        ("Maedchen", "de", "Mädchen", ""),
    ],
)
def test_the_sense_that_was_meant_comes_first(word, lexicon, headword, sense):
    first = wordrack.define(word, lexicon=lexicon).senses[0]
    assert (first.of, sense in first.text) == (headword, True)


@pytest.mark.parametrize(
    ("typed", "of", "text"),
    [
        ("can't", "can't", "cannot"),
        ("WON\u2019T", "won't", "will not"),
        ("dont", "don't", "do not"),
        ("she'll", "she'll", "she will or she shall"),
        ("i'm", "I'm", "I am"),
        ("it's", "it's", "it is or it has"),
    ],
)
def test_a_contraction_is_spelled_out(typed, of, text):
    (sense,) = wordrack.define(typed).senses
    assert (sense.of, sense.part, sense.text) == (of, "contraction", text)


def test_a_word_with_the_letters_of_a_contraction_is_that_word():
    words = ["cant", "shell", "well", "were", "its"]
    assert "contraction" not in {wordrack.define(word).senses[0].part for word in words}


def test_adding_a_word_leaves_its_meaning(home):
    words = ["heathrow", "oslo", "nasa", "dont", "newyork"]
    before = [wordrack.Solver().define(word).senses for word in words]
    assert command("wordlist", "add", "en", *words).returncode == 0
    solver = wordrack.Solver()
    assert [solver.define(word).senses for word in words] == before
    assert all(before)
    assert "airport" in solver.define(solver.spell("heathro").words[0].word).senses[0].text
