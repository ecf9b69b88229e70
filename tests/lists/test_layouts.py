"""Which entries are taken from tables, JSON and lines with spaces, and what is said of that."""

import gzip
import json
import resource
import subprocess
from pathlib import Path

import pytest

import wordrack
from tests.asking import command, plain, refusal
from tests.fixtures.hosts import WORDRACK

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def solver_for(tmp_path):
    def make(data, name="words.txt", **options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return wordrack.Solver(words_file=tmp_path / name, **options)

    return make


def said(solver):
    return " ".join(note.text for note in solver.match("*").notes)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    expected = EXPECTED[name]
    solver = wordrack.Solver(words_file=SAMPLES / name, language=expected.get("language", "en"))
    words = plain(solver.match("*"))
    assert sorted(words) == expected.get("words", " ".join(sorted(words))).split()
    assert words == expected.get("ranked", " ".join(words)).split()
    assert expected.get("note", "") in said(solver)
    for word, text in expected.get("define", {}).items():
        assert text in solver.define(word).senses[0].text


@pytest.mark.parametrize(
    "text",
    [
        "zoo\t3\ndog\t2\ncat\t1\n",
        "1\tzoo\n2\tdog\n3\tcat\n",
        "1) zoo\n2) dog\n3) cat\n",
        "101. zoo - a park\n102. dog - a hound\n103. cat - a pet\n",
        "1. zoo a park\n2. dog a hound\n3. cat a pet\n",
        "zoo,1\ndog,2\ncat,40\n",
        "zoo 1\ndog 2\ncat 3\n",
        "   1200 zoo\n     90 dog\n      5 cat\n",
        "1 zoo n 1200\n2 dog n 90\n3 cat n 5\n",
        "word freq\ncat 5\nzoo 1,200\ndog 90\n",
        ",word,count\n0,cat,5\n1,zoo,1200\n2,dog,90\n",
        "Rang;Mot\n3;cat\n1;zoo\n2;dog\n",
        "Sana,Määrä\ncat,5\nzoo,1200\ndog,90\n",
        "id,word,length,Word count\n7,cat,3,5\n8,zoo,3,1200\n9,dog,3,90\n",
        "cat;1.200\nzoo;12.000\ndog;1.300,5\n",
        "cat,-7.5\nzoo,-2.125\ndog,-3\n",
        "cat|1e-7\nzoo|0.01\ndog|2.5e-5\n",
        "Entry,Usage\nword,count\ncat,5\nzoo,1200\ndog,90\n",
        "Sanasto,Tilasto\nsana,määrä\ncat,5\nzoo,1200\ndog,90\n",
        "Pozycja;Słowo\n3;cat\n1;zoo\n2;dog\n",
        "noun,cat,5\nnoun,zoo,1200\nnoun,dog,90\n",
        "word,count\ncat,5\nword,count\nzoo,1200\ndog,90\n",
        'cat,5,"a stray quote\nzoo,1200,a park\ndog,90,a hound\n',
        "Pets,,\n,,\nWord,Count,Notes\ncat,5,\nzoo,1200,big\ndog,90,\n",
        'export const WORDS = {"cat": 5, "zoo": 1200, "dog": 90};\n',
        "Week,Word,Count\n1,cat,5\n2,zoo,1200\n3,dog,90\n",
        '{"cat": 2.125, "zoo": 7, "dog": 3.5}',
        '{"cat": {"count": 5}, "zoo": {"count": 1200}, "dog": {"count": 90}}',
        '{"meta": {"by": "Ann"}, "words": {"cat": 5, "zoo": 1200, "dog": 90}}',
        '{"word": "cat", "n": 5}\n{"word": "zoo", "n": 1200}\n{"word": "dog", "n": 90}\n',
        '[{"rank": 3, "word": "cat", "tags": ["pet"]}, {"rank": 1, "word": "zoo"},'
        ' {"rank": 2, "word": "dog"}]',
    ],
)
def test_rankings(solver_for, text):
    assert plain(solver_for(text).match("*")) == ["zoo", "dog", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "- cat\n- dog\n- zoo\n",
        "cat\ndog\nzoo\nbreak a leg\nkick the bucket\n",
        "cat # a pet\ndog\nzoo\n",
        "* **cat**: a pet\n* **dog**: a hound\n* **zoo**: a park\n",
        "Vocabulary,Word class\ncat,noun\ndog,verb\nzoo,noun\n",
        "Question,Answer\ncat,a pet\ndog,a loyal pet\nzoo,a park\n",
        '{"cat": ["noun"], "dog": ["noun", "verb"], "zoo": []}',
        '{"words": ["cat", "dog", "zoo"], "authors": ["Ann"]}',
        "Word\ncat\ndog\nzoo\n",
        "cat,3\ndog,3\nzoo,3\n",
        "Name,Remark\ncat,ok\ndog,ok\nzoo,ok\n",
        "# a note\r\n" * 40 + '["cat", "dog", "zoo"]',
        '[["cat", "dog"], ["zoo", "cat"]]',
        '[{"level": "easy", "words": ["cat"]}, {"level": "hard", "words": ["dog", "zoo"]}]',
        '{"name": "pets", "3": {"c": ["cat"], "d": ["dog", "zoo"]}}',
        '{"key": ["cat", "dog", "zoo"]}',
        '{"1": "cat", "2": "dog", "3": "zoo"}',
    ],
)
def test_unranked_lists(solver_for, text):
    assert plain(solver_for(text).match("*")) == ["cat", "dog", "zoo"]


