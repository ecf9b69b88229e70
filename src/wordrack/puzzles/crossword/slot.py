"""A slot of the grid: what is known of an answer's letters and of the breaks between its words."""

from __future__ import annotations

import re
from copy import copy
from itertools import accumulate

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import HYPHENS, Alphabet, normalized
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import LONGEST_WORD
from wordrack.messages import Message
from wordrack.search.patterns import Pattern, pattern_error
from wordrack.search.racks import Rack

_BREAK = re.compile(rf"[\s,{re.escape(HYPHENS)}]+(?![^\[\]]*\])")  # But not within [ ].
_DASH = f"[{re.escape(HYPHENS)}]"
_LONE_DASH = re.compile(rf"(?:^|{_DASH})\s*{_DASH}|{_DASH}\s*$")
_SPACED_OUT = re.compile(r"(?:(?:\[[^\]]*\]|[^*\s])(?:\s+|$)){3,}")  # As in "c ? t".

Lengths = tuple[int, ...]


def enumeration(lengths: Lengths) -> str:
    """Words' lengths as a paper prints them."""
    return f"({','.join(map(str, lengths))})"


def spaced_tiles(written: str, alphabet: Alphabet) -> str:
    """A written form as tiles, with a space at each break."""
    return " ".join(alphabet.fold(each, None) for each in _BREAK.split(written))


class Slot:
    """A pattern, the lengths of the answer's words, and letters to rearrange. Any may be absent."""

    def __init__(self, typed: str, lengths: Lengths, letters: str, alphabet: Alphabet) -> None:
        texts = _words_in(normalized(typed).strip())
        self.alphabet = alphabet
        self.pattern = Pattern(" ".join(texts) or "*", alphabet)
        self.pieces = [Pattern(each, alphabet) for each in texts if len(texts) > 1]
        self.rack = Rack(letters) if letters else None
        self.lengths = self._agreed(lengths)
        self.prefers_one_word = len(self.lengths) == 1
        size = self._size(len(letters))
        self.shortest, self.longest = size or max(1, self.pattern.shortest), size or LONGEST_WORD
        self.breaks = self._breaks()

    @property
    def ends(self) -> set[int]:
        """The places at which words must end, if their lengths are all known and are several."""
        return set(accumulate(self.lengths)) if len(self.lengths) > 1 else set()

    def fitting(self, block: Block) -> int:
        """The entries of a block that have the right letters, whatever their breaks."""
        plane = self.pattern.fitting(block)
        return plane & self.rack.playable(block) if self.rack and plane else plane

    def admits(self, written: str) -> bool:
        """Whether a written form has the right breaks."""
        return not self.breaks or bool(self.breaks.search(spaced_tiles(written, self.alphabet)))

    def rearranging(self, tiles: str) -> Slot | None:
        """The slot for anagrams of some tiles, if they could stand in this one."""
        if not self.shortest <= len(tiles) <= self.longest:
            return None
        if self.rack and len(self.rack.lacks(tiles)) > self.rack.blanks:
            return None
        narrowed = copy(self)
        narrowed.rack, narrowed.shortest, narrowed.longest = Rack(tiles), len(tiles), len(tiles)
        return narrowed

    def holding(self, tiles: str) -> Slot | None:
        """The slot for exactly these tiles, if they could stand in this one."""
        narrowed = self.rearranging(tiles) if self.pattern.fits(tiles) else None
        if narrowed:
            narrowed.pattern, narrowed.rack = Pattern(tiles, self.alphabet), None
        return narrowed

    def _agreed(self, lengths: Lengths) -> Lengths:
        """The words' lengths, by the shape or else by the pattern's breaks."""
        pieces = self.pieces
        has_star = any(each.shortest < each.longest for each in pieces)
        own = () if has_star else tuple(each.shortest for each in pieces)
        if pieces and len(lengths) > 1:
            fits = (p.shortest <= n <= p.longest for p, n in zip(pieces, lengths, strict=False))
            if len(pieces) != len(lengths) or not all(fits):
                words = enumeration(own) if own else Message("count-of-words", count=len(pieces))
                raise _contradiction(words, lengths)
        if lengths and not self.pattern.shortest <= sum(lengths) <= self.pattern.longest:
            raise _contradiction(self._pattern_size(), lengths)
        return own or lengths

    def _size(self, letter_count: int) -> int:
        """The answer's length, or 0 if it is open."""
        pattern = self.pattern
        if letter_count and not pattern.shortest <= letter_count <= pattern.longest:
            size = self._pattern_size()
            fault = Message("pattern-and-letters-differ", pattern=size, letters=letter_count)
            raise WordrackError("contradiction", fault, "letters")
        if letter_count and self.lengths and sum(self.lengths) != letter_count:
            answer = _described(self.lengths)
            fault = Message("letters-and-answer-differ", letters=letter_count, answer=answer)
            raise WordrackError("contradiction", fault, "letters")
        return (
            letter_count or sum(self.lengths) or (pattern.shortest if len(pattern.runs) == 1 else 0)
        )

    def _pattern_size(self) -> Message:
        has_star = len(self.pattern.runs) > 1
        return Message("count-of-letters", count=self.pattern.shortest, at_least=has_star)

    def _breaks(self) -> re.Pattern[str] | None:
        """What finds a right form in a line of `EntryBlock.spaced`; None if any breaks will do."""
        seen: list[str] = []
        wanted = [
            [each.source(seen) for each in self.pieces],
            [rf"\w{{{n}}}" for n in self.lengths],
        ]
        tests = "".join(f"(?={' '.join(words)}(?:/|$))" for words in wanted if len(words) > 1)
        return re.compile(f"(?:^|/){tests}") if tests else None


def _words_in(typed: str) -> list[str]:
    """The pattern of each word. If every square is spaced out, the spaces are no breaks."""
    text = "".join(typed.split()) if _SPACED_OUT.fullmatch(typed) else typed
    words = [each for each in _BREAK.split(text) if each]
    if _LONE_DASH.search(text) or (text and not words):
        fault = Message("pattern-lone-break")
    elif "(" in text:
        fault = Message("pattern-holds-a-clue")
    else:
        return words
    raise pattern_error(typed, fault)


def _contradiction(pattern: str | Message, lengths: Lengths) -> WordrackError:
    """The error for a pattern whose size is not the answer's."""
    fault = Message("pattern-and-answer-differ", pattern=pattern, answer=_described(lengths))
    return WordrackError("contradiction", fault, "pattern")


def _described(lengths: Lengths) -> Message:
    shape = enumeration(lengths)
    return Message("answer-lengths", shape=shape, words=len(lengths), letters=sum(lengths))
