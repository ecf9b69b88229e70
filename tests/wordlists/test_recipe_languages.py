"""The languages that a recipe makes, as their players would check them.

Only short words are asked for, so that each language compiles one section.
"""

import pytest

import wordrack
from tests.asking import plain
from wordlists.languages import CODES
from wordrack.lexicon.index import open_index
from wordrack.lists.built_in import BuiltIn

pytestmark = pytest.mark.slow


def is_word(word, lexicon):
    """Unlike `check`, this seeks no suggestions among longer words."""
    return bool(wordrack.match(word, lexicon=lexicon, offensive=True))


@pytest.mark.parametrize(
    ("lexicon", "letters", "found", "not_found"),
    [
        ("sv", "rödb", "bröd", "bord"),
        ("sv", "rodb", "bord", "bröd"),
        ("sv", "ÉFAK", "kafe", "käfe"),
        ("da", "DØRB", "brød", "bord"),
        ("nl", "sĳ", "ijs", "ys"),
        ("it", "àttic", "citta", "città"),
        ("pt", "AÇAM", "maça", "cama"),
        ("pt", "acam", "cama", "maça"),
        ("pl", "aksał", "łaska", "laska"),
    ],
)
def test_letters_fold_as_the_languages_scrabble_folds_them(lexicon, letters, found, not_found):
    words = plain(wordrack.anagram(letters, lexicon=lexicon))
    assert (found in words, not_found in words) == (True, False)


@pytest.mark.parametrize(
    ("lexicon", "playable", "not_playable"),
    [
        ("sv", "och husen sprang hen okej taco", "osv km usb Malmö"),
        ("da", "og øl husene løb afsted", "osv cm dna Aarhus"),
        ("nl", "het ui huisje liep één", "btw km hbo Utrecht"),
        ("it", "perché tè andrò dimmi", "ecc km xiv Firenze"),
        ("pt", "não pé ônibus bebé pra", "etc km xiv Aveiro"),
        ("pl", "się aż dziś źdźbło żółć", "itd km prof the Gdańsk"),
    ],
)
def test_game_words_are_no_names_or_abbreviations(lexicon, playable, not_playable):
    words = f"{playable} {not_playable}".split()
    assert [word for word in words if is_word(word, lexicon)] == playable.split()


@pytest.mark.parametrize(
    ("lexicon", "hidden", "shown"),
    [
        ("sv", "fittan negrer knullat", "drunkna negera"),
        ("da", "fissen perkere kneppet", "maneger kusine"),
        ("nl", "hoeren negers geneukt", "kneuzen hoera"),
        ("it", "cazzi froci fottuta", "inculca ficus"),
        ("pt", "putas viados fodido", "reputa cuidar"),
        ("pl", "kurwą chujem zjebał", "niebo kurs"),
    ],
)
def test_offensive_words_are_hidden_with_their_inflections(lexicon, hidden, shown):
    words = f"{hidden} {shown}".split()
    assert all(is_word(word, lexicon) for word in words)
    assert [word for word in words if wordrack.match(word, lexicon=lexicon)] == shown.split()


@pytest.mark.parametrize(
    ("lexicon", "game", "tiles"),
    [
        ("sv", "scrabble", 100),
        ("sv", "wordfeud", 104),
        ("da", "scrabble", 100),
        ("da", "wordfeud", 104),
        ("nl", "scrabble", 102),
        ("nl", "wordfeud", 104),
        ("it", "scrabble", 120),
        ("pt", "scrabble", 120),
        ("pt", "wordfeud", 104),
        ("pl", "scrabble", 100),
    ],
)
def test_each_bag_has_its_published_size(lexicon, game, tiles):
    bag = wordrack.tiles(game, lexicon=lexicon).tiles
    assert sum(each.count for each in bag) == tiles


def test_dutch_has_definitions():
    assert "knaagdier" in wordrack.define("rat", lexicon="nl").senses[0].text


def test_a_blank_is_no_letter_that_polish_scrabble_lacks(solver_of):
    solver = solver_of(["veto", "weto"], "pl")
    assert {move.word for move in solver.moves("eto?").moves} == {"weto"}
    assert solver.endgame("eto?", opponent="a").line[0].word == "weto"


@pytest.mark.thorough
@pytest.mark.parametrize("code", CODES)
def test_every_section_compiles_to_its_edition_and_every_puzzle_works(code):
    lexicon = open_index(BuiltIn()).lexicon(code)
    assert all(map(lexicon.verified, lexicon.edition.sections))
    quick = {"lexicon": code, "effort": "quick"}
    assert wordrack.rack(seed=1, **quick)
    assert wordrack.countdown(seed=1, lexicon=code)
    assert wordrack.wordle(**quick).suggestions
    assert wordrack.phrases("anagrammer", **quick)
    assert wordrack.moves("aeinrs?", lexicon=code)
    (solution,) = wordrack.conundrum(seed=1, lexicon=code).words
    assert solution.word in plain(wordrack.spell(solution.word[1:], lexicon=code))
