"""A user's own list: the text that is stored, and the lexicon that is made from it.

Both texts are UTF-8, start with a line that names their format and its version, and may be edited.

    # wordrack words 1            # wordrack changes 1
    # language: en                +heathrow
    café<TAB>120                  -pap
    zebra

Every later release must read these.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import isfinite
from typing import NamedTuple

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.compiler import compile_lexicon
from wordrack.lexicon.entry import LONGEST_WORD, UNCOUNTED, Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.languages import ALPHABETS
from wordrack.lexicon.source import Compiled
from wordrack.lists.reading.columns import Row
from wordrack.lists.reading.word_list import WordList

WORDS_HEADER = "# wordrack words 1"
CHANGES_HEADER = "# wordrack changes 1"
LANGUAGE = "# language: "
HEAD = 200  # This many characters hold the header and the language.
INHERITED_PARTS = ("phrases", "definitions")


def words_text(words: WordList) -> str:
    """The stored form of a list."""
    lines = (
        w if count is None else f"{w}\t{count!r}".removesuffix(".0")
        for w, count in sorted(words.words.items())
    )
    return "\n".join([WORDS_HEADER, LANGUAGE + words.alphabet.language, *lines, ""])


def language_in(name: str, text: str) -> str:
    """The language of a stored list, from its first lines."""
    _check(name, text, WORDS_HEADER)
    language = "".join(text[:HEAD].splitlines()[1:2]).removeprefix(LANGUAGE).strip()
    if language not in ALPHABETS:
        raise _unreadable(f"The list {name} names no known language on line 2; mend it.")
    return language


def compile_own(name: str, text: str, base: Lexicon) -> Compiled:
    """A stored list's index, with the grades, flags and phrase model of its language's lexicon."""
    language_in(name, text)
    words = WordList(base.alphabet)
    words.take(name, _rows(text))
    compiled = compile_lexicon(
        name,
        base.alphabet,
        _inheriting(words.entries(), base),
        credits=base.edition.credits,
        remark=words.remark(),
    )
    borrowed = tuple(each for each in base.edition.sections if each.part in INHERITED_PARTS)
    edition = compiled.edition._replace(sections=compiled.edition.sections + borrowed)
    return Compiled(edition, compiled.sections)


def _rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.splitlines()[2:], 3):
        word, _, count = line.strip().partition("\t")
        if word and not word.startswith("#"):
            yield number, word, _count(count)


def _count(text: str) -> float | None:
    try:
        return count if text and isfinite(count := float(text)) else None
    except ValueError:
        return None


def _inheriting(entries: Iterable[Entry], base: Lexicon) -> Iterator[Entry]:
    obscure = grade_marks("obscure")
    places = {block.word(number): (block, number) for block, number in base.words().places()}
    for entry in entries:
        if place := places.get(entry.word):
            known = place[0].entry(place[1])
            rarity = known.rarity if entry.rarity == UNCOUNTED else entry.rarity
            yield Entry(entry.word, known.marks, rarity, known.spellings or entry.spellings)
        else:
            yield entry._replace(marks=obscure)


class Changes(NamedTuple):
    """Words added to a lexicon or removed from it: for each one's tiles, its line."""

    lines: Mapping[str, str] = {}

    def with_words(self, sign: str, typed: Iterable[str], alphabet: Alphabet) -> "Changes":
        """These changes and some more, where `sign` is + or -. The last word on a word stands."""
        lines = dict(self.lines)
        for word in typed:
            if not (tiles := alphabet.fold_word(word.strip())) or len(tiles) > LONGEST_WORD:
                fault = f"is not one word in the {alphabet.language} alphabet"
                detail = f"{quoted(word)} {fault}; use letters only."
                raise WordrackError("bad-input", detail, "word")
            lines[tiles] = sign + normalized(word.strip()).lower()
        return Changes(lines)

    def text(self) -> str:
        """The stored form."""
        return "\n".join([CHANGES_HEADER, *(self.lines[tiles] for tiles in sorted(self.lines)), ""])

    def entries(self) -> dict[str, Entry | None]:
        """Each word's new entry, or None if it is removed."""
        familiar = grade_marks("familiar")
        return {
            tiles: Entry(tiles, familiar, spellings=(line[1:],) * (line[1:] != tiles))
            if line[0] == "+"
            else None
            for tiles, line in self.lines.items()
        }


def read_changes(name: str, text: str, alphabet: Alphabet) -> Changes:
    """The changes in a stored text, which may be empty."""
    lines: dict[str, str] = {}
    if text:
        _check(name, text, CHANGES_HEADER)
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            sign = "-" if line.startswith("-") else "+"
            try:
                lines |= Changes().with_words(sign, [line.removeprefix(sign)], alphabet).lines
            except WordrackError as error:
                where = f"Line {number} of {name}.changes.txt is not a word"
                raise _unreadable(f"{where}, so no change is in use; mend it.") from error
    return Changes(lines)


def _check(name: str, text: str, header: str) -> None:
    if text[:HEAD].partition("\n")[0].strip() != header:
        fault = f'doesn\'t start with "{header}", so it is damaged or from a later wordrack'
        raise _unreadable(f"A file of the list {name} {fault}; mend it, or upgrade.")


def _unreadable(detail: str) -> WordrackError:
    return WordrackError("unavailable", detail)
