"""The entries that may go into a grid: a shelf of them for each length, the best first."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, compress
from operator import neg

from wordrack.language.entries import EntryBlock
from wordrack.language.languages import language_of
from wordrack.language.scores import ScoredEntry, Scoring
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.own_scores import BEST_SCORE
from wordrack.lexicon.planes import flags_of
from wordrack.lexicon.section import Columns
from wordrack.lexicon.selection import Place, Selection, WordFilter

_BLOCK_SHIFT = 24  # An *origin* is a block's place in a list, and below that an entry's number.


class Shelf(Block):
    """Entries of one length with different tiles, in order of their `scores`.

    The first `themed` of them are the setter's theme entries, which need be in no list.
    """

    def __init__(
        self, length: int, codes: bytes, scores: bytes, alphabet: Alphabet, themed: int = 0
    ) -> None:
        super().__init__(length, Columns(codes, bytes(len(scores))), alphabet)
        self.scores, self.themed = scores, themed
        self.blocks: Sequence[Block] = ()
        self.origins: Sequence[int] = ()
        self.letter_sets = _LetterSets(self)

    @cached_property
    def planes(self) -> list[list[int]]:
        """For each place and each letter's code, the entries that have that letter there."""
        letters = self.alphabet.letters
        return [[self.at(place, each) for each in letters] for place in range(self.length)]

    def from_score(self, least: int) -> int:
        """The plane of the entries that have a score, or a better one."""
        return (1 << bisect_right(self.scores, -least, key=neg)) - 1

    def entry(self, number: int) -> Entry:
        """All that is known of an entry."""
        if number < self.themed:
            return Entry(self.word(number))
        block, there = self.origin(number)
        return block.entry(there)

    def origin(self, number: int) -> Place:
        """Where an entry that is no theme entry came from."""
        block, there = divmod(self.origins[number - self.themed], 1 << _BLOCK_SHIFT)
        return self.blocks[block], there

    def with_themes(self, themes: Sequence[str]) -> "Shelf":
        """The same shelf, with some tiles put before all the rest."""
        codes = self.alphabet.encode("".join(themes)) + self._columns.tiles
        scores = bytes([BEST_SCORE] * len(themes)) + self.scores
        shelf = Shelf(self.length, codes, scores, self.alphabet, len(themes))
        shelf.blocks, shelf.origins = self.blocks, self.origins
        return shelf


class _LetterSets(dict[int, int]):
    """By number, an entry's letters as one integer: a bit for each letter, place after place."""

    def __init__(self, shelf: Shelf) -> None:
        self._codes, self._width = shelf.codes, len(shelf.alphabet.letters)

    def __missing__(self, number: int) -> int:
        bits = 0
        for code in reversed(self._codes(number)):
            bits = bits << self._width | 1 << code
        self[number] = bits
        return bits


class Stock:
    """The entries that pass a filter. `built_in` scores the language's own list.

    That list settles ties in a user's list, and says which of its words are offensive.
    """

    def __init__(
        self, scoring: Scoring, built_in: Scoring, wanted: WordFilter, only_words: bool
    ) -> None:
        self.scoring, self.alphabet = scoring, scoring.lexicon.alphabet
        self._built_in, self._wanted, self._only_words = built_in, wanted, only_words
        self._distasteful = language_of(scoring.lexicon).distasteful_forms()
        self._shelves: dict[int, Shelf] = {}

    def shelf(self, length: int) -> Shelf:
        """The entries of one length."""
        if length not in self._shelves:
            self._shelves[length] = self._shelved(length)
        return self._shelves[length]

    def described(self, tiles: str) -> ScoredEntry:
        """Some tiles as their shelf has them, or else as any list does."""
        shelf = self.shelf(len(tiles))
        if (number := shelf.number_of(tiles, shelf.everything)) is None:
            return self.scoring.best(tiles)
        is_game_word = self.scoring.has_game_words(shelf.origin(number)[0])
        return ScoredEntry(shelf.entry(number), shelf.scores[number], is_game_word)

    def _shelved(self, length: int) -> Shelf:
        every = self.scoring.entries(length, only_words=self._only_words)
        planes = self._wanted.shown(every).planes
        codes: list[bytes] = []
        scores, origins = bytearray(), array("I")
        for place, (block, plane) in enumerate(planes):
            flags, first = flags_of(plane), place << _BLOCK_SHIFT
            codes += compress(block.all_codes(), flags)
            scores.extend(compress(self.scoring.column(block), flags))
            origins.extend(compress(range(first, first + block.count), flags))

        order: Iterable[int] = range(len(codes))
        if not self.scoring.lexicon.is_built_in:
            known = self._built_in_scores(length)
            order = sorted(
                order, key=[known.get(each, 0) for each in codes].__getitem__, reverse=True
            )
        worst_first = sorted(order, key=scores.__getitem__, reverse=True)[::-1]
        best = dict(zip(map(codes.__getitem__, worst_first), worst_first, strict=True))
        for unfit in () if self._wanted.offensive else self._unprintable(every, length):
            best.pop(unfit, None)
        kept = list(filter(set(best.values()).__contains__, reversed(worst_first)))

        tiles = b"".join(map(codes.__getitem__, kept))
        shelf = Shelf(length, tiles, bytes(map(scores.__getitem__, kept)), self.alphabet)
        shelf.blocks = [block for block, _ in planes]
        shelf.origins = array("I", map(origins.__getitem__, kept))
        return shelf

    def _built_in_scores(self, length: int) -> dict[bytes, int]:
        scores: dict[bytes, int] = {}
        for block, _ in reversed(
            self._built_in.entries(length, only_words=self._only_words).planes
        ):
            scores.update(zip(block.all_codes(), self._built_in.column(block), strict=True))
        return scores

    def _unprintable(self, entries: Selection, length: int) -> Iterator[bytes]:
        """The codes of what is offensive or distasteful, in whichever list it is met."""
        distasteful = self._distasteful
        yield from (self.alphabet.encode(each) for each in distasteful if len(each) == length)
        known = self._built_in.entries(length)
        offensive = known.without(known.inoffensive())
        yield from (block.codes(number) for block, number in offensive.places())
        for block, _ in entries.planes:
            for number, parts in self._phrases(block):
                if not distasteful.isdisjoint(parts):
                    yield block.codes(number)

    def _phrases(self, block: Block) -> Iterator[tuple[int, Iterable[str]]]:
        """The number and the words, as tiles, of each entry that may have several."""
        if isinstance(block, EntryBlock):
            spaced = enumerate(block.spaced)
            return ((n, each.replace("/", " ").split()) for n, each in spaced if " " in each)
        numbers = range(0 if self.scoring.has_game_words(block) else block.count)
        forms = ((n, block.entry(n).forms) for n in numbers)
        return ((n, chain.from_iterable(map(self.alphabet.words_of, each))) for n, each in forms)


stock_of = remembered(2)(Stock)  # A stock takes longer to make than most fills do.
