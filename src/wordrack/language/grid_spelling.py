"""A lexicon as its language's crosswords spell it: in a German grid, Bär takes the squares BAER."""

import re
import struct
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import compress
from typing import TypeVar

from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import GRADE_BITS, LONGEST_WORD, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.letters import Letters
from wordrack.lexicon.own_scores import CHANGED_SCORES, OWN_SCORES, OwnScores, pack_scores
from wordrack.lexicon.planes import Tally, flags_of
from wordrack.lexicon.section import SPELLED, Columns
from wordrack.lexicon.selection import Selection

T = TypeVar("T")

MOST_RESPELLED = 4  # A word that has more such letters is left out.
_GRADE = bytes(marks & GRADE_BITS for marks in range(256))
_UNSPELLED = bytes(marks & ~SPELLED for marks in range(256))


def for_grids(lexicon: Lexicon, typed: Iterable[str | None] = ()) -> Lexicon:
    """The lexicon for a grid, given the letters that were typed into it.

    A grid that has an Ä in a square evidently doesn't write it as AE, so its words stay as listed.
    """
    spelling = language_of(lexicon).grid_spelling
    letters = map(lexicon.alphabet.tiles_for, set(normalized("".join(filter(None, typed)))))
    return _respelled(lexicon) if spelling and spelling.keys().isdisjoint(letters) else lexicon


class _GridAlphabet(Alphabet):
    """An alphabet less the letters that a grid writes as two."""

    def __init__(self, listed: Alphabet, spelling: Mapping[str, str]) -> None:
        facts, dropped = listed.data(), dict.fromkeys(map(ord, spelling))
        facts |= {name: facts.get(name, "").translate(dropped) for name in ("letters", "vowels")}
        super().__init__(listed.language, **facts)
        self._listed, self.spelling = listed, spelling
        self._respelling = str.maketrans(dict(spelling))

    def tiles_for(self, char: str) -> str | None:
        tiles = self._listed.tiles_for(char)
        return tiles and tiles.translate(self._respelling)

    def recoded(self, codes: bytes) -> bytes:
        """Letter codes of the listed alphabet, as codes of this one."""
        listed = self._listed
        for letter, pair in self.spelling.items():
            codes = codes.replace(listed.encode(letter), listed.encode(pair))
        return codes.translate(
            bytes.maketrans(listed.encode(self.letters), self.encode(self.letters))
        )


class _RespelledBlock(Block):
    """The words that take some number of squares, gathered from the blocks that list them."""

    def __init__(self, length: int, words: Selection, alphabet: _GridAlphabet) -> None:
        blocks, numbers, rarities = list[Block](), list[int](), list[int]()
        tiles = marks = b""
        for block, plane in words.planes:
            own = list(compress(range(block.count), flags_of(plane)))
            blocks += [block] * len(own)
            numbers += own
            tiles += alphabet.recoded(b"".join(map(block.codes, own)))
            marks += bytes(map(block.marks.__getitem__, own))
            rarities += map(block.rarities.__getitem__, own)
        order = sorted(range(len(numbers)), key=rarities.__getitem__)
        order.sort(key=marks.translate(_GRADE).__getitem__)
        codes = re.findall(b"(?s).{%d}" % length, tiles)
        # Of words that come to the same tiles, the likeliest is kept.
        likeliest = dict(zip(map(codes.__getitem__, reversed(order)), reversed(order), strict=True))
        if len(likeliest) < len(order):
            order = list(filter(set(likeliest.values()).__contains__, order))
        self._order, self._blocks, self._numbers = array("I", order), blocks, array("I", numbers)
        columns = Columns(
            b"".join(map(codes.__getitem__, order)),
            bytes(map(marks.__getitem__, order)).translate(_UNSPELLED),
            struct.pack(f">{len(order)}H", *map(rarities.__getitem__, order)),
        )
        super().__init__(length, columns, alphabet)

    def entry(self, number: int) -> Entry:
        at = self._order[number]
        listed, tiles = self._blocks[at].entry(self._numbers[at]), self.word(number)
        return (
            listed if listed.word == tiles else listed._replace(word=tiles, spellings=listed.forms)
        )

    def anagrams(self, letters: Letters) -> int:
        return self.holding(letters) if len(str(letters)) == self.length else 0


class _RespelledLexicon(Lexicon):
    """Its blocks are made when their length is first asked for."""

    alphabet: _GridAlphabet

    def __init__(self, listed: Lexicon) -> None:
        super().__init__(listed.edition, listed._source)
        self.alphabet = _GridAlphabet(listed.alphabet, language_of(listed).grid_spelling)
        self._listed = listed
        self._blocks: dict[tuple[str, int], Block] = {}

    @property
    def listed(self) -> Lexicon:
        return self._listed

    def words(self, shortest: int = 1, longest: int = LONGEST_WORD) -> Selection:
        lengths = range(max(1, shortest), min(longest, LONGEST_WORD) + 1)
        return self._gathered("words", lengths, self._listed.words)

    def block(self, length: int) -> Block | None:
        return next(iter(dict(self.words(length, length).planes)), None)

    def entries_in(self, part: str) -> Selection:
        entries = self._listed.entries_in(part)
        lengths = range(1, LONGEST_WORD + 1) if entries else range(0)
        return self._gathered(part, lengths, lambda *_: entries)

    def part(self, name: str, read: Callable[[bytes], T]) -> T | None:
        if name in (OWN_SCORES, CHANGED_SCORES):
            return super().part(
                name, lambda data: read(pack_scores(self._scores(data), self.alphabet))
            )
        return super().part(name, read)

    def _gathered(
        self, part: str, lengths: range, listed: Callable[[int, int], Selection]
    ) -> Selection:
        for length in lengths:
            if (part, length) not in self._blocks:
                near = listed(length - MOST_RESPELLED, length)
                words = near.where(partial(self._taking, length))
                block = _RespelledBlock(length, words, self.alphabet)
                self._blocks.setdefault(
                    (part, length), block
                )  # Another thread may have been first.
        blocks = (self._blocks[part, length] for length in lengths)
        return Selection((block, block.everything) for block in blocks if block.count)

    def _taking(self, squares: int, block: Block) -> int:
        """The words of a listed block that take so many squares."""
        if not 0 <= (more := squares - block.length) <= MOST_RESPELLED:
            return 0
        tally = Tally()
        for letter in self.alphabet.spelling:
            for plane in block.copies(letter):
                tally.add(plane, 1)
        return tally.at_least(more, block.everything) & ~tally.at_least(more + 1, block.everything)

    def _scores(self, data: bytes) -> Iterator[tuple[str, int]]:
        """The best come last, so that they win where two entries come to the same tiles."""
        lengths = map(OwnScores(data).of_length, range(1, LONGEST_WORD + 1))
        for score, codes in sorted((s, codes) for each in lengths for codes, s in each.items()):
            yield self.alphabet.decode(self.alphabet.recoded(codes)), score


_respelled = remembered(3)(_RespelledLexicon)
