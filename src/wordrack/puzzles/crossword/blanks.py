"""What fills a clue's blank so as to make a set phrase, a saying, a name or one longer word."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from wordrack.language.written import words_of
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.references import References

WORDS_BESIDE, LONGEST_FILLING, MOST_MATCHED = 3, 3, 4
WHOLE = 100
PHRASES_TRIED = 400  # Of each source.
ARTICLES = ("a", "an", "the", "to")  # A dictionary may leave these off a phrase, or add them.


class Fit(NamedTuple):
    """How well an answer makes a phrase with the words round the blank."""

    phrase_words_completed: int = 0
    phrase_share_completed: int = 0  # Of all the words round the blank, in per cent.
    is_the_whole_phrase: int = 0  # The phrase has no word that the clue and the answer lack.


class Filling(NamedTuple):
    """Some words that could stand in the blank."""

    fit: Fit
    words: list[str]


def _beside_a_whole_phrase(filling: Filling) -> Filling:
    """Where the clue can be a whole phrase, a piece of a longer one counts for a word less."""
    words, share, is_whole = filling.fit
    return filling._replace(fit=Fit(words - (not is_whole), share, is_whole))


class Blank:
    """A clue's blank. If it has none, nothing fills it."""

    def __init__(self, clue: Clue, references: References) -> None:
        self._clue, self._references = clue, references
        self._before, self._after = clue.before, clue.after

    @cached_property
    def phrases(self) -> list[list[str]]:
        """The words of each phrase that is tried over the blank. Common words bring hundreds."""
        return list(self._phrases())

    @cached_property
    def fillings(self) -> dict[str, Filling]:
        """The best filling that has each run of tiles."""
        found = sorted(filling for phrase in self.phrases for filling in self._in(phrase))
        if any(fit.is_the_whole_phrase and fit.phrase_share_completed == WHOLE for fit, _ in found):
            found = sorted(map(_beside_a_whole_phrase, found))
        return {"".join(each.words): each for each in found}

    def joins_up(self, tiles: str) -> bool:
        """Whether an answer makes one word with its neighbour, as "anti" does with "lock"."""
        joined = [each + tiles for each in self._before[-1:]] + [tiles + e for e in self._after[:1]]
        return any(self._references.usage.get(w) or self._references.senses.of(w) for w in joined)

    def joining(self, length: int) -> Iterator[str]:
        """The tiles of a length that make a well-known word in that way."""
        of_length = self._references.usage.of_length
        for start in self._before[-1:]:
            yield from (w[-length:] for w in of_length(len(start) + length) if w.startswith(start))
        for end in self._after[:1]:
            yield from (w[:length] for w in of_length(len(end) + length) if w.endswith(end))

    def _phrases(self) -> Iterator[list[str]]:
        """The phrases that have the rarest word near the blank, or the words right beside it."""
        references, stems = self._references, self._references.senses.stems
        near = [*self._before[-WORDS_BESIDE:], *self._after[:WORDS_BESIDE]]
        rarities = {word: use.rarity for word in near if (use := references.usage.get(word))}
        rarest = sorted(near, key=lambda word: -rarities.get(word, 1000))[:1]
        pairs = [" ".join(each) for each in (self._before[-2:], self._after[:2]) if len(each) > 1]
        for text in [*rarest, *pairs]:
            for source in (references.idioms, references.sayings):
                yield from islice(source.holding(text), PHRASES_TRIED)
        senses = references.senses
        for word in rarest:
            for code, _ in stems.readings(word)[:1]:
                for number in islice(senses.mentioning(code), PHRASES_TRIED):
                    forms = senses[number].forms.split(";")
                    yield from (words_of(stems.spelled(f)) for f in forms if code in f and f[1:])
            for number in senses.of(word):  # A rare name is no stem.
                yield from map(words_of, stems.spelled(senses[number].forms).split(";"))

    def _in(self, phrase: list[str]) -> Iterator[Filling]:
        """Each way to lay a phrase over the blank, with no word that differs from the clue's."""
        before, after = self._before, self._after
        around = len(before) + len(after) - (before[:1] != [] and before[0] in ARTICLES)
        for start in range(len(phrase)):
            left = min(start, len(before))
            if phrase[start - left : start] != before[len(before) - left :]:
                continue
            for end in range(start + 1, min(start + LONGEST_FILLING, len(phrase)) + 1):
                right = min(len(phrase) - end, len(after))
                if left + right and phrase[end : end + right] == after[:right]:
                    spare = [*phrase[: start - left], *phrase[end + right :]]
                    share = min(WHOLE, WHOLE * (left + right) // max(1, around))
                    is_whole = all(word in ARTICLES for word in spare)
                    fit = Fit(min(MOST_MATCHED, left + right), share, is_whole)
                    yield Filling(fit, phrase[start:end])
