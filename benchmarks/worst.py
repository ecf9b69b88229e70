"""The slowest and hungriest requests that were found inside the limits."""

import json
import sys
from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_lowercase
from typing import Any, NamedTuple

from benchmarks.first_use import sections_of
from benchmarks.measure import Figure, ms, output_and_peak
from tests.fixtures.reference import reference
from wordlists.languages import CODES, language_named
from wordrack.operations.words import LONGEST_PAGE
from wordrack.puzzles.board.games import tile_set, typed
from wordrack.puzzles.board.position import without
from wordrack.search.grid import Grid

MOST_SCANS, MOST_MEGABYTES = 6, 512
USUAL, LARGEST = ("en", "enable", "nb", "de", "fr", "es"), "pl"
SLOWED_BY_SIZE = (
    *("words", "match", "moves", "endgame", "game-review", "crossword", "grid", "fill"),
    *("codeword", "cryptogram", "bee", "wordle", "wordle-review"),
)
NEAR_THE_LIMIT = ("words", "fill", "wordle", "wordle-review")

_ALL = {"limit": None}
_FORTY = "etaoinshrdlucmfwypvbgkjqxzetaoinsretaoin"
_IDLE = [letter * 8 for letter in "qxjzwvkfyb"] + ["q" * n + "e" + "q" * (7 - n) for n in range(7)]
# One common letter, in another place on each board, leaves eight large sets of words.
_EIGHT_BOARDS = "eeeeeeee:" + "/".join(
    ["-" * 8, *("-" * n + "G" + "-" * (7 - n) for n in range(1, 8))]
)
_EIGHT_ANSWERS = "absolute,electron,terminal,creation,interior,particle,mountain,reporter"
# Lone common tiles, far enough apart that words of every length pass through and beside them.
_SPARSE = ["...E...A...S..." if row % 3 == 1 else "." * 15 for row in range(15)]
_SPARSE_21 = ["..E...A...S...I...R.." if row % 3 == 1 else "." * 21 for row in range(21)]
_PLAIN_21 = ["." * 21] * 21  # With no premiums, no span can be passed over for its low ceiling.


def _idle_game(board: list[str], *racks: str) -> str:
    """The longest record, in which the players pass though they have a great many plays."""
    turns = [f">{seat}: {rack} -" for seat, rack in enumerate(racks)] * 150
    return "\n".join([f"#wordrack-board {'/'.join(board)}", *turns])


def _idle_endgame(language: str) -> dict[str, Any]:
    """A review that spends both its budgets: the players pass until a play empties the bag, and
    pass again. The cheapest tiles lie apart as in `_SPARSE_21`, and the rest are packed below."""
    tiles, racks = tile_set("scrabble", language_named(language)), ("AEIRS??", "AEINRST")
    whole = "".join(tile * count for tile, count in tiles.counts.items())
    rest = iter(
        sorted(without(whole, "".join([*racks, "E"]).lower()), key=tiles.values.__getitem__)
    )
    shape = _SPARSE_21[:15] + ["X" * 21] * 6
    board = ["".join("." if each == "." else next(rest, ".") for each in row) for row in shape]
    rows = [typed(row).upper().replace("?", "a") for row in board]  # Portuguese has a third blank.
    lines = _idle_game(rows, *racks).splitlines()
    lines[-4] = f">0: {racks[0]} 2C .E"
    return {"record": "\n".join(lines), "premiums": _PLAIN_21, "lexicon": language}


def _gibberish(symbols: Sequence[str], length: int, count: int, between: str = "") -> list[str]:
    """Words that no key makes sense of, so that a cipher's search spends all that it has."""
    dice = Random(length)
    return [between.join(dice.choices(symbols, k=length)) for _ in range(count)]


