"""The words of one game: which may be guessed, and how likely each is to be the answer."""

from functools import cached_property
from typing import NamedTuple

from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.planes import members, plane_of
from wordrack.puzzles.wordle.feedback import Row
from wordrack.puzzles.wordle.prior import oddity, weight
from wordrack.puzzles.wordle.splitting import Probe, WordSet, probes
from wordrack.search.memo import Memo

# A game of more words is *vast*, as Polish and Portuguese ones of seven or eight letters are.
VAST = 80_000
ROWS_KEPT = 300


class Lists(NamedTuple):
    """The lexicon, and the user's own lists of answers and guesses, if there are any."""

    lexicon: Lexicon
    answers: Lexicon | None = None
    guesses: Lexicon | None = None

    @property
    def alphabet(self) -> Alphabet:
        """The lexicon's, with any further letters that the lists have."""
        more = "".join(each.alphabet.letters for each in (self.answers, self.guesses) if each)
        return self.lexicon.alphabet.with_letters(more) if more else self.lexicon.alphabet


class Game(WordSet):
    """Every word that may be guessed, the likeliest answer first. Weight 0 is never the answer."""

    def __init__(self, lists: Lists, length: int) -> None:
        lexicon = lists.lexicon
        known = _entries(lexicon, length)
        guessable = _entries(lists.guesses, length) if lists.guesses else known
        if lists.answers:
            listed = _entries(lists.answers, length)
            entries = guessable | listed
            weights = {word: int(word in listed) for word in entries}
        else:
            entries = {word: known.get(word, entry) for word, entry in guessable.items()}
            language = language_of(lexicon)
            longest_suffix = max((len(rule.suffix) for rule in language.inflections), default=0)
            stems = set(lexicon.words(length - longest_suffix, length - 1).plain())
            weights = {word: weight(entry, language, stems) for word, entry in entries.items()}
        codes = lists.alphabet.encode
        order = sorted(
            entries, key=lambda word: (-weights[word], entries[word].rarity, codes(word))
        )
        super().__init__(order, length, lists.alphabet)
        self.lists, self.length, self.is_vast = lists, length, len(order) > VAST
        self.numbers = {word: number for number, word in enumerate(order)}
        self.entries = [entries[word] for word in order]
        self.weights = [weights[word] for word in order]
        self.answers = (1 << len(order) - self.weights.count(0)) - 1
        self._marks = bytes(entry.marks for entry in self.entries)
        self._left: dict[Row, int] = {}

    @cached_property
    def probes(self) -> list[tuple[Probe, ...]] | dict[int, tuple[Probe, ...]]:
        """Each word's probes, by its number."""
        words = self.words
        return Memo(lambda n: probes(words[n])) if self.is_vast else list(map(probes, words))

    @cached_property
    def oddities(self) -> list[int]:
        """What each word has against it as a guess, in millionths of a turn."""
        return list(map(oddity, self.entries))

    def leaves(self, row: Row) -> int:
        """The words that could be the answer after a row. A review asks again and again."""
        if (plane := self._left.get(row)) is None:
            if len(self._left) > ROWS_KEPT:
                self._left.clear()
            plane = self._left[row] = super().leaves(row)
        return plane

    def marked(self, table: bytes) -> int:
        """The words whose marks pass a `sieve`."""
        return plane_of(self._marks, table)

    def plane(self, words: list[str]) -> int:
        """Those of some words that the game has."""
        return sum({1 << self.numbers[word] for word in words if word in self.numbers})

    def lacking(self, words: list[str]) -> list[str]:
        """Those of some words that the game doesn't have, each once."""
        return list(dict.fromkeys(word for word in words if word not in self.numbers))

    def weigh(self, plane: int) -> int:
        """The sum of some words' weights."""
        return sum(map(self.weights.__getitem__, members(plane)))


@remembered(3)  # Each takes up to 25 MB, or a vast one 75.
def game_of(lists: Lists, length: int) -> Game:
    """A game's words, which are kept from one request to the next."""
    return Game(lists, length)


def _entries(lexicon: Lexicon, length: int) -> dict[str, Entry]:
    return {entry.word: entry for entry in lexicon.words(length, length).entries()}
