"""What a clue is about, and the evidence that a sense of the dictionary is about the same.

Words are compared by *nearness* (see `language.vectors`): about 0 for unrelated words, and about
200 for a word and itself. A *share* is a part of the clue, in per cent of its keywords' weight.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from wordrack.language.inflections import OTHER, PARTS_TAKING, PLAIN, S
from wordrack.language.senses import Sense
from wordrack.language.stems import CAPITAL
from wordrack.language.vectors import BITS
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.dossier import (
    DICTIONARY,
    OWN,
    SHORTENING,
    TRANSLATION,
    Dossier,
    Reading,
    rarer_readings,
)
from wordrack.puzzles.crossword.references import References

SENSES_OF_A_KEYWORD, MOST_WORDS = 8, 20
SHORTEST_SENSE, LONGEST_SENSE = 5, 30  # In stems. Any other is weighed as the nearer of these.
NEAREST = 125  # A keyword that a sense holds counts as no nearer than this.
# What a reading loses when the best is chosen, as nearness: for each step of rank, for being
# another part of speech, and for an ending that was not asked for.
FOR_RANK, FOR_PART, FOR_ENDING = 7, 13, 25
_HALF = BITS // 2
_count = int.bit_count


class SenseEvidence(NamedTuple):
    """What speaks for or against one sense."""

    # The share of the clue that the sense holds: among its forms, or else in its gloss, or else
    # among the stems of its neighbours.
    share_in_synonyms: int = 0
    share_in_gloss: int = 0
    share_in_neighbours: int = 0
    keyword_weight_matched: int = (
        0  # The same keywords' own weights, which are more for rare words.
    )
    further_keywords_matched: int = 0  # How many there are, less one.
    nearness_of_unmatched_keywords: int = 0  # Of each other keyword to the sense's nearest stem.
    nearness_of_furthest_keyword: int = 0
    nearness_of_the_head: int = 0
    mean_nearness: int = 0  # Of the whole clue to each stem of the sense.
    sense_length: int = 0  # A long sense matches more by chance.
    sense_rank: int = 0
    is_synonym_of_the_clue: int = 0
    is_another_part_of_speech: int = 0
    is_unasked_name: int = 0  # It is a name, and the clue names nobody.
    is_shortening: int = 0
    is_translation: int = 0
    is_said_as_the_clue_is: int = 0  # The clue is in quotes, and it is no noun, verb or adjective.


class Agreement(NamedTuple):
    """Whether an answer is inflected as its clue is."""

    lacks_the_asked_ending: int  # The clue asks for an ending, and it has none.
    has_the_asked_ending: int
    has_the_other_ending: int  # See `Grammar`.
    unasked_plural: int
    other_unasked_ending: int


class Gist:
    """What a clue is about, which stems and senses can be measured against."""

    def __init__(self, clue: Clue, references: References) -> None:
        self.clue, self._references, self._stems = clue, references, references.senses.stems
        self._weights = [keyword.weight for keyword in clue.keywords]
        self._total = max(1, clue.weight)
        firsts = [keyword.codes[0] for keyword in clue.keywords]
        self._apart_from = [vector.__xor__ for vector in references.vectors.of(firsts)]
        self._middle = references.vectors.middle(list(zip(firsts, self._weights, strict=True)))
        self.codes = frozenset("".join(keyword.codes for keyword in clue.keywords))
        words = [keyword.word for keyword in clue.keywords]
        self._head = words.index(clue.grammar.head) if clue.grammar.head in words else None
        self.senses_of_the_clue = self._senses_of(clue.words)
        self._own_senses = set(self.senses_of_the_clue)
        self.agreements = {ending: self._agreement(ending) for ending in (PLAIN, *PARTS_TAKING)}
        self._ending_costs = {
            ending: FOR_ENDING * (each.unasked_plural + each.other_unasked_ending)
            - FOR_ENDING * (each.has_the_asked_ending + each.has_the_other_ending)
            for ending, each in self.agreements.items()
        }

    @cached_property
    def mentioned(self) -> dict[str, int]:
        """The stems that the keywords' own definitions use, by code.

        Each has the share of the clue whose definitions use it. For the clue "Kitten", cat has 100,
        as a kitten is a "young domestic cat".
        """
        senses, shares = self._references.senses, dict[str, int]()
        for keyword in self.clue.keywords:
            words = map(self._stems.word, keyword.codes)
            numbers = [n for word in words for n in senses.of(word)[:SENSES_OF_A_KEYWORD]]
            for code in self._codes_in(map(senses.__getitem__, numbers)):
                shares[code] = shares.get(code, 0) + 100 * keyword.weight // self._total
        return shares | dict.fromkeys(self._codes_in(self.senses_of_the_clue), 100)

    @cached_property
    def mentioned_by_phrases(self) -> set[str]:
        """The same for the clue's phrases, such as "Baton Rouge", and words that are no stems."""
        words = self.clue.bare_words[:MOST_WORDS]
        runs = [*map(list, pairwise(words)), *(words[at : at + 3] for at in range(len(words) - 2))]
        runs += ([word] for word in words if not self._stems.readings(word))
        return self._codes_in(sense for run in runs for sense in self._senses_of(run)[:3])

    def nearness(self, codes: list[str]) -> tuple[int, int]:
        """How near an answer's own stems are to the keywords: on average, and to the nearest."""
        if not (codes and self._weights):
            return 0, 0
        total, least = 0, BITS
        for vector in self._references.vectors.of([each[0] for each in codes]):
            distances = [_count(apart(vector)) for apart in self._apart_from]
            total, least = total + sum(map(mul, distances, self._weights)), min(least, *distances)
        return _HALF - total // (self._total * len(codes)), _HALF - least

    def readings_of(self, dossier: Dossier) -> list[Reading]:
        """The readings of an answer that are worth weighing."""
        held = [code for code in self.codes if code in dossier.rarer_text]
        if not held:
            return dossier.readings
        return [*dossier.readings, *rarer_readings(dossier, held, self._references)]

    def best(self, readings: list[Reading]) -> tuple[Reading, SenseEvidence]:
        """The reading that suits the clue best, and what speaks for it."""
        clue, parts = self.clue, self.clue.grammar.parts
        best, least, its_distances = None, 0, []
        for reading in readings:
            _, ending, sense, source, rank, _, vectors = reading
            if not sense or (source == TRANSLATION and not self._is_asked_for(sense)):
                continue
            distances = [
                max(_HALF - NEAREST, min(map(_count, map(apart, vectors)))) if vectors else _HALF
                for apart in self._apart_from
            ]
            cost = sum(map(mul, distances, self._weights)) // self._total
            cost += max(SHORTEST_SENSE, len(vectors))
            cost += FOR_RANK * rank + self._ending_costs[ending]
            cost += FOR_PART * (source == DICTIONARY and parts != "" and sense.part not in parts)
            cost += FOR_PART * (source == SHORTENING and not clue.is_shortened)
            cost -= NEAREST * (sense in self._own_senses)
            if not best or cost < least:
                best, least, its_distances = reading, cost, distances
        if not best:
            return Reading(*readings[0][:2]), SenseEvidence()
        return best, self._evidence(best, [_HALF - each for each in its_distances])

    def _is_asked_for(self, translation: Sense) -> bool:
        return self.clue.is_spoken if translation.part == OTHER else self.clue.may_be_foreign

    def _evidence(self, reading: Reading, nearnesses: list[int]) -> SenseEvidence:
        _, _, sense, source, rank, codes, vectors = reading
        assert sense
        clue, parts = self.clue, self.clue.grammar.parts
        weights, matched, unmatched = [0, 0, 0], 0, sum(map(mul, nearnesses, self._weights))
        for at, keyword in () if self.codes.isdisjoint(codes) else enumerate(clue.keywords):
            if held := [code for code in keyword.codes if code in codes]:
                field = 0 if held[0] in sense.forms else 1 if held[0] in sense.gloss else 2
                weights[field] += keyword.weight
                unmatched -= nearnesses[at] * keyword.weight
                matched, nearnesses[at] = matched + 1, NEAREST
        apart = sum(map(_count, map(self._middle.__xor__, vectors)))
        length = max(SHORTEST_SENSE, len(vectors))
        return tuple.__new__(  # In the order of its fields. Calling it would be slower.
            SenseEvidence,
            (
                *([100 * each // self._total for each in weights] if matched else weights),
                sum(weights),
                max(0, matched - 1),
                unmatched // self._total,
                min(nearnesses, default=0),
                0 if self._head is None else nearnesses[self._head],
                (_HALF * len(vectors) - apart) // length if nearnesses else 0,
                min(length, LONGEST_SENSE),
                rank,
                sense in self._own_senses,
                source == DICTIONARY and parts != "" and sense.part not in parts,
                source != OWN and sense.forms[0] == CAPITAL and not clue.has_name,
                source == SHORTENING,
                source == TRANSLATION,
                clue.is_spoken and sense.part == OTHER,
            ),
        )

    def _agreement(self, ending: str) -> Agreement:
        wanted, other, *_ = self.clue.grammar
        return Agreement(
            lacks_the_asked_ending=bool(wanted) and ending == PLAIN != other,
            has_the_asked_ending=bool(wanted) and ending == wanted,
            has_the_other_ending=ending == other != wanted,
            unasked_plural=ending == S and wanted is not None and S not in (wanted, other),
            other_unasked_ending=ending not in (PLAIN, S, wanted, other),
        )

    def _senses_of(self, words: list[str]) -> list[Sense]:
        """The senses of some words together, if the dictionary has them: "Gave up"."""
        stems = (stem for stem, _ in self._stems.inflections.phrase_stems(words))
        headwords = ["".join(words), *stems] if words else []
        return [sense for tiles in headwords for sense in self._references.senses_of(tiles)]

    def _codes_in(self, senses: Iterable[Sense]) -> set[str]:
        return set("".join(map("".join, senses))) - self._stems.idle
