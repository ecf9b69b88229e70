"""Looks a word, a name or a phrase up in each of a lexicon's dictionaries in turn."""

import re

from wordrack.language.definitions import NAME, ODD_WORDS, PART, Definitions, Meaning
from wordrack.language.forms import bare, is_typed
from wordrack.language.headwords import headwords_of
from wordrack.language.inflections import PART_NAMES, PARTS_TAKING, PLAIN
from wordrack.language.languages import language_of
from wordrack.language.thesaurus import BORROWED, SYNONYMS, closest_synonyms, thesauri_of
from wordrack.lexicon.alphabet import APOSTROPHES, normalized
from wordrack.lexicon.entry import GRADES
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_DEFINITIONS

MOST_OF_A_NAME = 3
SYNONYMS_SHOWN, SYNONYMS_COMPARED, MOST_HEADWORDS = 6, 30, 3
COMMONEST_WITH_SYNONYMS = 260  # In centibels. A word such as "the" has no true ones.
WELL_KNOWN = GRADES[:2]  # A word that a user adds has one of these grades.


def has_definitions(lexicon: Lexicon) -> bool:
    """Whether a lexicon can define anything."""
    parts = OWN_DEFINITIONS, PART, SYNONYMS, BORROWED
    return any(each.part in parts for each in lexicon.edition.sections)


def meanings(typed: str, tiles: str, lexicon: Lexicon) -> list[Meaning]:
    """The user's own definitions, and then the dictionaries'.

    A game word in lower case never means a name, as the tiles "nice" don't mean the city.
    """
    typed, language = typed.strip(), language_of(lexicon)
    if shortened := _of_a_contraction(typed, tiles, lexicon):
        return shortened
    if owner := _owner(typed, tiles, lexicon):
        return [each._replace(inflected=True) for each in meanings(owner, tiles[:-1], lexicon)]
    if not _is_a_word_itself(tiles, lexicon):
        tiles = next(filter(lexicon.find, language.readings(tiles)), tiles)
    own, usual = _senses(OWN_DEFINITIONS, tiles, lexicon), _usual(tiles, lexicon)
    if lexicon.find(tiles) and typed.islower():
        usual = [each for each in usual if each.part != NAME]
    elif any(each.part == NAME for each in usual):
        usual.sort(key=lambda each: each.headword != typed)
    usual = usual or _by_headword(tiles, lexicon, SYNONYMS_COMPARED)
    if not typed.isascii():  # Of pêche and péché, the one that was typed comes first.
        lower = lexicon.alphabet.lower
        usual.sort(key=lambda each: lower(each.headword) != lower(normalized(typed)))
    if lexicon.alphabet.fold_word(typed) is None:  # It has breaks, stops or an apostrophe.
        return own + (_of_an_entry(typed, tiles, lexicon) or usual)
    if not usual and not _is_a_word_itself(tiles, lexicon):
        return own or _of_an_entry(typed, tiles, lexicon)
    names = [] if typed.islower() else _of_an_entry(typed, tiles, lexicon)
    return own + [each for each in names if each.headword == typed] + usual


def brief_meaning(written: str, lexicon: Lexicon) -> str | None:
    """A written word's main sense, or else some synonyms. It is quick enough for a long listing."""
    tiles = lexicon.alphabet.fold_word(written) or ""
    found = _usual(tiles, lexicon) or _by_headword(tiles, lexicon, compared=0)
    return min(found, key=lambda each: each.headword != written).text if found else None


