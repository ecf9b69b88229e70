"""Scores an answer against a clue, by gathering all the evidence for it and weighing that."""

import re
from typing import NamedTuple

from wordrack.language.inflections import PLAIN, S
from wordrack.puzzles.crossword.associations import Associations, Leads, UseEvidence
from wordrack.puzzles.crossword.blanks import Blank, Fit
from wordrack.puzzles.crossword.candidates import Candidate
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.conventions import worked_out
from wordrack.puzzles.crossword.credits import OF_THE_KIND_ASKED, credits_for
from wordrack.puzzles.crossword.dossier import (
    OWN,
    Reading,
    Standing,
    dossier_of,
    used_as_defined,
    with_definitions,
)
from wordrack.puzzles.crossword.gist import Agreement, Gist, SenseEvidence
from wordrack.puzzles.crossword.neighbours import Neighbours
from wordrack.puzzles.crossword.own_clues import OwnClues
from wordrack.puzzles.crossword.references import References
from wordrack.puzzles.crossword.scales import Scales

# An answer echoes a word of the clue if it holds that word's first four or five letters.
SHORTEST_ECHO, LONGEST_ECHO = 4, 5
_NO_FIT, _KIND_OF_THE_HEAD = Fit(), Leads._fields.index("kind_of_the_head")


class AnswerEvidence(NamedTuple):
    """What speaks for or against an answer to this clue, whichever of its senses is meant."""

    name_for_a_name: int  # It can be a name, and the clue has one.
    abbreviation_as_asked: int
    abbreviation_for_an_abbreviation: int  # It can be one, and the clue has one.
    phrase_for_speech: int  # It is several words, and the clue has a blank or is in quotes.
    ends_in_s_as_asked: int
    ends_in_s_unasked: int
    nearness: int  # Of its own stems to the clue's keywords, on average.
    nearness_to_several_keywords: int  # None of that for one keyword, half for two, and so on.
    nearness_to_one_keyword: int
    defines_the_keywords: int  # See `Gist.mentioned`.
    defines_a_phrase: int
    repeats_the_clue: int
    echoes_the_clue: int
    follows_into_the_blank: int  # These three are `Neighbours.fills_blank`.
    leads_out_of_the_blank: int
    unseen_beside_the_blank: int
    joins_up_in_the_blank: int
    joins_up_as_asked: int  # The clue asks for a prefix or a suffix.
    pairs_with_a_keyword: int
    nearness_of_a_kind: int  # Its topic's, if it is a kind of what the clue's head names.


class Setting(NamedTuple):
    """What kind of clue it is, which decides how much each piece of evidence counts."""

    length: int  # Of the answer.
    keywords: int
    is_one_word: int
    has_blank: int
    has_name: int
    ends_in_a_name: int
    has_title: int
    has_number: int
    is_spoken: int
    is_shortened: int
    is_a_question: int  # That marks a pun.


_KINDS = Standing, AnswerEvidence, UseEvidence, Leads, Fit, SenseEvidence, Agreement
FIELDS = tuple(name for kind in _KINDS for name in kind._fields)
# The evidence for a common word that has nothing to do with the clue, where it isn't 0.
_USUAL = {"rarity": 500, "obscurity": 1, "handy_letters": 60, "senses_known": 3, "blandness": 50}
_USUAL |= {
    "nearness_of_unmatched_keywords": 25,
    "nearness_of_furthest_keyword": 20,
    "sense_length": 7,
}
_UNRELATED = [_USUAL.get(name, 0) for name in FIELDS]


class Verdict(NamedTuple):
    """An answer's score, and the reading that gave it."""

    score: int
    reading: Reading


