"""The `match` operation."""

from wordrack.lexicon.index import Index
from wordrack.operations.kinds import PatternText
from wordrack.operations.listing import Listing, listing
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import ABOUT_PATTERNS, Paged
from wordrack.operations.request import param
from wordrack.search.patterns import Pattern


class MatchRequest(Paged):
    pattern: str = param(PatternText(), f"The pattern to fit: {ABOUT_PATTERNS}", kw_only=False)


@operation(
    MatchRequest,
    Listing,
    Example("Fill a crossword's gaps", {"pattern": "b?n?n?"}),
    Example("Words that end in -ology", {"pattern": "*ology", "level": "familiar"}),
    Example("A q with no u after it", {"pattern": "*q[!u]*"}),
    Example("Repeated letters, as in level", {"pattern": "12?21"}),
)
def match(request: MatchRequest, index: Index) -> Listing:
    """Find the words that fit a crossword pattern.

    A dot or an underscore does for ? too, and needs no quotes in a shell.
    """
    lexicon = index.lexicon(request.lexicon)
    pattern = Pattern(request.pattern, lexicon.alphabet)
    words = lexicon.words(pattern.shortest, pattern.longest).where(pattern.fitting)
    return listing(words, request, lexicon)