def _by_headword(tiles: str, lexicon: Lexicon, compared: int) -> list[Meaning]:
    """The senses of the headwords that some tiles are forms of, or else their synonyms."""
    if not (headwords := headwords_of(lexicon)):
        return []
    codes = [*headwords.codes(tiles), *(each.code for each in headwords.inflected_as(tiles))]
    found = []
    for code in dict.fromkeys(codes):
        written, stem = headwords.written(code), headwords.tiles(code)
        entry = lexicon.find(stem)
        if not entry and lexicon.find(tiles):
            continue  # It is a name, which a game word never means.
        senses = [each for each in _usual(stem, lexicon) if each.headword == written]
        is_wanted = not senses and not (entry and entry.rarity < COMMONEST_WITH_SYNONYMS)
        if is_wanted and (same := closest_synonyms(code, thesauri_of(lexicon), compared)):
            text = ", ".join(map(headwords.written, same[:SYNONYMS_SHOWN]))
            senses = [Meaning(written, SYNONYMS, text)]
        found += [each._replace(inflected=stem != tiles) for each in senses]
    return found[:MOST_HEADWORDS]


def _senses(part: str, tiles: str, lexicon: Lexicon) -> list[Meaning]:
    section = lexicon.part(part, Definitions)
    return section.senses(tiles, language_of(lexicon)) if section else []


def _usual(tiles: str, lexicon: Lexicon) -> list[Meaning]:
    return _senses(PART, tiles, lexicon) or _senses(ODD_WORDS, tiles, lexicon)


def _is_a_word_itself(tiles: str, lexicon: Lexicon) -> bool:
    """Whether tiles are a game word with a meaning apart from any name or phrase that they spell.

    A rare word may have a meaning that the dictionaries lack. A well-known one that they lack, such
    as heathrow once a user has added it, means whatever it did before it was a game word.
    """
    entry = lexicon.find(tiles)
    return entry is not None and (entry.grade not in WELL_KNOWN or bool(_usual(tiles, lexicon)))


def _of_a_contraction(typed: str, tiles: str, lexicon: Lexicon) -> list[Meaning]:
    """What "can't" stands for; or "dont", since that is no word as "cant" is."""
    found = language_of(lexicon).contraction(tiles)
    if not (found and has_definitions(lexicon)):
        return []
    form, text = found
    is_bare = typed == tiles and not _is_a_word_itself(tiles, lexicon)
    is_meant = is_bare or is_typed(form, bare(typed), lexicon.alphabet)
    return [Meaning(form, "contraction", text)] if is_meant else []


def _owner(typed: str, tiles: str, lexicon: Lexicon) -> str | None:
    """The dog of "dog's". Not so "McDonald's", which the dictionary has as it is written."""
    ending = language_of(lexicon).possessive
    owner, last = typed[: -len(ending)], typed[-len(ending) :]
    if not ending or re.sub(f"[{APOSTROPHES}]", "'", last.lower()) != ending or len(tiles) < 2:
        return None
    written = (each.headword.lower() for each in _of_an_entry(typed, tiles, lexicon))
    return None if f"{owner}{ending}".lower() in written else owner


def _of_an_entry(typed: str, tiles: str, lexicon: Lexicon) -> list[Meaning]:
    """Senses from the dictionary that reads clues, those that are written as was typed first."""
    from wordrack.language import senses  # Most look-ups end sooner.
    from wordrack.language.written import kind_of, words_of

    dictionary = senses.senses_of(lexicon)
    if not dictionary:
        return []
    stems, found = dictionary.stems, []
    for headword, ending in [
        (tiles, PLAIN),
        *stems.inflections.phrase_stems(words_of(typed) or [tiles]),
    ]:
        for sense in map(dictionary.__getitem__, dictionary.of(headword)):
            written = dictionary.written(sense, headword)
            if written and (not ending or sense.part in PARTS_TAKING[ending]):
                form = typed if typed in written else written[0]
                kind = kind_of(form)
                part = (
                    kind if kind in ("name", "abbreviation") else PART_NAMES.get(sense.part, kind)
                )
                found.append(Meaning(form, part, stems.spelled(sense.gloss), bool(ending)))
    alike = [each for each in found if each.headword.lower() == typed.lower()]
    return sorted(alike or found, key=lambda each: each.headword != typed)[:MOST_OF_A_NAME]
