"""The sections of the index that it takes to read a clue."""

from typing import NamedTuple

from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword import entries, senses, vectors
from wordrack.puzzles.phrases import model


class References(NamedTuple):
    """A dictionary, its words' vectors, which words follow which, and set phrases."""

    senses: senses.Senses
    vectors: vectors.Vectors
    model: model.PhraseModel
    entries: entries.Entries
    alphabet: Alphabet


def references_of(lexicon: Lexicon) -> References | None:
    """A lexicon's references, if it has them."""
    dictionary = lexicon.part(senses.PART, senses.Senses)
    rows = dictionary and lexicon.part(vectors.PART, vectors.Vectors)
    pairs = rows and lexicon.part(model.PART, model.PhraseModel)
    phrases = pairs and lexicon.part(entries.PART, entries.Entries)
    return (
        References(dictionary, rows, pairs, phrases, lexicon.alphabet)
        if dictionary and rows and pairs and phrases
        else None
    )
