"""All that is known of an answer before any clue is read. It is kept, as answers recur."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordrack.language.entries import UNVETTED
from wordrack.language.inflections import OTHER, PARTS_TAKING, PLAIN
from wordrack.language.language import Language
from wordrack.language.phrase_model import LINK_UNIT
from wordrack.language.senses import Sense
from wordrack.language.usage import Topic, Use
from wordrack.language.written import kind_of, words_of
from wordrack.lexicon.entry import GRADE_BITS, grade_marks
from wordrack.lexicon.keeping import remembered
from wordrack.puzzles.crossword.candidates import Candidate
from wordrack.puzzles.crossword.references import References

# A headword's first few senses are always weighed, and the others if they hold a word of the clue.
MAIN_SENSES, MOST_SENSES = 3, 20
COMMONEST = 450  # An answer is no likelier for being commoner than this.
KEPT = 4096
# Model-labelled examples of some types of word.
EXCLAMATIONS = "wow oh hey ah ugh yay oops yeah gosh hmm"
TYPES = EXCLAMATIONS, "anna peter laura tony maria eddie helen", "texas paris denver kenya naples"
DICTIONARY, SHORTENING, TRANSLATION, OWN = range(4)  # Where a sense is from.

Found = tuple[str, str, int, int, str]  # A `Reading`'s headword, ending, source and rank; its line.


class Standing(NamedTuple):
    """What speaks for or against an answer, whatever the clue."""

    rarity: int
    obscurity: int  # Its grade, from 1 for common.
    scarce_letters: int  # Its Scrabble score, less 1 a letter. Such letters are hard to cross.
    handy_letters: int  # In per cent: those that are worth 1 in Scrabble, but for u.
    vowels_at_the_ends: int
    only_a_name: int
    only_an_abbreviation: int
    no_game_word: int
    unvetted: int  # No dictionary has it.
    several_words: int
    composed: int
    composed_rarity: int
    bad_opening: int  # How seldom a composed phrase's first word starts a sentence.
    bad_ending: int
    is_a_saying: int
    senses_known: int  # How many bits their number has.
    has_no_sense: int
    has_no_vector: int
    has_no_use: int
    blandness: int  # See `Use`.
    like_an_exclamation: int  # These three are its nearness in use to each of TYPES.
    like_a_first_name: int
    like_a_place: int


class Reading(NamedTuple):
    """A way to take an answer: as a form of a headword, in one of its senses or in none."""

    headword: str
    ending: str
    sense: Sense | None = None
    source: int = DICTIONARY
    rank: int = 0  # 0 for a headword's commonest sense, and more for later ones.
    codes: str = ""  # The sense's telling stems, but for the answer's own.
    vectors: Sequence[int] = ()  # Theirs.


class Dossier(NamedTuple):
    """One answer. `codes` has, for each of its words that has any, the stems that it may be of."""

    standing: Standing
    words: list[str]
    kinds: set[str]
    headwords: list[str]  # Its tiles, and then whatever it may be a form of.
    codes: list[str]
    uses: list[Use]  # Of the whole of it, or else of its words.
    stem_use: Use | None  # Of what it is a form of.
    readings: list[Reading]
    rarer_senses: list[Found]
    rarer_text: str  # All that those hold.


@remembered(KEPT)
def dossier_of(candidate: Candidate, references: References) -> Dossier:
    """What the references have on a candidate."""
    tiles, forms, marks, rarity, is_game_word, is_composed = candidate
    stems, model = references.senses.stems, references.model
    words = [tiles] if forms[0] == tiles else words_of(forms[0]) or [tiles]
    kinds: set[str] = {kind_of(form) if form != tiles else "word" for form in forms}
    codes = list(filter(None, map(stems.codes_of, words)))
    endings = {tiles: PLAIN} | dict(stems.inflections.phrase_stems(words))
    whole, *of_stems = map(references.usage.get, endings)
    stem_use = next(filter(None, of_stems), None)
    use = whole or stem_use
    uses = [use] if use else list(filter(None, map(references.usage.get, words)))
    main, rarer = _senses(endings, references)
    readings = [_reading(each, "".join(codes), references) for each in main]
    worth = list(map(_letter_values(references.language).__getitem__, tiles))
    first, last = (
        (model.ids.get(words[0]), model.ids.get(words[-1])) if is_composed else (None, None)
    )
    like = [topic.nearness(use) for topic in _types(references)] if use else [0] * len(TYPES)
    vowels = references.alphabet.vowels
    standing = Standing(
        rarity=max(COMMONEST, rarity),
        obscurity=marks & GRADE_BITS,
        scarce_letters=sum(worth) - len(tiles),
        handy_letters=100 * (worth.count(1) - tiles.count("u")) // len(tiles),
        vowels_at_the_ends=(tiles[0] in vowels) + (tiles[-1] in vowels),
        only_a_name=kinds == {"name"},
        only_an_abbreviation=kinds == {"abbreviation"},
        no_game_word=not is_game_word,
        unvetted=not is_game_word and bool(marks & UNVETTED),
        several_words=len(words) - 1,
        composed=is_composed,
        composed_rarity=max(0, rarity - COMMONEST) * is_composed,
        bad_opening=0 if first is None else model.tables.opening_links[first] * LINK_UNIT,
        bad_ending=0 if last is None else model.tables.closing_links[last] * LINK_UNIT,
        is_a_saying=len(words) > 1 and references.sayings.has(words),
        senses_known=(len(main) + len(rarer)).bit_length(),
        has_no_sense=not readings,
        has_no_vector=not codes,
        has_no_use=not whole,
        blandness=sum([each.blandness for each in uses]) // len(uses) if uses else 0,
        like_an_exclamation=like[0],
        like_a_first_name=like[1],
        like_a_place=like[2],
    )
    if not readings:
        ending = [*endings.values()][-1] if is_game_word or is_composed or stem_use else PLAIN
        readings = [Reading(tiles, ending)]
    rarer_text = "".join([each[-1] for each in rarer])
    return Dossier(
        standing, words, kinds, list(endings), codes, uses, stem_use, readings, rarer, rarer_text
    )


def rarer_readings(dossier: Dossier, codes: list[str], references: References) -> Iterator[Reading]:
    """The readings of an answer, beyond its main ones, that hold any of some stems."""
    for found in dossier.rarer_senses:
        if any(map(found[-1].__contains__, codes)):
            yield _reading(found, "".join(dossier.codes), references)


def with_definitions(dossier: Dossier, definitions: list[str], references: References) -> Dossier:
    """A dossier with a user's definitions as its first senses. They vouch for the answer."""
    readings = [_own_reading(dossier.headwords[0], each, references) for each in definitions]
    standing = dossier.standing._replace(
        obscurity=min(dossier.standing.obscurity, grade_marks("familiar")),
        unvetted=0,
        has_no_sense=0,
        has_no_vector=0,
        has_no_use=0,
    )
    return dossier._replace(standing=standing, readings=readings + dossier.readings)


