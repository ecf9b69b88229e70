import gc
import json
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import compiled, plain, refusal
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.folder import Folder
from wordrack.solver import OPERATIONS, prepared

WORDS = ["upper", "tangy", "listen", "silent", "a"]


class Watched:
    """A source that logs its reads, and passes what it serves through `spoil`."""

    def __init__(self, source, spoil_manifest=bytes, spoil_section=bytes):
        self.source, self.spoil_manifest, self.spoil_section = source, spoil_manifest, spoil_section
        self.reads = []

    def manifest(self):
        return self.spoil_manifest(self.source.manifest())

    def read(self, name):
        self.reads.append(name)
        return self.spoil_section(self.source.read(name))


def test_sections_are_read_once_and_only_when_needed():
    source = Watched(BuiltIn())
    solver = wordrack.Solver(source=source)
    solver.lexicons()
    assert source.reads == []
    solver.anagram("purep")
    assert len(source.reads) == 1
    solver.words("gyhdnoeur")
    assert [name.partition(".")[0] for name in source.reads[1:]] == ["language"]  # For its tiles.
    solver.words("electroencephalographic")
    assert len(source.reads) == 3


@given(st.sampled_from(["spoil_manifest", "spoil_section"]), st.data())
def test_a_changed_byte_never_gives_a_wrong_answer(part, data):
    def flip(content):
        at = data.draw(st.integers(0, len(content) - 1))
        changed = content[at] ^ data.draw(st.integers(1, 255))
        return content[:at] + bytes([changed]) + content[at + 1 :]

    solver = wordrack.Solver(source=Watched(compiled(WORDS), **{part: flip}))
    assert refusal("match", {"pattern": "*"}, solver).code == "unavailable"


@pytest.mark.parametrize("part", ["spoil_manifest", "spoil_section"])
@pytest.mark.parametrize("kept", [0, 1, 40, -1])
def test_a_truncated_index_is_unavailable(part, kept):
    solver = wordrack.Solver(source=Watched(BuiltIn(), **{part: lambda data: data[:kept]}))
    assert refusal("anagram", {"letters": "purep"}, solver).status == 503


def test_another_format_is_refused_by_name():
    def newer(manifest):
        return json.dumps(json.loads(manifest) | {"format": 999}).encode()

    solver = wordrack.Solver(source=Watched(BuiltIn(), newer))
    assert "another release" in refusal("lexicons", {}, solver).detail


def test_an_index_from_before_alphabets_were_in_it_is_refused_by_name():
    def older(manifest):
        return write_manifest(read_manifest(manifest), alphabets=False)

    solver = wordrack.Solver(source=Watched(BuiltIn(), older))
    assert "another release" in refusal("lexicons", {}, solver).detail


def test_an_index_in_a_language_that_this_release_lacks_is_used():
    alphabet = Alphabet("xx", "ŋab", accented="á")
    solver = wordrack.Solver(source=compile_lexicon("xx", alphabet, [Entry("baŋ"), Entry("ab")]))
    assert solver.lexicons().lexicons[0].alphabet == "ŋab"
    assert [each.word for each in solver.anagram("ŊÁB", lexicon="xx").words] == ["baŋ"]


def test_a_solver_recovers_and_follows_a_new_index(tmp_path):
    folder = Folder(str(tmp_path / "index"))
    solver = wordrack.Solver(source=folder)
    assert refusal("anagram", {"letters": "purep"}, solver).code == "unavailable"
    folder.write([compiled(WORDS)])
    before = solver.anagram("enlist")
    folder.write([compiled([*WORDS, "tinsel"])])
    after = solver.anagram("enlist")
    assert (plain(before), plain(after)) == (["listen", "silent"], ["listen", "silent", "tinsel"])
    assert before.lexicon.version != after.lexicon.version


def test_the_order_of_words_makes_no_difference():
    assert compiled(WORDS).sections == compiled(WORDS[::-1]).sections


def test_threads_share_a_cold_solver():
    racks = ["retains?", "gyhdnoeur", "abcdefghijklmno", "quiz??"] * 8
    with ThreadPoolExecutor(16) as pool:
        results = list(pool.map(wordrack.Solver().words, racks))
    assert results == [wordrack.words(rack) for rack in racks]


def test_the_lexicons_used_longest_ago_are_let_go_and_read_again(tmp_path, monkeypatch):
    english = compiled(WORDS).edition.alphabet
    lexicons = [compile_lexicon(name, english, [Entry(name)]) for name in ("one", "two", "six")]
    Folder(tmp_path).write(lexicons)
    (size,) = {section.size for each in lexicons for section in each.edition.sections}
    monkeypatch.setattr("wordrack.lexicon.keeping.MOST_HELD", size)  # One, besides that in hand.
    source = Watched(Folder(tmp_path))
    solver, was_read = wordrack.Solver(source=source), []
    for name in ("one", "two", "one", "six", "one", "two"):
        source.reads.clear()
        assert plain(solver.spell(name + "x", lexicon=name)) == [name]
        was_read.append(bool(source.reads))
    assert was_read == [True, True, False, True, False, True]


def test_a_lexicon_that_is_read_without_being_named_counts_as_used(tmp_path, monkeypatch):
    english = compiled(WORDS).edition.alphabet
    lexicons = [compile_lexicon(name, english, [Entry(name)]) for name in ("one", "two", "six")]
    Folder(tmp_path).write(lexicons)
    monkeypatch.setattr("wordrack.lexicon.keeping.MOST_HELD", lexicons[0].edition.sections[0].size)
    solver, asked = wordrack.Solver(source=Folder(tmp_path)), {"letters": "xis", "lexicon": "six"}
    solver.anagram("eno", lexicon="one")
    prepared(solver, OPERATIONS["anagram"], asked)[1].lexicons["two"].words()
    kept = prepared(solver, OPERATIONS["anagram"], asked)[1].lexicons
    assert [name for name, each in kept.items() if each.held] == ["two"]


def test_nothing_keeps_a_lexicon_once_it_has_changed(tmp_path):
    Folder(tmp_path).write([compiled(WORDS)])
    solver = wordrack.Solver(source=Folder(tmp_path))
    assert plain(solver.spell("uper")) == ["upper"]
    old = weakref.ref(prepared(solver, OPERATIONS["spell"], {"word": "uper"})[1].lexicon("en"))
    Folder(tmp_path).write([compiled(["super"])])
    assert plain(solver.spell("uper")) == ["super"]
    gc.collect()
    assert old() is None
