"""An index that is wrong though its hashes are right, as a faulty tool might write one."""

import json
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordrack
from tests.asking import refusal
from wordlists.languages import language_named
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.source import Compiled

ENTRIES = [
    Entry("a"),
    Entry("cafe", 1, 400, ("café", "cafe")),
    Entry("face", 2),
    Entry("feat", 5, 9, ("féat",)),
]
PARTS = {
    "definitions": b"cafe\tnoun\ta place\nface\tnoun\ta front\nfeat\tnoun\t=face\n",
    "openers": b'{"4":{"turns":["cafe"]}}',
}
GOOD = compile_lexicon("en", language_named("en").alphabet, ENTRIES, parts=PARTS)
REQUESTS = [
    ("lexicons", {}),
    ("words", {"letters": "????"}),
    ("anagram", {"letters": "cafe"}),
    ("check", {"word": "cafe"}),
    ("define", {"word": "feat"}),
    ("spell", {"word": "cafw"}),
    ("phrases", {"text": "a face"}),
    ("wordle", {"length": 4}),
    ("rack", {"length": 4, "min_words": 1, "seed": 1, "effort": "quick"}),
]


def ask_everything(source):
    solver = wordrack.Solver(source=source)
    for op, params in REQUESTS:
        with suppress(wordrack.WordrackError):
            json.dumps(solver.call(op, params), ensure_ascii=False).encode()


def with_section(edition, number, data):
    sections = list(edition.sections)
    sections[number] = sections[number]._replace(sha256=sha256(data).hexdigest(), size=len(data))
    contents = {**GOOD.sections, sections[number].name: data}
    return Compiled(edition._replace(sections=tuple(sections)), contents)


class Served:
    def __init__(self, manifest):
        self.manifest = lambda: manifest

    def read(self, name):
        if name not in GOOD.sections:
            raise FileNotFoundError(name)
        return GOOD.read(name)


def test_the_index_that_is_spoiled_starts_good():
    solver = wordrack.Solver(source=Served(GOOD.manifest()))
    assert all(getattr(solver, op)(**params) for op, params in REQUESTS)


@given(st.integers(0, 2), st.data())
def test_sections(number, data):
    content = bytearray(GOOD.read(GOOD.edition.sections[number].name))
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(content)))
        content[at : at + 1] = data.draw(st.binary(min_size=1, max_size=1) | st.binary(max_size=2))
    ask_everything(with_section(GOOD.edition, number, bytes(content)))


@pytest.mark.parametrize("data", [b"", b"\0" * 64, b"\1" * 200], ids=len)
def test_a_phrase_model_that_is_none(data):
    source = compile_lexicon("en", language_named("en").alphabet, ENTRIES, parts={"phrases": data})
    error = refusal("phrases", {"text": "a face"}, wordrack.Solver(source=source))
    assert error.code == "unavailable"


scalars = (
    st.none() | st.integers(-1, 70) | st.floats() | st.sampled_from(["", "en", "\ud800", "\0"])
)


@given(st.data(), scalars | st.lists(scalars, max_size=2) | st.just({}) | st.just([[]]))
def test_manifests(data, value):
    manifest = json.loads(GOOD.manifest())
    parent, key = manifest, "lexicons"
    while isinstance(inner := parent[key], dict | list) and inner and data.draw(st.integers(0, 5)):
        parent, keys = inner, list(inner) if isinstance(inner, dict) else range(len(inner))
        key = data.draw(st.sampled_from(keys))
    parent[key] = value
    canonical = json.dumps(manifest["lexicons"], sort_keys=True).encode()
    manifest["sha256"] = sha256(canonical).hexdigest()
    ask_everything(Served(json.dumps(manifest).encode()))
