import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import command, plain
from wordrack.lexicon import selection
from wordrack.lexicon.block import Block
from wordrack.lists.built_in import BuiltIn
from wordrack.puzzles.crossword import breaks, distinct


def written(result):
    return [(each.spellings or [each.word])[0] for each in result.words]


def codes(result):
    return [each.code for each in result.notes]


@pytest.mark.parametrize(
    ("params", "form", "kind"),
    [
        ({"pattern": "?e? ?o?k"}, "New York", "name"),
        ({"pattern": "r?d h?r?i?g"}, "red herring", "phrase"),
        ({"pattern": "r?dh?r?i?g"}, "red herring", "phrase"),
        ({"pattern": "x-r?y"}, "x-ray", "phrase"),
        ({"pattern": "red *", "clue": "Misleading clue"}, "red herring", "phrase"),
        ({"letters": "meric ac?", "shape": "(3,5)"}, "ice cream", "phrase"),
        ({"pattern": "c?t", "clue": "feline"}, "cat", "word"),
        ({"pattern": "C ? T", "clue": "feline"}, "cat", "word"),
        ({"clue": "Capital of Norway (4)"}, "Oslo", "name"),
        ({"clue": "Asian country", "pattern": "ch?n?"}, "China", "name"),
        ({"clue": "Porcelain", "pattern": "ch?n?"}, "china", "word"),
        ({"clue": "Space agency: Abbr.", "shape": "4"}, "NASA", "abbreviation"),
        ({"clue": "Young dogs", "pattern": "p??????"}, "puppies", "word"),
        ({"clue": "Young dog", "pattern": "p????"}, "puppy", "word"),
        ({"clue": "Purchased", "shape": "6"}, "bought", "word"),
        ({"clue": "Peanut ___ and jelly", "shape": "6"}, "butter", "word"),
        ({"pattern": "r?n dry"}, "run dry", "phrase"),
        ({"pattern": "ran dry"}, "ran dry", "phrase"),
        ({"pattern": "? e ? - ? o ? k"}, "New York", "name"),
        ({"pattern": "every d?y"}, "every day", "phrase"),
        ({"clue": "Capital of Norway (4 letters)"}, "Oslo", "name"),
        ({"clue": "Capital of Norway (4"}, "Oslo", "name"),
        ({"clue": "Frozen dessert (3/5)"}, "ice cream", "phrase"),
        ({"clue": "Frozen dessert (8, 2 wds.)", "pattern": "i*"}, "ice cream", "phrase"),
        ({"clue": "Salt and ... (6)"}, "pepper", "word"),
        *(
            ({"clue": f"Peanut {blank} and jelly (6)"}, "butter", "word")
            for blank in ("...", "\u2026", ". . .", "--")
        ),
        ({"clue": "Out of the ___ (4)"}, "blue", "word"),
        ({"clue": "Barking up the wrong ___ (4)"}, "tree", "word"),
        ({"clue": "Let the ___ out of the bag"}, "cat", "word"),
        ({"clue": "Opposite of hot (4)"}, "cold", "word"),
        ({"clue": "The opposite of guilty (8)"}, "innocent", "word"),
        ({"clue": "North's opposite (5)"}, "south", "word"),
        ({"pattern": "isntit"}, "isn't it", "phrase"),
    ],
)
def test_the_right_answer_is_first(params, form, kind):
    result = wordrack.crossword(**params)
    assert (written(result)[0], result.words[0].kind) == (form, kind)


@pytest.mark.parametrize(
    ("clue", "word", "wordplay"),
    [
        ("Doctor sat in cafe entrance (9)", "fascinate", 'anagram of "sat in cafe"'),
        ("Doctor sat in cafe entrance", "fascinate", 'anagram of "sat in cafe"'),
        ("City in Czechoslovakia (4)", "oslo", 'hidden in "Czechoslovakia"'),
        (
            "Animal returning in dollar be zoned (5)",
            "zebra",
            'hidden backwards in "dollar be zoned"',
        ),
        ("Dessert made of rice came (3,5)", "icecream", 'anagram of "rice came"'),
    ],
)
def test_cryptic_wordplay(clue, word, wordplay):
    first = wordrack.crossword(clue=clue, cryptic=True).words[0]
    assert (first.word, first.wordplay) == (word, wordplay)


