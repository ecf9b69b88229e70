"""The alphabets of the built-in languages, for what has no lexicon to ask.

They are read from the package's own index, which the page and the Lambda function don't carry.
"""

import os
from collections import Counter
from functools import cache

from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.manifest import MANIFEST, read_manifest, unreadable_manifest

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


def alphabet_for(language: str, text: str | None) -> Alphabet:
    """The alphabet of a language that a user named.

    One that is not built in has the letters of a text, or with None any that it may have.
    """
    built_in = built_in_alphabets()
    if isinstance(language, str) and language in built_in:
        return built_in[language]
    from wordrack.lexicon.own_alphabets import (  # Seldom needed.
        alphabet_from,
        language_code,
        widest,
    )

    code = language_code(language, built_in)
    if code in built_in:
        return built_in[code]
    has_letters = text and any(map(str.isalpha, text))
    return alphabet_from(Counter(normalized(text)), code) if text and has_letters else widest(code)
