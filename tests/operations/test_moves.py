"""Plays on a board, against recorded games and a plain search."""

import random
import re
from collections import Counter

import pytest

import wordrack
from tests.asking import codes, plain, refusal
from tests.fixtures.plain_board import PlainBoard
from tests.fixtures.reference import scrabble_turns
from tests.oracles import SCRABBLE
from wordlists.languages import language_named
from wordrack.puzzles.board.games import spelled, tile_set

EMPTY = ["." * 15] * 15
WINDY = [*EMPTY[:7], "...WINDY.......", *EMPTY[8:]]
SYMBOLS = {"[ch]": "ĉ", "[ll]": "ŀ", "[rr]": "ŕ"}


def scores(result):
    return {(each.at, each.word): each.score for each in result.moves}


def in_symbols(text):
    for typed, symbol in SYMBOLS.items():
        text = text.replace(typed, symbol).replace(typed.upper(), symbol.upper())
    return text


def test_the_second_turn_of_a_known_game(enable):
    found = enable.moves("ADEEGIL", played=["8D WINDY"], sort="score", limit=None, offensive=True)
    assert (found.total, len(found.moves), found.moves[0].score) == (437, 437, 22)
    (gale,) = (each for each in found.moves if (each.at, each.word) == ("7C", "gale"))
    assert (gale.score, gale.formed, gale.leave) == (16, ["gale", "aw", "li", "en"], "dei")


def test_recorded_turns_have_their_totals_and_scores(enable, reference):
    reference("scrabble-turns.jsonl")
    compared = 0
    for turn in scrabble_turns():
        params = {"board": turn["board"], "sort": "score", "offensive": True}
        first = enable.moves(turn["letters"], limit=1, **params)
        top = first.moves[0].score if first else 0
        assert {"total": first.total, "top": top} == turn["enable"]
        if first.total < 1500 and "?" not in turn["letters"]:
            every = scores(enable.moves(turn["letters"], limit=None, **params))
            if (score := every.get((turn["at"], turn["word"].lower()))) is not None:
                assert score == turn["score"], turn
                compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("game", "language"),
    [("scrabble", "en"), ("wwf", "en"), ("wordfeud", "en"), ("scrabble", "es"), ("wordfeud", "nb")],
)
@pytest.mark.slow
def test_random_games_agree_with_a_plain_search(solver_of, game, language):
    dice, tiles = random.Random(game + language), tile_set(game, language_named(language))
    known = plain(wordrack.match("*", lexicon=language, level="common", limit=None))
    words = [each for each in known if len(each) < 4 or dice.random() < 1500 / len(known)]
    solver = solver_of(words, language)
    oracle = PlainBoard(
        map(tiles.of_word, words), tiles.game.layout, tiles.values, tiles.game.bonus
    )
    bag = [*Counter(tiles.counts | {"?": 0}).elements(), *list(tiles.symbols.values()) * 5]
    played = []
    for turn in range(12):
        blanks = "?" * (turn % 3)
        rack = "".join(dice.sample(bag, dice.choice([7, 7, 7, 3]) - len(blanks))) + blanks
        typed = "".join(f"[{spelled(t)}]" if len(spelled(t)) > 1 else t for t in rack)
        found = solver.moves(typed, played=played, tiles=game, limit=None, offensive=True)
        expected = oracle.plays([in_symbols(row) for row in found.board], rack)
        assert scores(found) == {(at, spelled(word)): n for (at, word), n in expected.items()}
        assert found.total == len(found.moves) == len(expected)
        if found:
            move = dice.choice(found.moves[:30])
            squares = enumerate(move.squares, 1)
            word = "".join(f"[{t}]" if n in move.blanks else f"[{t.upper()}]" for n, t in squares)
            played.append(f"{move.at} {word}")
    assert len(played) > 8


@pytest.mark.parametrize(
    ("game", "tiles", "premiums"),
    [
        ("scrabble", 100, {"T": 8, "D": 17, "t": 12, "d": 24}),
        ("wwf", 104, {"T": 8, "D": 12, "t": 16, "d": 24}),
        ("wordfeud", 104, {"T": 8, "D": 12, "t": 20, "d": 24}),
        ("wwf-small", 52, {"T": 8, "D": 8, "t": 12, "d": 8}),
        ("super", 200, {"Q": 4, "T": 16, "D": 41, "q": 8, "t": 20, "d": 36}),
    ],
)
def test_a_game_has_its_published_numbers_of_tiles_and_squares(game, tiles, premiums):
    given = wordrack.tiles(game)
    assert Counter(re.sub("[.*]", "", "".join(given.premiums))) == premiums
    assert sum(each.count for each in given.tiles) == tiles
    asked = {"letters": "quartz", "tiles": game}
    assert wordrack.moves(**asked, premiums=given.premiums) == wordrack.moves(**asked)
    assert wordrack.moves("a", tiles=game).bag == tiles - 1 - 7
    assert tile_set("scrabble", language_named("en")).values == SCRABBLE | {"?": 0}


