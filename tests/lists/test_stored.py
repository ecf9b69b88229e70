import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import codes, command, compiled, plain, refusal
from tests.fixtures.hosts import WORDRACK
from wordlists.languages import lexicon_of
from wordrack.lexicon.amending import amended
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.source import Compiled

words = st.sets(st.text("ab", min_size=1, max_size=4), max_size=8)


def wordlist(*arguments):
    done = command("wordlist", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@given(words, words, words)
def test_amending_gives_what_set_arithmetic_does(start, added, removed):
    base = compiled(start)
    changes = {word: Entry(word) for word in added} | dict.fromkeys(removed)
    new = amended(base.edition, lambda section: base.read(section.name), changes, {})
    solver = wordrack.Solver(source=Compiled(new.edition, {**base.sections, **new.sections}))
    expected = sorted((start | added) - removed)
    assert (plain(solver.match("*")), new.edition.size) == (expected, len(expected))


entries = st.dictionaries(
    st.text("abc", min_size=3, max_size=3),
    st.tuples(st.integers(1, 3), st.integers(1, 2), st.sampled_from([(), ("Ab",), ("à b", "c")])),
)


@given(entries, entries, st.sets(st.text("abc", min_size=3, max_size=3)))
def test_amending_gives_the_bytes_that_compiling_does(start, more, removed):
    had = {word: Entry(word, *facts) for word, facts in start.items()}
    added = {word: Entry(word, *facts) for word, facts in more.items() if word not in had}
    base, changes = lexicon_of("en", had.values()), added | dict.fromkeys(removed)
    new = amended(base.edition, lambda section: base.read(section.name), changes, {})
    whole = lexicon_of("en", filter(None, (had | changes).values()))
    assert set(new.edition.sections) == set(whole.edition.sections)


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


@pytest.mark.slow
def test_building_again_keeps_the_language_and_spares_a_later_format(home_with_languages, tmp_path):
    stored = home_with_languages / "lists/mine.words.txt"
    (tmp_path / "a.txt").write_text("café 12\n", encoding="utf-8")
    wordlist("build", "mine", tmp_path / "a.txt", "--language", "fr")
    assert "in fr" in wordlist("build", "mine", tmp_path / "a.txt")
    stored.write_text("# wordrack words 99\n")
    assert command("wordlist", "build", "mine", tmp_path / "a.txt", "--language=fr").returncode == 2
    assert stored.read_text() == "# wordrack words 99\n"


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


@pytest.mark.slow
def test_an_export_keeps_the_frequency_of_a_word_that_has_a_capital(home_with_languages, tmp_path):
    (tmp_path / "a.txt").write_text("Straße\t12\n", encoding="utf-8")
    wordlist("build", "own", tmp_path / "a.txt", "--language", "de")
    assert "Straße\t12" in wordlist("export", "own").splitlines()


def built(tmp_path, name, text, *options):
    (tmp_path / "given.txt").write_text(text, encoding="utf-8")
    wordlist("build", name, tmp_path / "given.txt", *options)


@pytest.mark.slow
def test_an_export_holds_just_the_entries_that_were_given(home_with_languages, tmp_path):
    built(tmp_path, "own", "mangé\npêche\ncôte\nélève\n", "--language=fr")
    assert set(wordlist("export", "own").split()) == {"mangé", "pêche", "côte", "élève"}


def test_definitions_and_phrases_are_kept_and_survive_an_export(home, tmp_path):
    built(tmp_path, "own", 'word,score,clue\nCAT,2.125,"""Tom"", say"\nRAIN CHECK,6.5,\nzo,7,ox\n')
    solver = wordrack.Solver()
    assert plain(solver.match("*", lexicon="own")) == ["cat", "zo"]
    senses = solver.define("cat", lexicon="own").senses
    assert [senses[0].text, senses[1].part] == ['"Tom", say', "noun"]
    built(tmp_path, "copy", wordlist("export", "own"))
    assert "rain check\t6.5\n" in (stored := (home / "lists/own.words.txt").read_text())
    assert (home / "lists/copy.words.txt").read_text() == stored


def test_phrases_are_added_and_removed_apart_from_words(home, tmp_path):
    built(tmp_path, "club", "alot\na lot\nrain check\n", "--column=line")
    wordlist("remove", "club", "A LOT")
    done = command("wordlist", "add", "club", "rain  check", "x-ray")
    assert ("rain check was already" in done.stderr, "has 1 word" in done.stdout) == (True, True)
    found = wordrack.Solver().crossword("*", lexicon="club").words
    forms = {"alot", "rain check", "x-ray"}
    assert {form for each in found for form in each.spellings or [each.word]} == forms
    assert set(wordlist("export", "club").splitlines()[1:]) == forms
    wordlist("remove", "club", "rain check", "x-ray")
    assert plain(wordrack.Solver().crossword("*", lexicon="club")) == ["alot"]


def test_a_phrase_that_is_added_to_english_is_spelled_and_exported_but_never_played(home):
    wordlist("add", "en", "Zorb Valley")
    solver = wordrack.Solver()
    assert solver.spell("zorb vally").words[0].spellings == ["Zorb Valley"]
    assert not solver.check("zorbvalley")
    assert wordlist("export", "en").endswith("\nZorb Valley\n")


def test_delete(home, tmp_path):
    built(tmp_path, "club", "cat\n")
    wordlist("add", "club", "dog")
    assert "did you mean club?" in command("wordlist", "delete", "clubs").stderr
    assert "built in" in command("wordlist", "delete", "en").stderr
    wordlist("delete", "club")
    assert list(home.glob("lists/*.txt")) == []


def test_comments_outlast_changes(home, tmp_path):
    built(tmp_path, "club", "cat\n")
    with open(home / "lists/club.words.txt", "a") as file:
        file.write("# From Ann\n")
    start = b"# wordrack changes 1\n# Bj\xf8rn's\n+zorb # a ball\n\n# Places\n+heathrow\n"
    (home / "lists/club.changes.txt").write_bytes(start)
    wordlist("remove", "club", "zorb", "cat")
    built(tmp_path, "club", "cat\ndog\n")
    changes = (home / "lists/club.changes.txt").read_bytes()
    assert changes == start.replace(b"+zorb", b"-zorb") + b"-cat\n"
    assert "# From Ann" in (home / "lists/club.words.txt").read_text()
    assert wordlist("export", "club").split() == ["dog", "heathrow"]


def test_a_dangling_link_spoils_only_its_own_list(home, tmp_path):
    wordlist("add", "en", "zaq")
    for name in "amz":
        (home / f"lists/{name}.words.txt").symlink_to(tmp_path / "gone")
    solver = wordrack.Solver()
    assert solver.check("zaq")
    assert "a link to nothing" in solver.check("zaq", lexicon="m").notes[-1].text


def test_a_change_goes_through_a_link_and_clears_drafts(home, tmp_path):
    wordlist("add", "en", "zaq")
    (home / "lists/en.changes.txt").rename(tmp_path / "synced.txt")
    (home / "lists/en.changes.txt").symlink_to(tmp_path / "synced.txt")
    (home / "lists/club.words.txt.0123abcd.part").write_text("half")
    wordlist("add", "en", "zbq")
    assert "+zbq" in (tmp_path / "synced.txt").read_text()
    assert list(home.glob("lists/*.part")) == []


def test_a_look_up_compiles_only_its_own_list(home):
    (home / "lists").mkdir(parents=True)
    for number in range(40):
        (home / f"lists/l{number}.words.txt").write_text(
            "# wordrack words 1\n# language: en\nzaq\n"
        )
    solver = wordrack.Solver()
    assert (bool(solver.check("zaq")), (home / "cache").exists()) == (False, False)
    assert solver.check("zaq", lexicon="l7")
    assert len(list((home / "cache").iterdir())) == 1
    assert "l39" in refusal("check", {"word": "a", "lexicon": "l39x"}, solver).detail
