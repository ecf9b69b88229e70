import json

import pytest

import wordrack
from tests.asking import command, on_terminal

ROWS = ["." * 15] * 7 + ["...WINdY......."] + ["." * 15] * 7
GAME = """#character-encoding UTF-8
#player1 Åse Åse Berg
#player2 Bo Bo Lind
>Åse: ?INNWYZ 8D WINdY +28 28
>Bo: AEGILQX 7C GALQ +40 40
>Bo: AEGILQX -- -40 0
#note Challenged off.
>Åse: ABCNZZZ -ZZ +0 28
#rack2 ADEEGIL
"""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("\n".join(ROWS), "utf-8"),
        ("\r\n".join(" ".join(row) for row in ROWS) + "\r\n\r\n", "utf-16"),
        (
            "   A B C D E F G H I J K L M N O\n"
            + "".join(f"{n:2}|{' '.join(row)}|\n" for n, row in enumerate(ROWS, 1)),
            "utf-8-sig",
        ),
        *(("\n".join(map(mark.join, ROWS)).replace(".", ""), "utf-8") for mark in ",;\t"),
        ("\n".join(f"{n},{','.join(row)}" for n, row in enumerate(ROWS, 1)), "utf-8"),
        ("\n".join(f"|{'|'.join(row)}|" for row in ROWS).replace(".", " "), "utf-8"),
        ("\n".join(ROWS).replace(".", "-"), "utf-8"),
        ("\n".join(["-" * 15, *ROWS, "-" * 15]), "utf-8"),
        ("\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)), "utf-8"),
        ("\n".join(f"{n}{row}" for n, row in enumerate(ROWS, 1)), "utf-8"),
        (GAME, "utf-8"),
        (GAME, "cp1252"),
    ],
)
def test_a_grid_or_a_game_gives_the_position(tmp_path, text, encoding):
    (tmp_path / "board").write_bytes(text.encode(encoding))
    rack = [] if text == GAME else ["adeegil"]
    done = command("moves", *rack, "--board-file", tmp_path / "board", "--json")
    assert json.loads(done.stdout) == wordrack.call("moves", {"letters": "adeegil", "board": ROWS})


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ("\n".join(ROWS[1:]), "14 rows"), (GAME + ">Bo: what\n", "Line 10")],
)
def test_a_file_that_is_no_board_names_the_cause(text, cause):
    done = command("moves", "cat", "--board-file", "-", stdin=text.encode())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_terminal_has_the_board_with_the_best_play_on_it():
    shown = on_terminal("moves", "s", "--played", "8H ZOO", "--sort=score", env={"NO_COLOR": "1"})
    assert " Z  O  O (S)" in shown
    assert "8H ZOOS" in shown


@pytest.mark.slow
@pytest.mark.parametrize(("lexicon", "play"), [("en", "8D WINdY"), ("es", "8H PERRO")])
def test_a_drawn_board_is_read_back_without_its_suggested_play(lexicon, play):
    asked = ["moves", "adeegil", "--lexicon", lexicon]
    first = command(*asked, "--played", play)
    again = command(*asked, "--board-file", "-", stdin=first.stderr.encode())
    assert (again.returncode, again.stdout) == (0, first.stdout)


def test_a_piped_play_can_be_played():
    play, score, *_ = command("moves", "retain?").stdout.splitlines()[0].split("\t")
    assert int(score) == wordrack.moves("retain?").moves[0].score
    board = "".join(wordrack.moves("a", played=[play]).board).replace(".", "")
    assert (len(board), sum(map(str.islower, board))) == (7, 1)
