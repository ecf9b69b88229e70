"""The words of a clue that say something of its answer, and the headwords that they stand for."""

import re
from typing import NamedTuple

from wordrack.language.compounds import partings
from wordrack.language.headwords import Headwords
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import normalized
from wordrack.lexicon.entry import LONGEST_WORD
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
    rarities = {
        word: entry.rarity if (entry := lexicon.find(tiles)) else None
        for word, tiles in folded.items()
        if 0 < len(tiles) <= LONGEST_WORD
    }
    weights = {word: min(each or RAREST, RAREST) - WEIGHTLESS for word, each in rarities.items()}
    telling = [word for word in weights if weights[word] >= IDLE - WEIGHTLESS] or list(weights)
    return [
        _keyword(word, max(1, weights[word]), rarities[word] is not None, lexicon, headwords)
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
    for first, _, last in partings(tiles, language) if len(tiles) >= SHORTEST_COMPOUND else ():
        if (lasts := list(headwords.codes(last))) and (firsts := list(headwords.codes(first))):
            stems = {
                **stems,
                **{code: share for code in (lasts[0], firsts[0]) if code not in stems},
            }
    return Keyword(
        typed,
        tiles,
        weight,
        dict(list(stems.items())[:MOST_STEMS]),
        is_headword=bool(alike) or not forms,
        suffixes=frozenset(form.suffix for form in forms),
        is_known=is_listed or bool(stems),
    )
