"""The `word-list` note is a message, which the manifest keeps beside its English."""

import json

import pytest

import wordrack
from tests.asking import compiled
from wordrack.lexicon.manifest import Remark, read_manifest
from wordrack.lexicon.source import Compiled
from wordrack.lists.built_in import BuiltIn
from wordrack.messages import Message
from wordrack.web.kept_lists import KeptLists


def remarked(remark):
    index = compiled(["cat"])
    return Compiled(index.edition._replace(remark=remark), index.sections)


def only_note(solver):
    (note,) = solver.anagram("act").notes
    assert note.code == "word-list"
    return note


def test_what_was_skipped_is_data_and_comes_from_the_cache_too(tmp_path, home):
    path = tmp_path / "words.txt"
    path.write_text("cat\ncat's\ndog\nr2\x1bd2\n")
    fresh, cached = (only_note(wordrack.Solver(words_file=path)) for _ in range(2))
    assert fresh == cached
    assert fresh.text == (
        'Skipped 2 items of the word list: 1 with an apostrophe (line 2 "cat\'s"); '
        '1 not being a word in the en alphabet (line 4 "r2<U+001B>d2").'
    )
    (skipped,) = fresh.values["sentences"]
    assert (fresh.message, skipped["message"]) == ("list-report", "list-skipped")
    kinds = [each["values"] for each in skipped["values"]["kinds"]]
    assert [(each["reason"], each["examples"][0]["values"]) for each in kinds] == [
        ("apostrophe", {"line": 2, "text": "cat's"}),
        ("no-word", {"line": 4, "text": "r2<U+001B>d2"}),
    ]


def test_a_stored_file_that_is_spoiled_gives_its_error_as_the_note(home):
    (home / "lists").mkdir(parents=True)
    (home / "lists/en.changes.txt").write_text("# wordrack changes 1\n+r2d2\n")
    note = only_note(wordrack.Solver())
    assert (note.message, note.values) == ("list-change-not-a-word", {"name": "en", "line": 2})


def test_earlier_releases_find_the_english_where_it_always_was():
    source = remarked(Remark.of(Message("list-phrases-kept", count=2, names=False)))
    (row,) = json.loads(source.manifest())["lexicons"]
    assert row["remark"] == "Kept 2 phrases for crosswords only."


def test_a_remark_of_an_earlier_release_is_plain_text():
    source = remarked(Remark("Skipped {a} few."))
    (row,) = json.loads(source.manifest())["lexicons"]
    assert list(row) == ["name", "language", "alphabet", "size", "credits", "sections", "remark"]
    note = only_note(wordrack.Solver(source=source))
    assert (note.text, note.message) == ("Skipped {a} few.", "plain-text")


@pytest.mark.parametrize(
    "json_form",
    [
        '{"message": "of-a-later-release", "values": {}}',
        '{"message": "list-phrases-kept", "values": {}}',
        '{"message": "list-phrases-kept", "values": []}',
        '{"message": "typed-text", "values": {"text": "\\ud800"}}',
        "[",
    ],
)
def test_a_message_that_this_release_cannot_say_is_its_english(json_form):
    note = only_note(wordrack.Solver(source=remarked(Remark("Kept some.", json_form))))
    assert (note.text, note.message) == ("Kept some.", "plain-text")


@pytest.mark.parametrize(
    ("data", "remark"),
    [
        (b"cat,500\ndog,9\n", "Took words from column 1 and frequencies from column 2."),
        (b"CAT;50\nDOG;9\n", "Took words from column 1 and scores from column 2."),
        (b"cat", None),
    ],
)
def test_the_page_gets_a_remark_as_a_message_too(data, remark):
    class WithUpload(BuiltIn):
        def read(self, name):
            return data if name == "upload" else super().read(name)

    def lists():
        return KeptLists(WithUpload(), {"upload": data}, read_manifest(BuiltIn().manifest()))

    chosen = "en", {"a.csv": "upload"}, None
    for reply in (lists().preview(*chosen), lists().read("club", *chosen)):
        message = reply["remark_message"]
        assert reply["remark"] == (message and str(Message.from_dict(message))) == remark
