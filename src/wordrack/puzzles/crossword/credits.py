"""What an answer gains by being just what a clue asks for: an opposite, a kind, or a numeral.

Too few reference clues ask for these to fit their weights, so they are set by rule.
"""

from collections.abc import Iterator, Mapping

from wordrack.language.inflections import PLAIN
from wordrack.language.usage import Topic
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.conventions import Worked
from wordrack.puzzles.crossword.references import References

WORKED_OUT, OF_THE_KIND_ASKED = 220_000, 45_000
AN_ANTONYM, A_LOOSER_OPPOSITE = 130_000, 60_000
# Of several opposites, the usual one is common, and is used much as the word itself is.
FOR_NEARNESS, FOR_RARITY, USUAL_NEARNESS, USUAL_RARITY = 1000, 200, 40, 550


def credits_for(clue: Clue, worked: Mapping[str, Worked], references: References) -> dict[str, int]:
    """The credit of each answer that has any, by its tiles."""
    kinds = references.relations.of(clue.kind_of).kinds if clue.kind_of else []
    return {
        **dict.fromkeys(kinds, OF_THE_KIND_ASKED),
        **dict(_opposites(clue.opposite_of, references) if clue.opposite_of else ()),
        **{tiles: WORKED_OUT if each.sure else OF_THE_KIND_ASKED for tiles, each in worked.items()},
    }


def _opposites(word: str, references: References) -> Iterator[tuple[str, int]]:
    """A word's opposites, inflected as it is. The surer ones come last."""
    inflections, own_use = references.senses.stems.inflections, references.usage.get(word)
    topic = Topic([(own_use, 1)]) if own_use else None
    for stem, ending in [*inflections.stems(word), (word, PLAIN)]:
        for others, credit in (
            (references.relations.of(stem).opposites, A_LOOSER_OPPOSITE),
            (references.senses.opposites(stem), AN_ANTONYM),
        ):
            for other in others:
                form, gain = inflections.forms(other, ending)[0] if ending else other, 0
                if topic and (use := references.usage.get(form)):
                    gain += FOR_NEARNESS * (topic.nearness(use) - USUAL_NEARNESS)
                    gain += FOR_RARITY * (USUAL_RARITY - use.rarity)
                yield form, credit + gain