def test_an_answer_shows_the_sense_that_matched():
    meanings = [
        wordrack.crossword("bank", clue=clue).words[0].meaning
        for clue in ("River's edge", "Money lender")
    ]
    assert re.search("river|water", meanings[0])
    assert re.search("money|financ", meanings[1])
    assert wordrack.crossword("bank").words[0].meaning is None


def test_games_see_no_entries_and_breaks_keep_out_solid_words():
    assert "Erie" in written(wordrack.crossword("e?ie"))
    assert not wordrack.check("oslo")
    assert "erie" not in plain(wordrack.match("e?ie"))
    assert {"network", "peacock"}.isdisjoint(written(wordrack.crossword("?e? ?o?k")))


def test_one_number_prefers_single_words_and_set_phrases_come_before_composed_ones():
    forms = written(wordrack.crossword("a??ar", shape="5", limit=None))
    breaks = [bool(re.search("[ -]", each)) for each in forms]
    assert breaks == sorted(breaks)
    assert any(breaks)
    composed = {each.word: each.composed for each in wordrack.crossword("new ????").words}
    assert (composed["newmoon"], composed["newbook"]) == (False, True)
    assert list(composed.values()) == sorted(composed.values())


@given(st.text("aeinrst???", min_size=2, max_size=6), st.sampled_from(["", "A kind of bird"]))
def test_answers_fit_come_once_and_include_every_game_word(pattern, clue):
    if pattern.count("?") > 3:
        return
    result = wordrack.crossword(pattern, clue=clue, limit=None)
    words = plain(result)
    assert len(set(words)) == len(words) == result.total
    assert all(re.fullmatch(pattern.replace("?", "."), word) for word in words)
    assert set(words) >= set(plain(wordrack.match(pattern, limit=None)))


@pytest.mark.parametrize("clue", ["", "Fruit"])
def test_pages_are_slices_of_the_whole(clue):
    whole = wordrack.crossword("p????", clue=clue, limit=None).words
    for offset in (0, 215, 995, len(whole) - 2, 10**9):
        page = wordrack.crossword("p????", clue=clue, offset=offset, limit=10)
        assert page.words == whole[offset : offset + 10]


def test_filters_reach_entries_and_composed_phrases():
    for pattern in ("f??k off", "holy sh?t"):
        hidden, shown = (wordrack.crossword(pattern, offensive=each) for each in (False, True))
        assert not re.search("fuck|shit", " ".join(plain(hidden)))
        assert re.search("fuck|shit", " ".join(plain(shown)))
    for phrase in ("blow job", "jerk off", "camel jockey", "ching chong", "caffre"):
        assert (bool(wordrack.crossword(phrase)), phrase) == (False, phrase)
        assert wordrack.crossword(phrase, offensive=True)
    assert "call center" not in written(wordrack.crossword("call cent??", dialect="uk"))
    assert {each.grade for each in wordrack.crossword("??? ????", level="common").words} == {
        "common"
    }


@pytest.mark.parametrize(
    ("params", "code", "parts"),
    [
        ({}, "bad-input", ["pattern, a clue or letters"]),
        ({"pattern": "c?t", "clue": "Feline (4)"}, "contradiction", ["3 letters", "(4)"]),
        ({"clue": "Feline (4)", "shape": "3"}, "contradiction", ["(4)", "(3)"]),
        ({"pattern": "?? ???", "shape": "3,2"}, "contradiction", ["(2,3)", "(3,2)"]),
        ({"pattern": "????", "letters": "tac"}, "contradiction", ["4 letters", "3"]),
        ({"shape": "2,2", "letters": "tac"}, "contradiction", ["3 letters", "4 letters"]),
        ({"shape": "2,2", "letters": "taco (1,3)"}, "contradiction", ["(1,3)", "(2,2)"]),
        ({"pattern": "---"}, "bad-input", ["type ?"]),
        ({"pattern": "c--t"}, "bad-input", ["type ?"]),
        ({"pattern": "Capital of Norway (4)"}, "bad-input", ["goes in clue"]),
        ({"clue": "Feline", "shape": "three"}, "bad-input", ["only lengths"]),
    ],
)
def test_errors_name_their_cause(params, code, parts):
    with pytest.raises(wordrack.WordrackError) as caught:
        wordrack.crossword(**params)
    assert caught.value.code == code
    assert [part for part in parts if part not in caught.value.detail] == []


