"""The `define` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.errors import printable
from wordrack.language.meanings import has_definitions, meanings
from wordrack.lexicon.index import Index
from wordrack.messages import Message
from wordrack.operations.kinds import Spaced
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import InLexicon, some_tiles_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Result, note, result_fields


class DefineRequest(InLexicon):
    word: str = param(Spaced(), "The word, name or phrase to look up.", kw_only=False)


class Sense(Record):
    """One meaning."""

    of: Annotated[str, "The headword: run, for ran."]
    part: Annotated[
        str,
        "A part of speech; name, phrase, abbreviation or contraction; own, from your list; or "
        "synonyms, which stand in for a definition.",
    ]
    text: str
    inflected: Annotated[bool, "Whether the word is a form of the headword, and not that itself."]


class Definition(Result):
    """A word's chief meanings."""

    senses: list[Sense]

    def __bool__(self) -> bool:
        return bool(self.senses)


@operation(DefineRequest, Definition, Example("Inflections lead to their word", {"word": "ran"}))
def define(request: DefineRequest, index: Index) -> Definition:
    """Say what a word, a name or a phrase means."""
    lexicon = index.lexicon(request.lexicon)
    tiles = some_tiles_in(request.word, "word", lexicon.alphabet)
    senses = [
        Sense(of=of, part=part, text=text, inflected=inflected)
        for of, part, text, inflected in meanings(request.word, tiles, lexicon)
    ]
    missing = Message("no-definition", word=printable(request.word.strip()))
    why = missing if has_definitions(lexicon) else Message("list-has-no-definitions")
    notes = [] if senses else [note("no-definition", why)]
    return Definition(senses=senses, **result_fields(lexicon, notes))