def _clues(rows: list[str], way: str) -> list[str]:
    """A long clue of common words, with one misspelt, for each slot that goes one way."""
    clue = "Set a line to run in a stone or a rat at sea, as a smalll person of the ___ may take"
    return [f"{each.number}. {clue} {each.name}" for each in Grid(rows).slots if each.way == way]


_OPEN = ["." * 25] * 25
# The most slots, and slots of every length.
_LATTICE = ["".join("#" if (r + c) % 4 == 0 else "." for c in range(25)) for r in range(25)]
_STAIRS = ["".join("#" if r == c else "." for c in range(25)) for r in range(25)]
_NUMBERS = [str(number) for number in range(1, 27)]
# By operation. Some were reasoned out, and the rest found by random search over the parameters.
HARDEST: dict[str, list[dict[str, Any]]] = {
    "anagram": [{"letters": "?" * 10, **_ALL}],
    "words": [
        {"letters": "etaoinsrlu" + "?" * 54, "sort": "score", "limit": LONGEST_PAGE},
        {"letters": "etaoinsrlucdpmg", "reuse": True, "sort": "score", **_ALL},
        {"letters": "?" * 64, "sort": "alphabetical", "offset": 250_000, "limit": 1000},
    ],
    "match": [
        {"pattern": "*", **_ALL},
        {"pattern": "*[!abcdefghijklm]" * 12 + "*"},
        {"pattern": "*1*2*3*?*?*?*321*"},
    ],
    "moves": [
        {"letters": "aers???", "board": _SPARSE, "offset": 10_000, "limit": 1000},
        {"letters": "?" * 7, "board": _SPARSE, "limit": 1000},
        {"letters": "aeirs??", "board": _SPARSE, "limit": 20_000},
        {"letters": "aers?", "board": _SPARSE, **_ALL},
        {"letters": "?" * 7, "board": _SPARSE_21, "premiums": _PLAIN_21, "limit": 1000},
        {"letters": "aeirs??", "board": _SPARSE_21, "premiums": _PLAIN_21, "limit": 20_000},
    ],
    "endgame": [
        {"letters": "aeirs??", "opponent": "aeinrst", "board": _SPARSE},
        {"letters": "?" * 7, "opponent": "?" * 7, "board": _SPARSE_21, "premiums": _PLAIN_21},
        {"letters": "aeinrst", "opponent": "aeirs??", "board": _SPARSE_21, "premiums": _PLAIN_21},
        *(  # Polish has no V.
            {"letters": "aeiilnu", "opponent": "vvvvvvv", "board": _SPARSE, "lexicon": name}
            for name in USUAL
        ),
    ],
    "game-review": [
        {"record": _idle_game(_SPARSE_21, "AEIRS??", "AEINRST"), "premiums": _PLAIN_21},
        {"record": _idle_game(_SPARSE_21, "???????", "???????"), "premiums": _PLAIN_21},
        *map(_idle_endgame, CODES),
    ],
    "tiles": [{"game": "scrabble"}],
    "check": [{"word": "e" * 64, "letters": "?" * 64, "also": ["e" * n for n in range(1, 65)]}],
    "countdown": [{"letters": "aeirstnel", **_ALL}],
    "numbers": [{"numbers": [997, 991, 983, 977, 971, 967], "target": 9001}],
    "conundrum": [{"letters": "?" * 9}, {"seed": 1}],
    "crossword": [
        {"pattern": "*", "offset": 10_000, "limit": 1000},
        {"pattern": "*e* *a* *", "limit": 1000},
        {"pattern": "*1*2*3* *3*2*1*"},
        {"pattern": "* *", "clue": "A small person who makes a large place for the water"},
        {
            "clue": "Rest in a star, so it is late as a rose or an iron tale set to net a lie " * 3,
            "cryptic": True,
        },
        {"clue": "Set a line to run in a stone or a rat at sea (2,3,4,2,4)", "cryptic": True},
        {
            "clue": "One in a set about to turn in a line, so it is said, without a head or an "
            "end to hold a note (15)",
            "cryptic": True,
        },
        {"letters": "?" * 21, "clue": "___ of the set"},
    ],
    "grid": [
        {"grid": _LATTICE, "across": _clues(_LATTICE, "across"), "down": _clues(_LATTICE, "down")},
        {"grid": _LATTICE, "across": _clues(_LATTICE, "across"), "cryptic": True},
        {"grid": _OPEN, "across": _clues(_OPEN, "across"), "down": _clues(_OPEN, "down")},
        {"grid": _STAIRS, "across": _clues(_STAIRS, "across"), "down": _clues(_STAIRS, "down")},
        {"grid": _gibberish(ascii_lowercase + "####", 25, 25)},
    ],
    "fill": [
        {"grid": _OPEN},
        {"grid": ["." * 9] * 9},
        {"grid": _LATTICE},
        {"grid": _STAIRS, "include": ["qzx", "zzzz"]},
        {"grid": _STAIRS, "slot": "1A", **_ALL},
        {"grid": ["." * 8] * 8, "slot": "1A", **_ALL},
    ],
    "codeword": [
        {"grid": _gibberish(_NUMBERS, 25, 25, " "), "known": ["1=e"]},
        {"grid": _gibberish(_NUMBERS + ["#"] * 7, 25, 25, " ")},
        {"grid": _gibberish(_NUMBERS, 5, 5, " ")},
    ],
    "cryptogram": [
        {"text": " ".join(_gibberish(ascii_lowercase + "\u00e9", 4, 200))},
        {"text": " ".join("".join(_gibberish(ascii_lowercase, n, 1)) for n in range(1, 44))},
        {"text": " ".join(_gibberish(ascii_lowercase + "'''", 6, 140)), "known": ["a=e"]},
        {"text": "abcde fghij klmno pqrst uvwxy"},
    ],
    "bee": [{"letters": "aeirstnlo", "min_length": 1, **_ALL}],
    "spell": [
        {"word": "sare", "distance": 3, **_ALL},
        {"word": " ".join(f"{c}ronstiale" for c in "bcdfghjklmnpqrstvwxzaei")},
    ],
    "define": [{"word": "e" * 64}],
    "phrases": [
        {"text": "e" * 40},
        {"text": "eeeeaaiionnrrstl" * 2 + "eeeeirrl", "max_words": 40, "min_length": 2, **_ALL},
        {"text": _FORTY, "include": list(_FORTY[:26]), "max_words": 40},
        {"text": _FORTY[:32], "max_words": 40, **_ALL},
        {"text": _FORTY, "pattern": "*e*t*a*o*i*n*s*r*z*", "max_words": 40},
        {"text": _FORTY[:32], "pattern": "*1*2*?*?*2121*", "max_words": 40},
    ],
    "jumble": [
        {"clues": ["aerst:1,2,3"] * 12, "shape": '"2-2" ' * 9, **_ALL},
        {"clues": ["????????:1,2,3"] * 12, "shape": "6 " * 6, **_ALL},
        {"extra": "?" * 40, "shape": '"4" ' * 10, **_ALL},
        {"extra": "e?aea???", "shape": '"5 3"', "pattern": "*s*a*s*a*s*e*e*"},
    ],
    "rack": [{"length": 9, "min_words": 2000, "max_words": 10**7, "level": "obscure", "seed": 1}],
    "wordle": [
        {"length": 8, "suggest": 100, **_ALL},
        {"length": 7, "metric": "worst"},
        {"rows": ["qqqqqqq:-------"], "suggest": 100},
        {"rows": ["qqqqqqqq:--------"], "suggest": 100},
        {"rows": ["qqqqqq:------"], "metric": "worst"},
        {"length": 8, "boards": 8, "suggest": 100, **_ALL},
        {"rows": [_EIGHT_BOARDS], "suggest": 100, **_ALL},
        {"rows": [_EIGHT_BOARDS], "metric": "worst"},
    ],
    "wordle-review": [
        {"guesses": _IDLE, "answer": "absolute"},
        {"guesses": _IDLE, "answer": _EIGHT_ANSWERS},
        {"guesses": [each[:5] for each in _IDLE], "answer": "tater,liner,sales,reset,snore,tries"},
    ],
}

