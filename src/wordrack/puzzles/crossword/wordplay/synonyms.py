"""What a few words of a clue may stand for, and how likely each is.

The dictionaries are read both ways. `Synonyms.listed` goes from the clue's words to all that they
lead to. `Synonyms.meaning` goes from a word that an answer holds back to the clue, which also finds
the words that only come near it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordrack.language.cryptic import Conventions, Listing
from wordrack.language.inflections import PARTS_TAKING, PLAIN, S
from wordrack.language.usage import Topic, Use
from wordrack.language.vectors import BITS
from wordrack.lexicon.keeping import remembered
from wordrack.puzzles.crossword.references import References
from wordrack.puzzles.crossword.wordplay.ways import Grounds, Way, leaf, weigh
from wordrack.puzzles.crossword.wordplay.words import ClueWords

LONGEST_PHRASE, LONGEST_DESCRIPTION = 4, 3  # In words.
SENSES_READ, LONGEST_GLOSS = 10, 5  # The second is in telling stems.
COMMONEST, UNSEEN, RAREST_GUESSED = 400, 750, 640  # Rarities.
NEAR_ENOUGH = 75  # In meaning and in use together, for a word of the clue to describe another.
ABBREVIATIONS = Listing.USUAL_ABBREVIATION, Listing.RARER_ABBREVIATION


class Profile(NamedTuple):
    """What a word is compared by."""

    codes: str
    vector: int | None
    use: Use | None
    rarity: int


class Meant(NamedTuple):
    """Some letters that a phrase may stand for."""

    score: int
    device: str
    letters: str
    grounds: Grounds


class Keyword(NamedTuple):
    """A word of the clue that has a meaning of its own."""

    codes: str
    stems: list[str]
    vector: int | None
    topic: Topic | None

    def nearness(self, other: Profile) -> tuple[int, int]:
        """How near another word is in meaning, and in use."""
        _, _, vector, topic = self
        return (
            BITS // 2 - (vector ^ other.vector).bit_count() if vector and other.vector else 0,
            topic.nearness(other.use) if topic and other.use else 0,
        )


class Synonyms:
    """One clue's. `listed[start, end]` is what a run of its words leads to, by its letters."""

    def __init__(self, words: ClueWords, conventions: Conventions, references: References) -> None:
        self._references, idle = references, references.senses.stems.idle
        self.listed = {
            run: _listed(words.keys(*run), conventions, references)
            for run in words.runs(LONGEST_PHRASE)
        }
        self._keywords = {
            at: _keyword(word.key, references)
            for at, word in enumerate(words)
            if not word.is_attached and set(_profile(word.key, references).codes) - idle
        }
        self._descriptions = [
            (start, end, [at for at in range(start, end) if at in self._keywords])
            for start, end in words.runs(LONGEST_DESCRIPTION)
            if start in self._keywords
            and end - 1 in self._keywords
            and not any(map(words.pauses_before, range(start + 1, end)))
        ]
        self.looked_up = 0  # How many words `meaning` has compared with the clue.

    def among(self, strings: Iterable[str]) -> Iterator[str]:
        """Those of some strings that are words with no inflection."""
        return filter(self._references.senses.stems.codes.__contains__, strings)

    def meaning(self, letters: str) -> list[Way]:
        """The runs of the clue's words that may describe a word, whether or not they lead to it."""
        references, keywords = self._references, self._keywords
        use = references.usage.get(letters)
        if (
            not use
            or use.rarity > RAREST_GUESSED
            or not (own := _profile(letters, references)).codes
        ):
            return []
        self.looked_up += 1
        near = {at: e.nearness(own) for at, e in keywords.items() if own.codes[-1] not in e.codes}
        close = {at for at, (meaning, use) in near.items() if meaning + use >= NEAR_ENOUGH}
        if not close:
            return []
        senses, related = _entry(letters, references)
        holding = {
            at: {
                n for code in keywords[at].codes for n, sense in enumerate(senses) if code in sense
            }
            for at in near
        }
        found = []
        for start, end, places in self._descriptions:
            if close.isdisjoint(places) or not near.keys() >= set(places):
                continue
            ranks = sorted([rank for at in places for rank in holding[at]])
            rank = max(ranks, key=ranks.count, default=0)
            grounds = (
                ("description", 1),
                ("word_in_its_sense", ranks.count(rank)),
                ("word_not_in_its_sense", len(places) - ranks.count(rank)),
                ("sense_rank", rank.bit_length()),
                (
                    "leads_to_the_clue",
                    any(related.intersection(keywords[at].stems) for at in places),
                ),
                (
                    "led_to_by_one_word",
                    any(letters in self.listed[at, at + 1] for at in places[1:]),
                ),
                ("nearness_in_meaning", sum([near[at][0] for at in places]) // len(places)),
                ("nearness_in_use", sum([near[at][1] for at in places]) // len(places)),
                *_standing(letters, own),
            )
            found.append(leaf(start, end, "synonym", letters, grounds))
        return found


@remembered(32768)
def _profile(word: str, references: References) -> Profile:
    codes, use = references.senses.stems.codes_of(word), references.usage.get(word)
    vector = references.vectors[codes[-1]] if codes else None
    return Profile(codes, vector, use, use.rarity if use else UNSEEN)


@remembered(1024)
def _keyword(word: str, references: References) -> Keyword:
    codes, vector, use, _ = _profile(word, references)
    stems = list(map(references.senses.stems.word, codes))
    return Keyword(codes, stems, vector, Topic([(use, 1)]) if use else None)


def _standing(letters: str, own: Profile) -> Grounds:
    return ("synonym_rarity", max(0, own.rarity - COMMONEST)), ("synonym_letter", len(letters))


@remembered(2048)
def _entry(word: str, references: References) -> tuple[list[str], frozenset[str]]:
    """A word's senses as coded text, and the words that the thesaurus gives for it."""
    senses = references.senses
    headword = next(map(senses.stems.word, _profile(word, references).codes[::-1]), word)
    numbers = [n for each in dict.fromkeys([word, headword]) for n in senses.of(each)[:SENSES_READ]]
    related = references.relations.of(headword)
    return senses.lines(numbers), frozenset(related.synonyms + related.loose_synonyms)


@remembered(512)
def _listed(
    words: tuple[str, ...], conventions: Conventions, references: References
) -> dict[str, Meant]:
    inflections, key = references.senses.stems.inflections, "".join(words)
    headwords = {key: PLAIN} | dict(inflections.phrase_stems(list(words)))
    leads: dict[str, dict[str, int]] = defaultdict(dict)
    found: list[tuple[str, str, Grounds]] = []
    for headword, ending in headwords.items():
        for letters, listing in conventions.letters_for(headword):
            if listing in ABBREVIATIONS and ending in (PLAIN, S):
                grounds = (listing.value, 1), ("plural_abbreviation", bool(ending))
                found.append(("abbreviation", letters + ending, grounds))
        for name, value, others in _leads(headword, ending, conventions, references):
            for other in (each for each in others if each not in headwords and each[1:]):
                for form in inflections.forms(other, ending) if ending else [other]:
                    leads[form].setdefault(name, value)
    keyword = _keyword(max(words, key=lambda each: _profile(each, references).rarity), references)
    for letters, names in leads.items():
        own = _profile(letters, references)
        if own.use or len(letters) > 5:
            meaning, use = keyword.nearness(own)
            near = ("nearness_in_meaning", meaning), ("nearness_in_use", use)
            kind = ("synonym", 1), ("synonym_of_a_phrase", len(words) - 1)
            found.append(
                ("synonym", letters, (*kind, *names.items(), *near, *_standing(letters, own)))
            )
    meant = sorted(
        Meant(weigh(grounds), device, letters, grounds) for device, letters, grounds in found
    )
    return {each.letters: each for each in meant}


def _leads(
    headword: str, ending: str, conventions: Conventions, references: References
) -> Iterator[tuple[str, int, Iterable[str]]]:
    """Each source's name as evidence, with its value and the words that it gives."""
    senses, stems = references.senses, references.senses.stems
    for letters, listing in conventions.letters_for(headword):
        if listing not in ABBREVIATIONS:
            yield listing.value, 1, [letters]
    yield "stock_word_reversed", 1, conventions.words_for(headword)
    for rank, sense in enumerate(map(senses.__getitem__, senses.of(headword)[:SENSES_READ])):
        if not ending or sense.part in PARTS_TAKING[ending]:
            forms, gloss = stems.tiles(sense.forms), [c for c in sense.gloss if c not in stems.idle]
            yield "same_sense", 1, forms
            yield "sense_rank", rank.bit_length(), forms
            yield "neighbouring_sense", 1, map(stems.word, sense.neighbours)
            yield "in_a_short_gloss", 1, map(stems.word, gloss * (len(gloss) <= LONGEST_GLOSS))
    related = references.relations.of(headword)
    yield "in_the_thesaurus", 1, related.synonyms
    yield "loosely_in_the_thesaurus", 1, related.loose_synonyms
    yield "kind_of_it", 1, related.kinds