def used_as_defined(dossier: Dossier, reading: Reading, references: References) -> Dossier:
    """A dossier in which the uses of a definition's words stand in for the answer's own."""
    words = map(references.senses.stems.word, reading.codes)
    return dossier._replace(uses=list(filter(None, map(references.usage.get, words))))


def _own_reading(tiles: str, definition: str, references: References) -> Reading:
    """The reading of an answer by a user's definition. Its sense's `forms` is that text."""
    stems = references.senses.stems
    found = (stems.readings(word) for word in words_of(definition.replace("'s", "")))
    gloss = "".join(each[0][0] for each in found if each)
    reading = _reading((tiles, PLAIN, OWN, 0, f"{OTHER}\t\t{gloss}\t"), "", references)
    return reading._replace(sense=Sense(OTHER, definition, gloss, ""))


def _reading(found: Found, own: str, references: References) -> Reading:
    """A sense with its stems, less the answer's `own`, as those say nothing of a clue."""
    headword, ending, source, rank, line = found
    codes = "".join(set(line).difference(own) - references.senses.stems.idle)
    sense = tuple.__new__(Sense, line.split("\t"))  # Quicker than calling it.
    fields = headword, ending, sense, source, rank, codes, references.vectors.of(codes)
    return tuple.__new__(Reading, fields)


def _senses(endings: dict[str, str], references: References) -> tuple[list[Found], list[Found]]:
    """An answer's main senses, and its rarer ones."""
    main: list[Found] = []
    rarer: list[Found] = []
    for headword, ending in endings.items():
        count = 0
        for source, dictionary in enumerate(references.dictionaries):
            for line in dictionary.lines(dictionary.of(headword)[:MOST_SENSES]):
                if not ending or line[0] in PARTS_TAKING[ending]:
                    rank = (min(count, 2) if source else count).bit_length()
                    found = headword, ending, source, rank, line
                    (main if count < MAIN_SENSES else rarer).append(found)
                    count += 1
    return main, rarer


@remembered(8)
def _types(references: References) -> list[Topic]:
    uses = (filter(None, map(references.usage.get, words.split())) for words in TYPES)
    return [Topic([(use, 1) for use in each]) for each in uses]


@remembered(8)
def _letter_values(language: Language) -> dict[str, int]:
    return language.letter_values()