def test_a_lexicon_without_meanings_answers_from_its_words(solver_of):
    solver = solver_of(["listen", "silent", "cat", "ice cream"])
    result = solver.crossword("s?????", clue="Quiet")
    assert (plain(result), codes(result)[0]) == (["silent"], "clue-unread")
    assert written(solver.crossword("??? ?????")) == ["ice cream"]
    assert solver.crossword(clue="Odd tinsel (6)", cryptic=True).words[0].wordplay
    assert "clue-unread" in codes(wordrack.crossword("c?t", clue="zzqzz"))


def test_a_users_own_phrases_and_scores(home, tmp_path):
    (tmp_path / "mine.txt").write_text(
        "CAT;10\nCOT;60\nCUT;30\nZORB IT;50\nPUPPY;50\nPIANO;50\nATEAM;50\nFUCK OFF;9\n"
    )
    assert command("wordlist", "build", "mine", tmp_path / "mine.txt").returncode == 0
    solver = wordrack.Solver()
    assert plain(solver.crossword("c?t", lexicon="mine")) == ["cot", "cut", "cat"]
    assert written(solver.crossword("???? ??", lexicon="mine")) == ["zorb it"]
    assert plain(solver.crossword("p*", clue="Young dog (5)", lexicon="mine")) == ["puppy", "piano"]
    assert plain(solver.crossword("? ????", lexicon="mine")) == ["ateam"]
    assert codes(solver.crossword("f*", lexicon="mine")) == ["hidden"]


@pytest.mark.parametrize(
    ("op", "params", "parts"),
    [
        ("match", {"pattern": "c?t"}, {"words"}),
        ("crossword", {"pattern": "??*z"}, {"language", "words", "entries"}),
        ("crossword", {"pattern": "c?t"}, {"language", "words", "entries", "phrases"}),
    ],
)
def test_only_the_sections_that_are_needed_are_read(op, params, parts):
    read = set()

    class Watched(BuiltIn):
        def read(self, name):
            read.add(re.match("[a-z]+", name)[0])
            return super().read(name)

    wordrack.Solver(source=Watched()).call(op, params)
    assert read - {"manifest"} == parts


def test_a_users_own_definitions_answer_a_clue(solver_of):
    lines = ["word,clue", "ant,A small insect", "zog,King of Albania", "zog,Our club's mascot"]
    solver = solver_of([*lines, "zorb it,Go downhill fast", "zap,The mascot of a rival club"])
    result = solver.crossword(clue="The club mascot (3)")
    assert [(each.word, each.meaning) for each in result.words[:2]] == [
        ("zog", "Our club's mascot"),
        ("zap", "The mascot of a rival club"),
    ]
    assert (result.total, "clue-unread" in codes(result)) == (3, False)
    assert solver.define("zorb it").senses[0].of == "zorb it"


def test_a_clue_that_is_given_as_the_pattern_gets_a_hint():
    assert "--clue" in command("crossword", "Largest planet").stderr
    assert "--clue" not in command("crossword", "l?rgest planet").stderr


def test_the_command_gives_written_forms():
    assert command("crossword", "?e? ?o?k").stdout.splitlines()[0] == "New York"
    assert command("crossword", "--clue", "Capital of Norway (4)").stdout.splitlines()[0] == "Oslo"


@pytest.mark.parametrize(
    ("typed", "meant", "cryptic"),
    [
        ("Capital of Austrlia (8)", "Capital of Australia (8)", False),
        ("CAPITAL OF AUSTRLIA (8)", "CAPITAL OF australia (8)", False),
        ("Large Afrcan mamal (8)", "Large African mammal (8)", False),
        ("Capital of Isreal (9)", "Capital of Israel (9)", False),
        ("Capital of Grece (6)", "Capital of Greece (6)", False),
        ("Capital of Portugual (6)", "Capital of Portugal (6)", False),
        ("Yelow friut (6)", "Yellow fruit (6)", False),
        ("Doctor sat in cafe entrence (9)", "Doctor sat in cafe entrance (9)", True),
    ],
)
def test_a_misspelt_clue_is_read_as_meant_and_says_so(typed, meant, cryptic):
    wrong, right = (wordrack.crossword(clue=c, cryptic=cryptic, limit=1) for c in (typed, meant))
    # What quotes a cryptic clue has it as it was typed.
    assert repr(wrong.words).replace("entrence", "entrance") == repr(right.words)
    said = [each.values["meant"] for each in wrong.notes if each.code == "clue-corrected"]
    assert said == [word for word in meant.split() if word not in typed.split()]


