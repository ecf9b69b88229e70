"""Senses for abbreviations that are one word cut short or thinned out, such as "amt."."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordlists.en.dictionary import Sense
from wordlists.en.knowledge import Knowledge
from wordrack.language.written import kind_of

LONGEST, RAREST_IN_FULL, MEANINGS = 5, 620, 2
# How near in use the two must be, in per cent, if SCOWL or a dictionary marks the abbreviation,
# and if not. A word's start has this much to its credit.
NEAR_IF_MARKED, NEAR_IF_NOT, FOR_A_START = 25, 42, 12


def shortenings(known: Knowledge) -> Iterator[Sense]:
    """Each abbreviation, with the senses of the words that it seems to stand for."""
    senses = known.senses
    by_initial: dict[str, str] = defaultdict(str)
    for word in senses.stems.words:
        if (known.rarity(word) or RAREST_IN_FULL) < RAREST_IN_FULL and senses.of(word):
            by_initial[word[0]] += f"\n{word}"
    for tiles in sorted({*known.entries, *known.words}):
        if not (1 < len(tiles) <= LONGEST and known.rarity(tiles) and tiles in known.counted):
            continue
        forms = known.entries[tiles].forms if tiles in known.entries else ()
        marked = [each for each in forms if each.endswith(".") and each[1:-1].islower()]
        if not marked and (len(senses.of(tiles)) > 1 or senses.stems.inflections.stems(tiles)):
            continue
        if not marked and any(kind_of(each) == "name" for each in forms):
            continue
        ranked = sorted(
            (-(known.nearness(tiles, word) or 0) - FOR_A_START * word.startswith(tiles), word)
            for word in re.findall(f"(?m)^{'.*'.join(tiles)}.*", by_initial[tiles[0]])
            if len(word) > len(tiles) + 1 and (word.startswith(tiles) or _is_thinned(tiles))
        )
        for cost, word in ranked[:MEANINGS]:
            if -cost >= (NEAR_IF_MARKED if marked else NEAR_IF_NOT):
                for part, written, gloss, _ in (senses[n] for n in senses.of(word)[:MEANINGS]):
                    synonyms = list(map(senses.stems.spelled, written.split(";")))
                    in_full = next((each for each in synonyms if each.lower() == word), word)
                    # One with a capital, such as "Arm.", stands for a name.
                    if fitting := [e for e in marked or [tiles] if e.islower() or in_full != word]:
                        text = f"perhaps {in_full}: {senses.stems.spelled(gloss)}"
                        yield Sense(fitting[:1], part, text, synonyms, [])


def _is_thinned(tiles: str) -> bool:
    return len(re.findall("[aeiou]", tiles)) <= 1