@pytest.mark.parametrize("sort", ["best", "score"])
def test_a_page_is_a_slice_of_the_whole_in_order(sort):
    params = {"letters": "retai??", "board": WINDY, "sort": sort}
    whole = wordrack.moves(**params, limit=None).moves
    ranks = [each.value if sort == "best" else each.score for each in whole]
    assert ranks == sorted(ranks, reverse=True)
    for offset in (0, 17, 3000, min(len(whole) - 2, 10_000), 10**30):
        assert wordrack.moves(**params, offset=offset, limit=20).moves == whole[offset:][:20]


def test_the_best_play_keeps_a_blank_that_the_top_score_spends():
    params = {"letters": "?uvwiio", "board": WINDY, "limit": 1}
    best, top = (wordrack.moves(**params, sort=sort).moves[0] for sort in ("best", "score"))
    assert "?" in best.leave
    assert "?" not in top.leave
    assert (best.value > top.value, best.score < top.score) == (True, True)


def test_a_dreadful_rack_is_told_to_swap():
    found = wordrack.moves("uuuviiq", sort="score")
    assert "exchange" in codes(wordrack.moves("vvwwuuq"))
    assert set(found.exchange.tiles) >= set("uv")
    assert "exchange" not in codes(wordrack.moves("retains"))


def test_with_the_bag_empty_tiles_count_as_the_rules_count_them():
    rest = Counter(tile_set("scrabble", language_named("en")).counts) - Counter(
        "??" + "cat" + "sq" + "zk"
    )
    tiles = "".join(rest.elements()).upper() + "ee"
    rows = [tiles[start : start + 15].ljust(15, ".") for start in range(0, 105, 15)]
    found = wordrack.moves("sq", board=[*rows, *EMPTY[:7], "CAT" + "." * 12], limit=None)
    cats = next(each for each in found.moves if each.word == "cats")
    assert (cats.score, cats.value, found.exchange, found.bag) == (7, 7 - 2 * 10, None, 0)
    rows[6] = rows[6].replace(".", "Q", 1)
    found = wordrack.moves("s", board=[*rows, *EMPTY[:7], "CAT" + "." * 12], limit=None)
    cats = next(each for each in found.moves if each.word == "cats")
    assert cats.value == 7 + 2 * (10 + 5)
    assert "the other player has KZ" in " ".join(each.text for each in found.notes)


@pytest.mark.parametrize(
    "params",
    [
        {"board": [" ".join(row) for row in WINDY]},
        {"board": [row.lower() for row in WINDY]},
        {"played": ["8d windy"]},
        {"played": ["WINDY 8D"]},
        {"played": ["8D WIN, 8D ...DY"]},
    ],
)
def test_a_position_may_be_typed_in_several_ways(params):
    assert wordrack.moves("adeegil", **params) == wordrack.moves("adeegil", board=WINDY)


def test_a_blank_on_the_board_scores_nothing():
    plain_tile, blank = (scores(wordrack.moves("s", played=[f"8H {w}"])) for w in ("ZOO", "zOO"))
    assert (plain_tile["8H", "zoos"], blank["8H", "zoos"]) == (13, 3)


def test_a_word_that_the_lexicon_lacks_is_a_note():
    found = wordrack.moves("adeegil", played=["8H QWXZ"])
    assert (bool(found), codes(found)[:1]) == (True, ["unknown-word"])


def test_a_struck_word_is_in_no_play_across_or_down():
    whole = wordrack.moves("adeegil", board=WINDY, limit=None).moves
    fewer = wordrack.moves("adeegil", board=WINDY, exclude=["LI", "gale"], limit=None).moves
    assert fewer == [each for each in whole if {"li", "gale"}.isdisjoint(each.formed)] != whole


def test_a_play_that_forms_a_hidden_word_is_hidden():
    params = {"letters": "tea", "played": ["H8 SHI"], "limit": None}
    shown, every = wordrack.moves(**params), wordrack.moves(**params, offensive=True)
    assert any("shit" in each.formed[1:] for each in every.moves)
    assert not any("shit" in each.formed for each in shown.moves)
    assert [n.count for n in shown.notes if n.code == "hidden"] == [every.total - shown.total]


