import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordrack
from benchmarks.measure import WORDRACK
from tests.asking import codes, command, compiled, plain
from wordrack.lexicon.amending import amended
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.source import Compiled

words = st.sets(st.text("ab", min_size=1, max_size=4), max_size=8)


def wordlist(*arguments):
    done = command("wordlist", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@settings(max_examples=60)
@given(words, words, words)
def test_amending_gives_what_set_arithmetic_does(start, added, removed):
    base = compiled(start)
    changes = {word: Entry(word) for word in added} | dict.fromkeys(removed)
    new = amended(base.edition, lambda section: base.read(section.name), changes)
    solver = wordrack.Solver(source=Compiled(new.edition, {**base.sections, **new.sections}))
    expected = sorted((start | added) - removed)
    assert (plain(solver.match("*")), new.edition.size) == (expected, len(expected))


def test_changes_to_a_built_in_lexicon_work_at_once(home):
    solver = wordrack.Solver()
    before = solver.anagram("worhtaeh")
    wordlist("add", "en", "Heathrow", "gapeworm")
    wordlist("remove", "en", "upper")
    after = solver.anagram("worhtaeh", level="familiar")
    assert (plain(before), plain(after), plain(solver.anagram("purep"))) == ([], ["heathrow"], [])
    assert before.lexicon.version != after.lexicon.version
    assert solver.check("gapeworm", level="familiar")
    assert solver.phrases("dormitory").phrases[0].phrase == "dirty room"
    wordlist("add", "en", "upper")
    assert solver.anagram("purep").words[0].grade == "common"


def test_a_built_list_inherits_from_its_language(home, tmp_path):
    (tmp_path / "a.txt").write_text("UPPER\nzorbx\nfuck\ncat's\n")
    done = command("wordlist", "build", "club", tmp_path / "a.txt")
    assert ("club has 3 words" in done.stdout, "line 4" in done.stderr) == (True, True)
    result = wordrack.Solver().match("*", lexicon="club")
    assert [(w.word, w.grade) for w in result.words] == [("upper", "common"), ("zorbx", "obscure")]
    wordlist("add", "club", "Café")
    assert wordlist("export", "club").split() == ["café", "fuck", "upper", "zorbx"]
    assert "club\t4 words, yours, in en, 1 change" in wordlist("list")


def test_changes_from_a_later_release_are_left_alone(home):
    (home / "lists").mkdir(parents=True)
    (home / "lists/en.changes.txt").write_text("# wordrack changes 99\n")
    result = wordrack.Solver().anagram("purep")
    assert (plain(result), codes(result)) == (["upper"], ["word-list"])
    assert command("wordlist", "add", "en", "heathrow").returncode == 2
    assert (home / "lists/en.changes.txt").read_text() == "# wordrack changes 99\n"


def test_building_again_keeps_the_language_and_spares_a_later_format(home, tmp_path):
    (tmp_path / "a.txt").write_text("café 12\n", encoding="utf-8")
    wordlist("build", "mine", tmp_path / "a.txt", "--language", "fr")
    assert "in fr" in wordlist("build", "mine", tmp_path / "a.txt")
    (home / "lists/mine.words.txt").write_text("# wordrack words 2\n")
    assert command("wordlist", "build", "mine", tmp_path / "a.txt", "--language=fr").returncode == 2
    assert (home / "lists/mine.words.txt").read_text() == "# wordrack words 2\n"


def test_commands_at_once_lose_nothing(home):
    added = [f"z{letter}q" for letter in "abcdefgh"]
    with ThreadPoolExecutor(len(added)) as pool:
        list(pool.map(lambda word: wordlist("add", "en", word), added))
    assert plain(wordrack.Solver().match("z?q")) == added


def test_a_full_disk_loses_nothing(home):
    wordlist("add", "en", "zaq")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    arguments = [WORDRACK, "wordlist", "add", "en", "zbq"]
    done = subprocess.run(arguments, preexec_fn=little_room, capture_output=True, check=False)
    assert (done.returncode, b"nothing was changed" in done.stderr) == (2, True)
    assert plain(wordrack.Solver().match("z?q")) == ["zaq"]


@pytest.mark.parametrize("name", ["../out", "a/b", "a.b", "", "en", "words-file", "x" * 41])
def test_names_that_a_list_cannot_have(home, tmp_path, name):
    (tmp_path / "a.txt").write_text("cat\n")
    assert command("wordlist", "build", name, tmp_path / "a.txt").returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


@pytest.mark.parametrize(("file", "name"), [("club.words.txt", "club"), ("en.changes.txt", "en")])
def test_a_file_that_cannot_be_opened_spoils_only_its_own_list(home, file, name):
    (home / "lists" / file).mkdir(parents=True)
    solver = wordrack.Solver()
    assert plain(solver.anagram("purep")) == ["upper"]
    assert f"{file}\" can't be read" in solver.anagram("purep", lexicon=name).notes[0].text


def test_an_export_keeps_the_frequency_of_a_word_that_has_a_capital(home, tmp_path):
    (tmp_path / "a.txt").write_text("Straße\t12\n", encoding="utf-8")
    wordlist("build", "own", tmp_path / "a.txt", "--language", "de")
    assert "Straße\t12" in wordlist("export", "own").splitlines()
