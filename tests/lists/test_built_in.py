import gzip
import os
import shutil

import pytest

import wordrack
from tests.asking import refusal
from wordrack.lists import built_in
from wordrack.lists.first_use import LANGUAGES_FOLDER, SECTIONS_KEPT

DAMAGE = {
    "cut off": lambda data: data[: len(data) // 2],
    "empty": lambda data: b"",
    "garbled": lambda data: data[:20] + b"\xff" * 100 + data[120:],
    "not packed": lambda data: b"cat\n",
    "other words": lambda data: gzip.compress(b"wordrack words 1\n0hus\n"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_data_of_a_language_is_unavailable(home, tmp_path, monkeypatch, damage):
    index = tmp_path / "index"
    shutil.copytree(built_in.INDEX, index, ignore=shutil.ignore_patterns("*.bin"))
    monkeypatch.setattr(built_in, "INDEX", str(index))
    words = index / "nb/words.txt.gz"
    words.write_bytes(DAMAGE[damage](words.read_bytes()))
    error = refusal("check", {"word": "hus", "lexicon": "nb"}, wordrack.Solver())
    assert (error.code, "reinstall" in error.detail) == ("unavailable", True)


def test_first_use_compiles_only_the_section_that_it_needs_and_drops_the_oldest(home):
    cache = home / "cache" / LANGUAGES_FOLDER
    cache.mkdir(parents=True)
    for age in range(SECTIONS_KEPT):
        (cache / f"old-{age}").touch()
        os.utime(cache / f"old-{age}", (0, 10**6 - age))
    assert wordrack.Solver().anagram("tahc", lexicon="fr")
    (made,) = cache.glob("*.bin")
    assert made.name.startswith("words-1-")
    assert [age for age in range(SECTIONS_KEPT) if not (cache / f"old-{age}").exists()] == [
        SECTIONS_KEPT - 1
    ]

    whole = made.read_bytes()
    made.write_bytes(whole[:-1] + b"!")
    assert wordrack.Solver().anagram("tahc", lexicon="fr")
    assert made.read_bytes() == whole
