"""A hive's rules: its words use the centre letter, and any of its letters as often as they like."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.errors import refusal
from wordrack.language.everyday import everyday
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.letters import letters_in
from wordrack.lexicon.selection import Selection, page_of
from wordrack.messages import Message
from wordrack.search.racks import EndlessRack

FEWEST_LETTERS, MOST_LETTERS = 3, 9
USUAL_SHORTEST = 4  # A word of this length scores 1.
PANGRAM_BONUS = 7
# A daily puzzle takes the better-known grades, and words of this one if they are often written.
# This is a judgement: there were no puzzles' word lists to fit it to.
RAREST_LIKELY = "uncommon"


class Count(NamedTuple):
    """How many words there are, what they score together, and how many of them are pangrams."""

    total: int
    points: int
    pangrams: int


class Hive:
    """Some different letters, of which the first is the centre."""

    def __init__(self, letters: str, lexicon: Lexicon) -> None:
        self.alphabet, counts = lexicon.alphabet, Counter(letters).items()
        if repeated := [self.alphabet.upper(each) for each, count in counts if count > 1]:
            raise refusal("letters", Message("hive-repeats", letters=repeated))
        if not FEWEST_LETTERS <= len(letters) <= MOST_LETTERS:
            fault = Message(
                "hive-size", count=len(letters), fewest=FEWEST_LETTERS, most=MOST_LETTERS
            )
            raise refusal("letters", fault)
        self.letters, self._lexicon = letters, lexicon

    def words(self, shortest: int) -> Selection:
        """The words that the rules allow."""
        made = EndlessRack(self.letters).words(self._lexicon, shortest)
        return made.where(lambda block: block.holding(letters_in(self.letters[0])))

    def pangrams(self, words: Selection) -> Selection:
        """Those of some words that use every letter."""
        return words.where(lambda block: block.holding(letters_in(self.letters)))

    def known(self, words: Selection) -> Selection:
        """Those of some words that are well enough known for a daily puzzle."""
        return everyday(words, self._lexicon, RAREST_LIKELY)

    def likely(self, words: Selection) -> Selection:
        """Those that a daily puzzle is likely to accept. It always has a pangram, however rare."""
        known = self.known(words)
        likeliest = next(page_of([self.pangrams(words)], limit=1), None)
        if not likeliest:
            return known
        tiles, planes = likeliest.word, dict(known.planes)
        return words.where(
            lambda b: planes.get(b, 0) | (b.spelled(tiles) if b.length == len(tiles) else 0)
        )

    def pangrams_first(self, words: Selection) -> list[Selection]:
        """Some words in two groups: the pangrams, and the others."""
        pangrams = self.pangrams(words)
        return [pangrams, words.without(pangrams)]

    def count(self, words: Selection) -> Count:
        """The sums over some words."""
        plain = sum(points(block.length) * plane.bit_count() for block, plane in words.planes)
        pangrams = len(self.pangrams(words))
        return Count(len(words), plain + PANGRAM_BONUS * pangrams, pangrams)

    def starts(self, words: Selection) -> Iterator[tuple[tuple[str, int], int]]:
        """Each first letter and length that some words have, in order, with how many have it."""
        for letter in sorted(self.letters, key=self.alphabet.encode):
            for block, plane in sorted(words.planes, key=lambda part: part[0].length):
                if count := (plane & block.at(0, letter)).bit_count():
                    yield (letter, block.length), count


def points(length: int, *, is_pangram: bool = False) -> int:
    """What a word scores."""
    return (1 if length == USUAL_SHORTEST else length) + PANGRAM_BONUS * is_pangram
