"""Plays on a board."""

import json
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import wordrack
from benchmarks.measure import Figure, counter_scan, faster, median_times, ms, process, seconds
from tests.fixtures.hosts import WORDRACK
from tests.fixtures.plain_board import PlainBoard
from tests.fixtures.reference import reference, scrabble_turns
from wordlists.languages import CODES, language_named
from wordlists.self_play import games_to_learn, lead_of_best
from wordrack.puzzles.board.games import tile_set

TILES = tile_set("scrabble", language_named("en"))
BAGS, LEAST_LEAD = 600, 20
LEAST_LEADS = {("en", "scrabble"): 25}
FIRST_SEED = 10**9  # Far from those that the leaves were learned on.


def recorded_turns() -> Iterator[Figure]:
    """The first twenty plays for each recorded turn, on ENABLE, warm: the median of three, so the
    board's words are known from the last call, as when a rack is typed. Then the first hundred,
    from a whole `wordrack batch` process in `enable`: the median of five. The peer is
    `tests/fixtures/plain_board.py`, once, without the time to build its set of prefixes."""
    words = reference("enable.txt").read_text().split()
    solver = wordrack.Solver(words_file=reference("enable.txt"))
    plain = PlainBoard(words, TILES.game.layout, TILES.values, TILES.game.bonus)
    ours, theirs, lines = [], [], []
    for turn in scrabble_turns():
        params = {"letters": turn["letters"], "board": turn["board"], "limit": 20}
        ours += median_times(partial(solver.moves, **params), rounds=3)
        theirs.append(seconds(partial(plain.plays, turn["board"], turn["letters"].lower())))
        lines.append(
            json.dumps({"op": "moves", "params": params | {"limit": 100, "lexicon": "enable"}})
        )
    yield faster(f"All {len(ours)} turns", sum(ours), "plain search", sum(theirs), 30)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "turns.jsonl").write_text("\n".join(lines))
        (cold,) = median_times(process(WORDRACK, "batch", f"{folder}/turns.jsonl"), rounds=5)
    yield faster("All of them in a `batch`, from cold", cold, "plain search", sum(theirs), 10)
    (scan,) = median_times(partial(counter_scan, words, "retains"), rounds=3)
    yield faster("The slowest turn", max(ours), "a scan", scan, 10)
    yield Figure("The median turn", ms(statistics.median(ours)), "", "")


def _leads(language: str, game: str, seed: int) -> tuple[int, int]:
    return lead_of_best(_solver(), tile_set(game, language_named(language)), seed)


_solver = cache(wordrack.Solver)


def lead_figure(language: str, game: str, leads: Sequence[tuple[int, int]]) -> Figure:
    """The figure for one set of leaves, from the two leads that each bag gave."""
    by_bag = [(first + second) / 2 for first, second in leads]
    lead, error = statistics.mean(by_bag), statistics.stdev(by_bag) / len(by_bag) ** 0.5
    won = sum(each > 0 for pair in leads for each in pair)
    least = LEAST_LEADS.get((language, game), LEAST_LEAD)
    return Figure(
        f"The lead of `best`: `{game}`, in `{language}`",
        f"wins {won:,} of {2 * len(leads):,}",
        "`score`",
        f"{lead:.1f} ± {error:.1f} points",
        f"{least}",
        lead >= least,
    )


def whole_games() -> Iterator[Figure]:
    """A player who takes the first play by `best`, or swaps when that is worth more, against one
    who takes the top score, in the language's built-in lexicon. Each bag, none of them learned on,
    is played from both seats, and a seat draws from its own end of the bag. After ± is one standard
    error, over bags."""
    seeds = range(FIRST_SEED, FIRST_SEED + BAGS)
    with ProcessPoolExecutor() as pool:
        for code in CODES:
            for game in games_to_learn(code):
                leads = pool.map(partial(_leads, code, game), seeds, chunksize=25)
                yield lead_figure(code, game, list(leads))


BENCHMARKS = [recorded_turns, whole_games]
