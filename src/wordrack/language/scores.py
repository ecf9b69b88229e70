"""How good an entry is in a crossword, on the scale that setters use: from 0 to 100."""

from functools import cache
from typing import NamedTuple

from wordrack.language import entries
from wordrack.language.languages import language_of
from wordrack.language.written import Kind, kind_of
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.own_scores import CHANGED_SCORES, OWN_SCORES, OwnScores
from wordrack.lexicon.planes import plane_of, sieve
from wordrack.lexicon.selection import Selection

GOOD, WEAK = 50, 40  # Any editor takes an entry from GOOD up, and frowns at one under WEAK.

# A built-in entry starts from its grade, common to obscure, and loses a point for each
# RARITY_A_POINT past WELL_KNOWN. These are judgements, made by reading fills.
BY_GRADE = (GOOD, 75, 68, 48, 35, 20)
WELL_KNOWN, UNSEEN, RARITY_A_POINT = 550, 900, 12
LOST_BY_KIND: dict[Kind, int] = {"word": 10, "phrase": 16, "name": 18, "abbreviation": 32}
LOST_IF_UNVETTED = 22
LOST_IF_NO_GAME_WORD = 30  # For what is written as a plain word, though no game takes it.
POOR, POOR_POINTS_A_POINT = 20, 4  # Under POOR, losses count less, so that the worst still differ.
# An entry of a user's list that has no score, by its grade. The first is for a list with none.
OWN_BY_GRADE = (GOOD, 70, 60, 45, 35, 30)
LEAST_IF_PREFERRED = 60


class ScoredEntry(NamedTuple):
    """An entry with its score, which is None if no list has the entry."""

    entry: Entry
    score: int | None
    is_game_word: bool


class Scoring:
    """The entries of a lexicon and of a `preferred` one, and their scores.

    A score that the user gave wins over the built-in one, and the preferred list's over both.
    """

    def __init__(self, lexicon: Lexicon, preferred: Lexicon | None) -> None:
        self.lexicon, self.preferred = lexicon, preferred
        self._columns: dict[Block, bytes] = {}

    def entries(self, length: int, *, only_words: bool = False) -> Selection:
        """Every entry of a length. The same tiles may be in several blocks."""
        lists = filter(None, (self.lexicon, self.preferred))
        planes = (plane for each in lists for plane in _entries(each, length, only_words).planes)
        return Selection(planes)

    def best(self, tiles: str) -> ScoredEntry:
        """The entry with some tiles that scores most."""
        found = [
            ScoredEntry(block.entry(number), self.column(block)[number], self.has_game_words(block))
            for block, plane in self.entries(len(tiles)).planes
            if (number := block.number_of(tiles, plane)) is not None
        ]
        unknown = ScoredEntry(Entry(tiles), None, is_game_word=False)
        return max(found, key=lambda each: each.score or 0, default=unknown)

    def has_game_words(self, block: Block) -> bool:
        """Whether a block is one of plain words."""
        return block in dict(self.entries(block.length, only_words=True).planes)

    def is_preferred(self, block: Block) -> bool:
        """Whether a block is the preferred list's."""
        blocks = _entries(self.preferred, block.length, False).planes if self.preferred else []
        return any(block is each for each, _ in blocks)

    def column(self, block: Block) -> bytes:
        """The score of each entry of a block."""
        if block not in self._columns:
            scores = self._unless_given(block)
            if given := self._given(block.length):
                scores = bytes(map(given.get, block.all_codes(), scores))
            self._columns[block] = scores
        return self._columns[block]

    def score(self, block: Block, number: int) -> int:
        """One entry's score, which takes no work on the rest of a built-in block."""
        if self.is_rescored or not self.lexicon.is_built_in:
            return self.column(block)[number]
        entry = block.entry(number)
        if isinstance(block, entries.EntryBlock):
            return _score(entry.marks, entry.rarity, _lost(entry.forms[0]))
        score = _score(entry.marks, entry.rarity)
        return min(score, WEAK) if entry.word in _strained(block, self.lexicon) else score

    def is_users(self, block: Block, number: int) -> bool:
        """Whether an entry's score comes from the preferred list or from a change."""
        changed = self.lexicon.part(CHANGED_SCORES, OwnScores)
        is_changed = changed and block.codes(number) in changed.of_length(block.length)
        return bool(is_changed) or self.is_preferred(block)

    @property
    def is_rescored(self) -> bool:
        """Whether the scores may put entries in another order than the lexicon's own."""
        return bool(self.preferred or self.lexicon.part(CHANGED_SCORES, OwnScores))

    def at_least(self, score: int, block: Block) -> int:
        """The plane of a block's entries that have a score, or a better one."""
        return plane_of(self.column(block), _reaching(score)) if score else block.everything

    def _unless_given(self, block: Block) -> bytes:
        is_preferred = self.is_preferred(block)
        owner = self.preferred if self.preferred and is_preferred else self.lexicon
        is_own = not owner.is_built_in
        scores = block.marks.translate(_own_table()) if is_own else _built_in(block, owner)
        return bytes(max(each, LEAST_IF_PREFERRED) for each in scores) if is_preferred else scores

    def _given(self, length: int) -> dict[bytes, int]:
        """The scores that the user gave to entries of a length, by their letter codes."""
        scores: dict[bytes, int] = {}
        for section in self._sections():
            scores |= section.of_length(length)
        return scores

    def _sections(self) -> list[OwnScores]:
        lists = filter(None, (self.lexicon, self.preferred))
        found = (
            each.part(part, OwnScores) for each in lists for part in (OWN_SCORES, CHANGED_SCORES)
        )
        return list(filter(None, found))


