"""Scores an answer against a clue: a weighted sum of evidence, with that of its best sense."""

from operator import mul
from typing import NamedTuple

from wordrack.language.inflections import PARTS_TAKING, PLAIN, S
from wordrack.language.languages import language_of
from wordrack.language.written import kind_of, words_of
from wordrack.lexicon.entry import GRADE_BITS
from wordrack.puzzles.crossword.candidates import Candidate
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.gist import Gist, SenseEvidence
from wordrack.puzzles.crossword.neighbours import Neighbours
from wordrack.puzzles.crossword.references import References
from wordrack.puzzles.crossword.weights import WEIGHTS

SENSES_OF_AN_ANSWER = 12
COMMONEST = 450  # An answer is no likelier for being commoner than this.
# An answer echoes a word of the clue if it holds that word's first four or five letters.
SHORTEST_ECHO, LONGEST_ECHO = 4, 5
ANTONYM_AS_ASKED = 200_000  # Too few reference clues ask for one to fit this weight.
_NO_SENSE = SenseEvidence(*[0] * len(SenseEvidence._fields))


class AnswerEvidence(NamedTuple):
    """What speaks for or against an answer, whichever of its senses is meant."""

    rarity: int
    obscurity: int  # Its grade, from 1 for common.
    scarce_letters: int  # Its Scrabble score, less 1 a letter. Such letters are hard to cross.
    vowel_percent: int
    only_a_name: int
    name_for_a_name: int  # It can be a name, and the clue has one.
    only_an_abbreviation: int
    abbreviation_as_asked: int
    several_words: int
    phrase_for_speech: int  # It is several words, and the clue has a blank or is in quotes.
    composed: int
    in_place_of_a_sense: int  # It has no sense to add to its score, so it gets this instead.
    has_no_vector: int
    nearness: int  # Of its own words to the clue's keywords, on average.
    nearness_to_several_keywords: int  # None of that for one keyword, half for two, and so on.
    nearness_to_one_keyword_only: int  # By how much its nearest keyword beats the average.
    defines_the_keywords: int  # See `Gist.mentioned`.
    repeats_the_clue: int
    echoes_the_clue: int
    reads_well_in_the_blank: int
    phrase_words_completed: int  # The words round the blank that it makes a set phrase with.
    pairs_with_a_keyword: int


class Agreement(NamedTuple):
    """Whether an answer is inflected as its clue is."""

    ending_is_allowed: int  # The clue asks for an ending, and it has that one or none.
    has_the_asked_ending: int
    unasked_plural: int
    other_unasked_ending: int


class Reading(NamedTuple):
    """A way to take an answer: as a form of a headword, in one of its senses or in none."""

    headword: str
    sense: int | None
    evidence: tuple[int, ...]  # A `SenseEvidence`, then an `Agreement`.


class Verdict(NamedTuple):
    """An answer's score, and the reading that gave it."""

    score: int
    reading: Reading


READING_FIELDS = SenseEvidence._fields + Agreement._fields
_WEIGHTS = [WEIGHTS[name] for name in AnswerEvidence._fields]
_READING_WEIGHTS = [WEIGHTS[name] for name in READING_FIELDS]