@pytest.mark.parametrize(
    ("params", "param", "named"),
    [
        ({"board": EMPTY[1:]}, "board", "14 rows"),
        ({"board": [*EMPTY[:2], "." * 14, *EMPTY[3:]]}, "board", "Row 3 has 14 squares"),
        ({"board": [*EMPTY[1:], "...%" + "." * 11]}, "board", "Row 15, square 4"),
        ({"played": ["8D WINDY", "D7 CAT"]}, "played", "puts A on 8D, which has W"),
        ({"played": ["8M WINDY"]}, "played", "runs off the board after 8O"),
        ({"played": ["16A CAT"]}, "played", "starts off the board"),
        ({"played": ["WINDY"]}, "played", "needs a square and a word"),
        ({"letters": "abcdefgh"}, "letters", "8 tiles"),
        ({"letters": "kilo", "lexicon": "es"}, "letters", "K"),
        ({"tiles": "wwf", "lexicon": "de"}, "tiles", "scrabble or wordfeud"),
    ],
)
def test_a_position_that_cannot_be_names_its_fault(params, param, named):
    error = refusal("moves", {"letters": "cat"} | params)
    assert error.param == param
    assert named in error.detail


def test_spanish_has_tiles_of_two_letters():
    def perro(letters, **params):
        found = wordrack.words(letters, lexicon="es", **params)
        return [each.score for each in found.words if each.word == "perro"], codes(found)

    assert perro("pe[rr]o", tiles="fise") == ([13], [])
    assert perro("perro") == ([7], ["letter-tiles"])
    assert perro("perro", tiles="fise")[0] == []  # Two tiles of R never make RR.
    assert scores(wordrack.moves("pe[rr]o", lexicon="es"))["8H", "perro"] == 26


def test_a_bingo_has_its_bonus_and_comes_first_among_equal_scores():
    found = wordrack.words("retain?", sort="score", tiles="scrabble").words
    sixes = [each for each in found if each.score == 6]
    assert [each.bonus for each in sixes] == sorted((each.bonus for each in sixes), reverse=True)
    assert {each.bonus for each in sixes} == {0, 50}
    assert wordrack.words("retains", tiles="wordfeud").words[0].bonus == 40


def test_reuse_and_hooks_agree_with_a_scan(enable, reference):
    every = reference("enable.txt").read_text().split()
    bee = enable.words("tacilvy", reuse=True, with_letters="v", limit=None, offensive=True)
    assert set(plain(bee)) == {each for each in every if {"v"} <= set(each) <= set("tacilvy")}
    assert {each.word for each in bee.words if each.pangram} == {
        each for each in every if set(each) == set("tacilvy")
    }
    verdict = enable.check("are")
    assert verdict.front_hooks == [each[0] for each in every if each[1:] == "are"]
    assert verdict.back_hooks == [each[-1] for each in every if each[:-1] == "are"]


@pytest.mark.parametrize(
    ("played", "first", "count"), [(["8D WINDY", "2B CAT"], "2B", 3), (["7D WINDY"], "7D", 5)]
)
def test_tiles_that_are_not_joined_to_the_middle_get_a_note(played, first, count):
    (stray,) = (n for n in wordrack.moves("a", played=played).notes if n.code == "stray-tiles")
    assert (first in stray.text, stray.count) == (True, count)
    assert not wordrack.moves("a", played=["8D WINDY", "H8 YES"]).notes


@pytest.mark.parametrize(
    ("op", "params"), [("moves", {"letters": "aers???"}), ("crossword", {"pattern": "??????"})]
)
def test_a_page_too_deep_for_a_look_up_is_refused(op, params):
    assert wordrack.call(op, params | {"offset": 10_000, "limit": 1})["total"] > 10_001
    error = refusal(op, params | {"offset": 10_001})
    assert (error.code, error.param) == ("too-large", "offset")


@pytest.mark.parametrize(("lexicon", "can_swap"), [("es", True), ("fr", False)])
def test_only_spanish_scrabble_allows_a_swap_from_a_low_bag(lexicon, can_swap):
    size = sum(tile_set("scrabble", language_named(lexicon)).counts.values())
    letters = "".join(
        t * n
        for t, n in tile_set("scrabble", language_named(lexicon)).counts.items()
        if t in "aeiounrstldcmpgbfhv"
    )
    board = re.findall(".{15}", letters[: size - 7 - 7 - 3].ljust(225, "."))
    rack = letters[size - 17 : size - 10].ljust(7, "?")
    result = wordrack.moves(rack, board=board, lexicon=lexicon, limit=0)
    assert 0 < result.bag < 7
    assert (result.exchange is not None) == can_swap
    assert not can_swap or len(result.exchange.tiles) <= result.bag
