"""Whatever a file holds, it gives words or a WordrackError."""

import gzip
import io
import zipfile
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import wordrack
from wordlists.languages import language_named
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.index import open_index
from wordrack.lists.changes import Changes
from wordrack.lists.own import Head, compile_own, words_text
from wordrack.lists.reading.reader import Reader

ENGLISH = language_named("en").alphabet
BASE = open_index(compile_lexicon("en", ENGLISH, [])).lexicon("en")


def texts(*pieces):
    odd = ["\n", "\n", "\r", "\t", " ", "\ufeff", "\x85", "é", "ß", "İ", "²", "\u0301", "\0"]
    return st.lists(st.sampled_from([*pieces, *odd]), max_size=25).map("".join)


numbers = ("1", "2", "1,000", "1e999", "nan", "inf", "-1", "9" * 400)
plain = texts("cat", "dog", "Word", "count", "sep=", "//", *"#,;:\"'-.[]{}/", *numbers)
json_like = st.builds(
    str.__add__,
    st.sampled_from(['["cat",', '{"cat":', '[{"word":', '{"a":["cat",', "[["]),
    texts('"dog"', '"\\ud800"', '"word"', "null", "true", "NaN", *",:[]{}", "]", "}", *numbers),
)
affixes = texts(
    *("SET ", "UTF-8", "hex", "idna", "utf-16", "FLAG ", "long", "num", "AF ", "NEEDAFFIX "),
    *("\nSFX A Y 1\nSFX A ", "\nPFX B Y 1\nPFX B ", "0 ", "s ", "s/A ", *"AB.[]^", "1"),
)
encodings = st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])


def zipped(data, method):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as file:
        file.writestr(zipfile.ZipInfo("a.txt"), data, method)
    return archive.getvalue()


@st.composite
def files(draw):
    data = draw(plain | json_like).encode(draw(encodings), errors="replace")
    methods = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    packed = [gzip.compress(data, mtime=0), *(zipped(data, each) for each in methods)]
    content = bytearray(draw(st.just(data) | st.sampled_from(packed)))
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(content)))
        content[at : at + 1] = draw(st.binary(min_size=1, max_size=1) | st.binary(max_size=2))
    return bytes(content)


def assert_stored_whole(name, data, beside, column=None):
    """What is read can be stored, and comes back with every word."""
    reader = Reader(BASE, column)
    words = reader.words
    try:
        reader.read(name, data, beside)
    except wordrack.WordrackError as error:
        assert error.detail.encode()  # noqa: PT017
        return
    direct = compile_lexicon("list", ENGLISH, words.entries(), remark=reader.remark())
    stored = compile_own(
        "list", words_text(words, Head(ENGLISH, is_built_in=True)).encode().decode(), BASE
    )
    found = [
        {each.word for each in wordrack.Solver(source=source).match("*", lexicon="list").words}
        for source in (direct, stored)
    ]
    assert found[0] == found[1]
    assert found[0] or words.phrases


@given(files(), st.sampled_from([None, None, "1", "2", "all", "line", "word"]))
def test_files(data, column):
    assert_stored_whole("a.txt", data, {}, column)


@given(texts("cat", "dog/", "/A", "/AB", "/1", ",", "po:", "#"), affixes)
def test_hunspell(dictionary, rules):
    assert_stored_whole("a.dic", f"2\ncat/A\n{dictionary}".encode(), {"a.aff": rules.encode()})


@given(plain)
def test_stored_texts_that_were_edited(text):
    with suppress(wordrack.WordrackError):
        compile_own("list", f"# wordrack words 1\n# language: en\n{text}", BASE)
    with suppress(wordrack.WordrackError):
        changes = Changes("en", f"# wordrack changes 1\n{text}", ENGLISH)
        assert Changes("en", changes.text(), ENGLISH).signed == changes.signed