class Judge:
    """Weighs answers to one clue."""

    def __init__(self, clue: Clue, references: References, own: OwnClues, length: int) -> None:
        self.clue, self.own, self._references = clue, own, references
        self.gist, self.associations = Gist(clue, references), Associations(clue, references)
        self.neighbours, self.blank = Neighbours(clue, references), Blank(clue, references)
        self.worked = worked_out(clue.text)
        self.credits = credits_for(clue, self.worked, references)
        self._echoes = [
            each.word[:LONGEST_ECHO] for each in clue.keywords if len(each.word) >= SHORTEST_ECHO
        ]
        self.setting = Setting(
            length=length,
            keywords=len(clue.keywords),
            is_one_word=len(clue.words) == 1,
            has_blank=clue.has_blank,
            has_name=clue.has_name,
            ends_in_a_name=bool(re.search(r"\s[A-Z]\w+$", clue.text)),
            has_title=bool(re.search(r'\s["\u201c][A-Z]|["\u201d]\s\w', clue.text)),
            has_number=bool(clue.numbers),
            is_spoken=clue.is_spoken,
            is_shortened=clue.is_shortened,
            is_a_question=clue.text.endswith("?"),
        )
        self._scales = Scales(FIELDS, self.setting._asdict())
        self._zero = self._scales.weigh(_UNRELATED)

    @property
    def is_clue_read(self) -> bool:
        """Whether anything in the clue says something of the answer."""
        clue = self.clue
        return bool(clue.keywords or clue.has_blank or self.associations.topic or self.worked)

    def verdict(self, candidate: Candidate) -> Verdict:
        """How well a candidate answers the clue: about 0 for a common word that is unrelated."""
        evidence, reading = self.evidence(candidate)
        score = self._scales.weigh(evidence) - self._zero + self.credit(candidate.tiles)
        return Verdict(score, reading)

    def credit(self, tiles: str) -> int:
        """What an answer gains by the rules whose weights are not fitted."""
        initial = self.clue.initial
        return self.credits.get(tiles, 0) + OF_THE_KIND_ASKED * (tiles[0] == initial)

    def evidence(self, candidate: Candidate) -> tuple[tuple[int, ...], Reading]:
        """A value for each of FIELDS, and the reading that suits the clue best."""
        tiles, clue, gist = candidate.tiles, self.clue, self.gist
        dossier = dossier_of(candidate, self._references)
        if definitions := self.own.definitions(tiles):
            dossier = with_definitions(dossier, definitions, self._references)
        standing, words, kinds, headwords, codes = dossier[:5]
        reading, of_the_sense = gist.best(gist.readings_of(dossier))
        if reading.source == OWN:  # The user may mean something that the word's use doesn't show.
            dossier = used_as_defined(dossier, reading, self._references)
        nearness, greatest = gist.nearness(list(reading.codes) if reading.source == OWN else codes)
        own, mentioned = "".join(codes), gist.mentioned.get
        mentions = [max([mentioned(code, 0) for code in each]) for each in codes]
        repeats = tiles in clue.words or not gist.codes.isdisjoint(own)
        is_short, ends_in_s = "abbreviation" in kinds, tiles[-1] == "s" != tiles[-2:-1]
        filling = self.blank.fillings.get(tiles) if clue.has_blank else None
        joins_up = clue.has_blank and self.blank.joins_up(tiles)
        of_its_use, leads = (
            self.associations.nearness(dossier),
            self.associations.leads_to(headwords),
        )
        evidence = (
            *standing,
            # An `AnswerEvidence`, in the order of its fields. Making one would be slower.
            "name" in kinds and clue.has_name,
            is_short and clue.asks_for_short,
            is_short and clue.is_shortened,
            len(words) > 1 and (clue.has_blank or clue.is_spoken),
            ends_in_s and clue.grammar.ending == S,
            ends_in_s and clue.grammar.ending == PLAIN,
            nearness,
            nearness - nearness // max(1, len(clue.keywords)),
            greatest,
            min(mentions) if len(codes) == len(words) else 0,
            len(words) == 1 and not gist.mentioned_by_phrases.isdisjoint(own),
            repeats,
            not repeats and any(map(tiles.__contains__, self._echoes)),
            *self.neighbours.fills_blank(words),
            joins_up,
            joins_up and clue.is_affix,
            self.neighbours.pairs_with_a_keyword(tiles),
            of_its_use.topic_nearness if leads[_KIND_OF_THE_HEAD] else 0,
            *of_its_use,
            *leads,
            *(filling.fit if filling else _NO_FIT),
            *of_the_sense,
            *gist.agreements[reading.ending],
        )
        return evidence, reading

    def written(self, tiles: str) -> tuple[str, str] | None:
        """How to write an answer that the clue itself spells out, and what it then means."""
        if worked := self.worked.get(tiles):
            return worked.written, worked.meaning
        filling = self.blank.fillings.get(tiles) if self.clue.has_blank else None
        if filling and filling.words[1:] and filling.fit.phrase_words_completed > 1:
            whole = " ".join([*self.clue.before, *filling.words, *self.clue.after])
            return " ".join(filling.words), f'as in "{whole}"'
        return None

    def explain(self, reading: Reading) -> tuple[str | None, str | None]:
        """A reading's headword as its sense writes it, and what that sense says."""
        sense, senses = reading.sense, self._references.senses
        if not sense or reading.source == OWN:
            return None, sense.forms if sense else None
        own = senses.written(sense, reading.headword)
        in_clue = (form for form in sense.forms.split(";") if not self.gist.codes.isdisjoint(form))
        telling = [form for form in map(senses.stems.spelled, in_clue) if form not in own]
        gloss = senses.stems.spelled(sense.gloss)
        return (own[0], f"{telling[0]}: {gloss}" if telling else gloss) if own else (None, None)
