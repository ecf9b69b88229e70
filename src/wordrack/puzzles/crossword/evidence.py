"""A clue's evidence for any entry: the one source of scores, for `crossword` and for `grid`.

A *score* is a log-likelihood in whole numbers: an answer that scores NAT more than another is e
times likelier. It includes how likely the answer is to be in a crossword at all. Only differences
between the scores for one clue mean anything.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from wordrack.language.headwords import headwords_of
from wordrack.language.scores import ScoreFilter
from wordrack.language.written import words_of
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.puzzles.crossword.candidates import Candidate, Candidates
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.cryptic import Cryptic, Option
from wordrack.puzzles.crossword.dossier import Reading
from wordrack.puzzles.crossword.judge import Judge, Verdict
from wordrack.puzzles.crossword.lookup.answers import Lookup
from wordrack.puzzles.crossword.misspellings import Misspellings
from wordrack.puzzles.crossword.own_clues import OwnClues
from wordrack.puzzles.crossword.references import references_of
from wordrack.puzzles.crossword.shortlist import promising, shortlist
from wordrack.puzzles.crossword.slot import Slot
from wordrack.puzzles.crossword.wordplay.notation import Working
from wordrack.puzzles.crossword.wordplay.words import ClueWords
from wordrack.search.budget import Budget

NAT = 10_000
LEADERS = 80  # The usual size of a shortlist.
CRYPTIC_LEADERS = 600  # A cryptic clue gets as many steps as a shortlist of this size would take.
FEWEST_CRYPTIC, MOST_OVERSPENT = 6, 60_000  # But to score so many answers, it may take more steps.
USUAL_LENGTH = 5  # The judge is told this, if the answer's is open.
COMPOSING_STEPS, WORDPLAY_STEPS = 6000, 40_000
STEPS_A_CLUE, STEPS_A_SHORTLIST, STEPS_A_VERDICT = 1500, 5000, 80
STEPS_A_DEFINITION = 500  # To read a few words of a cryptic clue.
STEPS_A_LEAD = 15  # To see whether a word that was looked up fits the slot.
LEADERS_A_SYNONYM = 3  # For so many on a shortlist, one synonym of the clue is looked up in turn.
STEPS_A_PHRASE = 20  # That is tried over a blank.
OWN_DEFINITION = 40 * NAT  # For an entry that the user's list defines in the clue's own words.
SEVERAL_WORDS_FOR_ONE = 3 * NAT  # Against a phrase, if a straight clue's enumeration is one number.
RARITY_WEIGHT = -29  # What a centibel of rarity counts for, where no clue is read.


class Answer(NamedTuple):
    """A candidate with its score, and whatever was found out in scoring it."""

    candidate: Candidate
    score: int = 0
    judge: Judge | None = None
    reading: Reading | None = None
    options: Sequence[Option] = ()  # The ways to read a cryptic clue for it, the best first.


class Explanation(NamedTuple):
    """An answer as a solver is shown it."""

    forms: tuple[str, ...]  # Its ways of being written, the one that suits the clue first.
    meaning: str | None  # The sense that matched.
    working: Working | None  # Of a cryptic clue.


class Evidence:
    """What one clue says of the entries that might fill its slot.

    `candidates` are those that fit. All work is spent from the budget, but none is left undone for
    want of steps: a caller that has few asks for less.
    """

    def __init__(
        self,
        clue: str,
        slot: Slot,
        cryptic: bool,
        lexicon: Lexicon,
        wanted: WordFilter,
        budget: Budget,
        scored: ScoreFilter | None = None,
    ) -> None:
        self._text, self._slot, self._budget = clue, slot, budget
        self._lexicon, self._wanted, self._scored = lexicon, wanted, scored
        self.candidates = self._fitting(slot, COMPOSING_STEPS)
        self.references = references_of(lexicon) if clue else None
        self._headwords = headwords_of(lexicon.listed) if clue else None
        self.has_meanings = bool(self.references or self._headwords)
        self._lookups: dict[str, Lookup] = {}
        self.misspellings = Misspellings(clue, lexicon, self.references)
        self.own = OwnClues(clue, lexicon)
        self._judges: dict[str, Judge] = {}
        self._verdicts: dict[tuple[Candidate, str], Verdict] = {}
        self._first_two: list[Answer] = []
        self.cryptic = None
        corrected = self.misspellings.corrected
        if cryptic and (words := ClueWords(clue, slot.alphabet, corrected, self._is_a_name)):
            self.cryptic = Cryptic(
                words, self.candidates, lexicon, self.references, self._as_defined, budget
            )

    def leaders(self, size: int | None = None) -> list[Answer]:
        """The answers that the clue points to, the best first.

        They are about `size` listed entries, the composed phrases, and whatever the clue itself
        suggests, by its wordplay or as the rest of a saying. Those last need be in no list.
        With no meanings to read the clue by, they are only those of wordplay and own definitions.
        A cryptic clue's take longer to score, so there are as many as the same steps allow.
        """
        found = [
            self.answer(self.candidates[t]) for t in self._defined if t in self.candidates.tiles
        ]
        if self.cryptic:
            found += self._contenders(STEPS_A_VERDICT * (size or CRYPTIC_LEADERS))
        else:
            found += map(self.answer, self._shortlist(self._text, size or LEADERS))
        best: dict[str, Answer] = {}
        for each in sorted(found, key=lambda each: (-each.score, each.candidate.tiles)):
            best.setdefault(each.candidate.tiles, each)
        self._first_two = list(best.values())[:2]
        return list(best.values())

    def answer(self, candidate: Candidate) -> Answer:
        """Any candidate with its score, which is on the same scale as the leaders'."""
        if self.cryptic:
            options = self.cryptic.options(candidate)
            found = self._judged(candidate, options[0].definition)
            found = found._replace(score=options[0].score, options=options)
        else:
            found = self._judged(candidate, self._text)
            if self._slot.prefers_one_word and candidate.is_split:
                found = found._replace(score=found.score - SEVERAL_WORDS_FOR_ONE)
        if credit := self._defined.get(candidate.tiles):
            return found._replace(score=found.score + credit)
        return found

    def explain(self, answer: Answer, *, is_settled: bool = False) -> Explanation:
        """How an answer is written, and why it suits the clue. Crossings may have settled it."""
        judge, reading, candidate = answer.judge, answer.reading, answer.candidate
        tiles, forms = candidate.tiles, candidate.forms
        headword, meaning = judge.explain(reading) if judge and reading else (None, None)
        if not self.cryptic and (lookup := self._lookup(self._text)):
            headword, meaning = lookup.explain(candidate)
        if judge and (written := judge.written(tiles)):
            # A listed form is better written, if it has the same words: "I do", and not "i do".
            alike = (each for each in forms if words_of(each) == written[0].split())
            headword, meaning = next(alike, written[0]), written[1]
            forms = (headword, *forms) if self._slot.admits(headword) else forms
        return Explanation(
            tuple(sorted(dict.fromkeys(forms), key=lambda form: form != headword)),
            self.own.meaning(tiles, meaning) or meaning,
            self._working(answer, is_settled),
        )

    def _working(self, answer: Answer, is_settled: bool) -> Working | None:
        """How a cryptic clue gives an answer."""
        if not (self.cryptic and answer.options):
            return None
        rivals = [
            each for each in self._first_two if each.candidate.tiles != answer.candidate.tiles
        ]
        ahead = answer.score - rivals[0].score if rivals and not is_settled else None
        return self.cryptic.working(answer.options, ahead)

    @property
    def is_clue_read(self) -> bool:
        """Whether any word of the clue, or a blank in it, says something of the answer."""
        texts = self.cryptic.definitions() if self.cryptic else [self._text]
        readers = (self.judge(each) or self._lookup(each) for each in texts)
        return any(each.is_clue_read for each in readers if each)

    @property
    def unknown_words(self) -> list[str]:
        """The words that were left out of the clue, since nothing is known of them."""
        lookup = None if self.cryptic else self._lookup(self._text)
        return lookup.unknown if lookup else self.misspellings.unknown

    def _contenders(self, steps: int) -> Iterator[Answer]:
        """The most promising answers to a cryptic clue, until some steps have gone on scoring."""
        assert self.cryptic
        budget, stop = self._budget, self._budget.left - WORDPLAY_STEPS

        def find(slot: Slot) -> Candidates:
            if slot.ends:
                return self._fitting(slot, min(budget.left - stop, COMPOSING_STEPS))
            return Candidates(slot, self._lexicon, self._wanted, None, self._scored)

        for count, candidate in enumerate(self.cryptic.contenders(find, self._promising, steps)):
            if steps < (0 if count >= FEWEST_CRYPTIC else -MOST_OVERSPENT):
                break
            before = budget.left
            yield self.answer(candidate)
            steps -= before - budget.left

    def _is_a_name(self, tiles: str) -> bool:
        """Whether a word has a capital wherever it stands."""
        if not (self.references and self._lexicon.find(tiles)):
            return True
        senses = self.references.senses
        forms = [form for n in senses.of(tiles) for form in senses.written(senses[n], tiles)]
        return bool(forms) and forms[0][0].isupper()

    def _as_defined(self, candidate: Candidate, definition: str) -> int:
        return self._judged(candidate, definition).score if self.has_meanings else 0

    def _judged(self, candidate: Candidate, definition: str) -> Answer:
        """A candidate as the answer to the clue, or to a part of it."""
        if lookup := self._lookup(definition):
            return Answer(candidate, lookup.score(candidate))
        if not (judge := self.judge(definition)):
            return Answer(candidate, RARITY_WEIGHT * candidate.rarity)
        if (key := (candidate, definition)) not in self._verdicts:
            self._budget.spend(STEPS_A_VERDICT)
            self._verdicts[key] = judge.verdict(candidate)
        score, reading = self._verdicts[key]
        return Answer(candidate, score, judge, reading)

    def judge(self, text: str) -> Judge | None:
        """The judge for the clue, or for a part of it; None if the lexicon has no references."""
        if self.references and text not in self._judges:
            self._budget.spend(STEPS_A_DEFINITION if self.cryptic else STEPS_A_CLUE)
            clue = Clue(self.misspellings.corrected(text), self.references.senses.stems)
            is_fixed = self._slot.shortest == self._slot.longest
            length = self._slot.longest if is_fixed else USUAL_LENGTH
            self._judges[text] = Judge(clue, self.references, self.own, length)
            self._budget.spend(STEPS_A_PHRASE * len(self._judges[text].blank.phrases))
        return self._judges.get(text)

    def _lookup(self, text: str) -> Lookup | None:
        """What reads the clue, or a part of it, in a language that has no judge."""
        if self._headwords and text not in self._lookups:
            lookup = Lookup(text, self._slot, self._lexicon, self._headwords, self._budget)
            self._lookups[text] = lookup
        return self._lookups.get(text)

    def _looked_up(self, lookup: Lookup) -> Iterator[str]:
        """The tiles that a lookup leads to and that fit the slot, the likeliest first."""
        for tiles in lookup.strongest_first():
            self._budget.spend(STEPS_A_LEAD)
            if tiles in self.candidates.tiles:
                yield tiles

    def _shortlist(self, definition: str, size: int) -> Iterator[Candidate]:
        if lookup := self._lookup(definition):
            lookup.widen(size // LEADERS_A_SYNONYM)
            for tiles in islice(self._looked_up(lookup), size):
                self._budget.spend(STEPS_A_LEAD)
                yield self.candidates[tiles]
        if self.references and (judge := self.judge(definition)):
            self._budget.spend(STEPS_A_SHORTLIST * (len(self.candidates.tiles.entries) > size))
            yield from shortlist(self.candidates, judge, self.references, size)

    def _promising(self, definition: str, count: int) -> list[str]:
        if lookup := self._lookup(definition):
            return list(islice(self._looked_up(lookup), count))
        if not (self.references and (judge := self.judge(definition))):
            return []
        self._budget.spend(STEPS_A_SHORTLIST * (len(self.candidates.tiles.entries) > LEADERS))
        return promising(self.candidates, judge, self.references, count)

    def _fitting(self, slot: Slot, steps: int) -> Candidates:
        """The candidates for a slot, with as many phrases composed as some steps allow."""
        share = Budget(steps)
        found = Candidates(slot, self._lexicon, self._wanted, share, self._scored)
        self._budget.spend(steps - share.left)
        return found

    @cached_property
    def _defined(self) -> dict[str, int]:
        """What each entry gains by the user's definition, which is more for a closer one."""
        answers = dict.fromkeys(self.own.answers)
        return {tiles: OWN_DEFINITION * (len(answers) - at) for at, tiles in enumerate(answers)}