@pytest.mark.parametrize(
    "text",
    [
        "cat - a pet\ndog - a hound\n",
        "cat: a pet\ndog: a hound\n",
        "cat     a pet\ndog     a hound\n",
        "cat a pet\ndog a hound\n",
        "a pet,cat\na hound,dog\n",
        'Meaning,Word\n"a\npet",cat\nhound,dog\n',
        '{"cat": "a pet", "dog": "a hound"}',
        '{"cat": ["a pet"], "dog": ["a hound"]}',
        '[{"word": "cat", "definitions": ["a pet"]}, {"word": "dog"}]',
    ],
)
def test_definitions_are_kept(solver_for, text):
    solver = solver_for(text)
    assert plain(solver.match("*")) == ["cat", "dog"]
    assert [(each.part, each.text) for each in solver.define("CAT").senses] == [("own", "a pet")]


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("cat,ant\ndog,bee\n", "2", "ant bee"),
        ("cat,ant\ndog,bee\n", "all", "ant bee cat dog"),
        ("Pet,Bug\ncat,ant\ndog,bee\n", "BUG", "ant bee"),
        ("Frodo,hobbit\nGimli,dwarf\n", 1, "frodo gimli"),
        ("zoo, cat,\nhen, dog,\nfox\n", "all", "cat dog fox hen zoo"),
        ("ice cream\nhot dog\n", 1, "hot ice"),
        ("ice cream\nhot dog\n", "line", ""),
        ("zoo cat fox\nhen dog\n", "all", "cat dog fox hen zoo"),
        ('[{"a": "cat", "b": "ant"}, {"a": "dog", "b": "bee"}]', "b", "ant bee"),
        ('[{"w": "cat", "like": ["ant"]}]', "w", "cat"),
    ],
)
def test_doubt_is_settled_by_the_user(solver_for, text, column, words):
    assert f"--column {column}".lower() in refusal("lexicons", {}, solver_for(text)).detail.lower()
    assert plain(solver_for(text, column=column).match("*")) == words.split()


@pytest.mark.parametrize(
    "text", ["cat\ndog\ntext\nyak\nzoo\n", "answer\napple\nbanana\n", "été\nthé\n"]
)
def test_a_plain_list_loses_nothing(solver_for, text):
    result = solver_for(text.encode("cp1252"), "list.csv").match("*")
    assert [(each.spellings or [each.word])[0] for each in result.words] == text.split()


def test_naming_a_heading_or_the_keys_settles_what_they_are(solver_for):
    assert plain(solver_for("pet,colour\ncat,red\n", column="pet").match("*")) == ["cat"]
    assert plain(solver_for('{"sad": ["blue"]}', column="key").match("*")) == ["sad"]


def test_a_column_that_is_not_there(solver_for):
    error = refusal("lexicons", {}, solver_for("word,count\ncat,5\n", column="wort"))
    assert 'no column "wort"; use --column word (cat)' in error.detail


def test_the_note_says_what_was_done(solver_for):
    assert said(solver_for("By,Word,Rank\nAnn,cat,1\nBob,,2\nAnn,hot dog,3\n")) == (
        'Took words from "Word" and ranks from "Rank", and left out "By". '
        "Kept 1 phrase for crosswords only. Skipped 2 items of the word list: "
        '1 taken for a heading or total (line 1 "By,Word,Rank"); '
        '1 with no word in that column (line 3 "Bob,,2").'
    )
    assert said(solver_for("café\ncafe\n")) == ""
    assert "(ł as l), and 1 word merged" in said(solver_for("łaska\nlaska\nłata\n"))
    assert said(solver_for("łata\n")).endswith("(ł as l).")


def test_an_encoding_can_be_named(solver_for):
    data = "łaska\nkot\n".encode("cp1250")
    assert plain(solver_for(data, encoding="Windows-1250").match("*")) == ["kot", "laska"]
    assert "is not in utf-8" in refusal("lexicons", {}, solver_for(data, encoding="utf8")).detail
    assert refusal("lexicons", {}, solver_for(data, encoding="hex")).param == "encoding"


