"""Compares what was typed with a word's written forms, accents and apostrophes included."""

import re

from wordrack.lexicon.alphabet import (
    APOSTROPHES,
    HYPHENS,
    INVISIBLE,
    PUNCTUATION,
    Alphabet,
    normalized,
)

_PLAIN = (
    dict.fromkeys(map(ord, INVISIBLE))
    | dict.fromkeys(map(ord, APOSTROPHES), "'")
    | dict.fromkeys(map(ord, HYPHENS), "-")
)
_ROUND_A_WORD = "".join(PUNCTUATION) + "? "


def bare(text: str) -> str:
    """Text with one kind of space, apostrophe and hyphen, and no punctuation round it."""
    return re.sub(r"\s+", " ", normalized(text)).translate(_PLAIN).strip(_ROUND_A_WORD)


def is_typed(form: str, typed: str, alphabet: Alphabet) -> bool:
    """Whether a form is what was typed, case aside. Capitals write ß as SS."""
    form = bare(form)
    return alphabet.lower(typed) == alphabet.lower(form) or typed == alphabet.upper(form)


def nearest_first(
    forms: tuple[str, ...], typed: str, alphabet: Alphabet, *, is_right: bool = True
) -> tuple[str, ...]:
    """Forms in order: the one that was typed if it `is_right`, then those with its accents."""
    lower = alphabet.lower(typed)
    marks = {each for each in lower if each not in alphabet.codes}

    def unlikeness(form: str) -> tuple[int, int]:
        # For Wash: Wash, then wash, then Wash. with its stop, then WASH.
        tests = form == typed, form == lower, bare(form) == typed, True
        place = tests.index(True) if is_right and is_typed(form, typed, alphabet) else len(tests)
        return place, len(marks - set(alphabet.lower(form)))

    return tuple(sorted(forms, key=unlikeness))