def test_an_unknown_name_in_a_clue_is_not_taken_for_a_slip():
    (note,) = wordrack.crossword("d?g", clue="Pet of Zorblax").notes
    assert (note.code, '"Zorblax"' in note.text) == ("unknown-word", True)


@pytest.mark.parametrize(
    ("clue", "message"),
    [
        ("one more word " * 9 + "(4)", "clue-too-long"),
        ("Mixed up letters (11,11)", "answer-too-long"),
    ],
)
def test_a_limit_on_wordplay_is_told(clue, message):
    result = wordrack.crossword(clue=clue, cryptic=True, limit=1)
    assert (result.complete, result.notes[0].message) == (False, message)
    assert wordrack.crossword(clue=clue, limit=1).complete


@pytest.mark.parametrize(
    "params",
    [
        {"pattern": "*"},
        {"pattern": "*", "offset": 10_000},
        {"pattern": "* *", "offset": 10_000},
        {"pattern": "*", "shape": "9"},
        {"pattern": "*", "clue": "Small river"},
    ],
)
def test_a_page_decodes_few_words_however_many_fit(monkeypatch, params):
    wordrack.call("crossword", params)  # Makes the tables that are kept.
    codes_of, decoded = Block.codes, []
    monkeypatch.setattr(Block, "codes", lambda block, n: decoded.append(n) or codes_of(block, n))
    result = wordrack.call("crossword", params)
    assert result["total"] > 30_000
    assert 0 < len(decoded) < 5000


@pytest.mark.parametrize(
    "params",
    [
        {"pattern": "ch*"},
        {"pattern": "c*", "shape": "5"},
        {"pattern": "*a *e*"},
        {"pattern": "s*", "shape": "3,4"},
        {"pattern": "* o? *", "level": "rare"},
        {"pattern": "f???", "dialect": "uk"},
        {"pattern": "c????", "clue": "Asian country"},
    ],
)
def test_planes_give_what_decoding_every_word_gives(monkeypatch, params):
    def pages(few, sorted_at_once):
        monkeypatch.setattr(distinct, "FEW", few)
        monkeypatch.setattr(breaks, "FEW", few)
        monkeypatch.setattr(selection, "SORTED_AT_ONCE", sorted_at_once)
        total = wordrack.crossword(**params, limit=0).total
        assert total > 100
        offsets = (0, total // 2, total - 50, total - 3)
        return [wordrack.crossword(**params, offset=each, limit=7) for each in offsets]

    assert pages(0, 1) == pages(10**9, 10**9)


def test_tiles_that_are_a_word_and_a_name_and_a_users_phrase_count_once(home):
    assert command("wordlist", "add", "en", "chi na").returncode == 0
    result = wordrack.Solver().crossword("chin?", limit=None)
    assert plain(result).count("china") == 1
    assert result.total == len(result.words)
    assert {"china", "China", "chi na"} <= set(result.words[plain(result).index("china")].spellings)


@pytest.mark.parametrize("offset", [0, 20_000])
def test_a_page_in_alphabetical_order_decodes_few_words_too(monkeypatch, offset):
    whole = sorted(plain(wordrack.words("?" * 8, limit=None)))
    codes_of, decoded = Block.codes, []
    monkeypatch.setattr(Block, "codes", lambda block, n: decoded.append(n) or codes_of(block, n))
    page = wordrack.words("?" * 8, sort="alphabetical", offset=offset, limit=50)
    assert plain(page) == whole[offset : offset + 50]
    assert 0 < len(decoded) < 1000


@pytest.mark.parametrize("slur", ["polack", "libtard", "chinaman", "halfbreed", "taig"])
def test_a_slur_is_hidden_whether_it_is_a_name_a_new_word_or_a_game_word(slur):
    assert slur not in plain(wordrack.crossword(slur))
    assert slur in plain(wordrack.crossword(slur, offensive=True))