def test_a_dic_finds_its_aff_in_any_case_or_says_that_it_has_none(solver_for, tmp_path):
    assert "No .aff" in said(solver_for("1\ncat/S\n", "en_GB.dic"))
    (tmp_path / "EN_GB.AFF").write_text("SFX S Y 1\nSFX S 0 s .\n")
    assert plain(solver_for("1\ncat/S\n", "en_GB.dic").match("*")) == ["cat", "cats"]


def test_a_dic_of_too_many_forms(solver_for, tmp_path):
    endings = [a + b for a in "abcdefghij" for b in "abcdefghijklmnopqrstuvwxyz"]
    rules = "".join(f"SFX A 0 {each} .\n" for each in endings)
    (tmp_path / "big.aff").write_text(f"SFX A Y 260\n{rules}")
    stems = "".join(f"{a}x{b}/A\n" for a in endings for b in endings[:130])
    assert refusal("lexicons", {}, solver_for(f"1\n{stems}", "big.dic")).code == "too-large"


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"aa\n" * 20_000_000, "is over 200 MB"), (b'["ab", "cd"]\n' * 4_900_000, "out of memory")],
    ids=["too many lines", "too little memory"],
)
def test_limits_with_little_memory(tmp_path, data, message):
    (tmp_path / "big.gz").write_bytes(gzip.compress(data, compresslevel=1))

    def little_memory():
        resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))

    arguments = [WORDRACK, "check", "aa", "--words-file", tmp_path / "big.gz"]
    done = subprocess.run(arguments, preexec_fn=little_memory, capture_output=True, check=False)
    assert (done.returncode, message in done.stderr.decode()) == (2, True)


def test_the_options_need_a_list():
    assert "--column says how to read" in command("check", "cat", "--column", "2").stderr


def test_a_dictionary_may_have_a_headword_that_could_be_a_label(solver_for):
    words = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "list"]
    solver = solver_for(json.dumps({word: ["a kind of thing"] for word in words}), "words.json")
    assert sorted(plain(solver.match("*"))) == words


def test_a_definition_may_start_with_an_equals_sign(solver_for):
    solver = solver_for("zqcolor\t= colour of paint\ncat\ta small pet\n")
    assert solver.define("zqcolor").senses[0].text == "= colour of paint"


@pytest.mark.parametrize("text", ["500 the\n90 cat\n", "1 the 900\n2 cat 80\n"])
def test_the_column_of_words_may_be_named_among_numbers(solver_for, text):
    assert plain(solver_for(text, column="2").match("*")) == ["the", "cat"]


@pytest.mark.parametrize(
    ("text", "column"),
    [("1 the 900\n2 cat 80\n3 dog 7\nend\n", "all"), ("ice cream\n\u2003\ncat\ndog\n", None)],
)
def test_a_short_or_blank_line_among_spaced_ones(solver_for, text, column):
    assert {"cat", "dog"} <= set(plain(solver_for(text, column=column).match("*")))


def test_json_whose_keys_would_mostly_go_unused_is_refused(solver_for):
    text = '{"cat": "cats", "dog": "dogs", "hen": "hens", "fish": ["fish", "fishes"]}'
    assert "--column key (cat, dog, hen)" in refusal("lexicons", {}, solver_for(text)).detail
    assert plain(solver_for(text, column="key").match("*")) == ["cat", "dog", "fish", "hen"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('{"hen": "hens", "pets": ["cat", "dog"]}', 'Left out what is under "hen".'),
        ('{"counts": {"ant": 1, "bee": 2, "hen": 3}, "pets": ["cat", "dog"]}', 'under "counts"'),
        ('{"words": ["cat", "dog"], "tags": ["ant", "bee", "hen"]}', 'under "tags"'),
        ('[{"level": "easy", "words": ["cat", "dog"]}]', 'under "level"'),
        ('[{"word": "cat", "forms": ["cats"]}, {"word": "dog"}]', 'left out "forms"'),
    ],
)
def test_what_json_holds_besides_the_words_is_named(solver_for, text, note):
    solver = solver_for(text)
    assert plain(solver.match("*")) == ["cat", "dog"]
    assert note in said(solver)


