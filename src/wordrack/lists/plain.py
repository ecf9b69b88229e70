"""Reads a user's word list: plain text with a word on each line."""

import codecs
import re
from typing import NamedTuple

from wordrack.errors import WordrackError, counted, printable, quoted, series
from wordrack.lexicon.alphabet import INVISIBLE, Alphabet, normalized
from wordrack.lexicon.entry import LONGEST_WORD, Entry

LARGEST_FILE = 200_000_000
MOST_WORDS = 5_000_000
SKIPS_NAMED = 3

# UTF-32's marks begin like UTF-16's, so they are tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What editors and spreadsheets leave round a word. Ctrl-Z ends a file from DOS.
_PADDING = f' \u00a0\u3000\x1a",;{INVISIBLE}'
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


class WordList(NamedTuple):
    """A file's words, and a sentence on the lines that were skipped, if any were."""

    entries: list[Entry]
    remark: str | None


def read_list(data: bytes, path: str, alphabet: Alphabet) -> WordList:
    """The words in a file's bytes. Lines that hold anything but one word are skipped."""
    words: set[str] = set()
    spellings: dict[str, set[str]] = {}
    skipped, named = 0, list[str]()
    for number, line in enumerate(_decoded(data, path).splitlines(), 1):
        written = line.strip(_PADDING)
        if not written or written.startswith("#"):
            continue
        word = alphabet.fold_word(written)
        if not word or len(word) > LONGEST_WORD:
            skipped += 1
            if len(named) < SKIPS_NAMED:
                named.append(f"{number} {quoted(written)}")
        elif (spelling := normalized(written).lower()) == word:
            words.add(word)
        else:
            spellings.setdefault(word, set()).add(spelling)

    entries = [Entry(word) for word in words if word not in spellings]
    for word, forms in spellings.items():
        entries.append(Entry(word, spellings=tuple(sorted(forms | {word} & words))))
    if len(entries) > MOST_WORDS:
        raise file_error(path, f"has over {MOST_WORDS:,} words; use a shorter list", "too-large")
    if not entries:
        first = f" (line {named[0]} is not one)" if named else ""
        raise file_error(path, f"has no words{first}; put one word on each line")
    return WordList(entries, _remark(skipped, named, alphabet) if skipped else None)


def file_error(path: str, fault: str, code: str = "bad-input") -> WordrackError:
    """An error about a user's word list."""
    return WordrackError(code, f'The word list "{path}" {fault}.', "words_file")


def _decoded(data: bytes, path: str) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data.startswith(b"\0") else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = "\n".join(map(_decoded_line, data.splitlines()))
    if _BINARY.search(text):
        raise file_error(path, "is not plain text; save it as text, with one word on each line")
    return text


def _decoded_line(line: bytes) -> str:
    """Lists that were pasted together may be in UTF-8 and Latin-1 at once."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")  # Latin-1, as Windows extends it.


def _remark(skipped: int, named: list[str], alphabet: Alphabet) -> str:
    others = [f"{skipped - len(named):,} more"] if skipped > len(named) else []
    lines = series([f"line {each}" for each in named] + others, "and")
    why = f"not being one word in the {alphabet.language} alphabet"
    return printable(f"Skipped {counted(skipped, 'line')} of the word list for {why}: {lines}.")
