"""The answers that a clue's words lead to, inflected as the clue is."""

import heapq
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple

from wordrack.language.headwords import Form, Headwords
from wordrack.language.meanings import brief_meaning
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.candidates import Candidate
from wordrack.puzzles.crossword.lookup.keywords import Keyword, keywords_in
from wordrack.puzzles.crossword.lookup.links import CERTAIN, Links
from wordrack.puzzles.crossword.slot import Slot
from wordrack.search.budget import Budget

# A score is on the scale of `evidence`: about 0 for an everyday word that is unrelated.
SCORE_A_STRENGTH, SCORE_A_CENTIBEL, USUAL_RARITY = 110, 60, 500
# The per cent of its strength that an answer keeps, by how it agrees with the clue's inflection.
SAME_SUFFIX, BY_LETTERS_ALIKE, UNINFLECTED = 100, (55, 85, 95), 55
ECHO, SHORTEST_ECHO = 60, 4  # Likewise, for one that holds a word of the clue. Setters avoid that.
ONE_SENSE_HAS_ALL = 300  # Added to a strength.
MOST_LINKED, MOST_INFLECTED = 1500, 200
STEPS_A_KEYWORD, STEPS_A_WORD, STEPS_AN_INFLECTION = 600, 2, 40


class _Lead(NamedTuple):
    strength: int
    headword: str


class Lookup:
    """One clue, for one slot."""

    def __init__(
        self, clue: str, slot: Slot, lexicon: Lexicon, headwords: Headwords, budget: Budget
    ) -> None:
        self._lexicon, self._headwords, self._budget = lexicon.listed, headwords, budget
        self._alphabet, self._lengths = lexicon.alphabet, range(slot.shortest, slot.longest + 1)
        self._keywords = keywords_in(clue, self._lexicon, headwords)
        budget.spend(STEPS_A_KEYWORD * len(self._keywords))
        self._links = [Links(each, self._lexicon, headwords, budget) for each in self._keywords]

    @property
    def is_clue_read(self) -> bool:
        """Whether any word of the clue leads anywhere."""
        return any(self._links)

    @property
    def unknown(self) -> list[str]:
        """The clue's words that nothing is known of."""
        pairs = zip(self._keywords, self._links, strict=True)
        return [word.typed for word, links in pairs if not (word.is_known or links)]

    def widen(self, synonyms: int) -> None:
        """Look up so many synonyms of the clue's words too."""
        for links in self._links:
            links.widen(synonyms // len(self._links))
        vars(self).pop("_leads", None)

    def strongest_first(self) -> list[str]:
        """The tiles that the clue leads to. They need not fit the slot."""
        return sorted(self._leads, key=lambda tiles: (-self._leads[tiles].strength, tiles))

    def score(self, candidate: Candidate) -> int:
        """How well a candidate answers the clue."""
        lead = self._leads.get(candidate.tiles)
        rarer = max(candidate.rarity, USUAL_RARITY - 100) - USUAL_RARITY
        return SCORE_A_STRENGTH * (lead.strength if lead else 0) - SCORE_A_CENTIBEL * rarer

    def explain(self, candidate: Candidate) -> tuple[str | None, str | None]:
        """The headword that the clue led to, and the sense that did so or else its main one."""
        lead = self._leads.get(candidate.tiles)
        word = lead.headword if lead else candidate.forms[0]
        senses = Counter(each.senses[word] for each in self._links if word in each.senses)
        sense = max(senses, key=senses.__getitem__, default=None)
        described = (each.descriptions.get(word) for each in self._links)
        return word, sense or brief_meaning(word, self._lexicon) or next(
            filter(None, described), None
        )

    @cached_property
    def _leads(self) -> dict[str, _Lead]:
        leads: dict[str, _Lead] = {}
        in_clue = {self._headwords.written(code) for each in self._keywords for code in each.stems}
        repeats = {self._alphabet.fold_word(each.typed) or "" for each in self._keywords}
        echoes = [each for each in repeats if len(each) >= SHORTEST_ECHO]
        for place, (word, strength) in enumerate(self._linked()):
            for form, percent in self._forms(word, place < MOST_INFLECTED):
                tiles = self._alphabet.fold_word(form) or ""
                if len(tiles) in self._lengths and tiles not in repeats:
                    is_echo = word in in_clue or any(each in tiles for each in echoes)
                    lead = _Lead(strength * percent * (ECHO if is_echo else 100) // 10_000, word)
                    leads[tiles] = max(lead, leads.get(tiles, lead))
        return leads

    def _linked(self) -> list[tuple[str, int]]:
        """The headwords with the greatest strength, on average over the clue's words."""
        pairs = [(k.weight, each) for k, each in zip(self._keywords, self._links, strict=True)]
        whole, sums = sum(weight for weight, each in pairs if each), Counter[str]()
        for weight, links in pairs:
            sums.update({word: weight * each for word, each in links.strengths().items()})
        for word in self._defined_by_all():
            sums[word] += ONE_SENSE_HAS_ALL * whole
        self._budget.spend(len(sums) + STEPS_A_WORD * min(len(sums), MOST_LINKED))
        best = heapq.nlargest(MOST_LINKED, sums.items(), key=lambda each: each[1])
        return [(word, min(CERTAIN, total // whole)) for word, total in best]

    def _defined_by_all(self) -> list[str]:
        """The headwords that have all the clue's words in one sense, if it has several."""
        first, *others = [each.descriptions | each.senses for each in self._links] or [{}]
        return [w for w in first if others and all(each.get(w) == first[w] for each in others)]

    def _forms(self, word: str, may_inflect: bool) -> Iterator[tuple[str, int]]:
        """A headword, and its inflections if the clue has one, each with how well it agrees."""
        yield word, 100 if self._has_a_headword else UNINFLECTED
        if self._inflected and may_inflect:
            self._budget.spend(STEPS_AN_INFLECTION)
            # A grid may spell a word with more letters than the lexicon does.
            lengths = range(self._lengths.start - 2, self._lengths.stop)
            for code in self._headwords.codes(self._lexicon.alphabet.fold_word(word) or ""):
                for form in self._headwords.inflections(code, lengths):
                    yield form.tiles, max(_agreement(form, each) for each in self._inflected)

    @cached_property
    def _has_a_headword(self) -> bool:
        return any(each.is_headword for each in self._keywords)

    @cached_property
    def _inflected(self) -> list[Keyword]:
        return [each for each in self._keywords if each.suffixes]


def _agreement(form: Form, keyword: Keyword) -> int:
    """Forms that end alike are inflected alike. It is less sure if the clue may be uninflected."""
    alike = len(commonprefix([form.tiles[::-1], keyword.tiles[::-1]]))
    percent = BY_LETTERS_ALIKE[min(alike, len(BY_LETTERS_ALIKE) - 1)]
    percent = SAME_SUFFIX if alike and form.suffix in keyword.suffixes else percent
    return percent * BY_LETTERS_ALIKE[1] // 100 if keyword.is_headword else percent
