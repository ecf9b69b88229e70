"""Finds the word, and its frequency if it has one, on each line of a text."""

import json
import math
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordrack.lexicon.alphabet import INVISIBLE
from wordrack.lists.reading.faults import file_error

Row = tuple[int, str, float | None]  # A line's number, its word as written, and the frequency.

SAMPLE = 2000
WORD_HEADINGS = {"word", "words", "term", "lemma", "entry", "headword"}
WORD_HEADINGS |= {"ord", "wort", "mot", "palabra"}
COUNT_HEADINGS = {"count", "frequency", "freq"}
HEADINGS = WORD_HEADINGS | COUNT_HEADINGS | {"definition", "meaning", "rank", "score", "pos"}
TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totalt"}
# What editors and spreadsheets leave round a word. Ctrl-Z ends a file from DOS.
_PADDING = f' \u00a0\u3000\x1a",;{INVISIBLE}'
_JSON_START = re.compile(r'\s*(?:(?:#|//).*\s+){0,20}(?=[\[{]\s*["\[{\]])')
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. \u00a0\u202f']\d{3})+")


class Heading(str):
    """A line that is a title, a header row or a spreadsheet's total."""


class MoreWords(str):
    """A line whose other columns look like words too, though only the first is taken."""


def rows_in(path: str, text: str) -> Iterator[Row]:
    """A text's entries. A line that is unlike the others is given whole, to be skipped."""
    if start := _JSON_START.match(text):
        yield from _json_rows(path, text[start.end() :])
        return
    lines = text.splitlines()
    entries = _entries(lines)
    sample = list(islice(entries, SAMPLE))
    texts = [line for _, line in sample]
    words = re.split(r"[\t;, ]+", texts[0]) if len(texts) == 1 else []
    if len(words) > 1 and all(map(str.isalpha, words)):  # The whole list is on one line.
        yield from ((sample[0][0], word, None) for word in words)
        return
    separator = _separator(texts)
    # Headings are the first lines, down to the last of the first three that looks like one.
    tops = (
        n + 1
        for n, (number, line) in enumerate(sample[:3])
        if _is_header(line, separator, texts[n + 1 :])
        or (not n and _is_title(lines[number - 1 :], texts[1:]))
    )
    top = max(tops, default=0)
    yield from ((number, Heading(line), None) for number, line in sample[:top])
    body = chain(sample[top:], entries)
    if separator:
        yield from _columns(body, separator, texts[top - 1] if top else "", texts[top:])
    else:
        yield from ((number, line, None) for number, line in body)


def _columns(
    body: Iterator[tuple[int, str]], separator: str, header: str, sample: list[str]
) -> Iterator[Row]:
    names = [each.lower() for each in _fields(header, separator)]
    word_at = next((at for at, name in enumerate(names) if name in WORD_HEADINGS), None)
    count_at = next((at for at, name in enumerate(names) if name in COUNT_HEADINGS), None)
    ranked = [line.partition(separator)[0] for line in sample[:2]] == ["1", "2"]
    counted = 2 * sum(_split(line, separator)[1] is not None for line in sample) > len(sample)
    so_far = 0.0
    for number, line in body:
        word, frequency = _split(line, separator, ranked=ranked)
        if word_at is not None and len(fields := _fields(line, separator)) == len(names):
            word = fields[word_at]
            frequency = frequency if count_at is None else _number(fields[count_at])
        elif separator == " " and counted and not ranked and frequency is None:
            word = line
        elif frequency is None and _has_more_words(line, separator):
            yield number, MoreWords(line), None
        if frequency and word.lower() in TOTALS and math.isclose(frequency, so_far):
            word, frequency = Heading(line), None
        so_far += frequency or 0
        yield number, word, frequency


def _has_more_words(line: str, separator: str) -> bool:
    others = _fields(line, separator)[1:]
    is_definition = separator == " " and len(others) > 1
    return bool(others) and not is_definition and all(map(str.isalpha, others))


def _fields(line: str, separator: str) -> list[str]:
    fields = line.split(None if separator == " " else separator)
    return [each.strip(_PADDING) for each in fields if each] or [""]


def _entries(lines: list[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        if (line := line.strip(_PADDING)) and not line.startswith(("#", "//", "sep=")):
            yield number, line


def _separator(sample: list[str]) -> str | None:
    """What most lines have after their first field. A stray tab counts too, as no word has one."""
    firsts = [found[1] or " " for line in sample if (found := re.search('"? *([\t;,:])| ', line))]
    commonest = max("\t;,: ", key=firsts.count)
    # Lines of prose have spaces too, but they start with the same few words.
    varied = 4 * len({line.split()[0].lower() for line in sample if line.split()}) > 3 * len(sample)
    if commonest == " " and not (varied and 2 * firsts.count(" ") > len(sample)):
        commonest = max("\t;,", key=firsts.count)
    return commonest if commonest in firsts else None


def _split(line: str, separator: str, *, ranked: bool = False) -> tuple[str, float | None]:
    fields = _fields(line, separator)
    if len(fields) > 1 and (leading := _number(fields[0])) is not None:  # A rank, or a count.
        del fields[0]
        if len(fields) == 1 and not ranked:
            return fields[0], leading
    quoted = re.search(r'"([\d,. ]+)"?$', line)
    rest = quoted[1] if quoted else fields[1] if len(fields) > 1 else ""
    return fields[0], _number(rest)


def _number(field: str) -> float | None:
    text = field.strip(_PADDING)
    if not text[:1].isdigit():
        return None
    digits = re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
    try:
        value = float(digits)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _is_title(lines: list[str], below: list[str]) -> bool:
    """Whether the first of some lines stands apart from the rest."""
    blanks = [not line.strip(_PADDING) for line in lines[1:4]]
    unlike = " " in lines[0].strip() or _alone_in_title_case(lines[0], below)
    return blanks == [True, False, False] and unlike


def _alone_in_title_case(line: str, below: list[str]) -> bool:
    return line.istitle() and not any(map(str.istitle, below[:20]))


def _is_header(line: str, separator: str | None, below: list[str]) -> bool:
    fields = [each.lower() for each in _fields(line, separator or "\t")]
    if len(fields) > 1:
        named = sum(each in HEADINGS for each in fields)
        return named > 1 or (separator != " " and not WORD_HEADINGS.isdisjoint(fields[1:]))
    # "word" may be a word. It is a heading if the rest is in order without it, or in another case.
    if fields[0] not in HEADINGS or len(below) < 2:
        return False
    in_order = [each.lower() for each in below[:20]] == sorted(each.lower() for each in below[:20])
    return _alone_in_title_case(line, below) or (in_order and fields[0] > below[0].lower())


def _json_rows(path: str, text: str) -> Iterator[Row]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise file_error(path, "looks like JSON, but is not valid; mend it") from error
    if isinstance(data, dict):
        lists = [each for each in data.values() if isinstance(each, list)]
        data = lists[0] if len(lists) == 1 else list(data.items())
    for number, item in enumerate(data, 1):
        parts = item
        if isinstance(item, dict):
            named = WORD_HEADINGS | COUNT_HEADINGS
            parts = [item[key] for key in sorted(item, key=lambda key: key.lower() not in named)]
        parts = parts if isinstance(parts, list | tuple) else [parts]
        word = next((each for each in parts if isinstance(each, str)), f"({json.dumps(item)[:40]})")
        counts = (_number(str(each)) for each in parts if isinstance(each, int | float))
        yield number, word.strip(), next(counts, None)
