"""A clue's evidence for any entry: the one source of scores, for `crossword` and for `grid`.

A *score* is a log-likelihood in whole numbers: an answer that scores NAT more than another is e
times likelier. It includes how likely the answer is to be in a crossword at all. Only differences
between the scores for one clue mean anything.
"""

from collections.abc import Iterator
from functools import cached_property
from operator import mul
from typing import NamedTuple

from wordrack.language.scores import ScoreFilter
from wordrack.language.written import words_of
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.puzzles.crossword.candidates import Candidate, Candidates
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.cryptic import CrypticClue, PlayEvidence, Wordplay
from wordrack.puzzles.crossword.dossier import Reading
from wordrack.puzzles.crossword.judge import Judge
from wordrack.puzzles.crossword.misspellings import Misspellings
from wordrack.puzzles.crossword.own_clues import OwnClues
from wordrack.puzzles.crossword.references import references_of
from wordrack.puzzles.crossword.shortlist import shortlist
from wordrack.puzzles.crossword.signals import signal_of
from wordrack.puzzles.crossword.slot import Slot
from wordrack.puzzles.crossword.weights import WEIGHTS
from wordrack.search.budget import Budget

NAT = 10_000
LEADERS = 80  # The usual size of a shortlist.
CRYPTIC_SHARE = 3  # Each end of a cryptic clue gets a shortlist that is so many times shorter.
WORDPLAYS_JUDGED = 150
USUAL_LENGTH = 5  # The judge is told this, if the answer's is open.
COMPOSING_STEPS, WORDPLAY_STEPS = 6000, 40_000
STEPS_A_CLUE, STEPS_A_SHORTLIST, STEPS_A_VERDICT = 1500, 5000, 80
STEPS_A_PHRASE = 20  # That is tried over a blank.
OWN_DEFINITION = 40 * NAT  # For an entry that the user's list defines in the clue's own words.
SEVERAL_WORDS_FOR_ONE = 3 * NAT  # Against a phrase, if a straight clue's enumeration is one number.
RARITY_WEIGHT = -29  # What a centibel of rarity counts for, where no clue is read.
DEFINITION_SCALE = 1000  # Brings a definition's score to the size of the other evidence.
CRYPTIC_FIELDS = (
    *PlayEvidence._fields,
    "signal_nearness",  # Of a word beside the wordplay to those that signal it.
    "definition_score",  # What it scores as the answer to one end of the clue.
    "rarity_in_wordplay",
    "several_words_for_one",  # The enumeration is one number, and the answer a phrase.
)
_CRYPTIC_WEIGHTS = [WEIGHTS[name] for name in CRYPTIC_FIELDS]


class Answer(NamedTuple):
    """A candidate with its score, and whatever was found out in scoring it."""

    candidate: Candidate
    score: int = 0
    judge: Judge | None = None
    reading: Reading | None = None
    wordplay: Wordplay | None = None


