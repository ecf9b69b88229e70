"""Every release opens what any earlier one stored. A sample never changes; a new version adds one.

The page's samples, saved-games-1.json and own-lists-1.json, are beside its tests in tests/page.
"""

import shutil
from pathlib import Path

import wordrack
from tests.asking import command, plain

SAMPLE = Path(__file__).with_name("lists-1")


def test_version_1_of_lists_and_changes_opens_whole(home):
    shutil.copytree(SAMPLE, home / "lists")
    solver = wordrack.Solver()
    club = solver.match("*", lexicon="club")
    assert (plain(club), club.notes) == (["cafe", "heathrow", "zorby", "zorbx"], [])
    exported = command("wordlist", "export", "club").stdout.splitlines()
    assert {"café\t12", "heathrow", "zorbx\t7", "zorby\t9.5"} <= set(exported)
    assert (solver.anagram("borze").words[0].spellings, bool(solver.check("banana"))) == (
        ["zorbé"],
        False,
    )


def test_what_is_stored_today_is_version_1(home, tmp_path):
    (tmp_path / "club.csv").write_text("zorby,9.5\nCafé,12\nzoo\nzorbx,7\n", encoding="utf-8")
    command("wordlist", "build", "club", tmp_path / "club.csv")
    for change in ("add club heathrow", "remove club zoo", "add en zorbé", "remove en banana"):
        command("wordlist", *change.split())

    def texts(folder):
        return {path.name: path.read_bytes() for path in folder.glob("*.txt")}

    assert texts(home / "lists") == texts(SAMPLE)


def test_version_2_of_changes_opens_whole_and_is_what_is_stored_today(home):
    sample = SAMPLE.with_name("lists-2")
    shutil.copytree(sample, home / "lists")
    solver = wordrack.Solver()
    assert solver.crossword("z??b v*").words[0].spellings == ["Zorb Valley"]
    assert not solver.check("pap")
    (stored := home / "lists/en.changes.txt").unlink()
    command("wordlist", "add", "en", "Zorb Valley")
    command("wordlist", "remove", "en", "pap")
    assert stored.read_bytes() == (sample / "en.changes.txt").read_bytes()


def test_version_2_of_a_list_opens_whole_and_is_what_is_stored_today(home, tmp_path):
    sample = SAMPLE.with_name("lists-2")
    shutil.copytree(sample, home / "lists")
    solver = wordrack.Solver()
    assert plain(solver.match("*", lexicon="club")) == ["cafe", "zo"]
    senses = [each.text for each in solver.define("zo", lexicon="club").senses]
    assert senses[:2] == ["a Himalayan ox", "a yak crossed with a cow"]
    (tmp_path / "club.txt").write_text(command("wordlist", "export", "club").stdout, "utf-8")
    command("wordlist", "build", "copy", tmp_path / "club.txt")
    assert (home / "lists/copy.words.txt").read_bytes() == (sample / "club.words.txt").read_bytes()


def test_version_3_of_changes_opens_whole_and_is_what_is_stored_today(home):
    sample = SAMPLE.with_name("lists-3")
    shutil.copytree(sample, home / "lists")
    solver = wordrack.Solver()
    scores = [solver.crossword(each).words[0].score for each in ("etui", "zorb valley")]
    assert (scores, bool(solver.check("pap"))) == ([10, 65], False)
    (stored := home / "lists/en.changes.txt").unlink()
    command("wordlist", "add", "en", "Zorb Valley;65", "etui;10")
    command("wordlist", "remove", "en", "pap")
    assert stored.read_bytes() == (sample / "en.changes.txt").read_bytes()


def test_version_4_of_a_list_opens_whole_and_is_what_is_stored_today(home, tmp_path):
    sample = SAMPLE.with_name("lists-4")
    shutil.copytree(sample, home / "lists")
    solver = wordrack.Solver()
    assert solver.anagram("ΣΟΓΟΛ", lexicon="greek").words[0].spellings == ["λόγος"]
    assert {each.name: each.alphabet for each in solver.lexicons().lexicons}["greek"] == "αγηθλνοσ"
    assert solver.crossword("Α??ΝΑ", lexicon="greek").words[0].spellings == ["Αθήνα"]
    assert [solver.check(each, lexicon="turkish").word for each in ("KAPI", "KAPİ")] == [
        "kapı",
        "kapi",
    ]
    for name, *options in (
        ("greek", "--language=grc"),  # Like the sample, this has only the list's letters.
        ("turkish", "--language=tr", "--alphabet=aıikpz"),
    ):
        (tmp_path / name).write_text(command("wordlist", "export", name).stdout, "utf-8")
        command("wordlist", "build", "copy", tmp_path / name, *options)
        stored = (home / "lists/copy.words.txt").read_bytes().replace(b": grc", b": el")
        assert stored == (sample / f"{name}.words.txt").read_bytes()
