"""Cryptic clues, taken apart. The clues here are made up; tests/accuracy has real ones."""

import pytest

import wordrack
from tests.asking import command
from wordlists.en.committed import section
from wordlists.en.cryptic.section import cryptic_section
from wordlists.languages import ENGLISH
from wordrack.language.senses import Senses
from wordrack.lists.built_in import BuiltIn


def first(clue, **params):
    return wordrack.crossword(clue=clue, cryptic=True, limit=1, **params).words[0]


def roles(word):
    return [(part.text, part.role) for part in word.parts if part.role]


@pytest.mark.parametrize(
    ("clue", "word", "wordplay", "definition"),
    [
        (
            "Vehicle with favourite floor covering (6)",
            "carpet",
            "CAR (vehicle) + PET (favourite)",
            "floor covering",
        ),
        ("Quiet listener gets fruit (4)", "pear", "P (quiet) + EAR (listener)", "fruit"),
        (
            "Puddings sent back, under pressure (8)",
            "stressed",
            "reversal of DESSERTS (puddings)",
            "under pressure",
        ),
        (
            "Hospital admitted by pet for a talk (4)",
            "chat",
            "H (hospital) inside CAT (pet)",
            "talk",
        ),
        (
            "Headless aircraft in narrow road (4)",
            "lane",
            "PLANE (aircraft) less its first letter",
            "narrow road",
        ),
        ("Female sheep, we hear, is a tree (3)", "yew", "sounds like EWE (female sheep)", "tree"),
    ],
)
def test_the_answer_is_first_and_explained(clue, word, wordplay, definition):
    found = first(clue)
    assert (found.word, found.wordplay, found.definition) == (word, wordplay, definition)


@pytest.mark.parametrize(
    ("clue", "word", "wordplay", "devices"),
    [
        (
            "Celebrity starts to see things are rosy",
            "star",
            'first letters of "see things are rosy"',
            ["first-letters"],
        ),
        (
            "Finally got the idea for a drink",
            "tea",
            'last letters of "got the idea"',
            ["last-letters"],
        ),
        (
            "Beasts regularly seen in game",
            "bat",
            'alternate letters of "Beasts"',
            ["alternate-letters"],
        ),
        ("Reward for returning artist", "drawer", 'reversal of "Reward"', ["reversal"]),
        ("Vermin turned up to see celebrity", "star", "reversal of RATS (vermin)", ["reversal"]),
        ("Fair and only", "just", 'two definitions: "Fair" and "only"', ["double-definition"]),
        (
            "Almost frighten with a blemish",
            "scar",
            "SCARE (frighten) less its last letter",
            ["deletion"],
        ),
        (
            "Companion losing king becomes a devil",
            "fiend",
            "FRIEND (companion) less R (king)",
            ["deletion", "abbreviation"],
        ),
        (
            "Parent with hint of brilliance for male creates trouble",
            "bother",
            'MOTHER (parent) with B [first letter of "brilliance"] for M (male)',
            ["substitution", "first-letters", "abbreviation"],
        ),
        (
            "Favourite after vehicle is floor covering",
            "carpet",
            "CAR (vehicle) + PET (favourite)",
            ["charade"],
        ),
    ],
)
def test_a_given_answer_is_explained(clue, word, wordplay, devices):
    found = first(clue, pattern=word)
    assert (found.wordplay, found.devices) == (wordplay, devices)


def test_the_parts_are_the_clue_with_what_each_does():
    found = first("Hospital admitted by pet for a talk (4)")
    assert "".join(part.text for part in found.parts) == "Hospital admitted by pet for a talk"
    assert [tuple(vars(part).values()) for part in found.parts if part.role] == [
        ("Hospital", "fodder", "h", None),
        ("admitted by", "indicator", None, "container"),
        ("pet", "fodder", "cat", None),
        ("for", "link", None, None),
        ("a", "link", None, None),
        ("talk", "definition", None, None),
    ]
    assert found.devices == ["container", "abbreviation"]


def test_a_word_left_over_is_named():
    found = first("Vehicle, purple, with favourite floor covering", pattern="carpet")
    assert found.wordplay == 'CAR (vehicle) + PET (favourite); "purple" is left over'
    assert ("purple", "unused") in roles(found)


def test_an_indicator_that_no_table_has_is_known_by_its_meaning():
    assert b"gulping" not in section("cryptic")
    found = first("Pet gulping hot talk", pattern="chat")
    assert ("gulping", "indicator") in roles(found)


