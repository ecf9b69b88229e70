"""A user's own list: the text that is stored, and the lexicon that is made from it.

The text is UTF-8, starts with a line that names its format and version, and may be edited. A line
that starts with # is a comment.

    # wordrack words 1            # wordrack words 2
    # language: en                # language: en
    café<TAB>120                  rain check<TAB>60
    zebra                         zo<TAB><TAB>a Himalayan ox

The number is a frequency, or below zero a rank. Version 2 adds phrases and definitions, with a line
for each definition. From version 3 a word with capitals, such as Paris, is a name, which the games
never see; before, it is a word like any other.

Version 4 is for an alphabet that is not built in. Its third line has all of that alphabet, as JSON
(see `Alphabet`), so that no later release reads the list in another:

    # alphabet: {"letters": "aáb", "vowels": "aá", "keyboard": "a b á"}

A list is written in the earliest version that can hold it, and every later release must read them
all.
"""

import io
import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from math import isfinite
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import read_alphabet
from wordrack.lexicon.source import Compiled
from wordrack.lists.indexing import compile_list, with_language
from wordrack.lists.reading.word_list import Item, WordList
from wordrack.messages import Message

WORDS_HEADERS = tuple(f"# wordrack words {version}" for version in (1, 2, 3, 4))
LANGUAGE, ALPHABET = "# language: ", "# alphabet: "
TYPED = "typed"  # Beside an alphabet's facts: the user gave its letters.
HEAD = 4000  # This many characters hold the head.


class Head(NamedTuple):
    """What a stored text's first lines say: its alphabet, and where that came from."""

    alphabet: Alphabet
    is_built_in: bool
    is_typed: bool = False


def words_text(words: WordList, head: Head, replaced: str = "") -> str:
    """The stored form of a list, with the comments of the text that it replaces."""
    version = 2 if words.has_names else bool(words.phrases or words.definitions)
    text = io.StringIO()
    text.write(f"{WORDS_HEADERS[version if head.is_built_in else 3]}\n")
    text.write(f"{LANGUAGE}{head.alphabet.language}\n")
    if not head.is_built_in:
        facts = head.alphabet.data() | ({TYPED: True} if head.is_typed else {})
        text.write(f"{ALPHABET}{json.dumps(facts, ensure_ascii=False)}\n")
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


def head_of(name: str, text: str, built_in: Mapping[str, Alphabet]) -> Head:
    """What a stored list's first lines say."""
    check_header(name, text, WORDS_HEADERS)
    _, second, third, *_ = [*text[:HEAD].splitlines(), "", ""]
    language = second.removeprefix(LANGUAGE).strip()
    is_own = _head_lines(text) == 3
    if not (re.fullmatch("[a-z]{2,8}", language) if is_own else language in built_in):
        raise WordrackError("unavailable", Message("list-language-unknown", name=name))
    if not is_own:
        return Head(built_in[language], is_built_in=True)
    try:
        facts = json.loads(third.removeprefix(ALPHABET))
        return Head(read_alphabet(language, facts), False, bool(facts.get(TYPED)))
    except (ValueError, TypeError, RecursionError) as error:
        raise WordrackError("unavailable", Message("list-alphabet-damaged", name=name)) from error


def check_header(name: str, text: str, headers: tuple[str, ...]) -> None:
    """Refuse a stored text that this release can't read."""
    if text[:HEAD].partition("\n")[0].strip() not in headers:
        said = Message("list-header-unknown", name=name, header=headers[0])
        raise WordrackError("unavailable", said)


def read_own(name: str, text: str, alphabet: Alphabet) -> WordList:
    """The entries of a stored text."""
    check_header(name, text, WORDS_HEADERS)
    words = WordList(alphabet)
    has_names = text.lstrip().startswith(WORDS_HEADERS[2:])
    words.take(name, _items(text), _has_capitals if has_names else None)
    return words


def compile_own(name: str, text: str, base: Lexicon) -> Compiled:
    """A stored list's index, with the grades, flags and further parts of any built-in `base`."""
    words = read_own(name, text, base.alphabet)
    compiled = compile_list(name, words, words.skips(), base if base.is_built_in else None)
    if not base.is_built_in:
        compiled = with_language(compiled, words, base)
    sections = compiled.edition.sections + base.edition.lent
    edition = compiled.edition._replace(sections=sections, is_own=True)
    return Compiled(edition, compiled.sections)


def _has_capitals(word: str) -> bool:
    return word != word.lower()


def _head_lines(text: str) -> int:
    return 3 if text[:HEAD].lstrip().startswith(WORDS_HEADERS[3]) else 2


def _body(text: str) -> Iterator[str]:
    """The lines after the head, one at a time, as a list of them is large."""
    lines = (line for found in re.finditer(".*\n?", text) for line in found[0].splitlines())
    return islice(lines, _head_lines(text), None)


def _items(text: str) -> Iterator[Item]:
    for number, line in enumerate(_body(text), _head_lines(text) + 1):
        word, _, rest = line.strip().partition("\t")
        if word and not word.startswith("#"):
            count, _, definition = rest.partition("\t")
            yield number, word.strip(), _count(count) if count else None, definition


def _count(text: str) -> float | None:
    try:
        return count if isfinite(count := float(text)) else None
    except ValueError:
        return None
