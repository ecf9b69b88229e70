"""Tells a table's titles and headings from its entries."""
# ruff: noqa: RUF001

import re
from functools import lru_cache

from wordrack.lists.reading.numbers import is_number
from wordrack.lists.reading.table import ALL, LINE, Row, cell, mostly

WORD, FREQUENCY, RANK, DEFINITION, OTHER = "word", "frequency", "rank", "definition", "other"

# What a column's heading may be called: in the built-in languages, and in a few others.
_NAMES = {
    WORD: "word words term terms lemma entry entries headword answer answers phrase text token "
    "items list wordlist ord wort wörter begriff mot mots palabra palabras woord woorden parola "
    "palavra palavras słowo słowa wyraz hasło kelime sözcük λέξη λέξεις λεξη λήμμα слово слова",
    FREQUENCY: "count counts frequency freq score weight occurrences zipf frekvens antall antal "
    "häufigkeit anzahl fréquence frecuencia frequentie aantal frequenza frequência częstość "
    "sıklık συχνότητα частота",
    RANK: "rank ranking position no nr number rang rangering platz rango posición posizione "
    "posição pozycja sıra θέση ранг",
    DEFINITION: "definition definitions def meaning meanings gloss clue description definisjon "
    "betydning betydelse bedeutung erklärung définition sens definición significado definitie "
    "betekenis definizione significato definição definicja znaczenie anlam tanım ορισμός "
    "σημασία значення значение визначення определение",
    OTHER: "points value length len letters id year date pos part type category level lang "
    "language notes week page unit lesson chapter grade "
    "poeng lengde punkte länge longueur puntos longitud",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
# Alone at the top of a list and in lower case, only these are likelier a heading than a word.
_LONE = {"word", "words", "term", "lemma", "entry", "headword", "ord", "wort", "mot", "palabra"}
_LONE |= {"woord", "parola", "palavra", "słowo", "kelime", "λέξη", "слово"}
_LONE |= {"word frequency", "word count", "word definition"}
ARTICLES = {"a", "an", "the", "to", "one", "any"}
PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb", "det", "prep"}
_LABEL = re.compile(r"(?i)(?!#|(na|nan|null|none|-?inf(inity)?)$).*?[^\W\d_]{2}")  # Unlike #N/A.
MOST_TOP_ROWS = 6
LONGEST_HEADING = 3  # In words.
ROWS_COMPARED = 20


@lru_cache(maxsize=1000)
def role_of(heading: str) -> str | None:
    """What a column of this name holds. The last known word decides: "Word count" is a count."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    if not _is_short(" ".join(words)):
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
    name = None if typed in (None, ALL, LINE) or str(typed).isdecimal() else typed
    for at, cells in enumerate(rows[:MOST_TOP_ROWS]):
        below = rows[at + 1 :]
        if name and name in map(str.lower, cells):
            return at + 1, cells
        if below and not any(map(is_number, cells)) and _are_next(cells, below):
            continue
        if _is_header(cells, below) or _is_lone_heading(cells, below, is_csv):
            return at + 1, cells
        if not _may_be_title(cells, below):
            break
    return int(len(rows) > 2 and _is_title(sample)), []


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _are_next(cells: list[str], below: list[list[str]]) -> bool:
    """Whether the headings are in the row under this one, which then only groups them.

    Where no name is known, they are the last row with a label above numbers, and no digit.
    """
    is_labelled = _labels_numbers(below[0], below[1:]) and not re.search(r"\d", "".join(below[0]))
    if WORD in map(role_of, below[0]):
        return is_labelled or _names_columns(below[0])
    return is_labelled and not any(map(role_of, cells))


def _labels_numbers(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row has no number, and has a label above a column of them."""
    labelled = (at for at, text in enumerate(cells) if _LABEL.match(text))
    has_numbers = any(mostly(is_number, [cell(row, at) for row in below]) for at in labelled)
    return has_numbers and _filled(cells) > 1 and not any(map(is_number, cells))


def _may_be_title(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row may stand above the headings, being narrower than the table or a sentence."""
    is_narrow = 2 * sum(_filled(row) > _filled(cells) for row in below) > len(below)
    return is_narrow or (_filled(cells) == 1 and " " in "".join(cells))


def _names_columns(cells: list[str]) -> bool:
    roles = {role_of(each) for each in cells if each.count(" ") < 2} - {None}
    return len(roles) > 1 and not any(map(is_number, cells))


def _is_header(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row heads several columns: by its names, or by being unlike what is below it."""
    if any(map(is_number, cells)):
        return False
    if below and not cells[0] and all(row[0] for row in below):
        return True  # A data frame leaves the corner above its row labels empty.
    if _filled(cells) < 2:
        return False
    if _labels_numbers(cells, below):
        return True
    columns = [(text, [cell(row, at) for row in below]) for at, text in enumerate(cells) if text]
    if all(_is_titled(text) for text, _ in columns):
        is_named = any(role_of(text) or _stands_out(text, rest) for text, rest in columns)
    else:
        is_named = any(role_of(each) == WORD for each in cells if " " not in each)
    return _names_columns(cells) or (is_named and all(map(_is_short, cells)))


def _is_lone_heading(cells: list[str], below: list[list[str]], is_csv: bool) -> bool:
    """Whether a row heads one column. An entry such as "word" is told by its place or its case."""
    text, texts = "".join(cells), ["".join(row) for row in below]
    if _filled(cells) > 1 or len(below) < 2 or _filled(below[0]) > 1:
        return False
    if _stands_out(text, texts):
        return is_csv or role_of(text) is not None
    is_name = text.lower() in _LONE or (_is_titled(text) and role_of(text) == WORD)
    is_out_of_order = text.lower() > min(map(str.lower, texts))
    return is_name and (is_csv or is_out_of_order)


def _is_short(text: str) -> bool:
    words = text.lower().split()
    return len(words) <= LONGEST_HEADING and ARTICLES.isdisjoint(words[:1])


def _is_titled(text: str) -> bool:
    return text[:1].isupper() and not text.isupper()


def _stands_out(text: str, others: list[str]) -> bool:
    """Whether only this text starts with a capital that small letters follow."""
    return _is_titled(text) and len(others) > 1 and not any(map(_is_titled, others))


def _is_title(sample: list[Row]) -> bool:
    """Whether the first row stands apart: by a blank line, or as a lone cell above a table."""
    (first, cells), (second, _), (third, _) = sample[:3]
    below = [row for _, row in sample[1:ROWS_COMPARED]]
    text = "".join(cells)
    unlike = " " in text or _stands_out(text, ["".join(row) for row in below])
    apart = second > first + 1 and third == second + 1
    return _filled(cells) == 1 and unlike and (apart or all(_filled(row) > 1 for row in below))