@pytest.mark.parametrize("word", ["carpel", "carrot", "parquet", "rug"])
def test_a_wrong_answer_is_not_explained(word):
    found = first("Vehicle with favourite floor covering", pattern=word)
    assert (found.word, found.wordplay, found.devices) == (word, None, [])


@pytest.mark.parametrize(
    "clue",
    [
        "The quick brown fox jumps over the lazy dog (6)",
        "Large African mammal with a trunk (8)",
        "Planet without hot drink (4)",
        "Father takes on rubbish bird (6)",
        "Animal found in Singapore\u2019s capital, going back (3)",
        "Some starting pictures in a gallery (4,3)",
    ],
)
def test_no_wordplay_is_made_up_for_a_clue_that_has_none(clue):
    assert not any(each.wordplay for each in wordrack.crossword(clue=clue, cryptic=True).words)


def test_wordplay_waits_for_letters_that_tell_close_rivals_apart():
    clue = "Shuffled stop for a thingummy (4)"
    assert not any(each.wordplay for each in wordrack.crossword(clue=clue, cryptic=True).words)
    assert first(clue, pattern="spot").wordplay == 'anagram of "stop"'


def test_a_hidden_phrase_that_no_list_has():
    found = first("Where I sleep in dummy bedroom (2,3)")
    assert (found.word, found.composed) == ("mybed", True)


def test_crossing_letters_give_a_phrase_whose_words_were_never_seen_together():
    clue = "Colourful bird, with purple head and tail (6,7)"
    assert not wordrack.crossword("p?r?l? p?n?u?n", clue=clue).words
    found = first(clue, pattern="p?r?l? p?n?u?n")
    assert (found.spellings, found.composed) == (["purple penguin"], True)


def test_an_answer_that_is_given_and_not_explained_has_a_note():
    def codes(word):
        result = wordrack.crossword(word, clue="Quiet listener gets fruit", cryptic=True)
        return [each.code for each in result.notes]

    assert (codes("plum"), codes("pear")) == (["unexplained"], [])


def test_a_given_phrase_that_no_list_has_is_explained():
    found = first("Wild cobra zest makes striped beds", pattern="zebra cots")
    assert (found.composed, found.wordplay) == (True, 'anagram of "cobra zest"')


def test_a_name_that_opens_the_clue_keeps_its_capital():
    found = first("Italy and swindle make an image", pattern="icon")
    assert found.wordplay == "I (Italy) + CON (swindle)"


def test_the_tables_are_not_read_for_a_straight_clue():
    read = []

    class Watched(BuiltIn):
        def read(self, name):
            read.append(name.startswith("cryptic"))
            return super().read(name)

    solver = wordrack.Solver(source=Watched())
    solver.crossword("c?t", clue="Feline")
    assert not any(read)
    solver.crossword("c?t", clue="Feline", cryptic=True)
    assert any(read)


@pytest.mark.parametrize(
    "clue", ["QUIET LISTENER GETS FRUIT", "Quiet  lis\u00adtener gets fruit\u2026"]
)
def test_a_clue_as_it_is_pasted(clue):
    found = first(clue, pattern="p???")
    assert (found.word, found.devices) == ("pear", ["charade", "abbreviation"])


@pytest.mark.parametrize("clue", ["?", "7", "'s", "a", "of the", "\u03b1\u03b2 1 2"])
def test_a_clue_with_nothing_to_parse(clue):
    assert first(clue, pattern="c?t").wordplay is None


def test_a_straight_clue_has_no_parts():
    found = wordrack.crossword("c?t", clue="Feline").words[0]
    assert (found.wordplay, found.definition, found.devices, found.parts) == (None, None, [], [])


@pytest.mark.parametrize(
    ("arguments", "is_reminded"),
    [
        (["Hospital admitted by pet for a talk (4)"], True),
        (["Hospital admitted by pet for a talk (4)", "--cryptic"], False),
        (["Informal talk (4)"], False),
    ],
)
def test_the_command_reminds_one_who_may_have_forgotten_the_flag(arguments, is_reminded):
    said = command("crossword", "ch?t", "--clue", *arguments).stderr
    assert ("add --cryptic" in said) == is_reminded


def test_a_grid_explains_its_entries():
    clue = "1. Vehicle with favourite floor covering (6)"
    (entry,) = wordrack.grid(["." * 6, "#" * 6], across=[clue], cryptic=True).entries
    assert (entry.wordplay, entry.definition) == (
        "CAR (vehicle) + PET (favourite)",
        "floor covering",
    )


def test_the_committed_section_is_that_of_the_tables():
    assert cryptic_section(
        Senses(section("senses"), ENGLISH.inflections).stems.inflections
    ) == section("cryptic")
