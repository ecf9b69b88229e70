"""Which words sound alike, by CMU's pronouncing dictionary."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

NEAR_SOUNDS_KEPT = 7
RAREST_PUN = 640  # In centibels, as is the next.
RAREST_MEANING = 560

Sound = tuple[str, ...]


def sound_alikes(
    dictionary: str, ids: Mapping[str, int], rarity: Callable[[int], float]
) -> Iterator[tuple[int, int, bool]]:
    """A word, one that it may stand for, and whether they sound the same or differ in one sound."""
    sounds: dict[int, set[Sound]] = defaultdict(set)
    for line in dictionary.splitlines():
        written, *phonemes = line.split()
        if (word := written.partition("(")[0].replace("'", "")) in ids:
            sounds[ids[word]].add(tuple(phonemes))
    same, near = defaultdict(set), defaultdict(set)
    for id_, ways in sounds.items():
        for sound in ways:
            same[sound].add(id_)
            for blurred in _blurred(sound) if rarity(id_) <= RAREST_MEANING else ():
                near[blurred].add(id_)

    for id_, ways in sorted(sounds.items()):
        twins = {other for sound in ways for other in same[sound]}
        yield from ((id_, other, True) for other in sorted(twins - {id_}))
        if rarity(id_) <= RAREST_PUN:
            cousins = {n for sound in ways for each in _blurred(sound) for n in near[each]} - twins
            commonest = sorted(cousins, key=lambda other: (rarity(other), other))
            yield from ((id_, other, False) for other in commonest[:NEAR_SOUNDS_KEPT])


def _blurred(sound: Sound) -> Iterator[Sound]:
    """With one phoneme unknown, or an unknown one added: two sounds an edit apart share a form."""
    for at in range(len(sound) + 1):
        yield (*sound[:at], "?", *sound[at + 1 :])
        yield (*sound[:at], "?", *sound[at:])
