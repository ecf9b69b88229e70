"""What a speller knows: a lexicon's words and, for a built-in one, what no game allows."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from operator import and_

from wordrack.language import entries, phrase_model, sounds
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import unmarked
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.planes import sieve
from wordrack.lexicon.selection import Selection, WordFilter, page_of

RAREST_HALF = 560  # Of two words that were run together, in centibels.
WEAKEST_LINK = 0  # They must be likelier side by side than apart.
GUESSED_LINK, RAREST_GUESSED_PAIR = -150, 640  # With no phrase model, only the commonest pair up.
ALIKE_WEIGHED = 8

_VETTED = sieve(lambda marks: not marks & entries.UNVETTED)


class Speller:
    """Looks words up for one request."""

    def __init__(self, lexicon: Lexicon, wanted: WordFilter) -> None:
        self.lexicon, self.wanted, self.alphabet = lexicon, wanted, lexicon.alphabet
        self.language = language_of(lexicon)

    def others(self, shortest: int, longest: int) -> Selection:
        """The names, contractions and phrases whose length is in a range."""
        phrases = self.lexicon.entries_in(OWN_PHRASES).planes
        own = [each for each in phrases if shortest <= each[0].length <= longest]
        # A user's list is the whole of what they want, though it borrows such sections.
        if not self.lexicon.is_built_in:
            return Selection(own)
        section = entries.entries_of(self.lexicon)
        found = section.of_lengths(max(1, shortest), longest) if section else Selection([])
        return Selection([*own, *found.where(lambda block: block.marked(_VETTED)).planes])

    def exactly(self, tiles: str, *, offensive: bool = False) -> list[Entry]:
        """The game word and the other entry that have these tiles, as far as they are wanted."""
        size, wanted = len(tiles), self.wanted._replace(offensive=self.wanted.offensive | offensive)
        both = Selection(self.lexicon.words(size, size).planes + self.others(size, size).planes)
        return wanted.shown(both.where(lambda block: block.spelled(tiles))).entries()

    def with_other_marks(self, typed: str) -> list[Entry]:
        """The likeliest words that differ from a typo only in their accents: żółć for zolc."""
        if self.alphabet.letters.isascii():
            return []
        plain = {each: unmarked(each) for each in self.alphabet.letters}
        places = [[each for each in plain if plain[each] == plain[got]] for got in typed]

        def alike(block: Block) -> int:
            planes = (
                sum(block.at(at, each) for each in any_of) for at, any_of in enumerate(places)
            )
            return reduce(and_, planes) & ~block.spelled(typed)

        words = self.lexicon.words(len(typed), len(typed)).where(alike)
        return list(page_of([self.wanted.shown(words)], 0, ALIKE_WEIGHED))

    def sounding_like(self, typed: str, *, nearly: bool = False) -> list[Entry]:
        """The words with a typo's consonant sounds, or `nearly`, that share most of its letters."""
        section = self.lexicon.part(sounds.PART, sounds.Sounds)
        if not section:
            return []
        unlikeness: dict[str, int] = {}
        heard = sounds.respelled(typed)
        for words in (section.nearly_like if nearly else section.like)(typed):
            for place, word in enumerate(words):
                said = sounds.respelled(word)
                letters = len(set(said) ^ set(heard)) + abs(len(said) - len(heard))
                unlikeness.setdefault(word, 2 * letters + place.bit_length())
        nearest = sorted(unlikeness, key=unlikeness.__getitem__)[:ALIKE_WEIGHED]
        return list(chain.from_iterable(map(self.exactly, nearest)))

    def homophones(self, tiles: str) -> list[Entry]:
        """The words that are said just as a word is."""
        phrases = self.lexicon.part(phrase_model.PART, phrase_model.PhraseModel)
        if not phrases or tiles not in phrases.ids:
            return []
        alike = phrases.sounds_like(phrases.ids[tiles])
        return [each for id_, same in alike if same for each in self.exactly(phrases.words[id_])]

    def splits(self, typed: str) -> Iterator[Entry]:
        """The pairs of common words that a typo is, run together, as one entry each."""
        for at in range(1, len(typed) - 1) if self.lexicon.is_built_in else ():
            first = self._common(typed[:at])
            second = first and self._common(typed[at:])
            link = self._link(first, second) if first and second else None
            if first and second and link is not None:
                written = " ".join(each.forms[0] for each in (first, second))
                rarity = first.rarity + second.rarity + link
                yield Entry(typed, grade_marks("common"), rarity, (written,))

    def _link(self, first: Entry, second: Entry) -> int | None:
        """How much two words gain by standing together, or None if they don't belong together."""
        phrases = self.lexicon.part(phrase_model.PART, phrase_model.PhraseModel)
        if not phrases:
            return GUESSED_LINK if first.rarity + second.rarity <= RAREST_GUESSED_PAIR else None
        ids = (phrases.ids.get(each.word, phrase_model.UNKNOWN) for each in (first, second))
        link, pair = phrases.link(next(ids), phrase_model.UNKNOWN, next(ids))
        return link if pair != phrase_model.UNKNOWN and link < WEAKEST_LINK else None

    def _common(self, tiles: str) -> Entry | None:
        found = self.exactly(tiles) if len(tiles) > 1 or tiles in "ai" else []
        common = (each for each in found if each.marks & GRADE_BITS == grade_marks("common"))
        return next((each for each in common if each.rarity <= RAREST_HALF), None)
