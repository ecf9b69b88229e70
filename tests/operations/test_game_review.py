"""Reviews of recorded games, against the records' own figures, `moves` and `endgame`."""

import json
import re

import pytest

import wordrack
from tests.asking import codes, on_terminal, refusal
from tests.fixtures.reference import endgames
from wordrack.cli.main import main

GAME = """#character-encoding UTF-8
#player1 Åse Åse Berg
#player2 Bo Bo Lind
>Åse: ?INNWYZ 8D WINdY +28 28
#note A blank for that? She wrote:
what a waste
>Bo: AEGILQX 7C GALQ +40 40
>Bo: AEGILQX --  -40 0
>Åse: AEINRST 8D .....S +11 39
>Åse: AEINRTU (challenge) +5 44
>Bo: AEGILQX -QX +0 0
>Åse: AEINRTU -3 +0 44
>Bo: 9F OH +19 19
>Åse: AEINRTU - +0 44
>Bo: EEE (time) +-10 9
"""


@pytest.fixture(scope="module")
def review():
    return wordrack.game_review(GAME)


def test_each_kind_of_line_is_read_as_the_format_has_it(review):
    assert [(t.played.word, t.played.exchange, t.score, t.totals) for t in review.turns] == [
        ("windy", None, 28, [28, 0]),
        ("galq", None, 0, [28, 0]),
        ("windys", None, 11, [44, 0]),
        (None, "qx", 0, [44, 0]),
        (None, "___", 0, [44, 0]),
        ("oh", None, 19, [44, 19]),
        (None, None, 0, [44, 9]),
    ]
    extras = [tuple(each.to_dict().values()) for t in review.turns for each in t.adjustments]
    assert extras == [("Åse", "challenge", 5), ("Bo", "time", -10)]
    assert [(p.name, p.full_name, p.score, p.turns, p.judged) for p in review.players] == [
        ("Åse", "Åse Berg", 44, 4, 4),
        ("Bo", "Bo Lind", 9, 3, 2),
    ]


def test_phonies_missed_bingos_and_missing_racks(review):
    _, withdrawn, stood, _, _, no_rack, _ = review.turns
    assert (withdrawn.withdrawn, withdrawn.unknown) == (True, ["galq", "qn"])
    assert (stood.withdrawn, stood.phony, stood.missed_bingo) == (False, True, True)
    assert (no_rack.letters, no_rack.best, no_rack.lost) == (None, None, None)


def test_a_turn_loses_what_moves_says_it_does(review):
    first = review.turns[0]
    every = wordrack.moves(first.letters, limit=None).moves
    (windy,) = (each for each in every if (each.at, each.word) == ("8D", "windy"))
    assert first.best.to_dict() == every[0].to_dict() | {"exchange": None}
    assert first.lost == every[0].value - windy.value > 0
    assert review.players[0].lost == sum(each.lost for each in review.turns[::2])


def test_a_swap_can_be_the_best_turn():
    (turn,) = wordrack.game_review(">a: VVWWUUQ -").turns
    assert (turn.best.word, turn.best.exchange) == (None, wordrack.moves("vvwwuuq").exchange.tiles)


@pytest.mark.parametrize("number", range(1, 10))
def test_real_games_replay_to_their_totals(enable, reference, number):
    text = reference(f"games/{number}.gcg").read_text()
    result = enable.game_review(text, effort="quick")
    recorded = dict(re.findall(r"(?m)^>(\w+):.* (\d+)$", text))
    assert {each.name: str(each.score) for each in result.players} == recorded
    assert result.turns[-1].endgame
    assert all(each.lost >= 0 for each in result.turns)
    assert result.record.split()[2:] == text.split()


