"""From a file's bytes to text."""

import codecs

from charset_normalizer import CharsetMatch, from_bytes

from wordrack.errors import refusal
from wordrack.lexicon.customs import OLD_ENCODINGS
from wordrack.messages import Message, clipped

USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32"]
WESTERN = "cp1252"
# Any few bytes are some Chinese in these, but text in our alphabets has a zero in each character.
UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]


def best_reading(
    data: bytes, encoding: str | None = None, language: str = ""
) -> CharsetMatch | None:
    """The data in the encoding that is named, or else in the language's usual one that fits."""
    usual = [*USUAL_ENCODINGS, OLD_ENCODINGS.get(language, WESTERN)]
    # A word list is not prose, so the tests for messy text and for a language are turned off.
    return from_bytes(
        data,
        cp_isolation=[encoding] if encoding else usual + UNMARKED_UTF_16 * (0 in data),
        threshold=1.0,
        language_threshold=9.0,
        preemptive_behaviour=False,
    ).best()


def encoding_named(typed: str) -> str:
    """Python's own name for an encoding that a user named."""
    try:
        "a".encode(typed)  # Python has codecs that are not for text, and this refuses those.
        return codecs.lookup(typed).name.removesuffix("-sig")
    except (LookupError, ValueError, TypeError) as error:
        said = Message("file-encoding-unknown", text=clipped(str(typed)))
        raise refusal("encoding", said) from error
