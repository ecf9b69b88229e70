"""The tile game's racks."""

from collections.abc import Iterator
from functools import partial

import wordrack
from benchmarks.lookups import every_word
from benchmarks.measure import Figure, counter_scan, faster, median_times, share


def thousand_racks() -> Iterator[Figure]:
    """Ten warm calls for 100 racks of 8 to 15 five-letter words, and `Counter` scans of `en`."""

    def deal() -> list[wordrack.GameRack]:
        return [each for seed in range(10) for each in wordrack.rack(count=100, seed=seed).racks]

    ours, scan = median_times(deal, partial(counter_scan, every_word(), "retains"), rounds=3)
    yield faster("1,000 racks", ours, "ten scans", 10 * scan, 1)
    yield share("Distinct ones", len({wordrack.Letters(each.letters) for each in deal()}), 1000, 95)


BENCHMARKS = [thousand_racks]
