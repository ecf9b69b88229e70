"""The alphabets of the built-in languages, for what has no lexicon to ask.

They are read from the package's own index, which the page and the Lambda function don't carry.
"""

import os
from collections.abc import Mapping
from functools import cache

from wordrack.errors import WordrackError, suggestion
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.manifest import MANIFEST, read_manifest, unreadable_manifest
from wordrack.messages import Message, clipped

DEFAULT_LANGUAGE = "en"
PACKAGED_INDEX = os.path.join(os.path.dirname(os.path.dirname(__file__)), "index")


@cache
def built_in_alphabets() -> dict[str, Alphabet]:
    """Each by its language's code, the default first."""
    try:
        with open(os.path.join(PACKAGED_INDEX, MANIFEST), "rb") as file:
            return {each.language: each.alphabet for each in read_manifest(file.read())}
    except OSError as error:
        raise unreadable_manifest(error) from error


def alphabet_of(language: str, among: Mapping[str, Alphabet] | None = None) -> Alphabet:
    """The alphabet of a language that a user named."""
    among = among or built_in_alphabets()
    if not isinstance(language, str) or language not in among:
        name = str(language)
        detail = Message("no-such-alphabet", language=clipped(name), remedy=suggestion(name, among))
        raise WordrackError("bad-input", detail, "language")
    return among[language]
