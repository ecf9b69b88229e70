"""Ranks what a typo may stand for."""

from functools import cached_property
from itertools import chain, repeat
from typing import NamedTuple

from wordrack.language.edits import usual_distance
from wordrack.language.forms import bare, is_typed, nearest_first
from wordrack.language.slips import rareness, slip_cost
from wordrack.lexicon.entry import GRADE_BITS, Entry, grade_marks
from wordrack.lexicon.selection import Selection, page_of
from wordrack.puzzles.spelling.candidates import WEIGHED, Candidates, Weighed
from wordrack.puzzles.spelling.compounding import Compounding
from wordrack.puzzles.spelling.speller import Speller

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


class Typo:
    """A typed word, with the words that are at most `most` edits from its tiles.

    With no such limit, it has the likely ones: see `Candidates.add_likely`.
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
        return sum(map(self._speller.wanted.hidden, self._candidates.near))

    def corrections(self, offset: int, limit: int | None) -> list[NearWord]:
        """A page of the words, the likeliest first. What was typed leads, if it is right."""
        stop = None if limit is None else offset + limit
        page = list(map(self._with_all_forms, self._ranked[:stop]))
        for distance, words in enumerate(
            self._unweighed if stop is None or stop > len(page) else ()
        ):
            room = None if stop is None else max(0, stop - len(page))
            page += [NearWord(entry, distance) for entry in page_of([words], 0, room)]
        return page[offset:stop]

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
            near = self._speller.near(self._tiles, min(1, self._most))[1:]
            rivals = list(page_of(map(self._speller.wanted.shown, near), 0, RIVALS))
            alphabet = self._speller.alphabet
            rivals = [e for e in rivals if slip_cost(self._tiles, e.word, alphabet) <= COMMON_SLIP]
        meant = [
            each
            for each in rivals
            if _grade(each) == grade_marks("common") and each.rarity < mine.rarity - SLIP_GAP
        ]
        if not meant:
            return None
        return min(meant, key=Candidates(self._typed, self._tiles, self._speller).cost).forms[0]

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
    def _candidates(self) -> Candidates:
        candidates, speller = Candidates(self._typed, self._tiles, self._speller), self._speller
        if self._compound:
            candidates.weigh([(self._compound, 0)])
        if not self.is_right:
            candidates.weigh(zip(speller.splits(self._tiles), repeat(0)))
        if self._is_limited:
            candidates.add_within(self._most)
        else:
            candidates.add_likely(self._most, self._with_other_marks)
        candidates.add_stand_ins(self._most, is_limited=self._is_limited)
        if self._most and not (self.is_right or self._compound or candidates.has_a_fair_one):
            candidates.weigh(zip(self._compounding.corrections(self._tiles), repeat(1)))
        return candidates

    @cached_property
    def _ranked(self) -> list[list[Weighed]]:
        """The words that were weighed, the likeliest first, each with its forms in order."""
        by_tiles: dict[str, list[Weighed]] = {}
        for each in sorted(self._candidates.weighed.values(), key=self._rank):
            by_tiles.setdefault(each.entry.word, []).append(each)
        return list(by_tiles.values())

    @cached_property
    def _unweighed(self) -> list[Selection]:
        """The wanted game words at each distance that are not among the ranked ones."""
        rest = []
        for distance, words in enumerate(map(self._speller.wanted.shown, self._candidates.near)):
            planes = dict(words.planes) if len(words) > WEIGHED[distance] else {}
            blocks = {block.length: block for block in planes}
            for (_, entry, edited), *_ in self._ranked if planes else ():
                if edited == distance and (block := blocks.get(len(entry.word))):
                    planes[block] ^= planes[block] & block.spelled(entry.word)
            rest.append(Selection(planes.items()))
        return rest

    def _rank(self, each: Weighed) -> tuple[bool, Weighed]:
        return bool(each.distance) or not self._is_typed(each.entry), each

    def _with_all_forms(self, alike: list[Weighed]) -> NearWord:
        """One word for some entries that have the same tiles."""
        _, entry, distance = alike[0]
        forms = tuple(dict.fromkeys(chain.from_iterable(each.entry.forms for each in alike)))
        if len(forms) > 1:
            alphabet = self._speller.alphabet
            forms = nearest_first(forms, self._typed, alphabet, is_right=self.is_right)
        spellings = () if forms == (entry.word,) else forms
        return NearWord(Entry(entry.word, entry.marks, entry.rarity, spellings), distance)


def _grade(entry: Entry) -> int:
    return entry.marks & GRADE_BITS
