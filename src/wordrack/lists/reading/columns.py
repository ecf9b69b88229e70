"""Finds the word, and its frequency if it has one, on each line of a text."""

import json
import math
import re
from collections.abc import Iterator
from itertools import islice

from wordrack.lexicon.alphabet import INVISIBLE
from wordrack.lists.reading.faults import file_error

Row = tuple[int, str, float | None]  # A line's number, its word as written, and the frequency.

SAMPLE = 2000
HEADINGS = {
    *("word", "words", "term", "lemma", "entry", "headword", "ord", "wort", "mot", "palabra"),
    *("count", "frequency", "freq", "definition", "meaning", "rank", "score", "pos"),
}
# What editors and spreadsheets leave round a word. Ctrl-Z ends a file from DOS.
_PADDING = f' \u00a0\u3000\x1a",;{INVISIBLE}'
_JSON_START = re.compile(r'\s*(?:(?:#|//).*\s+){0,20}(?=[\[{]\s*["\[{\]])')
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. \u00a0\u202f']\d{3})+")


def rows_in(path: str, text: str) -> Iterator[Row]:
    """A text's entries. A line that is unlike the others is given whole, to be skipped."""
    if start := _JSON_START.match(text):
        yield from _json_rows(path, text[start.end() :])
        return
    lines = text.splitlines()
    sample = [line for _, line in islice(_entries(lines), SAMPLE)]
    separator = _separator(sample)
    if len(sample) == 1 and separator and separator != " ":  # One line of words, with commas.
        yield from (
            (1, each.strip(_PADDING), None)
            for each in sample[0].split(separator)
            if not _number(each)
        )
        return
    counted = separator and 2 * sum(
        _split(line, separator)[1] is not None for line in sample
    ) > len(sample)
    ranked = [line.partition(separator or " ")[0] for line in sample[:4]].count("2") == 1
    for seen, (number, line) in enumerate(_entries(lines)):
        word, frequency = _split(line, separator, ranked=ranked) if separator else (line, None)
        if seen < 3 and _is_heading(
            line, separator, sample[seen + 1 :], lines[number : number + 1]
        ):
            word = f"{line} (a heading)"
        elif separator == " " and counted and not ranked and frequency is None:
            word = line
        yield number, word, frequency


def _entries(lines: list[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        if (line := line.strip(_PADDING)) and not line.startswith(("#", "//", "sep=")):
            yield number, line


def _separator(sample: list[str]) -> str | None:
    """What most lines have after their first field. A stray tab counts too, as no word has one."""
    firsts = [found[1] or " " for line in sample if (found := re.search('"? *([\t;,])| ', line))]
    commonest = max("\t;, ", key=firsts.count)
    # Lines of prose have spaces too, but they start with the same few words.
    varied = 4 * len({line.split()[0].lower() for line in sample if line.split()}) > 3 * len(sample)
    if commonest == " " and not (varied and 2 * firsts.count(" ") > len(sample)):
        commonest = max("\t;,", key=firsts.count)
    return commonest if commonest in firsts else None


def _split(line: str, separator: str, *, ranked: bool = False) -> tuple[str, float | None]:
    fields = [each for each in line.split(None if separator == " " else separator) if each] or [""]
    if len(fields) > 1 and (leading := _number(fields[0])) is not None:  # A rank, or a count.
        del fields[0]
        if len(fields) == 1 and not ranked:
            return fields[0].strip(_PADDING), leading
    quoted = re.search(r'"([\d,. ]+)"?$', line)
    rest = quoted[1] if quoted else fields[1] if len(fields) > 1 else ""
    return fields[0].strip(_PADDING), _number(rest)


def _number(field: str) -> float | None:
    text = field.strip(_PADDING)
    if not text[:1].isdigit():
        return None
    try:
        value = float(
            re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
        )
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _is_heading(line: str, separator: str | None, below: list[str], following: list[str]) -> bool:
    fields = [each.strip(_PADDING).lower() for each in line.split(separator or "\t")]
    if len(fields) > 1:
        title = separator == " " and following == [""]
        return title or sum(each in HEADINGS for each in fields) > 1
    # "word" may be a word. It is a heading if the rest is in order without it, or in another case.
    if fields[0] not in HEADINGS or len(below) < 2:
        return False
    in_order = [each.lower() for each in below[:20]] == sorted(each.lower() for each in below[:20])
    other_case = line.istitle() and not any(each.istitle() for each in below[:20])
    return other_case or (in_order and fields[0] > below[0].lower())


def _json_rows(path: str, text: str) -> Iterator[Row]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise file_error(path, "looks like JSON, but is not valid; mend it") from error
    if isinstance(data, dict):
        lists = [each for each in data.values() if isinstance(each, list)]
        data = lists[0] if len(lists) == 1 else list(data.items())
    for number, item in enumerate(data, 1):
        parts = list(item.values()) if isinstance(item, dict) else item
        parts = parts if isinstance(parts, list | tuple) else [parts]
        word = next((each for each in parts if isinstance(each, str)), f"({json.dumps(item)[:40]})")
        counts = (_number(str(each)) for each in parts if isinstance(each, int | float))
        yield number, word.strip(), next(counts, None)
