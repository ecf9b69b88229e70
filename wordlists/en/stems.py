"""The words that senses are written in and that have vectors: stems, and not their inflections."""

from collections import Counter
from collections.abc import Iterable, Mapping

from wordlists.en import wordnet
from wordlists.en.dictionary import Dictionary
from wordlists.languages import ENGLISH
from wordrack.language.inflections import ER, EST, PARTS_TAKING, Inflections
from wordrack.language.written import words_of

MOST_STEMS = 55_000  # Each is written as one character, below the surrogates.
WITH_SHORT_CODES = 1792  # UTF-8 gives so many of them two bytes, and the rest three.
OWN_USES = 5  # A form such as "building" stands by itself if WordNet's texts use it so this often.
UNSEEN = 820  # The rarity of a word that was never counted.
# In centibels: what a word gains by being in the dictionary, and loses for each letter past seven.
DEFINED, PER_LETTER = 70, 12


def choose_stems(
    dictionary: Dictionary, entries: Iterable[str], rarities: Mapping[str, int]
) -> list[str]:
    """The most useful stems among the entries and the words of glosses."""
    inflections = Inflections(ENGLISH.inflections, dictionary.irregulars)

    def stem_of(word: str) -> str:
        if any(wordnet.uses()[word, part] >= OWN_USES for part in wordnet.PARTS):
            return word
        for stem, ending in inflections.stems(word):
            is_its_own = word in dictionary.numbers and (
                ending in (ER, EST) or rarities.get(word, UNSEEN) + 50 < rarities.get(stem, UNSEEN)
            )
            if not is_its_own and dictionary.parts.get(stem, set()) & set(PARTS_TAKING[ending]):
                return stem
        return word

    written = Counter(
        word
        for sense in dictionary.senses
        for word in words_of(
            " ".join([*sense.forms, sense.gloss.replace("'", " "), *sense.neighbours])
        )
    )
    costs: dict[str, int] = {}
    counts: Counter[str] = Counter()
    for word in {*entries, *written}:
        stem = stem_of(word)
        cost = rarities.get(word, UNSEEN) + PER_LETTER * max(0, len(stem) - 7)
        cost -= DEFINED * (stem in dictionary.numbers) + 10 * min(written[word], 10)
        costs[stem] = min(cost, costs.get(stem, cost))
        counts[stem] += written[word]
    chosen = sorted(costs, key=lambda stem: (costs[stem], stem))[:MOST_STEMS]
    chosen.sort(key=lambda stem: (-counts[stem], stem))
    return chosen[:WITH_SHORT_CODES] + sorted(chosen[WITH_SHORT_CODES:])
