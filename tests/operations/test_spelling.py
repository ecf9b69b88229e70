import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import command, compiled, plain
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


def written(result):
    return [(each.spellings or [each.word])[0] for each in result.words]


@pytest.mark.parametrize(
    ("typed", "meant", "lexicon"),
    [
        ("Febuary", "February", "en"),
        ("wensday", "Wednesday", "en"),
        ("chrismas", "Christmas", "en"),
        ("dont", "don't", "en"),
        ("ca'nt", "can't", "en"),
        ("im", "I'm", "en"),
        ("Im", "I'm", "en"),
        ("Ive", "I've", "en"),
        ("her's", "hers", "en"),
        ("filosofy", "philosophy", "en"),
        ("sikology", "psychology", "en"),
        ("jiraf", "giraffe", "en"),
        ("alot", "a lot", "en"),
        ("aswell", "as well", "en"),
        ("noone", "no one", "en"),
        ("ofthe", "of the", "en"),
        ("rec ieve", "receive", "en"),
        ("new yrok", "New York", "en"),
        ("Febuary's", "February's", "en"),
        ("ueberfaellig", "überfällig", "de"),
        ("fuer", "für", "de"),
        ("strasse", "Straße", "de"),
        ("blaabaer", "blåbær", "nb"),
        ("cancion", "canción", "es"),
        ("desición", "decisión", "es"),
        ("elève", "élève", "fr"),
    ],
)
def test_what_to_write_comes_first(typed, meant, lexicon):
    result = wordrack.spell(typed, lexicon=lexicon)
    assert (result.known, written(result)[0]) == (False, meant)


@pytest.mark.parametrize(
    ("typed", "lexicon"),
    [
        *(
            (each, "en")
            for each in ("February", "monday", "don't", "dog's", "a lot", "well-known", "Wash")
        ),
        *((each, "fr") for each in ("mangé", "mange", "élève", "l'homme")),
        ("straße", "de"),
    ],
)
def test_a_right_spelling_is_known_and_stands_first(typed, lexicon):
    result = wordrack.spell(typed, lexicon=lexicon)
    assert (result.known, written(result)[0].lower(), result.doubts) == (True, typed.lower(), [])


def test_a_wrong_accent_is_not_approved():
    assert not wordrack.spell("élêve", lexicon="fr").known


def test_a_distance_keeps_out_far_words_that_sound_alike():
    assert max(each.distance for each in wordrack.spell("sikology", distance=2).words) == 2


@pytest.mark.parametrize("typed", ["jiraf", "dont", "the cta", "fuer"])
def test_pages_of_corrections_join_up(typed):
    whole = wordrack.spell(typed, limit=None)
    assert whole.total == len(set(plain(whole))) == len(whole.words)
    assert wordrack.spell(typed, offset=3, limit=200).words == whole.words[3:203]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wich", "which"),
        ("fone", "phone"),
        ("cant", "can't"),
        ("belive", "believe"),
        ("Ill", "I'll"),
    ],
)
def test_a_word_that_is_nearly_always_a_slip_has_a_note(typed, meant):
    result = wordrack.spell(typed)
    assert (result.known, result.words[0].word, result.doubts[0].suggestions) == (
        True,
        typed.lower(),
        [meant],
    )
    assert meant in result.notes[0].text


def test_other_odd_words_have_none():
    assert not any(wordrack.spell(each).doubts for each in ("olio", "zax", "its", "were", "thru"))


def test_a_sentence_is_put_right_and_its_doubts_are_placed():
    text = "🙂 Teh bus at 5pm, on wensday? Ask bob@exampel.com wich one."
    result = wordrack.spell(text)
    mended = text.replace("Teh", "The").replace("wensday", "Wednesday").replace("wich", "which")
    assert written(result) == [mended]
    assert [(each.typed, each.start, each.known) for each in result.doubts] == [
        (word, text.index(word), word == "wich") for word in ("Teh", "wensday", "wich")
    ]


def test_a_list_of_ones_own_offers_only_its_words(tmp_path):
    (path := tmp_path / "words.txt").write_text("money\nlot\na\n")
    solver = wordrack.Solver(words_file=path)
    assert [plain(solver.spell(each)) for each in ("monday", "alot")] == [
        ["money"],
        ["lot"],
    ]


def test_a_mistyped_clue_is_offered_words_one_letter_off():
    mistyped, right = wordrack.jumble(["dizcoq", "purep"]).clues
    assert ("zodiac" in [each.word for each in mistyped.near], right.near) == (True, [])


@pytest.mark.parametrize(
    ("typed", "lexicon", "meant"),
    [
        ("tell Siobhan u will recieve it", "en", "tell Siobhan u will receive it"),
        ("see you on Wensday", "en", "see you on Wednesday"),
        ("I cant beleive it", "en", "I can't believe it"),
        ("aujourd'hui", "fr", "aujourd'hui"),
        ("my tounge", "en", "my tongue"),
        ("garnicht", "de", "gar nicht"),
        ("porfavor", "es", "por favor"),
    ],
)
def test_a_text_is_put_right_and_its_names_are_left(typed, lexicon, meant):
    assert wordrack.spell(typed, lexicon=lexicon).words[0].spellings[0] == meant


@pytest.mark.parametrize(("word", "lexicon"), [("enculez", "fr"), ("mariconas", "es")])
def test_inflections_of_an_obscenity_are_hidden(word, lexicon):
    assert not wordrack.match(word, lexicon=lexicon)
    assert wordrack.match(word, lexicon=lexicon, offensive=True)


def test_a_lone_letter_in_a_sentence_is_no_misspelling():
    assert wordrack.spell("take vitamin c evry day").words[0].spellings == [
        "take vitamin c every day"
    ]
    assert not wordrack.spell("plan b is good").doubts


def test_every_wrong_word_of_a_long_sentence_is_put_right():
    result = wordrack.spell("teh wrod " * 25)
    assert written(result) == [" ".join(["the word"] * 25)]
    assert all(each.suggestions for each in result.doubts)


def test_a_name_is_not_changed_into_a_distant_one():
    assert written(wordrack.spell("Call Dr Okafor todya")) == ["Call Dr Okafor today"]


def test_distance_applies_to_each_word_of_a_sentence():
    assert written(wordrack.spell("teh wrod", distance=1)) == ["the word"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("This is all fine.", "This is all fine."),
        ("Thiss is all fine.", "This is all fine."),
        ("we can go", "we can go"),
        ("ice creem", "ice cream"),
    ],
)
def test_a_sentence_is_not_offered_words_that_only_sound_like_all_of_it(typed, meant):
    assert written(wordrack.spell(typed)) == [meant]
