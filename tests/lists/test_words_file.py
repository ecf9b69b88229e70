import codecs
import gzip
import io
import json
import zipfile

import pytest

import wordrack
from tests.asking import codes, command, plain, refusal

CLEAN = "café\nlisten\nsilent\nzoo\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return data.getvalue()


def everything(path, **options):
    return wordrack.Solver(words_file=path, **options).match("*")


@pytest.fixture
def saved(tmp_path):
    def save(data, name="words.txt"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.upper(),
        CLEAN.title().strip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n\n  "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("é", "e\u0301"),
        "# My words\nzoo\nZOO\n" + CLEAN + "\x1a",
        '"zoo"\n' + CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("latin-1"),
        gzip.compress(CLEAN.encode("utf-16"), mtime=0),
        zipped({"README.txt": "Read me first", "lists/words.txt": CLEAN}),
        json.dumps(CLEAN.split(), indent=1),
        json.dumps({"words": [{"word": word} for word in CLEAN.split()]}),
        CLEAN.strip().replace("\n", ", "),
        CLEAN.replace("\n", " "),
        CLEAN.replace("\n", " a thing [n -S]\n\n"),
        *(CLEAN.replace("\n", f"{separator}a thing, of sorts\n") for separator in "\t,;: "),
        "4\n" + CLEAN.replace("\n", "/S\n"),
    ],
)
def test_every_saved_form_gives_the_same_lexicon(saved, data):
    assert everything(saved(data)).words == everything(saved(CLEAN, "clean.txt")).words


@pytest.mark.parametrize(
    "text",
    [
        'word,count\ncat,5\nzoo,"1,200"\ndog,90\n',
        "Word;Frequency\ncat;0,5\nzoo;12,25\ndog;0,9\n",
        "My favourite words\ncat\t5\nzoo\t1 200\ndog\t90\n",
        "Top words of the year\n\ncat 5\nzoo 1200\ndog 90\n",
        "level,word,pos,frequency\neasy,cat,n,5\nhard,zoo,n,1200\neasy,dog,n,90\n",
        '[{"pos": "n", "word": "cat", "count": 5}, ["zoo", 1200], ["dog", 90]]',
        "word,count\ncat,5\nzoo,1200\ndog,90\nTotal,1295\n",
        "count,,word\n5,,cat\n1200,,zoo\n90,,dog\n",
        '// Counts\n{"cat": 5, "zoo": 1200, "dog": 90}',
    ],
)
def test_frequencies_rank_and_headings_are_no_words(saved, text):
    assert plain(everything(saved(text))) == ["zoo", "dog", "cat"]


def test_total_is_a_word_unless_it_sums_the_rows_above(saved):
    assert plain(everything(saved("cat,5\ndog,90\ntotal,60\n"))) == ["dog", "total", "cat"]


def test_a_title_is_reported(saved):
    result = everything(saved("Animals\n\ncat\ndog\n"))
    assert (plain(result), "heading" in result.notes[0].text) == (["cat", "dog"], True)


def test_hunspell_rules_make_the_inflections(saved):
    rules = """SET ISO8859-1
        ONLYINCOMPOUND c
        PFX U Y 1
        PFX U 0 un .
        SFX D Y 2
        SFX D y ied [^aeiou]y
        SFX D 0 ed [^ey]
        SFX M N 1
        SFX M 0 's .
    """
    saved(rules.strip(), "en.aff")
    result = everything(saved("4\ntry/DU\nlock/DM\ncafé\nth/c\n".encode("latin-1"), "en.dic"))
    assert plain(result) == ["cafe", "lock", "locked", "tried", "try", "untried", "untry"]
    assert "with an apostrophe" in result.notes[0].text


def test_a_list_is_taken_as_it_is(saved):
    solver = wordrack.Solver(words_file=saved("fuck\ncolor\nCafé\ncafe\n"))
    result = solver.match("*", level="common", dialect="uk")
    assert [(each.word, each.spellings, each.grade) for each in result.words] == [
        ("cafe", ["cafe", "café"], None),
        ("color", [], None),
        ("fuck", [], None),
    ]
    assert plain(solver.anagram("purep", lexicon="en")) == ["upper"]


def test_skipped_lines_are_reported_from_the_cache_too(saved):
    path = saved("cat\ncat's\nice cream\n\u202e31m\nr2d2\n" + "a" * 65)
    first, second = everything(path), everything(path)
    assert (plain(first), codes(first)) == (["cat"], ["word-list"])
    assert "4 items" in first.notes[0].text
    assert 'line 2 "cat\'s"' in first.notes[0].text
    assert first.notes[0].text.isprintable()
    assert first == second


@pytest.mark.parametrize(
    ("data", "hint"),
    [
        (b"", "no words"),
        (gzip.compress(b"cat", mtime=0)[:-4], "damaged"),
        (b"main(){\n" * 20 + b"cat", "few words"),
        (b"1\n2\n", 'line 1 "1"'),
        (b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
    ],
)
def test_what_is_no_word_list(saved, data, hint):
    assert hint in refusal("lexicons", {}, wordrack.Solver(words_file=saved(data))).detail


def test_a_missing_file_or_a_folder(tmp_path):
    for path, hint in ((tmp_path / "none.txt", "no such file"), (tmp_path, "is a directory")):
        error = refusal("lexicons", {}, wordrack.Solver(words_file=path))
        assert (error.code, hint in error.detail) == ("bad-input", True)


def test_a_file_past_the_limit(tmp_path):
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(200_000_001)
    assert refusal("lexicons", {}, wordrack.Solver(words_file=file.name)).code == "too-large"


def test_the_cache_is_used_and_follows_the_file(saved, home):
    path = saved(CLEAN)
    everything(path)
    written = {file: file.stat().st_ino for file in home.rglob("*.bin")}
    everything(path)
    assert {file: file.stat().st_ino for file in home.rglob("*.bin")} == written != {}
    assert "zoa" in plain(everything(saved(CLEAN.replace("zoo", "zoa"))))


@pytest.mark.parametrize("files", ["words-*.bin", "*.json"])
def test_a_damaged_cache_rebuilds_itself(saved, home, files):
    expected = everything(saved(CLEAN))
    (file,) = home.rglob(files)
    sound = file.read_bytes()
    file.write_bytes(sound[:-1])
    assert everything(saved(CLEAN)) == expected
    assert file.read_bytes() == sound


def test_no_room_for_a_cache_is_no_error(saved, home):
    home.write_text("a file where the folder should be")
    assert everything(saved(CLEAN)).total == 4


def test_a_list_from_a_pipe():
    done = command("anagram", "enlist", "--words-file", "/dev/stdin", stdin=CLEAN.encode())
    assert done.stdout.split() == ["listen", "silent"]


def test_a_language_with_no_list_is_refused():
    with pytest.raises(wordrack.WordrackError, match="lexicon"):
        wordrack.Solver(language="de")
