"""Everything that fits a slot: game words, entries, the user's phrases, and composed phrases."""

from collections.abc import Collection, Iterator
from functools import cached_property, partial
from itertools import chain, islice, starmap
from typing import NamedTuple

from wordrack.language import phrase_model
from wordrack.language.entries import EntryBlock, entries_of
from wordrack.language.scores import ScoreFilter, scoring_of
from wordrack.language.written import kind_of
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, UNCOUNTED, Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.own_scores import BEST_SCORE
from wordrack.lexicon.planes import members, sieve
from wordrack.lexicon.selection import Place, Selection, WordFilter, inoffensive_sieve, usage_sieve
from wordrack.puzzles.crossword.breaks import rightly_broken, shapes_of
from wordrack.puzzles.crossword.composing import compose
from wordrack.puzzles.crossword.distinct import DistinctTiles
from wordrack.puzzles.crossword.likelihood import UNSEEN, Likelihood
from wordrack.puzzles.crossword.slot import Slot
from wordrack.search.budget import Budget

# The scores in a user's list may be on any scale, so they are stretched to fit between these.
BEST_SCORED, WORST_SCORED = 400, 800
# A composed phrase that costs more is nonsense. It is offered only if every letter of it was given.
DEAREST_GUESS = 1200
SUGGESTED_RARITY = 750  # Of an answer that no list holds, but that a clue suggests.
COMPOSED_GRADE = grade_marks("uncommon")
_UNKNOWN = sieve(lambda marks: marks & GRADE_BITS in (0, grade_marks("obscure")))


class Candidate(NamedTuple):
    """One filling of the slot. `forms` are its ways of being written, the likeliest first."""

    tiles: str
    forms: tuple[str, ...]
    marks: int
    rarity: int
    is_game_word: bool = False
    is_composed: bool = False

    @property
    def is_split(self) -> bool:
        """Whether it is several words, however it is written."""
        return all(" " in form or "-" in form for form in self.forms)


