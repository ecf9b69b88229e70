"""The compounds that no list holds, in a language that makes them freely."""

from collections.abc import Iterator
from itertools import product

from wordrack.language.compounds import SHORTEST_PART, partings
from wordrack.language.slips import slip_cost
from wordrack.lexicon.entry import UNCOUNTED, Entry, grade_marks
from wordrack.lexicon.selection import page_of
from wordrack.puzzles.spelling.speller import Speller

SHORTEST, LONGEST, MOST_PARTS = 8, 45, 4  # A shorter compound is listed, or is too easily a slip.
# Rarities, in centibels. A commoner word than COMMONEST_PART is one like "not", and joins nothing.
COMMONEST_PART, EVERYDAY = 320, 600
RAREST_BY_LENGTH = {3: 520, 4: EVERYDAY, 5: UNCOUNTED - 1}  # Of a short part.
RARER_FOR_A_PART = 100
LIKELY_SLIP = 125  # The most that a slip costs, if it is likelier than a new compound.
NEAR_WORDS = 4  # How many are tried for a misspelt part, or as what was meant.
LONGEST_KEPT = 2  # So many of the words at each end of a misspelt compound are taken to be right.


class Compounding:
    """Builds compounds from a speller's words. Each is an entry with one written form."""

    def __init__(self, speller: Speller) -> None:
        self._speller, self._language = speller, speller.language
        self._parts: dict[str, Entry | None] = {}
        self._compounds: dict[tuple[str, int], Entry | None] = {}

    def right(self, tiles: str) -> Entry | None:
        """The compound that some tiles spell, unless they are a likely slip for a listed word."""
        compound = self._compound(tiles, MOST_PARTS) if self._may_be_one(tiles) else None
        if not compound or self._speller.with_other_marks(tiles):
            return None
        return None if any(self._is_meant(each, tiles) for each in self._near(tiles)) else compound

    def corrections(self, tiles: str) -> list[Entry]:
        """The compounds that some tiles would be, with one part or one link put right.

        There are none if a listed word is as near, since almost any letters are near some compound.
        """
        if not self._may_be_one(tiles) or self._near(tiles):
            return []
        mended = dict.fromkeys(each for each in self._mended(tiles) if each != tiles)
        found = filter(None, (self._compound(each, MOST_PARTS) for each in mended))
        return [
            each
            for each in found
            if each.rarity < UNCOUNTED and not self._speller.exactly(each.word, offensive=True)
        ]

    def _may_be_one(self, tiles: str) -> bool:
        # A user's list is the whole of what they want.
        is_free = bool(self._language.compound_links) and self._speller.lexicon.is_built_in
        return is_free and SHORTEST <= len(tiles) <= LONGEST

    def _mended(self, tiles: str) -> Iterator[str]:
        """What may be meant, if all is right but for one stretch between words."""
        links = self._language.compound_links
        places = range(SHORTEST_PART, len(tiles) - SHORTEST_PART + 1)
        ends = [at for at in places if self._word(tiles[:at], MOST_PARTS - 1)][-LONGEST_KEPT:]
        starts = [at for at in places if self._part(tiles[at:])][:LONGEST_KEPT]
        yield from (tiles[:at] + link + tiles[at:] for at in ends for link in links)
        lefts = {at + len(link) for at in ends for link in links if tiles.startswith(link, at)}
        rights = {at - len(link) for at in starts for link in links if tiles.endswith(link, 0, at)}
        for left, right in product(sorted({0, *lefts}), sorted({*rights, len(tiles)})):
            if SHORTEST_PART <= right - left < len(tiles):
                near = self._near(tiles[left:right])
                yield from (tiles[:left] + each.word + tiles[right:] for each in near)

    def _compound(self, tiles: str, most_parts: int) -> Entry | None:
        if (key := (tiles, most_parts)) not in self._compounds:
            found = (
                self._joined(first, parts.link, last)
                for parts in partings(tiles, self._language)
                if (last := self._part(parts.last))
                if (first := self._word(parts.first, most_parts - 1))
            )
            self._compounds[key] = min(found, key=lambda each: each.rarity, default=None)
        return self._compounds[key]

    def _word(self, tiles: str, most_parts: int) -> Entry | None:
        return self._part(tiles) or (self._compound(tiles, most_parts) if most_parts > 1 else None)

    def _part(self, tiles: str) -> Entry | None:
        """The word with some tiles, if compounds are made of it. A short one must be well known."""
        if tiles not in self._parts:
            entry = self._speller.lexicon.find(tiles)
            rarest = RAREST_BY_LENGTH.get(len(tiles), UNCOUNTED)
            self._parts[tiles] = (
                entry if entry and COMMONEST_PART < entry.rarity <= rarest else None
            )
        return self._parts[tiles]

    def _joined(self, first: Entry, link: str, last: Entry) -> Entry:
        """It has a capital if its last part has, since that says whether it is a noun."""
        alphabet = self._speller.alphabet
        forms = [
            alphabet.cased(alphabet.lower(one + link + other), other)
            for other in last.forms
            for one in first.forms
        ]
        rarity = min(max(first.rarity, last.rarity) + RARER_FOR_A_PART, UNCOUNTED)
        tiles, spellings = first.word + link + last.word, tuple(dict.fromkeys(forms))
        return Entry(tiles, grade_marks("rare"), rarity, () if spellings == (tiles,) else spellings)

    def _near(self, tiles: str) -> list[Entry]:
        """The commonest words that are one edit from some tiles."""
        near = self._speller.near(tiles, 1)[1:]
        return list(page_of(map(self._speller.wanted.shown, near), 0, NEAR_WORDS))

    def _is_meant(self, listed: Entry, tiles: str) -> bool:
        """A rarer word that only has one letter more or less at its end is just another form."""
        is_a_form = listed.rarity > EVERYDAY and (
            tiles[:-1] == listed.word or listed.word[:-1] == tiles
        )
        cost = slip_cost(tiles, listed.word, self._speller.alphabet)
        return cost <= LIKELY_SLIP and not is_a_form
