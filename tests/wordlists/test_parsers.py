"""The readers of other people's formats, on small samples that are written out here."""

import gzip
import io
import struct
import tarfile
import zipfile
from hashlib import sha256
from types import SimpleNamespace

import msgpack
import pytest

from wordlists import frequencies, packages, spellcheckers, wikdict
from wordlists.dictd import dictd_texts
from wordlists.en import scowl, sphinx, webster, wordnet


def package_of(files):
    return SimpleNamespace(files=files)


def tar_of(name, data):
    packed, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(data)
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def wheel_of(name, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        wheel.writestr(name, data)
    return packed.getvalue()


def deb_of(payload):
    """Its control member has an odd size, so a byte of padding follows it."""
    members = {"debian-binary": b"2.0\n", "control.tar.gz": b"odd", "data.tar.gz": payload}
    return b"!<arch>\n" + b"".join(
        f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)
        for name, data in members.items()
    )


@pytest.mark.parametrize(
    ("registry", "archive"),
    [
        ("npm", tar_of("package/a/b.txt", b"words")),
        ("pypi", wheel_of("a/b.txt", b"words")),
        ("debian", deb_of(tar_of("./a/b.txt", b"words"))),
    ],
    ids=["npm", "pypi", "debian"],
)
def test_a_package_is_unpacked_only_with_its_pinned_hash(registry, archive, tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "DOWNLOADS", tmp_path)
    monkeypatch.setattr(packages.Package, "_download", lambda self: archive)
    with pytest.raises(SystemExit, match="pinned hash"):
        _ = packages.Package(registry, "sample", "1", "0" * 64).files
    assert list(tmp_path.iterdir()) == []
    digest = sha256(archive).hexdigest()
    assert packages.Package(registry, "sample", "1", digest).files == {"a/b.txt": b"words"}


def test_dictd_offsets_are_in_base_64():
    files = {
        "usr/share/dictd/d.dict.dz": gzip.compress(b"cat" + b"." * 62 + b"horse"),
        "usr/share/dictd/d.index": b"first\tA\tD\nsecond\tBB\tF\n",
    }
    assert list(dictd_texts(package_of(files), "d")) == [("first", "cat"), ("second", "horse")]


def test_a_words_rarity_is_the_number_of_its_bucket(monkeypatch):
    packed = gzip.compress(msgpack.packb([{"format": "cB"}, [], ["the"], [], ["cat", "dog"]]))
    files = {"wordfreq/data/large_xx.msgpack.gz": packed}
    monkeypatch.setattr(frequencies, "WORDFREQ", package_of(files))
    assert frequencies.rarities("xx") == {"the": 1, "cat": 3, "dog": 3}


def test_scowl_lists_are_named_by_dialect_category_and_level(monkeypatch):
    files = {
        "usr/share/dict/scowl/british_z-words.35": b"colour\nrealize\n",
        "usr/share/dict/scowl/english-upper.35": b"Oslo\n",
    }
    monkeypatch.setattr(scowl, "SCOWL", package_of(files))
    assert list(scowl.scowl_lists("words")) == [("british_z", 35, ["colour", "realize"])]


def test_hunspell_forms_and_abbreviations():
    files = {
        "usr/share/hunspell/xx.dic": b"4\ncat/S\netc.\nno\nno.\n",
        "usr/share/hunspell/xx.aff": b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n",
    }
    assert spellcheckers.only_with_a_stop(package_of(files), "xx") == {"etc"}
    assert {"cat", "cats", "no"} <= spellcheckers.every_form(package_of(files), "xx")
    assert "nos" not in spellcheckers.every_form(package_of(files), "xx")


def test_wikdict_gives_glosses_and_no_translations(monkeypatch):
    texts = [
        ("00databaseinfo", "About this dictionary\n"),
        ("cat", "cat //kat// <n>\nkissa\nsmall pet\n"),
        ("rub out", "rub out <v>\n1. pyyhkiä 2.\nto erase\n 3.\nto wipe\n2. tappaa\nto kill\n"),
    ]
    monkeypatch.setattr(wikdict, "_texts", lambda pair: texts)
    assert list(wikdict.articles("eng-fin")) == [
        ("cat", "n", ["small pet"]),
        ("rub out", "v", ["to erase", "to wipe", "to kill"]),
    ]


@pytest.mark.parametrize(
    ("text", "glosses"),
    [
        ("rata\n1. knaagdier", ["knaagdier"]),
        (
            "1. sofá\n1. meubel\n2. banco 2.\n3. instelling\n 3.\n4. ondiepte",
            ["meubel", "instelling", "ondiepte"],
        ),
        ("1. llave\n2. sleutel\n2. alfil\n4. schaakstuk", ["sleutel", "schaakstuk"]),
        ("1. andar\n2. correr\n3. rennen\n3. ir", ["rennen"]),
    ],
)
def test_a_dutch_gloss_is_told_from_a_translation_though_both_have_numbers(
    monkeypatch, text, glosses
):
    monkeypatch.setattr(wikdict, "_texts", lambda pair: [("x", f"x <n>\n{text}\n")])
    (article,) = wikdict.articles(SimpleNamespace(name="dict-freedict-nld-spa"))
    assert article.glosses == glosses


