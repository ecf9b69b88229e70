"""The sections of the index that it takes to read a clue."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from wordrack.language import (
    entries,
    idioms,
    phrase_model,
    relations,
    sayings,
    senses,
    usage,
    vectors,
)
from wordrack.language.language import Language
from wordrack.language.languages import language_of
from wordrack.language.senses import Sense, SenseList
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon

T = TypeVar("T")


class References(NamedTuple):
    """A dictionary and its glossaries, two kinds of vectors, and which words go with which."""

    senses: senses.Senses
    shortenings: senses.Glossary
    translations: senses.Glossary
    vectors: vectors.Vectors
    usage: usage.Usage
    relations: relations.Relations
    model: phrase_model.PhraseModel
    entries: entries.Entries
    idioms: idioms.Idioms
    sayings: sayings.Sayings
    language: Language

    @property
    def alphabet(self) -> Alphabet:
        """Its language's letters."""
        return self.language.alphabet

    @property
    def dictionaries(self) -> tuple[SenseList, ...]:
        """Everything that has senses, the main dictionary first."""
        return self.senses, self.shortenings, self.translations

    def senses_of(self, tiles: str) -> list[Sense]:
        """A headword's senses, the commonest first."""
        return [each[number] for each in self.dictionaries for number in each.of(tiles)]


def references_of(lexicon: Lexicon) -> References | None:
    """A lexicon's references, if it has them. One that has a dictionary has them all."""

    def part(name: str, read: Callable[[bytes], T]) -> T:
        found = lexicon.part(name, read)
        assert found is not None
        return found

    if (dictionary := senses.senses_of(lexicon)) is None:
        return None
    return References(
        dictionary,
        part(senses.SHORTENINGS, senses.Glossary),
        part(senses.TRANSLATIONS, senses.Glossary),
        part(vectors.PART, vectors.Vectors),
        part(usage.PART, usage.Usage),
        part(relations.PART, relations.Relations),
        part(phrase_model.PART, phrase_model.PhraseModel),
        part(entries.PART, lambda data: entries.Entries(data, lexicon.alphabet)),
        part(idioms.PART, idioms.Idioms),
        part(sayings.PART, sayings.Sayings),
        language_of(lexicon),
    )