class Explanation(NamedTuple):
    """An answer as a solver is shown it."""

    forms: tuple[str, ...]  # Its ways of being written, the one that suits the clue first.
    meaning: str | None  # The sense that matched.
    wordplay: str | None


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
        self.misspellings = Misspellings(clue, lexicon, self.references)
        self.own = OwnClues(clue, lexicon)
        self.cryptic = CrypticClue(clue, slot.alphabet) if cryptic else None
        self._ends = self.cryptic.definitions() if self.cryptic else ([clue],)
        self._judges: dict[str, Judge] = {}

    def leaders(self, size: int = LEADERS) -> list[Answer]:
        """The answers that the clue points to, the best first.

        They are about `size` listed entries, the composed phrases, and whatever the clue itself
        suggests, by its wordplay or as the rest of a saying. Those last need be in no list.
        With no meanings to read the clue by, they are only those of wordplay and own definitions.
        """
        found = [
            self.answer(self.candidates[t]) for t in self._defined if t in self.candidates.tiles
        ]
        if self.cryptic:
            found += map(self._as_cryptic, self.options(size))
        else:
            found += map(self.answer, self._shortlist(self._text, size))
        best: dict[str, Answer] = {}
        for each in sorted(found, key=lambda each: (-each.score, each.candidate.tiles)):
            first = best.setdefault(each.candidate.tiles, each)
            if each.wordplay and not first.wordplay:
                best[each.candidate.tiles] = first._replace(wordplay=each.wordplay)
        return list(best.values())

    def answer(self, candidate: Candidate) -> Answer:
        """Any candidate with its score, which is on the same scale as the leaders'."""
        found = self._best(candidate, [text for end in self._ends for text in end])
        if self.cryptic:
            plays = map(self._played, self._plays.get(candidate.tiles, ()))
            found = max(map(self._as_cryptic, [*plays, found]), key=lambda each: each.score)
        elif self._is_split(candidate):
            found = found._replace(score=found.score - SEVERAL_WORDS_FOR_ONE)
        if credit := self._defined.get(candidate.tiles):
            return found._replace(score=found.score + credit)
        return found

    def explain(self, answer: Answer) -> Explanation:
        """How an answer is written, and why it suits the clue."""
        judge, reading, candidate = answer.judge, answer.reading, answer.candidate
        tiles, forms = candidate.tiles, candidate.forms
        headword, meaning = judge.explain(reading) if judge and reading else (None, None)
        if judge and (written := judge.written(tiles)):
            # A listed form is better written, if it has the same words: "I do", and not "i do".
            alike = (each for each in forms if words_of(each) == written[0].split())
            headword, meaning = next(alike, written[0]), written[1]
            forms = (headword, *forms) if self._slot.admits(headword) else forms
        return Explanation(
            tuple(sorted(dict.fromkeys(forms), key=lambda form: form != headword)),
            self.own.meaning(tiles, meaning) or meaning,
            answer.wordplay.description if answer.wordplay else None,
        )

    @property
    def is_clue_read(self) -> bool:
        """Whether any word of the clue, or a blank in it, says something of the answer."""
        judges = filter(None, (self.judge(text) for end in self._ends for text in end))
        return any(judge.is_clue_read for judge in judges)

    def options(self, size: int = LEADERS) -> Iterator[Answer]:
        """Each way to a cryptic clue's answer, scored by its definition alone. Answers repeat."""
        plays = [play for each in self._plays.values() for play in each]
        yield from map(self._played, plays)
        for texts in filter(None, self._ends):  # The fullest wording of each comes last.
            for candidate in self._shortlist(texts[-1], size // CRYPTIC_SHARE):
                yield self._best(candidate, texts)

    def cryptic_evidence(self, option: Answer) -> tuple[int, ...]:
        """A value for each of CRYPTIC_FIELDS."""
        play, candidate = option.wordplay, option.candidate
        signal = signal_of(play, self.references) if play and self.references else 0
        found = play.evidence if play else PlayEvidence()
        meaning = option.score // DEFINITION_SCALE
        rarity = candidate.rarity * bool(play)
        return *found, signal, meaning, rarity, self._is_split(candidate)

    def _is_split(self, candidate: Candidate) -> bool:
        """Whether the enumeration is one number, and the answer is several words."""
        return self._slot.prefers_one_word and all(map(_has_break, candidate.forms))

    def _as_cryptic(self, option: Answer) -> Answer:
        return option._replace(score=sum(map(mul, self.cryptic_evidence(option), _CRYPTIC_WEIGHTS)))

    def _played(self, play: Wordplay) -> Answer:
        return self._best(play.candidate, play.definitions)._replace(wordplay=play)

    def _best(self, candidate: Candidate, definitions: list[str]) -> Answer:
        """A candidate, by whichever definition suits it best."""
        best = Answer(candidate, RARITY_WEIGHT * candidate.rarity)
        for judge in filter(None, map(self.judge, definitions or [""])):
            self._budget.spend(STEPS_A_VERDICT)
            score, reading = judge.verdict(candidate)
            if not best.judge or score > best.score:
                best = Answer(candidate, score, judge, reading)
        return best

    def judge(self, text: str) -> Judge | None:
        """The judge for the clue, or for a part of it; None if the lexicon has no meanings."""
        if self.references and text not in self._judges:
            self._budget.spend(STEPS_A_CLUE)
            clue = Clue(self.misspellings.corrected(text), self.references.senses.stems)
            is_fixed = self._slot.shortest == self._slot.longest
            length = self._slot.longest if is_fixed else USUAL_LENGTH
            self._judges[text] = Judge(clue, self.references, self.own, length)
            self._budget.spend(STEPS_A_PHRASE * len(self._judges[text].blank.phrases))
        return self._judges.get(text)

    def _shortlist(self, definition: str, size: int) -> Iterator[Candidate]:
        if self.references and (judge := self.judge(definition)):
            self._budget.spend(STEPS_A_SHORTLIST * (len(self.candidates.tiles.entries) > size))
            yield from shortlist(self.candidates, judge, self.references, size)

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

    @cached_property
    def _plays(self) -> dict[str, list[Wordplay]]:
        """The most promising wordplay in a cryptic clue, by the tiles that it gives."""
        assert self.cryptic
        stop = self._budget.left - WORDPLAY_STEPS

        def find(slot: Slot) -> Candidates:
            if slot.ends:
                return self._fitting(slot, min(self._budget.left - stop, COMPOSING_STEPS))
            return Candidates(slot, self._lexicon, self._wanted, None, self._scored)

        found = self.cryptic.wordplay(self._slot, self.candidates, find)
        plays: dict[str, list[Wordplay]] = {}
        for play in sorted(found, key=_promise, reverse=True)[:WORDPLAYS_JUDGED]:
            plays.setdefault(play.candidate.tiles, []).append(play)
        return plays


def _has_break(written: str) -> bool:
    return " " in written or "-" in written


def _promise(play: Wordplay) -> int:
    """A score that needs no definition."""
    found: int = sum(map(mul, play.evidence, _CRYPTIC_WEIGHTS))
    return found + RARITY_WEIGHT * play.candidate.rarity