class Candidates:
    """Everything that fits a slot and passes a filter. Look a `Candidate` up by its tiles.

    `tiles` are those that some list holds, and `composed` the phrases that were made up from words,
    which is done only if there is a `budget`. The listed ones are held as planes, and only those
    that are asked for are decoded, so the work hardly grows with how many fit.
    """

    def __init__(
        self,
        slot: Slot,
        lexicon: Lexicon,
        wanted: WordFilter,
        budget: Budget | None = None,
        scored: ScoreFilter | None = None,
    ) -> None:
        self.slot, self._lexicon, self._wanted = slot, lexicon, wanted
        # A user's list borrows the built-in sections to read clues, but offers only its own words.
        self._is_built_in = lexicon.is_built_in
        self._entries = entries_of(lexicon) if self._is_built_in else None
        self._scoring, least_score = scored or ScoreFilter(scoring_of(lexicon, None))
        lists = list(filter(None, (lexicon, self._scoring.preferred)))
        words = [p for each in lists for p in each.words(slot.shortest, slot.longest).planes]
        self._words = Selection(words).where(slot.fitting)
        others = [plane for each in lists for plane in each.entries_in(OWN_PHRASES).planes]
        if self._entries:
            others += self._entries.of_lengths(slot.shortest, slot.longest).planes
        others = [(b, plane) for b, plane in others if slot.shortest <= b.length <= slot.longest]
        words = self._words.planes
        if slot.breaks:
            # The answer has several words, so no single word will do. But setters' lists write
            # phrases without spaces, so a user's word that no dictionary knows may be a phrase.
            words = self._words.where(lambda b: b.marked(_UNKNOWN) * self._is_users(b)).planes
        fitting = Selection([*words, *Selection(others).where(slot.fitting).planes])
        self._word_blocks = {block for block, _ in words}

        self._blocks = [block for block, _ in wanted.shown(fitting).planes]

        allowed = fitting.within(wanted.level, wanted.dialect)
        allowed = allowed.where(partial(self._scoring.at_least, least_score))
        if slot.breaks:
            allowed = Selection(
                (b, plane if b in self._word_blocks else rightly_broken(slot, b, plane))
                for b, plane in allowed.planes
            )
        shown = wanted.shown(allowed)
        self.tiles = DistinctTiles(shown)
        self._with_hidden = self.tiles if len(shown) == len(allowed) else DistinctTiles(allowed)
        self._is_unscored_wanted = not least_score  # What no list holds has no score.
        composed = self._compose(budget) if budget and self._is_unscored_wanted else ()
        self.composed = {each.tiles: each for each in composed}

    @property
    def hidden(self) -> int:
        """How many are left out for being offensive."""
        return len(self._with_hidden) - len(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles) + len(self.composed)

    def __getitem__(self, tiles: str) -> Candidate:
        return self.composed.get(tiles) or self._listed(self.tiles.places(tiles))

    def score(self, tiles: str) -> int | None:
        """How good an entry is in a crossword, if it is a listed one."""
        return max(starmap(self._scoring.score, self.tiles.places(tiles)), default=None)

    def _is_users(self, block: Block) -> bool:
        return not self._is_built_in or self._scoring.is_preferred(block)

    def _listed(self, places: list[Place]) -> Candidate:
        """The candidate of some entries that have the same tiles."""
        entries = [block.entry(number) for block, number in places]
        forms = tuple(form for each in entries for form in each.forms)
        if self.slot.breaks:
            forms = tuple(filter(self.slot.admits, forms)) or forms
        elif not self._is_built_in:  # The form with the best score leads.
            best_first = sorted(entries, key=lambda each: each.rarity)
            forms = tuple(form for each in best_first for form in each.forms)
        marks = min((each.marks for each in entries), key=GRADE_BITS.__and__)
        rarity = self._scaled(min(each.rarity for each in entries))
        if self._scoring.is_rescored and any(starmap(self._scoring.is_users, places)):
            score = max(starmap(self._scoring.score, places))
            rarity = WORST_SCORED - (WORST_SCORED - BEST_SCORED) * score // BEST_SCORE
        return Candidate(entries[0].word, forms, marks, rarity, places[0][0] in self._word_blocks)

    def likeliest(self, start: int, stop: int, besides: Collection[str]) -> Iterator[Candidate]:
        """A slice of all but some, in the order for no clue. The composed ones come last."""
        order = Likelihood(self._scoring)
        twins = [
            ((each.first, one), (each.second, other))
            for each in self.tiles.twins
            for one, other in each.numbers
        ]
        # Of the entries that have the same tiles, the likeliest stands for them all.
        dropped = [one if order.cost(*one) > order.cost(*other) else other for one, other in twins]
        dropped += [place for tiles in besides for place in self.tiles.places(tiles)]
        listed = self.tiles.entries.without(Selection.of(dropped))
        groups = [listed]
        if self.slot.prefers_one_word:
            phrases = listed.without(self._solid(twins))
            groups = [listed.without(phrases), phrases]

        twinned = {place for pair in twins for place in pair}
        for block, number in order.slice_of(groups, start, stop):
            is_twin = (block, number) in twinned
            yield self[block.word(number)] if is_twin else self._listed([(block, number)])
        composed = [each for tiles, each in self.composed.items() if tiles not in besides]
        yield from composed[max(0, start - len(listed)) : max(0, stop - len(listed))]

    def some_likely(self, count: int) -> set[str]:
        """About `count` likely candidates: the first few of each block, which needs no sort."""
        each = 1 + count // max(1, len(self._blocks))
        planes = self.tiles.entries.planes
        return {block.word(n) for block, plane in planes for n in islice(members(plane), each)}

    def _solid(self, twins: list[tuple[Place, Place]]) -> Selection:
        """The entries whose tiles some list writes as one word."""
        planes = dict.fromkeys(self._word_blocks, -1)
        for block in self._blocks:
            if isinstance(block, EntryBlock):
                planes[block] = shapes_of(block).get((block.length,), 0)
        pairs = (pair for pair in twins if any(planes.get(b, 0) >> n & 1 for b, n in pair))
        through_twins = dict(Selection.of(chain.from_iterable(pairs)).planes)
        return self.tiles.entries.where(lambda b: planes.get(b, 0) | through_twins.get(b, 0))

    def _scaled(self, rarity: int) -> int:
        """A rarity on the scale that the weights were fitted to."""
        if self._is_built_in or rarity == UNCOUNTED:
            return min(rarity, UNSEEN)
        least, most = self._rarity_range
        return BEST_SCORED + (WORST_SCORED - BEST_SCORED) * (rarity - least) // max(1, most - least)

    @cached_property
    def _rarity_range(self) -> tuple[int, int]:
        limits = [each for block in self._blocks for each in block.rarity_limits]
        return min(limits), max(limits)

    def _compose(self, budget: Budget) -> Iterator[Candidate]:
        slot = self.slot
        is_open = not slot.rack and all(len(each) > 1 for run in slot.pattern.runs for each in run)
        if not self._entries or slot.shortest < slot.longest or (is_open and not slot.ends):
            return
        model = self._lexicon.part(phrase_model.PART, phrase_model.PhraseModel)
        is_exact = slot.rack or all(len(each) == 1 for run in slot.pattern.runs for each in run)
        taken = set()
        for cost, words in compose(slot, model, budget) if model else ():
            if cost > DEAREST_GUESS and not is_exact:
                break
            if (found := self._phrase(words, cost)) and found.tiles not in taken:
                taken.add(found.tiles)
                yield found

    def unlisted(self, words: list[str]) -> Candidate | None:
        """The candidate for an answer that a clue suggests, if it fits and no list has it.

        It is some words in lower case, or one run of capitals such as a Roman numeral.
        """
        tiles = "".join(words).lower()
        if not (self._entries and self._is_unscored_wanted and self.slot.holding(tiles)):
            return None
        if tiles in self.composed:
            return self.composed[tiles]
        if len(words) > 1:
            return self._phrase(words, SUGGESTED_RARITY)
        if words[0].isupper() and self._is_offered(words, COMPOSED_GRADE):
            return Candidate(tiles, (words[0],), COMPOSED_GRADE, SUGGESTED_RARITY, is_composed=True)
        return None

    def _phrase(self, words: list[str], cost: int) -> Candidate | None:
        if not self._is_offered(words, COMPOSED_GRADE):
            return None
        entries = [each for each in map(self._entry_of, words) if each]
        grade = max([COMPOSED_GRADE, *(each.marks & GRADE_BITS for each in entries)])
        if len(entries) < len(words) or not self._is_offered(words, grade):
            return None
        written = " ".join(each.forms[0] for each in entries)
        return Candidate("".join(words), (written,), grade, cost, is_composed=True)

    def _is_offered(self, words: list[str], grade: int) -> bool:
        """Whether some words are new, are rightly broken, and pass the filter at a grade."""
        tiles = "".join(words).lower()
        is_wanted = usage_sieve(self._wanted.level, self._wanted.dialect)[grade] == ord("1")
        is_taken = tiles in self._with_hidden or tiles in self._offensive_words
        return is_wanted and not is_taken and self.slot.admits(" ".join(words))

    @cached_property
    def _offensive_words(self) -> set[str]:
        offensive = self._words.where(lambda block: ~block.marked(inoffensive_sieve()))
        return set(() if self._wanted.offensive else offensive.plain())

    def _entry_of(self, word: str) -> Entry | None:
        """A word of the phrase model as it is best written, if the filter lets it through."""
        assert self._entries
        size, found = len(word), []
        for words in (self._lexicon.words(size, size), self._entries.of_lengths(size, size)):
            for block, plane in self._wanted.shown(words).planes:
                if (number := block.number_of(word, plane)) is not None:
                    found.append(block.entry(number))
        found = [
            each
            for each in found
            if not each.spellings or kind_of(each.spellings[0]) != "abbreviation"
        ]
        # If the tiles are both a word and an entry, the better known is meant: can't, not cant.
        return min(found, key=lambda each: each.marks & GRADE_BITS, default=None)
