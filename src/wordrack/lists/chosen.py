"""Word data with only some of the built-in languages, for a smaller site or deployment."""

from wordrack.errors import WordrackError, suggestion
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.lexicon.source import Source
from wordrack.messages import Message, clipped

OPTION_HELP = (
    "Offer only these built-in languages, as in en,nb. English and your own lists always stay."
)


class WithLanguages:
    """Another source, less the built-in lexicons of the languages that are not named.

    `codes` are as a user types them, between commas or spaces.
    """

    def __init__(self, source: Source, codes: str) -> None:
        editions = read_manifest(source.manifest())
        built_in = dict.fromkeys(each.language for each in editions if each.is_built_in)
        chosen = [DEFAULT_LANGUAGE, *codes.lower().replace(",", " ").split()]
        for code in chosen:
            if code not in built_in:
                remedy = suggestion(code, built_in)
                said = Message("index-lexicon-unknown", name=clipped(code), remedy=remedy)
                raise WordrackError("unknown-lexicon", said, "languages")
        kept = (each for each in editions if each.language in chosen or not each.is_built_in)
        self._source, self._manifest = source, write_manifest(kept)

    def manifest(self) -> bytes:
        """The lexicons that were kept."""
        return self._manifest

    def read(self, name: str) -> bytes:
        """A section of one of them."""
        return self._source.read(name)
