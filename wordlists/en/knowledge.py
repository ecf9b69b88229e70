"""What the sections that read a clue are built on, which are made after the rest."""

from collections.abc import Iterable, Mapping

from wordlists.en.committed import entries_in
from wordlists.frequencies import rarities
from wordlists.languages import ENGLISH
from wordrack.language import entries, senses, usage
from wordrack.lexicon.entry import OFFENSIVE, Entry

UNSEEN = 900


class Knowledge:
    """The game words, the entries, the dictionary, the vectors of usage, and frequencies."""

    def __init__(self, words: Iterable[Entry], sections: Mapping[str, bytes]) -> None:
        self.words = {each.word: each for each in words}
        self.entries = entries_in(sections[entries.PART])
        self.senses = senses.Senses(sections[senses.PART], ENGLISH.inflections)
        self.counted = rarities("en")
        vectors = usage.Usage(sections[usage.PART])
        listed = (word for length in range(1, 16) for word in vectors.of_length(length))
        self._uses = {word: use for word in listed if (use := vectors.get(word))}
        self._answers = {
            tiles: min(each.rarity, UNSEEN)
            for tiles, each in (self.entries | self.words).items()
            if not each.marks & OFFENSIVE
        }

    def rarity(self, tiles: str) -> int | None:
        """An answer's rarity; None if it is in no list, or is offensive."""
        return self._answers.get(tiles)

    def nearness(self, one: str, other: str) -> int | None:
        """How near two words are in use, in per cent; None if either has no vector."""
        first, second = self._uses.get(one), self._uses.get(other)
        if not (first and second):
            return None
        apart = 4 * (first.high ^ second.high).bit_count() + (first.low ^ second.low).bit_count()
        apart += 2 * ((first.high ^ second.low).bit_count() + (first.low ^ second.high).bit_count())
        return (9 * usage.BITS - 2 * apart) * first.scale * second.scale // (8 * usage.BITS)
