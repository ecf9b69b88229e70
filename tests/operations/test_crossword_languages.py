"""Names, clues, grid spellings, compounds and synonyms in the languages other than English."""

import pytest

import wordrack
from tests.asking import codes, command, plain

UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def written(result):
    return [(each.spellings or [each.word])[0] for each in result.words]


@pytest.mark.parametrize(
    ("lexicon", "pattern", "name"),
    [
        ("nb", "o?lo", "Oslo"),
        ("de", "b?rl?n", "Berlin"),
        ("de", "k?eln", "Köln"),
        ("fr", "hel?ne", "Hélène"),
        ("es", "m?dr?d", "Madrid"),
    ],
)
def test_names_are_for_crosswords_and_not_for_games(lexicon, pattern, name):
    (found,) = (
        w for w in wordrack.crossword(pattern, lexicon=lexicon).words if name in w.spellings
    )
    assert found.kind == "name"
    assert not wordrack.check(name, lexicon=lexicon)


@pytest.mark.parametrize(
    ("lexicon", "clue", "answer"),
    [
        ("de", "Nagetier (4)", "Maus"),
        ("de", "Nagetier (5)", "Ratte"),
        ("de", "Nagetiere (6)", "Mäuse"),
        ("de", "Hauptstadt von Norwegen (4)", "Oslo"),
        ("nb", "hovedstad i Norge (4)", "Oslo"),
        ("fr", "ECOLIER (5)", "élève"),
    ],
)
def test_a_clue_is_read(lexicon, clue, answer):
    result = wordrack.crossword(clue=clue, lexicon=lexicon, limit=1)
    assert written(result) == [answer]
    assert result.words[0].meaning


def test_a_word_that_nothing_knows_is_named():
    assert "unknown-word" in codes(wordrack.crossword(clue="Xyzzyq peur (7)", lexicon="fr"))
    assert "clue-unread" in codes(wordrack.crossword(clue="Xyzzyq (7)", lexicon="fr"))


def test_a_german_slot_has_every_word_that_takes_its_squares():
    every = {"lexicon": "de", "limit": None, "offensive": True}
    listed = (word for n in (3, 4) for word in plain(wordrack.match("?" * n, **every)))
    respelled = {word.translate(UMLAUTS) for word in listed}
    found = wordrack.crossword("????", **every).words
    assert {each.word for each in found if each.kind == "word"} == {
        each for each in respelled if len(each) == 4
    }


def test_german_grids_write_two_letters_for_an_umlaut():
    assert written(wordrack.crossword("k?ese", lexicon="de")) == ["Käse"]
    options = wordrack.fill(["bae.", "####"], slot="1A", lexicon="de").options
    assert ["Bär"] in [each.spellings for each in options]
    solved = wordrack.grid(["k....", "#####"], across=["1. Milchprodukt"], lexicon="de")
    assert solved.grid[0] == "kaese"
    cracked = wordrack.codeword(["1 2 3 4 5 6 3 7"], known=["1=m", "2=a", "4=d"], lexicon="de")
    assert cracked.solutions[0].grid == ["maedchen"]


def test_a_german_list_keeps_its_scores_in_a_grid(home_with_languages, tmp_path):
    (path := tmp_path / "scored.txt").write_text("Bär;80\nKäse;20\nHaus;50\n", encoding="utf-8")
    assert not command("wordlist", "build", "mein", str(path), "--language", "de").returncode
    for lists in ({"lexicon": "mein"}, {"lexicon": "de", "prefer": "mein"}):
        (found,) = wordrack.Solver().crossword("bae?", **lists).words[:1]
        assert (found.word, found.spellings, found.score) == ("baer", ["Bär"], 80)


def test_a_typed_umlaut_keeps_a_square_of_its_own():
    assert plain(wordrack.crossword("KÄS?", lexicon="de"))[0] == "käse"
    assert plain(wordrack.crossword("m?dchen", lexicon="de")) == ["mädchen"]
    assert wordrack.grid(["käs.", "####"], lexicon="de").grid[0] == "käse"
    cracked = wordrack.codeword(["1 2 3 4 5 6 7"], known=["1=m", "2=ä", "3=d"], lexicon="de")
    assert cracked.solutions[0].grid == ["mädchen"]


@pytest.mark.parametrize(
    ("lexicon", "text"),
    [
        ("de", "Ich wohne in München"),
        ("de", "Katzenfutterdose"),
        ("nb", "kjærlighetssorgen"),
        ("nb", "Kari spiser taco i Tromsø"),
    ],
)
def test_right_names_and_compounds_are_left_alone(lexicon, text):
    result = wordrack.spell(text, lexicon=lexicon)
    assert (result.known, written(result)[0]) == (True, text)


@pytest.mark.parametrize(
    ("lexicon", "typed", "meant"),
    [
        ("de", "Münhcen", "München"),
        ("de", "Katzenfuterdose", "Katzenfutterdose"),
        ("de", "widerholen", "wiederholen"),  # Both its halves are words.
        ("nb", "sporsmal", "spørsmål"),  # It could be made of spor and mal.
        ("de", "Die Turen sind grun", "Die Türen sind grün"),
        ("nb", "kjærlighetsorgen", "kjærlighetssorgen"),
        ("nb", "kjærlighetssogren", "kjærlighetssorgen"),
    ],
)
def test_a_slip_in_a_name_or_a_compound_is_corrected(lexicon, typed, meant):
    result = wordrack.spell(typed, lexicon=lexicon)
    assert (result.known, written(result)[0]) == (False, meant)


@pytest.mark.parametrize(
    ("lexicon", "word", "headword", "synonym"),
    [
        ("nb", "husene", "hus", "bolig"),
        ("es", "miedo", "miedo", "temor"),
        ("es", "gato", "gato", "minino"),
    ],
)
def test_synonyms_stand_in_for_a_definition(lexicon, word, headword, synonym):
    sense = wordrack.define(word, lexicon=lexicon).senses[0]
    assert (sense.of, sense.part, sense.inflected) == (headword, "synonyms", word != headword)
    assert synonym in sense.text.split(", ")


def test_no_compound_is_made_up_beside_a_likely_listed_word():
    offered = written(wordrack.spell("intresant", lexicon="nb"))
    assert offered[0] == "interessant"
    assert all(wordrack.check(each, lexicon="nb").valid for each in offered)
