from collections import Counter
from itertools import combinations

import pytest

import wordrack
from tests.fixtures.reference import ROOT
from wordlists.languages import CODES, HERE, language_named
from wordlists.recipe import RECIPE_FILE
from wordlists.self_play import Game, games_to_learn
from wordrack.puzzles.board.games import tile_set

SETS = [
    (code, game)
    for code in CODES
    for game in games_to_learn(code)
    # The languages that recipes make have only Scrabble's, which their Wordfeud borrows.
    if game == "scrabble" or not (HERE / code / RECIPE_FILE).exists()
]


def table_of(language, game):
    text = (ROOT / f"wordlists/{language}/leaves/{game}.txt").read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines()[1:] if line]


def worth_by_the_table(leave, language, game):
    tiles, singles, *rows = table_of(language, game)
    places, vowels = list(map(tiles.index, leave)), sum(tile in "aeiou" for tile in leave)
    cells = [
        *(singles[place] for place in places),
        *(rows[a][b] for a, b in combinations(places, 2)),
        rows[len(tiles) + vowels][len(leave) - vowels - leave.count("?")],
    ]
    return (sum(map(int, cells)) + 5) // 10


@pytest.mark.parametrize(("language", "game"), SETS)
def test_each_game_has_leaves_for_every_tile_in_its_bag(language, game):
    in_bag = {
        letters for letters, tile in language_named(language).tiles(game).items() if tile.copies
    }
    assert set(table_of(language, game)[0]) == in_bag | {"?"}


@pytest.mark.parametrize(
    ("language", "game", "learned"),
    [
        *((language, game, game) for language, game in SETS if language in ("en", "es")),
        ("en", "wwf-small", "wwf"),
        ("en", "super", "scrabble"),
    ],
)
def test_any_list_values_leaves_as_its_language_and_game_have_learned(
    solver_of, language, game, learned
):
    solver = solver_of(["te", "que", "set", "sue"], language)
    moves = solver.moves("quest?e", tiles=game, limit=None).moves
    assert len({move.leave for move in moves}) > 3
    for move in moves:
        assert move.value - move.score == worth_by_the_table(move.leave, language, learned)


def test_self_play_loses_no_tile_and_gives_a_seat_the_same_first_rack():
    tiles = tile_set("wwf", language_named("en"))
    game, mirror = (
        Game(wordrack.Solver(), tiles, 1, sorts) for sorts in (("best", "score"), ("score", "best"))
    )
    assert game.racks == mirror.racks
    assert len(list(game.turns())) > 15
    board = "".join(game.moves("e").board).replace(".", "")
    laid = ["?" if tile.islower() else tile.lower() for tile in board]
    assert Counter([*laid, *game.bag, *"".join(game.racks)]) == Counter(tiles.counts)
