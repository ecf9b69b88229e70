"""A list as text that can be imported again."""

import csv
import io
import re

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.own_scores import are_scores
from wordrack.lexicon.selection import Selection, page_of
from wordrack.lists.changes import Changes
from wordrack.lists.own import read_own, rows_of
from wordrack.lists.reading.capitals import NAMES_MARK
from wordrack.lists.reading.word_list import Frequencies, WordList

HEADINGS = ("word", "frequency", "definition")


def exported(lexicon: Lexicon, words_text: str, changes_text: str) -> str:
    """The entries of a lexicon: those of its stored text, as changed, if it has one."""
    name, alphabet = lexicon.edition.name, lexicon.alphabet
    groups = lexicon.words().by_initial(alphabet.letters)
    entries = page_of(groups, order=Selection.alphabetically)
    forms = [form for entry in entries for form in entry.forms]
    changes = Changes(name, changes_text, alphabet)
    if not words_text:
        phrases = _changed({}, changes, WordList(alphabet), phrases=True)
        if not changes.scores:
            return "".join(f"{form}\n" for form in [*forms, *phrases])
        scored = _changed(dict.fromkeys(forms), changes, WordList(alphabet), phrases=False)
        rows = (form if n is None else f"{form}\t{n}" for form, n in (scored | phrases).items())
        return "".join(f"{row}\n" for row in ["\t".join(HEADINGS[:2]), *rows])

    words = read_own(name, words_text, alphabet)
    words.words = _changed(words.words, changes, words, phrases=False)
    words.phrases = _changed(words.phrases, changes, words, phrases=True)
    # Words are stored in lower case, and the lexicon knows that Straße has a capital.
    cased = {alphabet.lower(form): form for form in reversed(forms)}

    text = io.StringIO()
    text.write(f"{NAMES_MARK}\n" * words.has_names)
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([HEADINGS] * bool(words.phrases or words.definitions or changes.scores))
    for form, count, definition in rows_of(words):
        plain = re.sub(r"\.\d{3}$", r"\g<0>0", count)  # 2.125 could be read back as thousands.
        row = cased.get(form, form), plain, definition
        writer.writerow(row[: 3 if definition else 2 if count else 1])
    return text.getvalue()


def _changed(old: Frequencies, changes: Changes, words: WordList, *, phrases: bool) -> Frequencies:
    """A list's words, or its phrases, with those that were added and less those removed."""
    signed = {s.tiles: line for s, line in changes.signed.items() if s.is_phrase == phrases}
    had = {tiles for form in old if (tiles := words.tiles(form)) in signed}
    kept = {form: n for form, n in old.items() if signed.get(words.tiles(form), "+")[0] == "+"}
    added = [line[1:] for tiles, line in signed.items() if line[0] == "+" and tiles not in had]
    scores = {s.tiles: score for s, score in changes.scores.items() if s.is_phrase == phrases}
    if (counts := [n for n in old.values() if n is not None]) and not are_scores(counts):
        scores = {}  # There is one column of numbers, and a score must not replace a frequency.
    changed = kept | dict.fromkeys(added)
    return {form: scores.get(words.tiles(form), n) for form, n in changed.items()}
