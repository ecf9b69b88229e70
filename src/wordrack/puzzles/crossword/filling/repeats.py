"""What counts as a repeat in one grid: the same entry, or two forms of one word."""

from wordrack.language import senses
from wordrack.language.inflections import SHORTEST_STEM, Inflections
from wordrack.language.languages import language_of
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Lexicon


class Roots:
    """Two entries repeat each other if they share a *root*: ate and eats up share eat."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._alphabet, language = lexicon.alphabet, language_of(lexicon)
        self._little_words = language.little_words.split()
        dictionary = senses.senses_of(lexicon)
        by_rule = Inflections(language.inflections, ())
        self._inflections = dictionary.stems.inflections if dictionary else by_rule

    def of(self, entry: Entry) -> frozenset[str]:
        """An entry's tiles, the words of a phrase, and whatever those may be forms of."""
        parts = self._alphabet.words_of(entry.forms[0]) if entry.spellings else []
        words = {entry.word, *(each for each in parts if self._counts(each))}
        stems = {stem for each in words for stem, _ in self._inflections.stems(each)}
        undoubled = {each[:-1] for each in stems if each[-1] == each[-2]}  # Runner has runn.
        return frozenset(words | stems | set(filter(self._counts, undoubled)))

    def _counts(self, word: str) -> bool:
        return len(word) >= SHORTEST_STEM and word not in self._little_words