def test_the_endgame_is_judged_by_its_spreads_and_the_last_tiles_are_counted(enable, reference):
    reference("endgames.jsonl")
    position = next(each for each in endgames() if each["letters"] == "uia")
    board = f"#wordrack-board {'/'.join(position['board'])}\n"
    greedy = enable.moves("uia", board=position["board"], limit=None).moves[-1]
    played = [f"{greedy.at} {greedy.word.upper()}"]
    reply = enable.endgame("dda", board=position["board"], played=played)
    (out,) = reply.line
    result = enable.game_review(f"{board}>a: UIA {played[0]}\n>b: DDA {out.at} {out.word.upper()}")
    first, second = result.turns
    assert (first.lost, first.proved) == (position["spread"] - greedy.score + reply.spread, True)
    assert (second.lost, second.totals) == (0, [greedy.score, reply.spread])
    assert enable.game_review(result.record) == result
    no_rack = enable.game_review(f"{board}>a: UIA {played[0]}\n>b: {out.at} {out.word.upper()}")
    assert no_rack.turns[-1].totals == second.totals
    passed = enable.game_review(f"{board}>a: UIA -\n>b: DDA -")
    assert passed.record.endswith(">a: AIU (AIU) -3 -3\n>b: ADD (ADD) -5 -5\n")
    assert (passed.turns[-1].totals, enable.game_review(passed.record)) == ([-3, -5], passed)
    assert enable.game_review(f"{board}>a: UIA -\n>b: DDA -\n>a: UIA -").players[1].score == -5


def test_a_typed_game_is_written_in_full_and_keeps_its_board():
    premiums = ["." * 7] * 6 + ["T*....."]
    typed = ">a: ZOOABCD 7A ZOO\n>b: C6 SO"
    record = wordrack.game_review(typed, tiles="wordfeud", premiums=premiums).record
    assert record.endswith(">a: ZOOABCD 7A ZOO +36 36\n>b: S C6 S. +2 2\n")
    again = wordrack.game_review(record)
    assert (again.premiums, again.record, again.turns[1].partial) == (premiums, record, True)


def test_a_name_with_a_space_is_saved_as_a_nickname_and_a_full_name():
    record = wordrack.game_review(">Ann Lee: 8D WINDY").record
    assert record.splitlines()[1:] == [
        "#player1 Ann_Lee Ann Lee",
        ">Ann_Lee: WINDY 8D WINDY +32 32",
    ]
    assert wordrack.game_review(record).players[0].full_name == "Ann Lee"


def test_a_comment_that_would_not_fit_a_terminal_goes_below_its_turn():
    shown = on_terminal("game-review", ">a: AEINRST 8G TSI", env={"NO_COLOR": "1"}).splitlines()
    assert shown[1].startswith("a       AEINRST  8G TSI")
    assert shown[2].strip() == "not in the list: TSI; missed a bingo"


def test_a_rack_that_lacks_its_play_is_not_judged():
    result = wordrack.game_review(">a: ABCDEFG 8D WINDY +32 32")
    assert (result.turns[0].lost, codes(result)) == (None, ["wrong-rack"])


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ("hello", "has no turns"),
        (GAME.replace("+28 28", "+29 29"), "Line 4: 8D WINdY is recorded as 29"),
        (GAME.replace("?INN", "%INN"), "Line 4"),
        (">a: -\n>b: -\n" * 151, "at most 300"),
    ],
)
def test_a_record_that_cannot_be_reviewed_names_its_fault(record, named):
    error = refusal("game-review", {"record": record})
    assert (error.param, named in error.detail) == ("record", True)


def test_advice_names_a_parameter_as_it_is_typed(capsys):
    miscounted = ">a: 8D WINDY +23 23"
    detail = refusal("game-review", {"record": miscounted}).detail
    assert ("`ignore_scores`" in detail, "--" in detail) == (True, False)
    main(["game-review", miscounted])
    assert "--tiles and --lexicon; if the players miscounted, use --ignore-scores." in (
        capsys.readouterr().err
    )


def test_a_miscount_can_be_let_stand():
    result = wordrack.game_review(">a: 8D WINDY +23 23", ignore_scores=True)
    assert (result.turns[0].played.score, result.players[0].score) == (32, 23)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1"])
def test_a_file_is_read_and_saved_with_its_notes(review, tmp_path, capsys, encoding):
    given, saved = tmp_path / "game.gcg", tmp_path / "saved.gcg"
    given.write_bytes(GAME.replace("\n", "\r\n").encode(encoding))
    main(["game-review", "--game-file", str(given), "--save", str(saved), "--json"])
    assert json.loads(capsys.readouterr().out) == review.to_dict()
    assert "what a waste" in saved.read_text(encoding="utf-8")
    assert wordrack.game_review("\ufeff" + review.record).players[0] == review.players[0]


def test_a_name_cannot_steer_the_terminal(capsys):
    main(["game-review", "#player1 a\x1b[2J b\x1b[2J\n>a\x1b[2J: 8D WINDY"])
    printed = "".join(capsys.readouterr())
    assert ("\x1b" in printed, printed.count("<U+001B>")) == (False, 2)
