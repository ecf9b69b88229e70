"""An answer's shape, as the paper prints it: `3 2 (and) 3 3`, `(3,5)`, `2-"4"-5`."""

import re
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import (
    APOSTROPHES,
    HYPHENS,
    PUNCTUATION,
    QUOTES,
    Alphabet,
    is_space,
    normalized,
)
from wordrack.messages import Message, clipped

LONGEST_PHRASE = 40

# Words in parentheses, a number, or any one character.
_TOKEN = re.compile(r"\(([^()0-9]*)\)|([0-9]+)|(.)", re.DOTALL)
_CONTRACTION = re.compile(f"([0-9]+)[{APOSTROPHES}]([0-9]+)")  # 3'1 is one word, as in "don't".
_BETWEEN = rf"[\s,./{APOSTROPHES}{re.escape(HYPHENS)}]"
_ENUMERATION = re.compile(
    rf"[(\[]\s*([0-9]{{1,2}}(?:{_BETWEEN}+[0-9]{{1,2}}(?!\s*w))*)(?: letters)?"
    rf"(?:[,;] ?\w+ (?:words|wds\.?)|, hyphenated|{_BETWEEN}*)(?:[)\]][\s.]*)?$"
)


class Piece(NamedTuple):
    """A word of the answer. Pieces inside one pair of quotes share a `pun` number, from 1."""

    length: int
    printed: str | None = None
    pun: int = 0
    is_hyphenated: bool = False  # To the piece before it.


Shape = tuple[Piece, ...]


def squares_in(shape: Shape) -> int:
    """How many letters must be found."""
    return sum(piece.length for piece in shape if not piece.printed)


def split_enumeration(clue: str) -> tuple[str, str]:
    """A clue's or a phrase's text, and the enumeration at its end if it has one.

    >>> split_enumeration("Cold dessert (3,5)")
    ('Cold dessert', '3,5')
    """
    clue = normalized(clue).strip()
    found = _ENUMERATION.search(clue)
    return (clue[: found.start()].strip(), found[1]) if found else (clue, "")


def lengths_in(enumeration: str) -> tuple[int, ...]:
    """The words' lengths in an enumeration that `split_enumeration` found.

    >>> lengths_in("3'1,4-2")
    (4, 4, 2)
    """
    return tuple(map(int, re.findall("[0-9]+", _without_apostrophes(enumeration))))


def _without_apostrophes(text: str) -> str:
    return _CONTRACTION.sub(lambda found: str(int(found[1]) + int(found[2])), text)


def read_shape(typed: str, alphabet: Alphabet) -> Shape:
    """The shape that a user typed."""
    pieces: list[Piece] = []
    quotes, has_hyphen = 0, False
    text = _without_apostrophes(normalized(typed).replace("''", '"'))
    for printed, number, char in _TOKEN.findall(text):
        pun = quotes // 2 + 1 if quotes % 2 else 0
        if number:
            pieces.append(Piece(int(number), None, pun, has_hyphen and bool(pieces)))
        elif not char:
            words = (alphabet.fold(each, "shape") for each in re.split(r"[\s,?-]+", printed))
            pieces += [Piece(len(word), word, pun) for word in words if word]
        elif char in QUOTES or char in APOSTROPHES:
            quotes += 1
        elif char not in PUNCTUATION and char not in "?/" and not is_space(char):
            raise _error(typed, Message("shape-strange-character", character=char))
        has_hyphen = bool(char) and (has_hyphen or char in HYPHENS)
    shape = tuple(pieces)
    if quotes % 2:
        raise _error(typed, Message("shape-unclosed-quote"))
    if not squares_in(shape) or not all(piece.length for piece in shape):
        raise _error(typed, Message("shape-needs-lengths"))
    if squares_in(shape) > LONGEST_PHRASE:
        raise _error(typed, Message("shape-too-long", most=LONGEST_PHRASE), "too-large")
    return shape


def _error(typed: str, fault: Message, code: str = "bad-input") -> WordrackError:
    return WordrackError(code, fault.about(Message("the-shape", text=clipped(typed))), "shape")
