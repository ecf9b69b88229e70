"""Spelling corrections, beside symspellpy's."""

import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measure import Figure, faster, ms, share, under
from benchmarks.peers import peer_python
from benchmarks.reference import reference

PROGRAM = """
import json, sys, time
start = time.perf_counter()
SETUP
correct("recieve")
cold = time.perf_counter() - start
pairs = [line.split() for line in open(sys.argv[1])]
start = time.perf_counter()
found = [correct(typo)[:5] for typo, _ in pairs]
warm = (time.perf_counter() - start) / len(pairs)
first, five = (sum(meant in words[:n] for (_, meant), words in zip(pairs, found)) for n in (1, 5))
print(json.dumps([cold, warm, first, five, len(pairs)]))
"""
OURS = """
import wordrack
correct = lambda typo: [each.word for each in wordrack.spell(typo, limit=5).words]
"""
SYMSPELL = """
from importlib.resources import files
from symspellpy import SymSpell, Verbosity
peer = SymSpell()
peer.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
correct = lambda typo: [each.term for each in peer.lookup(typo, Verbosity.ALL)]
"""


def real_typos() -> Iterator[Figure]:
    """The reference typos, in a fresh process each. The peer has its own dictionary."""
    typos = reference("typos.tsv")
    (cold, warm, first, five, total), theirs = (
        json.loads(subprocess.check_output([python, "-c", PROGRAM.replace("SETUP", setup), typos]))
        for python, setup in ((sys.executable, OURS), (peer_python("symspellpy"), SYMSPELL))
    )
    yield share("The word meant is first", first, total, 92, f"symspellpy: {theirs[2] / total:.1%}")
    yield share("It is in the top five", five, total, 96, f"symspellpy: {theirs[3] / total:.1%}")
    yield faster("The first correction, cold", cold, "symspellpy", theirs[0], 10)
    yield under("A correction, warm", warm * 1000, 10, "ms", f"symspellpy: {ms(theirs[1])}")


BENCHMARKS = [real_typos]
