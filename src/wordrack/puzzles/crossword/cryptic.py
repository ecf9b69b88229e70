"""Cryptic clues: their anagrams and hidden answers, and where the definition may be."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from wordrack.lexicon.alphabet import APOSTROPHES, Alphabet
from wordrack.puzzles.crossword.candidates import Candidate, Candidates
from wordrack.puzzles.crossword.slot import Slot

MOST_WORDS = 24
SHORTEST, SHORTEST_UNASKED, LONGEST = 3, 4, 21  # Of wordplay; the second is for an open length.
WORDS_ACCOUNTED_FOR = 3
DEFINITION_SIZES = (1, 3)  # In words, from either end of the clue.

_WORD = re.compile(rf"[^\W\d_]+(?:[{APOSTROPHES}][^\W\d_]+)*")
_POSSESSIVE = re.compile(f"[{APOSTROPHES}][sS]$")


class Word(NamedTuple):
    """A word of the clue, and where it lies in the text."""

    tiles: str
    start: int
    end: int


class PlayEvidence(NamedTuple):
    """What speaks for or against some wordplay being the setter's, and no accident."""

    anagram: int = 0
    anagram_length: int = 0
    hidden: int = 0
    hidden_length: int = 0
    backwards: int = 0
    within_a_word: int = 0
    from_a_words_edge: int = 0  # How many of a hidden answer's ends are also the end of a word.
    in_mid_clue: int = 0  # The clue has words on both sides of it.
    words_left_over: int = 0  # Beyond those that a definition and a signal would take.


class Wordplay(NamedTuple):
    """A way to get an answer out of a clue's letters. `definitions` might then define it."""

    candidate: Candidate
    description: str
    definitions: list[str]
    beside: list[str]  # The words on each side, one of which should signal it.
    evidence: PlayEvidence


class CrypticClue:
    """A clue with its words' tiles."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        self._text = text
        found = [
            Word("".join(alphabet.tiles_for(char) or "" for char in each[0]), *each.span())
            for each in _WORD.finditer(text)
        ]
        words = [each for each in found if each.tiles]
        self._words, self.is_cut = words[:MOST_WORDS], len(words) > MOST_WORDS

    def definitions(self) -> tuple[list[str], list[str]]:
        """What might define the answer, from the clue's start and from its end, shortest first."""
        return self._openings(self._words), self._closings(self._words)

    def wordplay(
        self, slot: Slot, fitting: Candidates, find: Callable[[Slot], Candidates]
    ) -> Iterator[Wordplay]:
        """Every anagram and hidden answer. `fitting` is what `find` gives for the whole slot."""
        shortest = SHORTEST if slot.shortest == slot.longest else SHORTEST_UNASKED
        lengths = range(max(slot.shortest, shortest), min(slot.longest, LONGEST) + 1)
        yield from self._anagrams(slot, lengths, find)
        yield from self._hidden(slot, lengths, fitting, find)

    def _anagrams(
        self, slot: Slot, lengths: range, find: Callable[[Slot], Candidates]
    ) -> Iterator[Wordplay]:
        for first, last, fodder, text in self._runs(lengths):
            found = find(narrowed) if (narrowed := slot.rearranging(fodder)) else None
            for tiles in sorted({*found.tiles, *found.composed} - {fodder}) if found else ():
                assert found
                evidence = PlayEvidence(
                    anagram=1,
                    anagram_length=len(tiles),
                    in_mid_clue=self._is_in_the_middle(first, last),
                    words_left_over=self._left_over(first, last),
                )
                yield Wordplay(
                    found[tiles],
                    f'{"reversal" if tiles == fodder[::-1] else "anagram"} of "{text}"',
                    self._outside(first, last),
                    self._beside(first, last),
                    evidence,
                )

    def _runs(self, lengths: range) -> Iterator[tuple[int, int, str, str]]:
        """Runs of words: the first and last, the tiles and the text. A final 's may mean "is"."""
        for first, word in enumerate(self._words):
            fodder = ""
            for last, each in enumerate(self._words[first:], first):
                fodder += each.tiles
                text = self._text[word.start : each.end]
                if len(fodder) in lengths:
                    yield first, last, fodder, text
                if _POSSESSIVE.search(text) and len(fodder) - 1 in lengths:
                    yield first, last, fodder[:-1], text[:-2]

    def _hidden(
        self, slot: Slot, lengths: range, fitting: Candidates, find: Callable[[Slot], Candidates]
    ) -> Iterator[Wordplay]:
        letters = "".join(each.tiles for each in self._words)
        owners = [at for at, each in enumerate(self._words) for _ in each.tiles]
        edges = set(accumulate((len(each.tiles) for each in self._words), initial=0))
        spans = [(start, start + n) for n in lengths for start in range(len(letters) - n + 1)]
        for start, end in spans:
            first, last, window = owners[start], owners[end - 1], letters[start:end]
            on_edges = (start in edges) + (end in edges)
            for backwards, tiles in enumerate((window, window[::-1])):
                if tiles == window and (on_edges == 2 or backwards):
                    continue
                found: Candidates | None = fitting
                if tiles not in fitting.tiles:  # A phrase may yet be composed.
                    found = find(exact) if slot.ends and (exact := slot.holding(tiles)) else None
                if found:
                    text = self._text[self._words[first].start : self._words[last].end]
                    how = "hidden backwards in" if backwards else "hidden in"
                    evidence = PlayEvidence(
                        hidden=1,
                        hidden_length=len(tiles),
                        backwards=backwards,
                        within_a_word=first == last,
                        from_a_words_edge=on_edges,
                        in_mid_clue=self._is_in_the_middle(first, last),
                        words_left_over=self._left_over(first, last),
                    )
                    yield Wordplay(
                        found[tiles],
                        f'{how} "{text}"',
                        self._outside(first, last),
                        self._beside(first, last),
                        evidence,
                    )

    def _is_in_the_middle(self, first: int, last: int) -> bool:
        return first > 0 and last < len(self._words) - 1

    def _left_over(self, first: int, last: int) -> int:
        return max(0, len(self._words) - (last + 1 - first) - WORDS_ACCOUNTED_FOR)

    def _beside(self, first: int, last: int) -> list[str]:
        words = self._words[max(0, first - 2) : first] + self._words[last + 1 : last + 3]
        return [each.tiles for each in words]

    def _outside(self, first: int, last: int) -> list[str]:
        return self._openings(self._words[:first]) + self._closings(self._words[last + 1 :])

    def _openings(self, words: Sequence[Word]) -> list[str]:
        return self._texts([words[:size] for size in DEFINITION_SIZES])

    def _closings(self, words: Sequence[Word]) -> list[str]:
        return self._texts([words[-size:] for size in DEFINITION_SIZES])

    def _texts(self, runs: list[Sequence[Word]]) -> list[str]:
        return list(dict.fromkeys(self._text[run[0].start : run[-1].end] for run in runs if run))
