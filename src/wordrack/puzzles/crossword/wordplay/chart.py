"""Finds the ways in which a clue spells some given letters, by putting its pieces together.

The ways to each string are kept, so the answers to one clue share the work on their parts.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, product

from wordrack.language.phrase_model import PhraseModel
from wordrack.language.sounds import respelled
from wordrack.puzzles.crossword.wordplay.glue import Glue
from wordrack.puzzles.crossword.wordplay.pieces import Pieces, as_fodder, least_score, signature
from wordrack.puzzles.crossword.wordplay.synonyms import Synonyms
from wordrack.puzzles.crossword.wordplay.ways import Way, best_of, joined, leaf
from wordrack.puzzles.crossword.wordplay.words import ClueWords
from wordrack.search.memo import Memo

MOST_WAYS, MOST_WHOLE_WAYS = 10, 24  # To one string.
SHORTEST_WORD = 3  # That is looked up in the dictionary, or said aloud, or hidden.
STEPS_A_PIECE, STEPS_A_SPLIT, STEPS_A_WAY, STEPS_A_TRIM = 3, 1, 4, 8


class Chart:
    """`pieces[letters]` are the ways by one device, and `ways[letters]` by any number of them.

    `wholes[answer]` has those too that would cost too much to try on every part of an answer.
    `steps` is the work that has been done so far.
    """

    def __init__(
        self,
        words: ClueWords,
        glue: Glue,
        pieces: Pieces,
        synonyms: Synonyms | None,
        model: PhraseModel | None,
    ) -> None:
        self._words, self._glue, self._synonyms, self._model = words, glue, synonyms, model
        self._spelled, self._fodder, self._swaps = pieces.spelled, pieces.fodder, pieces.swaps
        self._letters = words.tiles(0, len(words))
        self._owners = [at for at, each in enumerate(words) for _ in each.tiles]
        self._edges = set(accumulate((len(each.tiles) for each in words), initial=0))
        self._reverses, self._sounds = bool(glue.between["reversal"]), bool(glue.between["sound"])
        self._contains = bool(glue.between["around"] or glue.between["inside"])
        self._by_ear: dict[str, list[Way]] = {}
        for letters, ways in pieces.spelled.items() if self._sounds else ():
            if any(glue.beside("sound", each) for each in ways):
                self._by_ear.setdefault(respelled(letters), []).extend(ways)
        self._plain, self.pieces, self.ways = map(Memo, (self._words_for, self._pieces, self._ways))
        self._pairs, self._alphabet = Memo(self._pairs_for), words.alphabet.letters
        self.wholes, self.steps = Memo(self._wholes), 0

    def _wholes(self, answer: str) -> list[Way]:
        found = [*(each for each in self.ways[answer] if each.parts), *self._hidden(answer)]
        # In `ways`, an anagram may have lost its place to a synonym of the same words.
        found += self._anagrams(answer, fodder := self._fodder.get(signature(answer), []))
        if self._reverses and (backwards := answer[::-1]) != answer:
            several = [each for each in self.ways[backwards] if each.parts[1:]]
            as_written = [e for e in fodder if e.device == "fodder" and e.letters == backwards]
            found += self._signalled("reversal", answer, several + as_written)
        if self._by_ear:
            alike = [e for e in self._by_ear.get(respelled(answer), ()) if e.letters != answer]
            found += self._signalled("sound", answer, alike)
        if self._contains:
            found += self._containers(answer, self._pairs)
        found += self._substituted(answer)
        found = [e.given((("in_plain_sight", 1),)) if _is_in_sight(e) else e for e in found]
        return best_of(found, least_score(len(answer)), MOST_WHOLE_WAYS)

    def likely_pieces(self, least: int) -> list[Way]:
        """The pieces that score so much, of those that can be listed before an answer is given.

        An anagram's letters are its fodder's.
        """
        plain = [each for ways in self._spelled.values() for each in ways if each.score >= least]
        found, beside = list(plain), self._glue.beside
        for each in plain:
            if self._reverses and each.letters[1:]:
                found += self._signalled("reversal", each.letters[::-1], [each])
            for other in self._sounding_like(each.letters) if beside("sound", each) else ():
                found += self._signalled("sound", other, [each])
        for each in (each for ways in self._fodder.values() for each in ways):
            found += self._rearranged(each)
        best = {(e.start, e.end, e.letters): e for e in sorted(found, key=lambda each: each.score)}
        return [each for each in best.values() if each.score >= least]

    def _kept(self, letters: str, ways: list[Way]) -> list[Way]:
        self.steps += STEPS_A_WAY * len(ways)
        return best_of(ways, least_score(len(letters)), MOST_WAYS) if ways else ways

    def _words_for(self, letters: str) -> list[Way]:
        found = self._spelled.get(letters, [])
        if self._synonyms and len(letters) >= SHORTEST_WORD:
            found = [*found, *self._synonyms.meaning(letters)]
        return self._kept(letters, found)

    def _pieces(self, letters: str) -> list[Way]:
        self.steps += STEPS_A_PIECE
        found = list(self._plain[letters])
        if self._reverses and letters != letters[::-1] and (ways := self._plain[letters[::-1]]):
            found += self._signalled("reversal", letters, ways)
        if fodder := self._fodder.get(signature(letters)):
            found += self._anagrams(letters, fodder)
        if self._synonyms and len(letters) >= SHORTEST_WORD - 1:
            found += self._trimmed(letters, self._synonyms)
        if self._sounds and len(letters) >= SHORTEST_WORD - 1:
            for other in self._sounding_like(letters):
                found += self._signalled("sound", letters, self._plain[other])
        return self._kept(letters, found)

    def _trimmed(self, letters: str, synonyms: Synonyms) -> Iterator[Way]:
        """A word that the clue describes, less its head or tail. `Pieces` trims the listed ones."""
        for kind, form in (("behead", "{1}{0}"), ("curtail", "{0}{1}")):
            if self._glue.between[kind]:
                self.steps += STEPS_A_TRIM
                for word in synonyms.among(map(partial(form.format, letters), self._alphabet)):
                    yield from self._signalled(kind, letters, self._plain[word])

    def _ways(self, letters: str) -> list[Way]:
        found, ways = list(self.pieces[letters]), self.ways
        for at in range(1, len(letters)):
            if (heads := ways[letters[:at]]) and (tails := ways[letters[at:]]):
                found += self._charades(letters, heads, tails)
        if self._contains and len(letters) > 2:
            found += self._containers(letters, self.pieces)
        if self._reverses and len(letters) > 1:
            found += self._signalled("reversal", letters, self._pairs[letters[::-1]])
        return self._kept(letters, found)

    def _pairs_for(self, letters: str) -> list[Way]:
        """The charades of just two pieces."""
        found, pieces = list[Way](), self.pieces
        for at in range(1, len(letters)):
            if (heads := pieces[letters[:at]]) and (tails := pieces[letters[at:]]):
                found += self._charades(letters, heads, tails)
        return self._kept(letters, found)

    def _signalled(self, kind: str, letters: str, ways: list[Way]) -> list[Way]:
        beside = self._glue.beside
        return [
            joined(kind, letters, (way,), signal) for way in ways for signal in beside(kind, way)
        ]

    def _charades(self, letters: str, heads: list[Way], tails: list[Way]) -> Iterator[Way]:
        idle, after, least = self._glue.idle, self._glue.between["after"], least_score(len(letters))
        self.steps += len(heads) * len(tails) // 4
        for head in heads:
            for tail in tails:
                if gap := idle.get((head.end, tail.start)):
                    if head.score + tail.score + gap.score > least:
                        yield joined("charade", letters, (head, tail), gap)
                elif signal := after.get((tail.end, head.start)):
                    yield joined("after", letters, (head, tail), signal)

    def _containers(self, letters: str, outers: Memo[str, list[Way]]) -> Iterator[Way]:
        size = len(letters)
        self.steps += STEPS_A_SPLIT * size * size // 4
        for start in range(1, size - 1):
            for end in range(start + 1, size):
                if (around := outers[letters[:start] + letters[end:]]) and (
                    inside := self.ways[letters[start:end]]
                ):
                    self.steps += len(around) * len(inside) // 2
                    for outer in around:
                        for inner in inside:
                            yield from self._contained(letters, outer, inner)

    def _contained(self, letters: str, outer: Way, inner: Way) -> list[Way]:
        """Either may come first, and the indicator between them or on one side of both."""
        glue, parts = self._glue, (outer, inner)
        if outer.end <= inner.start:  # "A holding B", "A with B inside", "In A, B"
            first, second, infix, other = outer, inner, "around", "inside"
        elif inner.end <= outer.start:  # "B in A", "B that A holds", "Holding B, A"
            first, second, infix, other = inner, outer, "inside", "around"
        else:
            return []
        place = first.end, second.start
        signal = glue.between[infix].get(place)
        found = [joined("container", letters, parts, signal)] if signal else []
        for each in glue.before[other].get(first.start, []) + glue.after[other].get(second.end, []):
            found.append(
                joined("container_signalled_aside", letters, parts, glue.idle[place], each)
            )
        return found

    def _substituted(self, letters: str) -> Iterator[Way]:
        """A word with some of its letters changed, by the words on either side of it."""
        idle = self._glue.idle
        for (old, new), swaps in self._swaps.items():
            for found in re.finditer(new, letters) if new in letters and old != new else ():
                self.steps += STEPS_A_PIECE
                sources = self._plain[letters[: found.start()] + old + letters[found.end() :]]
                for source, (was, now, signal) in product(sources, swaps):
                    start, end = min(was.start, now.start), max(was.end, now.end)
                    if gap := idle.get((source.end, start)) or idle.get((end, source.start)):
                        yield joined(
                            "substitution", letters, (as_fodder(source), was, now), signal, gap
                        )

    def _anagrams(self, letters: str, fodder: list[Way]) -> Iterator[Way]:
        for each in fodder:
            for way in self._rearranged(each) if each.letters != letters else ():
                yield way._replace(letters=letters).given((("anagram_letter", len(letters)),))

    def _rearranged(self, fodder: Way) -> list[Way]:
        if fodder.device == "anagram":
            return [fodder]
        return self._signalled("anagram", fodder.letters, [fodder])

    def _sounding_like(self, letters: str) -> list[str]:
        model = self._model
        if not model or (number := model.ids.get(letters)) is None:
            return []
        return [
            model.words[other] for other, is_the_same in model.sounds_like(number) if is_the_same
        ]

    def _hidden(self, answer: str) -> Iterator[Way]:
        for run in self._hiding(answer):
            yield from self._signalled("hidden", answer, [run])
        for run in self._hiding(answer[::-1]):
            for way in self._signalled("hidden", answer[::-1], [run]):
                yield joined("hidden_backwards", answer, (way,))  # With no word to say so.
                yield from self._signalled("reversal", answer, [way])
            for turn in self._glue.beside("reversal", run):  # As in "some returning ..."
                for signal in self._glue.beside("hidden", joined("reversal", "", (run,), turn)):
                    way = joined("hidden", answer[::-1], (run,), signal)
                    yield joined("reversal", answer, (way,), turn)

    def _hiding(self, letters: str) -> Iterator[Way]:
        """The runs of the clue's words that hold some letters. A final 's may go with them."""
        words = self._words
        start = self._letters.find(letters) if len(letters) >= SHORTEST_WORD else -1
        while start >= 0:
            end = start + len(letters)
            first, last = self._owners[start], self._owners[end - 1] + 1
            first -= first > 0 and words[first].is_attached
            if (on_edges := (start in self._edges) + (end in self._edges)) < 2:
                grounds = ("hidden_from_an_edge", on_edges), ("hidden_in_a_word", last - first == 1)
                yield (run := leaf(first, last, "fodder", words.tiles(first, last), grounds))
                if last < len(words) and words[last].is_attached:
                    yield run._replace(end=last + 1)
            start = self._letters.find(letters, start + 1)


def _is_in_sight(way: Way) -> bool:
    """Whether it only moves the clue's own letters, and so rests on no guess at a meaning."""
    if way.device in ("reversal", "hidden_backwards"):
        return way.parts[0].device in ("hidden", "fodder")
    return way.device in ("anagram", "hidden") and way.parts[0].device == "fodder"
