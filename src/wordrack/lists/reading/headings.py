"""Tells a table's titles and headings from its entries."""

import re
from functools import lru_cache

from wordrack.lists.reading.numbers import is_number
from wordrack.lists.reading.table import ALL, LINE, Row, cell

WORD, FREQUENCY, RANK, DEFINITION, OTHER = "word", "frequency", "rank", "definition", "other"

# What a column's heading may be called, in the languages that have an alphabet here.
_NAMES = {
    WORD: "word words term terms lemma entry entries headword answer answers phrase text token "
    "items list wordlist ord wort wörter begriff mot mots palabra palabras",
    FREQUENCY: "count counts frequency freq score weight occurrences zipf frekvens antall "
    "häufigkeit anzahl fréquence frecuencia",
    RANK: "rank ranking position no nr number rang rangering platz rango posición",
    DEFINITION: "definition definitions def meaning meanings gloss clue description definisjon "
    "betydning bedeutung erklärung définition sens definición significado",
    OTHER: "points value length len letters id year date pos part type category level lang "
    "language notes week page unit lesson chapter grade "
    "poeng lengde punkte länge longueur puntos longitud",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
# Alone at the top of a list, only these are likelier a heading than its first word.
_LONE = {"word", "words", "lemma", "entry", "headword", "ord", "wort", "mot", "palabra"}
ARTICLES = {"a", "an", "the", "to", "one", "any"}
PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb", "det", "prep"}
MOST_TOP_ROWS = 6
LONGEST_HEADING = 3  # In words.
ROWS_COMPARED = 20


@lru_cache(maxsize=1000)
def role_of(heading: str) -> str | None:
    """What a column of this name holds. The last known word decides: "Word count" is a count."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    if len(words) > LONGEST_HEADING or (len(words) > 1 and words[0] in ARTICLES):
        return None
    roles = [_ROLES[each] for each in words if each in _ROLES]
    if roles[-1:] == [WORD] and words[-1] not in _ROLES:
        return None  # "Word class" is something about the word.
    return next((each for each in reversed(roles) if each != WORD), roles[0] if roles else None)


def top_rows(sample: list[Row], is_csv: bool, typed: str | None) -> tuple[int, list[str]]:
    """How many of the first rows are titles or headings; and the headings, if there are any.

    `typed` is the column that the user named, which may show which row has the headings.
    """
    rows = [cells for _, cells in sample]
    for at, cells in enumerate(rows[:MOST_TOP_ROWS]):
        below = rows[at + 1 :]
        if typed not in (None, ALL, LINE) and _has_heading(cells, str(typed)):
            return at + 1, cells
        wide = _filled(cells) > 1 and not any(map(is_number, cells))
        if wide and below and WORD in map(role_of, below[0]) and _names_columns(below[0]):
            return at + 2, below[0]
        if _is_header(cells, below) or _is_lone_heading(cells, below, is_csv and not at):
            return at + 1, cells
        if not below or not _may_be_title(cells, below):
            break
    return int(len(rows) > 2 and _is_title(sample)), []


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _has_heading(cells: list[str], name: str) -> bool:
    return not name.isdecimal() and name in map(str.lower, cells)


def _may_be_title(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row may stand above the headings, being narrower than the table or a sentence."""
    widest = max(map(_filled, below[:ROWS_COMPARED]))
    wide_rows = sum(_filled(row) > _filled(cells) for row in below[:ROWS_COMPARED])
    sentence = widest == 1 and " " in "".join(cells)
    return sentence or 2 * wide_rows > len(below[:ROWS_COMPARED])


def _names_columns(cells: list[str]) -> bool:
    roles = {role_of(each) for each in cells if each.count(" ") < 2} - {None}
    return len(roles) > 1 and not any(map(is_number, cells))


def _is_header(cells: list[str], below: list[list[str]]) -> bool:
    if _filled(cells) < 2 or any(map(is_number, cells)):
        return False
    short = all(
        len(words := each.lower().split()) <= LONGEST_HEADING and ARTICLES.isdisjoint(words[:1])
        for each in cells
    )
    if _names_columns(cells) or (short and _is_only_a_name(cells)):
        return True
    for at, text in enumerate(cells):
        column = [each for row in below[:ROWS_COMPARED] if (each := cell(row, at))]
        if re.search(r"[^\W\d_]{2}", text) and column and all(map(is_number, column)):
            return True
    firsts = [cell(row, at) for row in below[:ROWS_COMPARED] for at in range(len(cells))]
    return short and len(below) > 1 and all(_stands_out(each, firsts) for each in cells if each)


def _is_only_a_name(cells: list[str]) -> bool:
    """Whether a heading of the words is all that its cell holds, unlike "text book"."""
    return any(role_of(each) == WORD and (" " not in each or each[0].isupper()) for each in cells)


def _is_lone_heading(cells: list[str], below: list[list[str]], is_csv: bool) -> bool:
    """Whether "word" heads one column, as it does if the rest is in order or in another case."""
    texts = ["".join(row) for row in below[:ROWS_COMPARED]]
    text = "".join(cells)
    if _filled(cells) > 1 or len(below) < 2 or _filled(below[0]) > 1:
        return False
    if text.lower() in ("word frequency", "word count", "word definition"):
        return True
    if text.lower() not in _LONE:
        return False
    lower = [each.lower() for each in texts]
    out_of_order = lower == sorted(lower) and text.lower() > lower[0]
    return is_csv or out_of_order or _stands_out(text, texts)


def _stands_out(text: str, others: list[str]) -> bool:
    """Whether only this text starts with a capital that small letters follow."""

    def capitalised(each: str) -> bool:
        return each[:1].isupper() and not each.isupper()

    return capitalised(text) and not any(map(capitalised, others))


def _is_title(sample: list[Row]) -> bool:
    """Whether the first row stands apart: by a blank line, or as a lone cell above a table."""
    (first, cells), (second, _), (third, _) = sample[:3]
    below = [row for _, row in sample[1 : ROWS_COMPARED + 1]]
    text = "".join(cells)
    unlike = " " in text or _stands_out(text, ["".join(row) for row in below])
    apart = second > first + 1 and third == second + 1
    return _filled(cells) == 1 and unlike and (apart or all(_filled(row) > 1 for row in below))
