"""What a built-in language costs when it is first used."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from unittest import mock

from benchmarks.measure import Figure, output_and_peak
from wordlists.languages import CODES
from wordrack.lexicon.index import open_index
from wordrack.lists.built_in import BuiltIn

PROGRAM = """
import gzip, json, sys, time, wordrack
from benchmarks.first_use import sections_of
start = time.process_time()
wordrack.words("retains", lexicon=sys.argv[1])
first = time.process_time() - start
sections = sections_of(sys.argv[1])
whole = time.process_time() - start
print(json.dumps([first, whole, sum(len(gzip.compress(each, 5)) for each in sections)]))
"""


def sections_of(name: str) -> list[bytes]:
    """Every section of a built-in lexicon, which is then all in the cache."""
    lexicon = open_index(BuiltIn()).lexicon(name)
    return list(map(lexicon.verified, lexicon.edition.sections))


def first_use() -> Iterator[Figure]:
    """With an empty cache: the CPU time of a first rack of seven tiles, and of that with all the
    language's other sections; the peak memory of both; and what the page downloads for it."""
    for code in CODES[1:]:
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, WORDRACK_HOME=home):
            output, peak = output_and_peak(sys.executable, "-c", PROGRAM, code)
        first, whole, size = json.loads(output)
        result = f"{peak:.0f} MB; {size / 1e6:.1f} MB to download"
        yield Figure(f"A first rack in `{code}`", f"{first:.1f} s", f"all: {whole:.1f} s", result)