class ScoreFilter(NamedTuple):
    """Whose scores count, and the lowest that is wanted."""

    scoring: Scoring
    least: int = 0


@remembered(3)
def scoring_of(lexicon: Lexicon, preferred: Lexicon | None) -> Scoring:
    """A Scoring that is kept between requests, with the scores that it has worked out."""
    return Scoring(lexicon, None if preferred is lexicon else preferred)


def _entries(lexicon: Lexicon, length: int, only_words: bool) -> Selection:
    planes = lexicon.words(length, length).planes
    if not only_words:
        planes += [
            each for each in lexicon.entries_in(OWN_PHRASES).planes if each[0].length == length
        ]
        # A user's list borrows this section to read clues, but offers only its own entries.
        if lexicon.is_built_in and (others := entries.entries_of(lexicon)):
            planes += others.of_lengths(length, length).planes
    return Selection(planes)


def _built_in(block: Block, lexicon: Lexicon) -> bytes:
    if isinstance(block, entries.EntryBlock):
        return bytes(map(_score, block.marks, block.rarities, map(_lost, block.usual_forms())))
    scores = bytearray(map(_score, block.marks, block.rarities))
    for tiles in _strained(block, lexicon):
        if (number := block.number_of(tiles, block.everything)) is not None:
            scores[number] = min(scores[number], WEAK)
    return bytes(scores)


def _strained(block: Block, lexicon: Lexicon) -> list[str]:
    return [each for each in language_of(lexicon).strained.split() if len(each) == block.length]


def _lost(written: str) -> int:
    is_plain = written.isalpha() and written.islower()
    return LOST_IF_NO_GAME_WORD if is_plain else LOST_BY_KIND[kind_of(written)]


@cache
def _score(marks: int, rarity: int, lost: int = 0) -> int:
    past = min(max(rarity, WELL_KNOWN), UNSEEN) - WELL_KNOWN
    lost += past // RARITY_A_POINT + LOST_IF_UNVETTED * bool(marks & entries.UNVETTED)
    score = BY_GRADE[marks & GRADE_BITS] - lost
    return score if score >= POOR else max(1, POOR - (POOR - score) // POOR_POINTS_A_POINT)


@cache
def _own_table() -> bytes:
    return bytes(OWN_BY_GRADE[min(marks & GRADE_BITS, 5)] for marks in range(256))


@cache
def _reaching(score: int) -> bytes:
    return sieve(score.__le__)
