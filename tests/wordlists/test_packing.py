"""The writers of sections, against bytes that are written out here."""

from wordlists.definitions import Row, definitions_section
from wordlists.en.idioms import pack_idioms, with_verb_forms
from wordlists.en.sounds import sound_alikes, sounds_section
from wordlists.languages import ENGLISH
from wordrack.language.inflections import ED, Inflections
from wordrack.lexicon.entry import Entry, grade_marks

SPOKEN = "bare B EH R\nbear B EH R\npear P EH R\nknight N AY T\n"


def test_definitions_are_sorted_by_word_and_then_by_order():
    fish = Row("fish", 2, "noun", "an animal")
    rows = [fish, Row("fish", 1, "verb", "to angle"), fish, Row("eel", 9, "noun", "a fish")]
    assert definitions_section([*rows, Row("cod", 0, "noun", "")]) == (
        b"eel\tnoun\ta fish\nfish\tverb\tto angle\nfish\tnoun\tan animal\n"
    )


def test_idioms_are_filed_by_their_lengths():
    texts = ["a hot tip", "red-eye", "solo", "odd zax", "one two three four five six seven eight"]
    section = pack_idioms(texts, lambda word: word != "zax")
    assert section == b"1 3 3\ta hot tip\n3 3\thot tip,red eye\n"


def test_an_idiom_takes_each_owner():
    assert pack_idioms(["on one's toes"], bool) == (
        b"2 2 4\ton my toes\n"
        b"2 3 4\ton her toes,on his toes,on its toes,on our toes\n"
        b"2 4 4\ton ones toes,on your toes\n"
        b"2 5 4\ton their toes\n"
    )


def test_a_saying_takes_each_form_of_its_verb():
    inflections = Inflections(ENGLISH.inflections, [("dropped", ED, "drop")])
    assert set(with_verb_forms(["raise the roof"], inflections)) == {
        f"{verb} the roof" for verb in ("raise", "raises", "raised", "raising")
    }
    assert "dropped it" in set(with_verb_forms(["drop it"], inflections))


def test_words_sound_the_same_or_differ_in_one_sound():
    bare, bear, pear = 0, 1, 2
    ids = {"bare": bare, "bear": bear, "pear": pear, "knight": 3}
    assert set(sound_alikes(SPOKEN, ids, lambda id_: 400)) == {
        *((bare, bear, True), (bear, bare, True)),
        *((bare, pear, False), (bear, pear, False), (pear, bare, False), (pear, bear, False)),
    }


def test_everyday_words_are_filed_by_their_consonants_the_commonest_first():
    common, rare = grade_marks("common"), grade_marks("rare")
    entries = [Entry("bare", common, 500), Entry("pear", common, 450), Entry("bear", rare, 400)]
    assert sounds_section(entries, SPOKEN) == b"PR\tpear bare\n"
