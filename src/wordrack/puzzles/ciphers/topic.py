"""Whether a text's words belong together: beside "house", a guest is likelier than a quest."""

from collections.abc import Iterable, Sequence

from wordrack.language import senses, vectors
from wordrack.language.stems import LIGHTEST, Stems
from wordrack.lexicon.index import Lexicon

# A word earns credit for its nearness to the nearest other, beyond what unrelated words have.
# These were tuned on every other line of the reference cryptograms.
USUAL_NEARNESS, CREDIT_PERCENT = 20, 250


def topic_credits(texts: Sequence[set[str]], lexicon: Lexicon) -> list[int]:
    """How much likelier each of some rival texts is for the meanings of its disputed words.

    The sections that this reads are large, so it is only for settling a close contest.
    """
    dictionary = senses.senses_of(lexicon)
    rows = lexicon.part(vectors.PART, vectors.Vectors)
    if not (dictionary and rows):
        return [0] * len(texts)
    agreed = set.intersection(*texts)
    context = _meanings(agreed, dictionary.stems, rows)
    return [_credit(_meanings(each - agreed, dictionary.stems, rows), context) for each in texts]


def _meanings(words: Iterable[str], stems: Stems, rows: vectors.Vectors) -> set[int]:
    codes = (readings[0][0] for readings in map(stems.readings, words) if readings)
    return {rows[code] for code in codes if stems.weight(code) >= LIGHTEST}


def _credit(disputed: set[int], context: set[int]) -> int:
    nearness, every = 0, disputed | context
    for vector in disputed:
        apart = [(vector ^ other).bit_count() for other in every if other != vector]
        nearness += max(0, vectors.BITS // 2 - min(apart, default=vectors.BITS) - USUAL_NEARNESS)
    return nearness * CREDIT_PERCENT // 100