@pytest.mark.parametrize(
    ("gloss", "tidy"),
    [
        ("a [[feline|cat]]  or ''[[dog]]''.", "a cat or dog"),
        ("a small pet; also a large wild one", "a small pet"),
        ("a small pet that purrs when stroked", "a small pet that…"),
    ],
)
def test_a_gloss_loses_its_markup_and_is_cut_at_a_pause(gloss, tidy):
    assert wikdict.tidy_gloss(gloss, 20) == tidy


def test_webster_gives_the_first_sense_that_is_not_obsolete(monkeypatch):
    blick = (
        'Blick \\Blick\\ (bl[i^]k"), n.; pl. {Blicken}. [AS. blic.] [Written also {blik}.]\n'
        "   1. A glance. [Obs.]\n      [1913 Webster]\n\n"
        "   2. (Min.) A gleam on molten\n      silver. --Smith.\n      [1913 Webster]\n"
    )
    dated = "Blug \\Blug\\, n.\n   A savage of the hills.\n   [1913 Webster]\n"
    texts = [("Blick", blick), ("blik", blick), ("Blug", dated)]
    monkeypatch.setattr(webster, "dictd_texts", lambda package, name: texts)
    assert list(webster.articles()) == [
        (["blick"], "noun", "a gleam on molten silver", ["blicken"], ["blik"])
    ]


@pytest.fixture
def small_wordnet(monkeypatch):
    texts = {
        **{f"data.{part}": "" for part in wordnet.PARTS},
        "data.adj": "  1 The licence\n"
        '001 00 a 02 hot(a) 0 red_hot 0 001 ! 002 a 0101 | of great heat; "a hot day"\n'
        "002 00 s 01 cold 0 000 | lacking heat\n",
        "index.adj": "red_hot a 2 1 ! 2 0 001 003\n",
        "adj.exc": "hotter hot\nhot hot\n",
        "cntlist.rev": "hot%3:00:01:: 1 40\nhot%5:00:00:spicy:00 2 2\nhot%4:02:00:: 1 7\n",
    }
    files = {f"usr/share/wordnet/{name}": text.encode() for name, text in texts.items()}
    monkeypatch.setattr(wordnet, "WORDNET", package_of(files))
    for name in ("synsets", "uses"):  # Without their caches, which would outlive the test.
        monkeypatch.setattr(wordnet, name, getattr(wordnet, name).__wrapped__)


def test_wordnet(small_wordnet):
    assert wordnet.synsets() == {
        ("adj", "001"): (
            ["hot", "red hot"],
            "of great heat",
            ["a hot day"],
            [("!", ("adj", "002"))],
        ),
        ("adj", "002"): (["cold"], "lacking heat", [], []),
    }
    assert wordnet.antonyms() == {("hot", "cold")}
    assert wordnet.senses_of_lemmas("adj") == {"red hot": [("adj", "001"), ("adj", "003")]}
    assert wordnet.irregular_forms("adj") == [("hotter", "hot")]
    assert wordnet.uses() == {("hot", "adj"): 42, ("hot", "adv"): 7}


def test_sphinx_trigrams_are_read_backwards_from_their_last_word():
    """The model has three words, the pair "b c", and the triple "a b c"."""

    def log(chance):  # To base 1.0001, in which a tenth is -23,027.
        return {0.1: -23_027, 0.01: -46_054, 0.001: -69_081}[chance]

    def table(at, chance):
        return (bytes(4 * at) + struct.pack("<f", log(chance))).ljust(4 << 16, b"\0")

    def records(bits, *values):
        packed = sum(value << bits * n for n, value in enumerate(values))
        return packed.to_bytes((bits * len(values) + 7) // 8 + 8, "little")

    data = struct.pack("<19sB3Ii", b"Trie Language Model", 3, 3, 1, 1, 1)
    data += table(5, 0.01) + bytes(4 << 16) + table(7, 0.1)
    data += b"".join(struct.pack("<ffI", log(0.001), log(0.1), pair) for pair in (0, 0, 0, 1))
    data += records(35, 1 | 5 << 18, 1 << 34)  # Word 1, cost 5; and then where its triples end.
    data += records(18, 0 | 7 << 2, 0)  # Word 0, cost 7.
    model = sphinx.SphinxModel(data + bytes(4) + b"a\0b\0c\0")
    assert model.words == ["a", "b", "c"]
    assert [round(each) for each in (model.costs[2], model.backoffs[2])] == [300, 100]
    ((before, last, cost, [(first, after_both)]),) = model.ngrams()
    assert (first, before, last, round(cost), round(after_both)) == (0, 1, 2, 200, 100)
