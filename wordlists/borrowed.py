"""Describes a language's words and names by other languages' glosses, translated word by word.

The Swedish råtta is rotte in Norwegian, and its gloss has gnagare, which is gnager. So gnager
describes rotte, though no Norwegian dictionary says so. Translations of one sense are synonyms.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from wordlists.frequencies import rarities
from wordlists.lemmas import spacy_lemmas
from wordlists.mythes import Sense
from wordlists.packages import Package
from wordlists.wikdict import is_gloss, translated_senses
from wordrack.lexicon.entry import UNCOUNTED

# By a word's part of speech, as WikDict names it: the parts of the words that can describe it.
DESCRIBING = {"n": ("n", "pn", "adj"), "pn": ("n", "pn", "adj"), "adj": ("adj",), "v": ("v",)}
COMMONEST_TELLING = 320  # In centibels. A commoner word of a gloss says nothing.
MOST_GLOSSES, MOST_WORDS, MOST_TRANSLATIONS = 2, 4, 2


class Lender(NamedTuple):
    """A WikDict dictionary into the language, and the code of the language that it is from."""

    package: Package
    language: str

    def senses(self) -> Iterator[Sense]:
        """The translations of each sense, with those of the first telling words of its gloss."""
        senses = list(translated_senses(self.package))
        counted, lemmas = rarities(self.language), spacy_lemmas(self.language)
        known: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for headword, part, words, _ in senses:
            if counted.get(headword.lower(), UNCOUNTED) > COMMONEST_TELLING:
                known[headword].append((part, words[0]))

        def translated(word: str, parts: tuple[str, ...]) -> list[str]:
            if counted.get(word.lower(), UNCOUNTED) <= COMMONEST_TELLING:
                return []
            tries = (word, word.lower(), *lemmas.get(word, ()), *lemmas.get(word.lower(), ()))
            found = next(filter(None, map(known.get, tries)), [])
            return [*dict.fromkeys(w for part, w in found if part in parts)][:MOST_TRANSLATIONS]

        for _, part, words, glosses in senses:
            yield Sense(words, [])
            for gloss in filter(is_gloss, glosses[:MOST_GLOSSES]) if part in DESCRIBING else ():
                each = (translated(w, DESCRIBING[part]) for w in re.findall(r"\w\w+", gloss))
                keywords = chain.from_iterable(islice(filter(None, each), MOST_WORDS))
                yield Sense(words, list(keywords), is_description=True)

    def names(self) -> set[str]:
        """The translations of its names."""
        senses = translated_senses(self.package)
        return {word for each in senses if each.part == "pn" for word in each.translations}
