"""The `lexicons` operation."""

from __future__ import annotations

from typing import Annotated

from wordrack.lexicon.index import Index, Lexicon
from wordrack.operations.operation import Example, operation
from wordrack.operations.record import Record
from wordrack.operations.request import Request
from wordrack.operations.results import Note


class LexiconsRequest(Request):
    pass


class LexiconInfo(Record):
    """A word list that requests can name."""

    name: str
    language: Annotated[str, "The code of its language, such as en."]
    alphabet: Annotated[str, "Its letters, in their own order."]
    size: Annotated[int, "How many words it has."]
    version: Annotated[str, "Changes whenever the words do."]
    credits: Annotated[str, "Its sources and their licences, one a line."]


class LexiconList(Record):
    """The word lists on offer."""

    lexicons: list[LexiconInfo]
    notes: list[Note]


@operation(LexiconsRequest, LexiconList, Example("See what is on offer", {}))
def lexicons(_: LexiconsRequest, index: Index) -> LexiconList:
    """List the word lists, with their sizes and credits."""
    return LexiconList(lexicons=[_info(each) for each in index.lexicons.values()], notes=[])


def _info(lexicon: Lexicon) -> LexiconInfo:
    edition = lexicon.edition
    return LexiconInfo(
        name=edition.name,
        language=edition.language,
        alphabet=lexicon.alphabet.letters,
        size=edition.size,
        version=lexicon.version,
        credits=edition.credits,
    )