class Judge:
    """Weighs answers to one clue."""

    def __init__(self, clue: Clue, references: References) -> None:
        self.clue, self._senses = clue, references.senses
        self._alphabet = references.alphabet
        self._values = language_of(self._alphabet).letter_values()
        self.gist = Gist(clue, references.senses, references.vectors)
        self.neighbours = Neighbours(clue, references)
        self.antonyms = self._senses.opposites(clue.opposite_of) if clue.opposite_of else []
        self._clue_codes = {code for keyword in clue.keywords for code in keyword.codes}
        self._echoes = [
            each.word[:LONGEST_ECHO] for each in clue.keywords if len(each.word) >= SHORTEST_ECHO
        ]
        self._agreements = {ending: self._agreement(ending) for ending in (PLAIN, *PARTS_TAKING)}

    def verdict(self, candidate: Candidate) -> Verdict:
        """How well a candidate answers the clue. Greater is better."""
        evidence, readings = self.evidence(candidate)
        scores = [sum(map(mul, each.evidence, _READING_WEIGHTS)) for each in readings]
        best = max(scores)
        score = sum(map(mul, evidence, _WEIGHTS)) + best
        score += ANTONYM_AS_ASKED * (candidate.tiles in self.antonyms)
        return Verdict(score, readings[scores.index(best)])

    def evidence(self, candidate: Candidate) -> tuple[AnswerEvidence, list[Reading]]:
        """All that speaks for a candidate."""
        tiles, clue, gist = candidate.tiles, self.clue, self.gist
        is_plain = candidate.forms[0] == tiles
        words = [tiles] if is_plain else words_of(candidate.forms[0])
        kinds = {kind_of(form) if form != tiles else "word" for form in candidate.forms}
        readings_of = self._senses.stems.readings
        stems = [found for word in words if (found := readings_of(word))]
        own = "".join(code for found in stems for code, _ in found)
        readings = self._readings(candidate, words, own)
        _, nearness, greatest = gist.nearness({found[0][0] for found in stems})
        mentions = [max(gist.mentioned.get(code, 0) for code, _ in found) for found in stems]
        repeats = tiles in clue.words or not self._clue_codes.isdisjoint(own)
        evidence = AnswerEvidence(
            rarity=max(COMMONEST, candidate.rarity),
            obscurity=candidate.marks & GRADE_BITS,
            scarce_letters=sum(map(self._values.__getitem__, tiles)) - len(tiles),
            vowel_percent=100 * sum(map(self._alphabet.vowels.__contains__, tiles)) // len(tiles),
            only_a_name=kinds == {"name"},
            name_for_a_name="name" in kinds and clue.has_name,
            only_an_abbreviation=kinds == {"abbreviation"},
            abbreviation_as_asked="abbreviation" in kinds and clue.is_shortened,
            several_words=len(words) > 1,
            phrase_for_speech=len(words) > 1 and (clue.has_blank or clue.is_spoken),
            composed=candidate.is_composed,
            in_place_of_a_sense=readings[0].sense is None,
            has_no_vector=not stems,
            nearness=nearness,
            nearness_to_several_keywords=nearness - nearness // max(1, len(clue.keywords)),
            nearness_to_one_keyword_only=greatest - nearness,
            defines_the_keywords=min(mentions, default=0) if len(stems) == len(words) else 0,
            repeats_the_clue=repeats,
            echoes_the_clue=not repeats and any(each in tiles for each in self._echoes),
            reads_well_in_the_blank=self.neighbours.fills_blank(words),
            phrase_words_completed=self.neighbours.completes_headword(tiles)
            if clue.has_blank
            else 0,
            pairs_with_a_keyword=self.neighbours.pairs_with_a_keyword(tiles),
        )
        return evidence, readings

    def explain(self, reading: Reading) -> tuple[str, str] | None:
        """A reading's headword as its sense writes it, and what that sense says."""
        if reading.sense is None:
            return None
        sense, stems = self._senses[reading.sense], self._senses.stems
        own = self._senses.written(sense, reading.headword)
        in_clue = (form for form in sense.forms.split(";") if not self._clue_codes.isdisjoint(form))
        telling = [form for form in map(stems.spelled, in_clue) if form not in own]
        gloss = stems.spelled(sense.gloss)
        return (own[0], f"{telling[0]}: {gloss}" if telling else gloss) if own else None

    def _readings(self, candidate: Candidate, words: list[str], own: str) -> list[Reading]:
        tiles, senses, readings = candidate.tiles, self._senses, []
        stems = dict(senses.stems.inflections.phrase_stems(words)) if words else {}
        for headword, ending in ((tiles, PLAIN), *stems.items()):
            numbers = senses.of(headword)[:SENSES_OF_AN_ANSWER]
            if ending:
                numbers = [each for each in numbers if senses[each].part in PARTS_TAKING[ending]]
            agreement = self._agreements[ending]
            for rank, number in enumerate(numbers):
                readings.append(
                    Reading(headword, number, self.gist.evidence(number, rank, own) + agreement)
                )
        if not readings:
            ending = next(iter(stems.values()), PLAIN) if candidate.is_game_word else PLAIN
            readings.append(Reading(tiles, None, _NO_SENSE + self._agreements[ending]))
        return readings

    def _agreement(self, ending: str) -> Agreement:
        wanted = self.clue.ending
        return Agreement(
            ending_is_allowed=bool(wanted) and ending in (PLAIN, wanted),
            has_the_asked_ending=bool(wanted) and ending == wanted,
            unasked_plural=ending == S and wanted not in (None, S),
            other_unasked_ending=ending not in (PLAIN, S, wanted),
        )