@pytest.mark.parametrize(
    "text",
    [
        "cat\n7 Up\ndog\nApollo 11\nhen\n",
        "7 Up\ncat\ndog\nhen\n",
        "cat 9\n7 Up 8\ndog 7\nApollo 11 6\nhen 5\n",
        "1. cat\n2. 7 Up\n3. dog\n4. Apollo 11\n5. hen\n",
        "- cat\n- 7 Up\n- dog\n- Apollo 11\n- hen\n",
    ],
)
def test_a_number_is_a_column_only_if_most_lines_have_one(solver_for, text):
    solver = solver_for(text)
    assert plain(solver.match("*")) == ["cat", "dog", "hen"]
    assert "7 Up" in said(solver)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (",term\n0,cat\n1,dog\n2,yak\n", "a.csv"),
        (",animal\n7,cat\n5,dog\n2,yak\n", "a.txt"),
        ('"","x"\n"1","cat"\n"2","dog"\n"3","yak"\n', "a.csv"),
        ("\tseen\ncat\t9\ndog\t7\nyak\t2\n", "a.tsv"),
        ("Term\nYak\nCat\nDog\n", "a.csv"),
        ("Word\nYak\nCat\nDog\n", "a.txt"),
        ("Spelling Words\nYak\nCat\nDog\n", "a.txt"),
        ("Animal\nyak\ncat\ndog\n", "a.csv"),
        ("Animal,Home\nyak,Tibet\ncat,Tibet\ndog,Tibet\n", "a.csv"),
        ("Animal,Meaning\nYak,An ox\nCat,A pet\nDog,A hound\n", "a.csv"),
    ],
)
def test_a_heading_is_no_word(solver_for, text, name):
    solver = solver_for(text, name)
    assert sorted(plain(solver.match("*"))) == ["cat", "dog", "yak"]
    assert "1 taken for a heading" in said(solver)


@pytest.mark.parametrize("text", ["cat,\ndog,5\nyak,3\n", "Cat,A pet\nDog,A hound\nYak,An ox\n"])
def test_a_first_row_like_the_others_is_no_heading(solver_for, text):
    assert sorted(plain(solver_for(text, "a.csv").match("*"))) == ["cat", "dog", "yak"]


@pytest.mark.parametrize("mark", "\v\f\x85\u2028\u2029")
def test_only_a_list_with_no_cells_has_unusual_line_ends(solver_for, mark):
    solver = solver_for(f"word,definition\ncat,a small{mark}feline\ndog,a hound\n")
    assert plain(solver.match("*")) == ["cat", "dog"]
    assert solver.define("cat").senses[0].text == "a small feline"
    assert plain(solver_for(f"cat{mark}dog{mark}").match("*")) == ["cat", "dog"]


@pytest.mark.parametrize("separator", ["\t", ",", ": ", " - "])
@pytest.mark.parametrize("text", ['"Malus" fruit', 'a fruit of "Malus"', '"Malus" or "Pyrus"'])
def test_quotes_inside_a_cell_are_kept(solver_for, separator, text):
    solver = solver_for(f"apple{separator}{text}\npear{separator}a fruit\n")
    assert solver.define("apple").senses[0].text == text


def test_one_row_that_is_not_csv_spoils_no_other(solver_for):
    solver = solver_for('apple\t"Malus" fruit\npear\t"a sweet\nfruit"\n')
    assert plain(solver.match("*")) == ["apple", "pear"]
    assert solver.define("pear").senses[0].text == "a sweet fruit"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_an_encoding_that_was_guessed_is_named(solver_for, encoding):
    data = "café\nzoo\n".encode(encoding)
    assert f"as {encoding}, since it is not UTF-8" in said(solver_for(data))
    assert "--encoding" in said(solver_for(data))
    assert said(solver_for(data, encoding=encoding)) == said(solver_for("cafe\nzoo\n")) == ""


def test_a_slip_under_unknown_headings_is_no_second_row_of_them(solver_for):
    solver = solver_for("sana,määrä\ncat,about 7\ndog,5\nyak,90\n")
    assert plain(solver.match("*")) == ["yak", "dog", "cat"]


@pytest.mark.parametrize("lost", ["NaN", "#DIV/0!", "n/a", "NULL"])
def test_a_word_outlasts_a_frequency_that_is_no_number(solver_for, lost):
    solver = solver_for(f"cat\t{lost}\ndog\t5\nyak\t90\nzoo\t7\n")
    assert plain(solver.match("*")) == ["yak", "zoo", "dog", "cat"]
    assert f'1 in place of a frequency or rank (line 1 "{lost}")' in said(solver)


@pytest.mark.parametrize(
    "text",
    [
        'emu\t"Big" bird\nowl\t"to be\nyak\tan ox\ncat\t12"\n',
        '{"word":{"0":"yak","1":"emu","2":"owl","3":"cat"},"count":{"0":5,"1":9,"2":2,"3":4}}',
        '{"columns":["term","count"],"index":[0,1,2,3],'
        '"data":[["yak",5],["emu",9],["owl",2],["cat",4]]}',
    ],
    ids=["stray quotes", "a data frame by columns", "a split data frame"],
)
def test_no_row_is_swallowed_and_no_heading_becomes_a_word(tmp_path, text):
    (tmp_path / "list").write_text(text)
    found = wordrack.Solver(words_file=tmp_path / "list").match("*").words
    assert sorted(each.word for each in found) == ["cat", "emu", "owl", "yak"]
