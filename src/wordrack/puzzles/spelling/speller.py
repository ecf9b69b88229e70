"""What a speller knows: a lexicon's words and, for a built-in one, what no game allows."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain
from operator import and_

from wordrack.language import entries, phrase_model, sounds
from wordrack.language.edits import by_distance
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import unmarked
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.planes import sieve
from wordrack.lexicon.selection import Selection, WordFilter, page_of

RAREST_HALF = 560  # Of two words that were run together, in centibels.
WEAKEST_LINK = 0  # They must be likelier side by side than apart.
GUESSED_LINK, RAREST_GUESSED_PAIR = -150, 640  # With no phrase model, only the commonest pair up.
ALIKE_WEIGHED = 8
STARTS_KEPT = 2048  # Each start of a typo is looked up, and the short ones recur.

Planes = list[tuple[Block, int]]

_VETTED = sieve(lambda marks: not marks & entries.UNVETTED)


class Speller:
    """Looks up the words that are wanted. `speller_of` keeps one between requests."""

    def __init__(self, lexicon: Lexicon, wanted: WordFilter) -> None:
        self.lexicon, self.wanted, self.alphabet = lexicon, wanted, lexicon.alphabet
        self.language = language_of(lexicon)
        self._phrases = [block for block, _ in lexicon.entries_in(OWN_PHRASES).planes]
        # A user's list is the whole of what they want, though it borrows such sections.
        self._entries = entries.entries_of(lexicon) if lexicon.is_built_in else None
        self._any, self._commonest = (
            wanted._replace(offensive=True),
            wanted._replace(level="common"),
        )
        self._not_rare = self._any._replace(level=min(wanted.level, "uncommon", key=grade_marks))
        self._common = lru_cache(STARTS_KEPT)(self._common_word)
        self._planes: dict[tuple[int, WordFilter], tuple[Planes, Planes]] = {}

    def near(self, tiles: str, most: int, *, with_rare: bool = True) -> list[Selection]:
        """The game words that are 0, 1, ... `most` edits from some tiles, offensive or not."""
        wanted = self._any if with_rare else self._not_rare
        lengths = range(len(tiles) - most, len(tiles) + most + 1)
        words = [each for length in lengths for each in self._planes_of(length, wanted)[0]]
        return by_distance(Selection(words), tiles, most)

    def others_near(self, tiles: str, most: int) -> list[Selection]:
        """The same for the wanted names, contractions and phrases."""
        lengths = range(len(tiles) - most, len(tiles) + most + 1)
        others = [each for length in lengths for each in self._planes_of(length, self.wanted)[1]]
        return by_distance(Selection(others), tiles, most)

    def exactly(self, tiles: str, *, offensive: bool = False) -> list[Entry]:
        """The game word and the other entry that have these tiles, as far as they are wanted."""
        return self._spelled(tiles, self._any if offensive else self.wanted)

    def _spelled(self, tiles: str, wanted: WordFilter) -> list[Entry]:
        words, others = self._planes_of(len(tiles), wanted)
        return [
            block.entry(number)
            for block, among in words + others
            if (number := block.number_of(tiles, among)) is not None
        ]

    def _planes_of(self, length: int, wanted: WordFilter) -> tuple[Planes, Planes]:
        """The game words of one length, and the other entries."""
        if (key := (length, wanted)) not in self._planes:
            block, named = self.lexicon.block(length), self._entries and self._entries.block(length)
            others = [
                (each, wanted.passing(each)) for each in self._phrases if each.length == length
            ]
            others += [(named, named.marked(_VETTED) & wanted.passing(named))] if named else []
            self._planes[key] = [(block, wanted.passing(block))] if block else [], others
        return self._planes[key]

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
        groups = (section.nearly_like if nearly else section.like)(typed)
        nearest = list(dict.fromkeys(chain.from_iterable(groups)))
        if len(nearest) > ALIKE_WEIGHED:
            nearest = _most_alike(groups, sounds.respelled(typed))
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

    def _common_word(self, tiles: str) -> Entry | None:
        for each in (
            self._spelled(tiles, self._commonest) if len(tiles) > 1 or tiles in "ai" else ()
        ):
            if each.marks & GRADE_BITS and each.rarity <= RAREST_HALF:
                return each
        return None


def _most_alike(groups: list[list[str]], heard: str) -> list[str]:
    """The few words that share most letters with what was heard. Each group's commonest lead."""
    unlikeness, unshared = dict[str, int](), set(heard).symmetric_difference
    for words in groups:
        for place, word in enumerate(words):
            said = sounds.respelled(word)
            letters = len(unshared(said)) + abs(len(said) - len(heard))
            unlikeness.setdefault(word, 2 * letters + place.bit_length())
    return sorted(unlikeness, key=unlikeness.__getitem__)[:ALIKE_WEIGHED]


speller_of = remembered(8)(Speller)
