"""Finds the words that a typo may stand for, and weighs them."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from wordrack.language.edits import edits
from wordrack.language.slips import Slips, rareness
from wordrack.language.written import kind_of
from wordrack.lexicon.entry import GRADE_BITS, Entry, grade_marks
from wordrack.lexicon.selection import Selection, page_of
from wordrack.puzzles.spelling.speller import Speller

# Working out how likely a typo's slips are is slow, so only the commonest words are *weighed*: this
# many of those that are 0, 1, 2 and 3 edits away. The other words come after them, unweighed.
WEIGHED = (1, 40, 25, 10)
# The same for names and phrases. Those that are not weighed are not offered.
OTHERS_WEIGHED = (1, 6, 6, 2)

# A correction's cost is in centibels: 100 more is ten times less likely.
# Further corrections are looked for only if the best so far costs more than these. At these values
# the reference typos lose nothing by that. With SURE at 130 or 135, one or two leave the top ten.
SURE, NEARLY_ALIKE_ABOVE, ALL_EDITS_ABOVE = 125, 175, 200
NEARLY_ALIKE = 20  # Added to the cost of such a word.
STAND_IN = 10  # Added for reading two letters as one that the keyboard lacks, such as ue for ü.
# Added for what is no game word, by its kind. Here a "word" is a contraction.
KINDS = {"word": 15, "name": 40, "phrase": 45, "abbreviation": 110}
CAPITAL_CREDIT = 45  # Taken off a name's cost if the typo starts with a capital.
FAMOUS_CREDIT = 25  # Taken off if the name is graded common.


class Weighed(NamedTuple):
    """Some forms of a word, and how unlikely it is that they were meant."""

    cost: int
    entry: Entry
    distance: int


class Candidates:
    """What has been found for a typo: the `weighed` entries, and the game words by distance."""

    def __init__(self, typed: str, tiles: str, speller: Speller) -> None:
        self._tiles, self._speller, self._has_capital = tiles, speller, typed[:1].isupper()
        self._slips = Slips(tiles, speller.alphabet)
        self.weighed: dict[Entry, Weighed] = {}
        self.near: list[Selection] = []

    @property
    def has_a_fair_one(self) -> bool:
        """Whether the best so far is good enough to skip the far-fetched corrections."""
        return not self._is_over(ALL_EDITS_ABOVE)

    def add_within(self, most: int, *, most_for_others: int | None = None) -> None:
        """Add the words and the other entries that are at most so many edits away."""
        self.near = self._speller.near(self._tiles, most)
        self.weigh(self._commonest(self.near, WEIGHED))
        others = self._speller.others_near(self._tiles, most_for_others or most)
        self.weigh(self._commonest(others, OTHERS_WEIGHED))

    def add_likely(self, most: int, marked: list[Entry]) -> None:
        """Add what is one edit away, and the words that are `marked` with other accents.

        The less convincing the best of those is, the further it goes: to words that sound alike,
        or are two edits away and not rare; to those that sound nearly alike; and to all that is
        `most` edits away. Names and phrases beyond two edits need a capital in the typo.
        """
        speller, tiles = self._speller, self._tiles
        self.add_within(1)
        self.weigh((each, edits(tiles, each.word)) for each in marked)
        is_a_word = any(not each.distance for each in self.weighed.values())  # Such as "thru".
        if not (self._has_capital or is_a_word or self._is_over(SURE)):
            return
        distances = {each.entry: each.distance for each in self.weighed.values()}
        if most > 1:
            self.near.append(speller.near(tiles, 2, with_rare=False)[2])
            distances.update(self._commonest(self.near, WEIGHED, 2))
        for entry in (alike := speller.sounding_like(tiles)):
            distance = distances[entry] if entry in distances else edits(tiles, entry.word)
            self.weighed[entry] = Weighed(self.cost(entry, by_ear=True), entry, distance)
        self.weigh(distances.items())
        is_doubtful = self._is_over(NEARLY_ALIKE_ABOVE)
        if most > 1 and (self._has_capital or not self.has_a_fair_one):
            self.add_within(most, most_for_others=most if self._has_capital else 2)
        if is_doubtful:
            nearly = speller.sounding_like(tiles, nearly=True)
            self._add_nearly_alike(each for each in nearly if each not in alike)

    def add_stand_ins(self, most: int, *, is_limited: bool) -> None:
        """Add the words that are near if two letters are read as one that the keyboard lacks."""
        for reading in self._speller.language.readings(self._tiles):
            others = Candidates(reading, reading, self._speller)
            others.add_within(min(1, most))
            for cost, entry, _ in others.weighed.values():
                distance = edits(self._tiles, entry.word)
                if distance <= most or not is_limited:
                    self._offer(Weighed(STAND_IN + cost, entry, distance))

    def weigh(self, found: Iterable[tuple[Entry, int]]) -> None:
        """Add some entries, each with its distance, unless they are there already."""
        for entry, distance in found:
            if entry not in self.weighed:
                self.weighed[entry] = Weighed(self.cost(entry), entry, distance)

    def cost(self, entry: Entry, *, by_ear: bool = False) -> int:
        """How unlikely it is that an entry was meant."""
        cost = rareness(entry) + self._slips.cost(entry.word, by_ear=by_ear)
        written = entry.forms[0]
        if not self._speller.language.has_names or (written.isalpha() and written.islower()):
            return cost
        kind = kind_of(written)
        if kind == "name":
            cost -= CAPITAL_CREDIT * self._has_capital
            cost -= FAMOUS_CREDIT * (entry.marks & GRADE_BITS == grade_marks("common"))
        return cost + KINDS[kind]

    def _add_nearly_alike(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            known = self.weighed.get(entry)
            distance = known.distance if known else edits(self._tiles, entry.word)
            if 2 * distance <= len(self._tiles) + 1:
                self._offer(Weighed(self.cost(entry, by_ear=True) + NEARLY_ALIKE, entry, distance))

    def _is_over(self, cost: int) -> bool:
        """Whether everything that has been found costs more."""
        return not self.weighed or min(self.weighed.values()).cost > cost

    def _offer(self, new: Weighed) -> None:
        self.weighed[new.entry] = min(new, self.weighed.get(new.entry, new))

    def _commonest(
        self, near: list[Selection], counts: tuple[int, ...], nearest: int = 0
    ) -> Iterator[tuple[Entry, int]]:
        """At each distance from the `nearest`, so many of the wanted words."""
        for distance in range(nearest, len(near)):
            if not near[distance].planes:
                continue
            words = self._speller.wanted.shown(near[distance])
            if len(words) <= counts[distance]:
                yield from zip(words.entries(), repeat(distance))
            else:
                groups = self._by_initial(words) if distance > 1 else [words]
                yield from zip(page_of(groups, 0, counts[distance]), repeat(distance))

    def _by_initial(self, words: Selection) -> Iterator[Selection]:
        """First the words that start as the typo does, which is seldom wrong."""
        yield words.where(lambda block: block.at(0, self._tiles[0]))
        yield words.where(lambda block: ~block.at(0, self._tiles[0]))
