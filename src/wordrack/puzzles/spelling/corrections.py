"""Ranks what a typo may stand for."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from wordrack.language.edits import by_distance, edits, usual_distance
from wordrack.language.forms import bare, is_typed, nearest_first
from wordrack.language.slips import rareness, slip_cost
from wordrack.language.written import kind_of
from wordrack.lexicon.entry import GRADE_BITS, Entry, grade_marks
from wordrack.lexicon.selection import Selection, page_of
from wordrack.puzzles.spelling.compounding import Compounding
from wordrack.puzzles.spelling.speller import Speller

# Working out how likely a typo's slips are is slow, so only the commonest words are *weighed*: this
# many of those that are 0, 1, 2 and 3 edits away. The other words come after them, unweighed.
WEIGHED = (1, 40, 25, 10)
# The same for names and phrases. Those that are not weighed are not offered.
OTHERS_WEIGHED = (1, 6, 6, 2)

# A correction's cost is in centibels: 100 more is ten times less likely.
UNCONVINCING = 175  # If every correction costs more, words that sound only nearly alike are tried.
NEARLY_ALIKE = 20  # Added to the cost of such a word.
STAND_IN = 10  # Added for reading two letters as one that the keyboard lacks, such as ue for ü.
# Added for what is no game word, by its kind. Here a "word" is a contraction.
KINDS = {"word": 15, "name": 40, "phrase": 45, "abbreviation": 110}
CAPITAL_CREDIT = 45  # Taken off a name's cost if the typo starts with a capital.
FAMOUS_CREDIT = 25  # Taken off if the name is graded common.
# A typo in lower case may spell a little-known name by chance, as "waite" does, and is then still a
# typo. That seldom happens with more letters than this.
LONGEST_CHANCE_NAME = 6

# A real but rare word, such as "wich", is probably a slip for a rival that sounds the same or is
# one everyday slip away.
SLIP_GAP = 100  # The rival must be commoner by this much.
COMMON_SLIP = 70  # The most that an everyday slip costs.
SHORT = 3  # Words this short are all one slip from each other, so only their sound counts.
RIVALS = 5  # How many of the words that are one edit away are considered.


class NearWord(NamedTuple):
    """A word, and how many edits it is from the typo."""

    entry: Entry
    distance: int


class _Weighed(NamedTuple):
    """Some forms of a word, and how unlikely it is that they were meant."""

    cost: int
    entry: Entry
    distance: int


class Typo:
    """A typed word, with the words that are at most `most` edits from its tiles.

    With no such limit, it also has the words that sound like it, and those that differ only in
    their accents.
    """

    def __init__(self, typed: str, tiles: str, most: int | None, speller: Speller) -> None:
        self._typed, self._tiles, self._speller = bare(typed), tiles, speller
        self._is_limited = most is not None
        self._most = usual_distance(tiles) if most is None else most
        self._same = speller.exactly(tiles, offensive=True)
        self._compounding = Compounding(speller)
        self._compound = None if self._same else self._compounding.right(tiles)
        self._same += filter(None, [self._compound])
        self.is_right = any(self._is_typed(entry) for entry in self._same)

    @property
    def total(self) -> int:
        """How many corrections there are."""
        return len(self._ranked) + sum(map(len, self._unweighed))

    @property
    def hidden(self) -> int:
        """How many more there would be, were they not offensive."""
        return sum(map(self._speller.wanted.hidden, self._near))

    def corrections(self, offset: int, limit: int | None) -> list[NearWord]:
        """A page of the words, the likeliest first. What was typed leads, if it is right."""
        ranked = list(self._ranked)
        stop = None if limit is None else offset + limit
        for distance, words in enumerate(self._unweighed):
            room = None if stop is None else max(0, stop - len(ranked))
            ranked += [NearWord(entry, distance) for entry in page_of([words], 0, room)]
        return ranked[offset:stop]

    def likelier(self) -> str | None:
        """What was probably meant, if what was typed is right but nearly always a slip."""
        typed = [entry for entry in self._same if self._is_typed(entry)]
        if self._compound or not (typed and self._speller.lexicon.is_built_in):
            return None
        mine = min(typed, key=rareness)
        # A contraction with no apostrophe may spell a word: cant, wont. So does I'll, and as "ill"
        # is common too, it is the capital of "Ill" that gives that one away.
        for other in self._same:
            is_contraction = "'" in (form := other.forms[0]) and other not in typed
            gap = 0 if form.startswith("I'") and self._typed.istitle() else SLIP_GAP
            if is_contraction and other.rarity < mine.rarity - gap:
                return form
        if _grade(mine) < grade_marks("rare"):
            return None
        rivals = self._speller.homophones(self._tiles)
        if not rivals and _grade(mine) == grade_marks("obscure") and len(self._tiles) > SHORT:
            near = page_of(map(self._speller.wanted.shown, self._near[1:2]), 0, RIVALS)
            alphabet = self._speller.alphabet
            rivals = [e for e in near if slip_cost(self._tiles, e.word, alphabet) <= COMMON_SLIP]
        meant = [
            each
            for each in rivals
            if _grade(each) == grade_marks("common") and each.rarity < mine.rarity - SLIP_GAP
        ]
        return min(meant, key=self._cost).forms[0] if meant else None

    def _is_typed(self, entry: Entry) -> bool:
        """Whether what was typed is a right spelling of an entry.

        Case doesn't usually matter. But a short word in lower case is not taken for a little-known
        name or an abbreviation: "waite" is a slip, though Waite is a name.
        """
        forms = [
            form for form in entry.forms if is_typed(form, self._typed, self._speller.alphabet)
        ]
        if "'" in entry.forms[0] and not self._typed.isupper():
            # "Im" is I'm with its apostrophe missing, though the same tiles also spell IM.
            return any("'" in form for form in forms)
        knows_names = self._speller.language.has_names and self._speller.lexicon.is_built_in
        if knows_names and self._typed.islower() and len(self._tiles) <= LONGEST_CHANCE_NAME:
            is_famous = _grade(entry) <= grade_marks("familiar") and not self._with_other_marks
            return any(
                form.islower() or (is_famous and form[-1] != ".") or "'" in form for form in forms
            )
        return bool(forms)

    @cached_property
    def _with_other_marks(self) -> list[Entry]:
        return self._speller.with_other_marks(self._tiles)

    @cached_property
    def _near(self) -> list[Selection]:
        """The game words at each distance."""
        size, most = len(self._tiles), self._most
        return by_distance(self._speller.lexicon.words(size - most, size + most), self._tiles, most)

    @cached_property
    def _unweighed(self) -> list[Selection]:
        """The wanted game words at each distance that are not among the ranked ones."""
        rest = [dict(self._speller.wanted.shown(words).planes) for words in self._near]
        blocks = [{block.length: block for block in planes} for planes in rest]
        for entry, distance in self._ranked:
            if distance < len(rest) and (block := blocks[distance].get(len(entry.word))):
                rest[distance][block] &= ~block.spelled(entry.word)
        return [Selection(planes.items()) for planes in rest]

    @cached_property
    def _ranked(self) -> list[NearWord]:
        """The likeliest words, each with all its forms."""
        by_tiles: dict[str, list[_Weighed]] = {}
        for each in sorted(set(self._weighed()), key=self._rank):
            by_tiles.setdefault(each.entry.word, []).append(each)
        ranked = []
        for tiles, (best, *others) in by_tiles.items():
            found = chain.from_iterable(each.entry.forms for each in (best, *others))
            forms, alphabet = tuple(dict.fromkeys(found)), self._speller.alphabet
            forms = nearest_first(forms, self._typed, alphabet, is_right=self.is_right)
            entry = best.entry._replace(spellings=() if forms == (tiles,) else forms)
            ranked.append(NearWord(entry, best.distance))
        return ranked

    def _rank(self, each: _Weighed) -> tuple[bool, _Weighed]:
        return bool(each.distance) or not self._is_typed(each.entry), each

    def _weighed(self) -> Iterator[_Weighed]:
        speller, tiles = self._speller, self._tiles
        alike = [] if self._is_limited else speller.sounding_like(tiles)
        by_ear = {entry.word for entry in alike}
        marked = [] if self._is_limited else self._with_other_marks
        near = dict(self._likeliest())
        near |= {each: edits(tiles, each.word) for each in alike + marked if each not in near}
        near |= dict.fromkeys(() if self.is_right else speller.splits(tiles), 0)
        if self._compound:
            near[self._compound] = 0
        elif not self.is_right and self._most:
            near |= dict.fromkeys(self._compounding.corrections(tiles), 1)
        weighed = [_Weighed(self._cost(e, by_ear=e.word in by_ear), e, n) for e, n in near.items()]
        yield from weighed
        if not self._is_limited and all(each.cost > UNCONVINCING for each in weighed):
            for entry in speller.sounding_like(tiles, nearly=True):
                if 2 * (distance := edits(tiles, entry.word)) <= len(tiles) + 1:
                    yield _Weighed(self._cost(entry, by_ear=True) + NEARLY_ALIKE, entry, distance)
        for reading in speller.language.readings(tiles):
            typo = Typo(reading, reading, min(1, self._most), speller)
            for entry, _ in typo._likeliest():
                distance = edits(tiles, entry.word)
                if distance <= self._most or not self._is_limited:
                    yield _Weighed(STAND_IN + typo._cost(entry), entry, distance)

    def _likeliest(self) -> Iterator[tuple[Entry, int]]:
        """At each distance, the words and other entries that are worth weighing."""
        speller, tiles, most = self._speller, self._tiles, self._most
        others = by_distance(speller.others(len(tiles) - most, len(tiles) + most), tiles, most)
        for near, counts in ((self._near, WEIGHED), (others, OTHERS_WEIGHED)):
            for distance, words in enumerate(map(speller.wanted.shown, near)):
                groups = self._by_initial(words) if distance > 1 else [words]
                yield from ((each, distance) for each in page_of(groups, 0, counts[distance]))

    def _by_initial(self, words: Selection) -> Iterable[Selection]:
        """First the words that start as the typo does, which is seldom wrong."""
        yield words.where(lambda block: block.at(0, self._tiles[0]))
        yield words.where(lambda block: ~block.at(0, self._tiles[0]))

    def _cost(self, entry: Entry, *, by_ear: bool = False) -> int:
        alphabet = self._speller.alphabet
        cost = rareness(entry) + slip_cost(self._tiles, entry.word, alphabet, by_ear=by_ear)
        written = entry.forms[0]
        if not self._speller.language.has_names or (written.isalpha() and written.islower()):
            return cost
        kind = kind_of(written)
        if kind == "name":
            cost -= CAPITAL_CREDIT * self._typed[:1].isupper()
            cost -= FAMOUS_CREDIT * (_grade(entry) == grade_marks("common"))
        return cost + KINDS[kind]


def _grade(entry: Entry) -> int:
    return entry.marks & GRADE_BITS
