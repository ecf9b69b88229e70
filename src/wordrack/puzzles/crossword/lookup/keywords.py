"""The words of a clue that say something of its answer, and the headwords that they stand for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.language.compounds import partings
from wordrack.language.headwords import Headwords
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import normalized
from wordrack.lexicon.entry import LONGEST_WORD, Entry
from wordrack.lexicon.index import Lexicon

MOST_KEYWORDS, MOST_READ, MOST_STEMS = 5, 24, 4
# A word counts for as much as its rarity, in centibels, is past WEIGHTLESS. One that is commoner
# than IDLE, such as "of", is passed over if the clue has any other.
WEIGHTLESS, IDLE, RAREST = 200, 300, 550
# How surely a word stands for a headword, in per cent.
AS_WRITTEN, INFLECTED_ALSO, OTHER_ACCENTS, PART_OF_IT, PART_OF_A_NEW_WORD = 100, 75, 60, 45, 75
SHORTEST_COMPOUND = 7


class Keyword(NamedTuple):
    """A word of the clue. `stems` are its headwords' codes, each with how surely it is meant."""

    typed: str
    tiles: str
    weight: int
    stems: dict[str, int]
    is_headword: bool
    suffixes: frozenset[str]  # What it may have been inflected with.
    is_known: bool


def keywords_in(clue: str, lexicon: Lexicon, headwords: Headwords) -> list[Keyword]:
    """A clue's most telling words."""
    typed = list(dict.fromkeys(re.findall(r"[^\W\d_]{2,}", normalized(clue))))[:MOST_READ]
    folded = {each: lexicon.alphabet.fold_word(each) or "" for each in typed}
    entries = {word: lexicon.find(t) for word, t in folded.items() if 0 < len(t) <= LONGEST_WORD}
    weights = {word: _weight(entry) for word, entry in entries.items()}
    telling = [word for word in weights if weights[word] >= IDLE - WEIGHTLESS] or list(weights)
    return [
        _keyword(word, weights[word], entries[word] is not None, lexicon, headwords)
        for word in sorted(telling, key=lambda word: -weights[word])[:MOST_KEYWORDS]
    ]


def _keyword(
    typed: str, weight: int, is_listed: bool, lexicon: Lexicon, headwords: Headwords
) -> Keyword:
    language, tiles = language_of(lexicon), lexicon.alphabet.fold_word(typed) or ""
    if not is_listed:
        tiles = next(filter(lexicon.find, language.readings(tiles)), tiles)
    alike = list(headwords.codes(tiles))
    lower = lexicon.alphabet.lower
    exact = [code for code in alike if lower(headwords.written(code)) == lower(typed)] or alike
    forms = list(headwords.inflected_as(tiles))
    stems = dict.fromkeys(exact, AS_WRITTEN)
    for form in forms:
        stems.setdefault(form.code, INFLECTED_ALSO if exact else AS_WRITTEN)
    for code in alike:
        stems.setdefault(code, OTHER_ACCENTS)
    share = PART_OF_IT if stems else PART_OF_A_NEW_WORD
    for code, part in _parts(tiles, lexicon, headwords):
        stems.setdefault(code, share * _weight(lexicon.find(part)) // _weight(None))
    return Keyword(
        typed,
        tiles,
        weight,
        dict(list(stems.items())[:MOST_STEMS]),
        is_headword=bool(alike) or not forms,
        suffixes=frozenset(form.suffix for form in forms),
        is_known=is_listed or bool(stems),
    )


def _parts(tiles: str, lexicon: Lexicon, headwords: Headwords) -> Iterator[tuple[str, str]]:
    """The code and the tiles of each part of a compound of two headwords."""
    ways = partings(tiles, language_of(lexicon)) if len(tiles) >= SHORTEST_COMPOUND else ()
    for first, _, last in ways:
        codes = [next(headwords.codes(each), "") for each in (last, first)]
        if all(codes):
            yield from zip(codes, (last, first), strict=True)


def _weight(entry: Entry | None) -> int:
    return max(1, min(entry.rarity if entry else RAREST, RAREST) - WEIGHTLESS)
