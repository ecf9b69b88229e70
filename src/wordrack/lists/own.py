"""A user's own list: the text that is stored, and the lexicon that is made from it.

The text is UTF-8, starts with a line that names its format and version, and may be edited. A line
that starts with # is a comment.

    # wordrack words 1            # wordrack words 2
    # language: en                # language: en
    café<TAB>120                  rain check<TAB>60
    zebra                         zo<TAB><TAB>a Himalayan ox

The number is a frequency, or below zero a rank. Version 2 adds phrases and definitions, with a line
for each definition. In version 3 a word with capitals, such as Paris, is a name, which the games
never see; before, it is a word like any other. A list is written in the earliest version that can
hold it, and every later release must read them all.
"""

import io
import re
from collections.abc import Container, Iterator
from itertools import islice
from math import isfinite

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.source import Compiled
from wordrack.lists.indexing import compile_list
from wordrack.lists.reading.word_list import Item, WordList
from wordrack.messages import Message

WORDS_HEADERS = ("# wordrack words 1", "# wordrack words 2", "# wordrack words 3")
LANGUAGE = "# language: "
HEAD = 200  # This many characters hold the header and the language.


def words_text(words: WordList, replaced: str = "") -> str:
    """The stored form of a list, with the comments of the text that it replaces."""
    header = WORDS_HEADERS[2 if words.has_names else bool(words.phrases or words.definitions)]
    text = io.StringIO()
    text.write(f"{header}\n{LANGUAGE}{words.alphabet.language}\n")
    text.writelines(f"{line}\n" for line in _body(replaced) if line.lstrip().startswith("#"))
    text.writelines("\t".join(row).rstrip("\t") + "\n" for row in rows_of(words))
    return text.getvalue()


def rows_of(words: WordList) -> Iterator[tuple[str, str, str]]:
    """Each entry in order, with its frequency and a definition, either of which may be empty."""
    for kept in (words.words, words.phrases):
        for form in sorted(kept):
            count = "" if kept[form] is None else repr(kept[form]).removesuffix(".0")
            for definition in words.definitions.get(form, "").split("\n"):
                yield form, count, definition


def language_in(name: str, text: str, known: Container[str]) -> str:
    """The language of a stored list, from its first lines."""
    check_header(name, text, WORDS_HEADERS)
    language = "".join(text[:HEAD].splitlines()[1:2]).removeprefix(LANGUAGE).strip()
    if language not in known:
        raise WordrackError("unavailable", Message("list-language-unknown", name=name))
    return language


def check_header(name: str, text: str, headers: tuple[str, ...]) -> None:
    """Refuse a stored text that this release can't read."""
    if text[:HEAD].partition("\n")[0].strip() not in headers:
        said = Message("list-header-unknown", name=name, header=headers[0])
        raise WordrackError("unavailable", said)


def read_own(name: str, text: str, alphabet: Alphabet) -> WordList:
    """The entries of a stored text."""
    check_header(name, text, WORDS_HEADERS)
    words = WordList(alphabet)
    has_names = text.lstrip().startswith(WORDS_HEADERS[2])
    words.take(name, _items(text), _has_capitals if has_names else None)
    return words


def compile_own(name: str, text: str, base: Lexicon) -> Compiled:
    """A stored list's index, with the grades, flags and further parts of its language's lexicon."""
    words = read_own(name, text, base.alphabet)
    compiled = compile_list(name, words, words.skips(), base)
    edition = compiled.edition._replace(sections=compiled.edition.sections + base.edition.lent)
    return Compiled(edition, compiled.sections)


def _has_capitals(word: str) -> bool:
    return word != word.lower()


def _body(text: str) -> Iterator[str]:
    """The lines after the header and the language, one at a time, as a list of them is large."""
    lines = (line for found in re.finditer(".*\n?", text) for line in found[0].splitlines())
    return islice(lines, 2, None)


def _items(text: str) -> Iterator[Item]:
    for number, line in enumerate(_body(text), 3):
        word, _, rest = line.strip().partition("\t")
        if word and not word.startswith("#"):
            count, _, definition = rest.partition("\t")
            yield number, word.strip(), _count(count) if count else None, definition


def _count(text: str) -> float | None:
    try:
        return count if isfinite(count := float(text)) else None
    except ValueError:
        return None
