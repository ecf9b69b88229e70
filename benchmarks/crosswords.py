"""The speed of real straight clues: the same ones that accuracy is measured on."""

import json
import statistics
import sys
from collections.abc import Iterator
from functools import partial

import wordrack
from benchmarks.measure import (
    Figure,
    counter_scan,
    median_times,
    ms,
    output_and_peak,
    seconds,
)
from benchmarks.worst import HARDEST
from tests.fixtures import written_clues
from tests.fixtures.clues import cases
from tests.fixtures.reference import reference

WARM_PROGRAM = """
import json, sys, time, wordrack
times = []
for params in json.loads(sys.argv[1]) * 2:
    start = time.process_time()
    wordrack.call("crossword", params)
    times.append(time.process_time() - start)
print(max(times[len(times) // 2 :]))
"""


def _scan() -> float:
    words = reference("enable.txt").read_text().split()
    return median_times(lambda: counter_scan(words, "retains"), rounds=3)[0]


def ranked() -> Iterator[Figure]:
    """Warm calls. The peer is a scan, which is timed on a hundredth of ENABLE before each
    request."""
    straight = cases("straight", held_out=True)
    kinds = {
        "Straight, with half the letters": [c.with_pattern() for c in straight],
        "Straight, with the length alone": [c.with_length() for c in straight],
    }
    in_scans, hundredth = [], reference("enable.txt").read_text().split()[::100]
    for what, requests in kinds.items():
        times, scans = [], []
        for request in requests:
            scans.append(100 * seconds(partial(counter_scan, hundredth, "retains")))
            times.append(seconds(partial(wordrack.crossword, **request, limit=10)))
        median, scan = statistics.median(times), statistics.median(scans)
        in_scans += [each / scan for each in times]
        result = f"{median / scan:.3f} scans"
        yield Figure(f"{what}: median time", ms(median), f"scan: {ms(scan)}", result)
    median = statistics.median(in_scans)
    what = f"The median of all {len(in_scans):,} requests"
    yield Figure(what, "", "", f"{median:.3f} scans", "0.05 scans", median < 1 / 20)


def worst() -> Iterator[Figure]:
    """The crossword requests of `benchmarks/worst.py` with the largest page that HTTP allows, each
    made twice in one process: the slowest second time, and the peak memory."""
    requests = json.dumps([each | {"limit": 1000} for each in HARDEST["crossword"]])
    output, peak = output_and_peak(sys.executable, "-c", WARM_PROGRAM, requests)
    slowest, scan = float(output), _scan()
    ours, result = f"{ms(slowest)}, {peak:.0f} MB", f"{slowest / scan:.2f} scans"
    is_met = slowest < scan and peak < 512
    yield Figure(
        "The worst request, warm", ours, f"scan: {ms(scan)}", result, "1 scan, 512 MB", is_met
    )


def other_languages() -> Iterator[Figure]:
    """Forty model-written clues a language, with the length alone. Many have other right answers,
    which count as misses. They were written before the data was seen, but are not held out: the
    weights were adjusted once after their misses were read. Before that, 99 of the 160 came first
    and 137 were in the top ten."""
    for language in written_clues.LANGUAGES:
        first, top_ten, count = written_clues.rates(language)
        result = f"{100 * first / count:.1f}%, {100 * top_ten / count:.1f}%"
        what = f"Clues in `{language}`: first, and in the top ten"
        yield Figure(what, f"{first} and {top_ten} of {count}", "", result)


BENCHMARKS = [ranked, worst, other_languages]