PROGRAM = """
import json, sys, time
import wordrack
from benchmarks.measure import counter_scan

def seconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start

third = open(sys.argv[1]).read().split()[::3]
before = seconds(counter_scan, third, "retains")
ours = seconds(wordrack.call, *json.loads(sys.argv[2]))
after = seconds(counter_scan, third, "retains") if ours > before else before
print(json.dumps([ours, 1.5 * (before + after)]))
"""


class Cost(NamedTuple):
    """What one request took, beside a scan of ENABLE at that moment."""

    scans: float
    seconds: float
    scan: float
    megabytes: float
    params: dict[str, Any]


def _cost(op: str, params: dict[str, Any]) -> Cost:
    arguments = [str(reference("enable.txt")), json.dumps([op, params])]
    output, peak = output_and_peak(sys.executable, "-c", PROGRAM, *arguments)
    seconds, scan = json.loads(output)
    return Cost(seconds / scan, seconds, scan, peak, params)


def _costs(op: str, names: Sequence[str]) -> list[Cost]:
    return [
        _cost(op, each | {"lexicon": name})
        for each in HARDEST[op]
        for name in names
        if each.get("lexicon", name) == name
    ]


def _figure(op: str, slowest: Cost, costs: list[Cost]) -> Figure:
    scans, seconds, scan, _, params = slowest
    peak = max(cost.megabytes for cost in costs)
    return Figure(
        f"`{op}`, in `{params['lexicon']}`",
        f"{ms(seconds)}, {peak:,.0f} MB",
        f"scan: {ms(scan)}",
        f"{scans:.2f} scans",
        f"{MOST_SCANS} scans, {MOST_MEGABYTES} MB",
        scans <= MOST_SCANS and peak < MOST_MEGABYTES,
    )


