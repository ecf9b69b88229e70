"""Learns what leaves are worth by self-play: `python -m wordlists.leaves LANGUAGE [GAME...]`.

At each turn of each game, some racks are drawn at random from the unseen tiles, and their best
plays are noted. `leave_fit` makes a model of those. The results go to LANGUAGE/leaves/GAME.txt.
A game starts from what is known already: its own leaves, or those of the language's first game.

It needs numpy. The fit uses floating point, so it need not repeat exactly.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import wordrack
from wordlists.languages import CODES, language_named
from wordlists.leave_fit import Fitter, Trial
from wordlists.self_play import Game, games_to_learn
from wordrack.lexicon.index import Lexicon, open_index
from wordrack.lexicon.manifest import LEAVES
from wordrack.lexicon.source import Compiled
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.packed import LEAVES_FOLDER
from wordrack.puzzles.board.games import RACK_SIZE, TileSet, spelled, tile_set
from wordrack.puzzles.board.learned import Model, model_for, read_model

HERE = Path(__file__).parent
FIRST_SEED = 10**6
GAMES = 200
RACKS_A_TURN, PLAYS_A_RACK = 8, 8
HEADER = "# What leaves are worth, in tenths of a point; see `puzzles/board/learned.py`."


def learn(lexicon: Lexicon, tiles: TileSet, known: Model, games: int) -> Model:
    """Play a quarter of the games by what is known, and the rest by what those have taught."""
    fitter, model, turns = Fitter(lexicon, tiles, known), known, list[list[Trial]]()
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    for some in (seeds[: games // 4], seeds[games // 4 :]):
        solver = _solver_with(model, lexicon, tiles)
        for seed in some:
            turns += _trials(Game(solver, tiles, seed, ("best", "best")))
        model = fitter.fit(turns, model)
    return model


def _solver_with(model: Model, lexicon: Lexicon, tiles: TileSet) -> wordrack.Solver:
    words = {each: lexicon.verified(each) for each in lexicon.edition.sections if each.lengths}
    edition = lexicon.edition._replace(sections=tuple(words))
    source = Compiled(edition, {each.name: data for each, data in words.items()})
    return wordrack.Solver(source=source.with_part(LEAVES + tiles.name, _text(model).encode()))


def _trials(game: Game) -> Iterator[list[Trial]]:
    """For each turn but the last few, some racks that the player might have had."""
    for seat in game.turns():
        if len(game.bag) < 2 * RACK_SIZE:
            return
        unseen = [*game.bag, *game.racks[seat]]
        racks = ["".join(game.dice.sample(unseen, RACK_SIZE)) for _ in range(RACKS_A_TURN)]
        yield [_trial(game, rack) for rack in racks]


def _trial(game: Game, rack: str) -> Trial:
    found = game.moves(rack, limit=PLAYS_A_RACK)
    plays = [(move.score, game.tiles_in(move.leave)) for move in found.moves]
    swaps = [(0, game.kept(rack, found.exchange))] if found.exchange else []
    return Trial(rack, plays + swaps)


def _text(model: Model) -> str:
    tiles = sorted(model.singles)
    tables: list[list[list[str]] | list[list[int]]] = [
        [list(map(spelled, tiles))],
        [[model.singles[tile] for tile in tiles]],
        [[model.pairs[a][b] for b in tiles] for a in tiles],
        model.balance,
    ]
    texts = ("\n".join(" ".join(f"{cell:>4}" for cell in row) for row in rows) for rows in tables)
    return f"{HEADER}\n" + "\n\n".join(texts) + "\n"


def main() -> None:
    """Learn and write the leaves of the games that are named, or of all that a language has."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=CODES)
    parser.add_argument("names", nargs="*", metavar="GAME", help="only these")
    parser.add_argument("--games", type=int, default=GAMES, help="how many to play of each")
    options = parser.parse_args()
    index, names = open_index(BuiltIn()), games_to_learn(options.language)
    if unknown := set(options.names) - set(names):
        parser.error(
            f"{options.language} has leaves to learn for {', '.join(names)}, not {unknown.pop()}"
        )
    folder = HERE / options.language / LEAVES_FOLDER
    folder.mkdir(exist_ok=True)
    for name in options.names or names:
        tiles, paths = (
            tile_set(name, language_named(options.language)),
            (folder / f"{n}.txt" for n in (name, *names)),
        )
        earlier = next(filter(Path.exists, paths), None)
        known = read_model(earlier.read_bytes()) if earlier else model_for(index, tiles)
        model = learn(index.lexicon(options.language), tiles, known, options.games)
        (folder / f"{name}.txt").write_text(_text(model), encoding="utf-8")
        print(f"Learned {folder.relative_to(HERE.parent)}/{name}.txt", flush=True)


if __name__ == "__main__":
    main()
