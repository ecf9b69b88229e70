"""English words by their sound, for spellings by ear such as "sikology".

A *key* is a word's consonant sounds, with a letter for each group of like ones, and an A in front
if it starts with a vowel: psychology is SKLJ. The section "sounds" is sorted lines (see
`lexicon.tables`) of a key and the words that may have it, the commonest first.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

PART = "sounds"
MOST_KEYS = 12
SHORTEST_BLURRED = 4  # Shorter keys are all near each other.
_CONSONANTS = "FJKLMNPRSTX"

# Spellings, and what each may sound like. At any place, the first that fits is taken.
_SPELLINGS = {
    "^[gkp]n": ["N"],
    "^ps": ["S"],
    "^wr": ["R"],
    "^x": ["S"],
    "^wh": ["W", "H"],
    "^h": ["H", "A"],
    "^w": ["W"],
    "^y": ["Y", "A"],
    "^[aeiou]": ["A"],
    "ph": ["F"],
    "th": ["T"],
    "gh": ["", "F", "K"],
    "mb$": ["M"],
    "mn$": ["M"],
    "gn": ["KN", "N"],
    "ng(?![eiy])": ["N", "NK"],
    "tch": ["X"],
    "sch": ["SK", "X"],
    "ch": ["X", "K"],
    "sh": ["X"],
    "[cst]i(?=[aeou])": ["X", "S"],
    "t(?=u)": ["T", "X"],
    "dg|j": ["J"],
    "g(?=[eiy])": ["J", "K"],
    "c(?=[eiy])": ["S", "K"],
    "[cgkq]": ["K"],
    "[sz]": ["S"],
    "x": ["KS"],
    "[dt]": ["T"],
    "[fv]": ["F"],
    "[bp]": ["P"],
    **{letter: [letter.upper()] for letter in "lmnr"},
}
_SPELLING = re.compile("|".join(f"({each})" for each in _SPELLINGS))
_SOUNDS = list(_SPELLINGS.values())

# Spellings, and how someone who spells by ear would write each.
_BY_EAR = {
    "^[gkp]n": "n", "^ps": "s", "^wr": "r", "^wh": "w", "ph": "f", "(?<=[iu])gh": "", "mb$": "m",
    "mn$": "m", "tch": "ch", "ch(?=[lr])": "k", "ch": "ch", "(?:[ct]|ss?)i(?=[aou])": "sh",
    "dg|g(?=[eiy])": "j", "s?c(?=[eiy])|z": "s", "ck|c": "k", "qu": "kw", "x": "ks",
    "(?<=.)y": "i", "e[ae]": "e", "o[au]": "o", "(?<=[^aeiou])e$": "",
}  # fmt: skip
_RESPELLING = re.compile("|".join(f"({each})" for each in _BY_EAR))
_DOUBLE = re.compile(r"(.)(?=\1)")
_RESPELLED = list(_BY_EAR.values())


@lru_cache(maxsize=8192)
def respelled(spelling: str) -> str:
    """A word as it might be spelled by ear.

    >>> respelled("philosophy"), respelled("filosofy")
    ('filosofi', 'filosofi')
    """
    plain = _RESPELLING.sub(lambda found: _RESPELLED[(found.lastindex or 0) - 1], spelling)
    return undoubled(plain) or spelling


def undoubled(sounds: str) -> str:
    """Some sounds with each double made single."""
    return _DOUBLE.sub("", sounds)


def keys_of(spelling: str) -> list[str]:
    """The keys that a spelling may have, the likeliest first.

    >>> keys_of("jiraf"), keys_of("giraffe")
    (['JRF'], ['JRF', 'KRF'])
    """
    choices = [_SOUNDS[(each.lastindex or 0) - 1] for each in _SPELLING.finditer(spelling)]
    ways = islice(product(*choices), MOST_KEYS)
    return list(dict.fromkeys(undoubled("".join(each)) for each in ways))


class Sounds:
    """The section."""

    def __init__(self, data: bytes) -> None:
        self._lines = data.splitlines()  # A typo may need a hundred keys, so they are split once.

    def like(self, spelling: str) -> list[list[str]]:
        """For each way to say a spelling, the words that sound so, the commonest first."""
        return self._words(keys_of(spelling))

    def nearly_like(self, spelling: str) -> list[list[str]]:
        """The same, with one sound after the first added, dropped, changed or swapped."""
        key = keys_of(spelling)[0]
        near = []
        for at in range(1, len(key) + 1) if len(key) >= SHORTEST_BLURRED else ():
            head, tail = key[:at], key[at:]
            near += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
            near += [head + sound + rest for sound in _CONSONANTS for rest in (tail, tail[1:])]
        return self._words(dict.fromkeys(near))

    def _words(self, keys: Iterable[str]) -> list[list[str]]:
        lines, found = self._lines, []
        for start in (f"{key}\t".encode() for key in keys):
            at = bisect_left(lines, start)
            if at < len(lines) and lines[at].startswith(start):
                found.append(lines[at][len(start) :].decode(errors="replace").split())
        return found