def hardest() -> Iterator[Figure]:
    """Each request of `benchmarks/worst.py` in `en`, `enable`, `nb`, `de`, `fr` and `es`, at normal
    effort: the CPU time of the first `call` in a fresh process whose indexes are compiled, and its
    peak memory. The peer is a `Counter` scan of ENABLE, timed on a third of it just before and
    after. A row has the worst memory, and the time of the slowest request, with its lexicon: the
    three that seem slowest are each run three more times, and this is the worst of their
    medians."""
    for name in USUAL:
        sections_of(name)  # Compiles it.
    for op in HARDEST:
        costs = _costs(op, USUAL)
        again = ([_cost(op, each.params) for _ in range(3)] for each in sorted(costs)[-3:])
        yield _figure(op, max(sorted(runs)[1] for runs in again), costs)


def in_the_largest() -> Iterator[Figure]:
    """The same requests in `pl`, which is much the largest lexicon, for the operations that it can
    make slow. Each is run once, and a slowest one that is over the target twice more, for its
    median."""
    return _once_each(SLOWED_BY_SIZE, [LARGEST])


def in_the_rest() -> Iterator[Figure]:
    """As method 2, in the five other languages, for the operations that come nearest the limit."""
    return _once_each(NEAR_THE_LIMIT, [each for each in CODES if each not in (*USUAL, LARGEST)])


def _once_each(ops: Sequence[str], names: Sequence[str]) -> Iterator[Figure]:
    for name in names:
        sections_of(name)
    for op in ops:
        slowest = max(costs := _costs(op, names))
        if slowest.scans > MOST_SCANS:
            slowest = sorted([slowest, *(_cost(op, slowest.params) for _ in range(2))])[1]
        yield _figure(op, slowest, costs)


BENCHMARKS = [hardest, in_the_largest, in_the_rest]
