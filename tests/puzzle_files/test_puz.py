from dataclasses import replace

import pytest

import wordrack
from tests.fixtures.plain_puz import puz_bytes

ROWS = ["CATS", "U.IO", "EWE."]
CLUES = ["Felines", "Billiards stick", "Necktie", "Thus", "Moon of Jupiter", "Female sheep"]
PUZZLE = wordrack.Puzzle(
    solution=["cats", "u#io", "ewe#"],
    entered=["....", ".#..", "...#"],
    across={1: "Felines", 4: "Moon of Jupiter", 5: "Female sheep"},
    down={1: "Billiards stick", 2: "Necktie", 3: "Thus"},
)
PLAIN = puz_bytes(ROWS, CLUES)
BLANK = ["----", "-.--", "---."]
FIRST_SQUARE = bytes([1] + [0] * 11)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        b"Content-Type: application/x-crossword\r\n\r\n" + PLAIN,
        PLAIN + b"\r\n",
        PLAIN + b"\r\n<!-- Served in 3 ms -->\r\n",
        PLAIN + bytes(100),
        puz_bytes([row.replace(".", ":") for row in ROWS], CLUES),
        puz_bytes([row.lower() for row in ROWS], CLUES, entered=["----"] * 3),
        puz_bytes(ROWS, CLUES, GRBS=bytes(12), RTBL=b"", LTIM=b"42,1"),
        puz_bytes(ROWS, CLUES, GRBS=FIRST_SQUARE, RTBL=b" 0:C;"),
        *(puz_bytes(ROWS, CLUES, version=each) for each in ("1.2", "1.4", "2.0")),
    ],
)
def test_files_as_programs_write_them_give_the_same_puzzle(read, data):
    assert read(data) == PUZZLE


@pytest.mark.parametrize(
    ("version", "title"), [("1.3", "“Café” – 5 €…"), ("2.0", "“Café” → Ωμέγα 🐈")]
)
def test_everything_is_read_and_is_written_back_byte_for_byte(read, tmp_path, version, title):
    data = puz_bytes(
        ROWS,
        [title, *CLUES[1:]],
        entered=["CO--", "-.--", "--E."],
        texts=(title, "Zoë", "© Zoë", "Two\nlines"),
        version=version,
        GEXT=bytes([0, 0x80, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0]),
    )
    expected = replace(
        PUZZLE,
        entered=["co..", ".#..", "..e#"],
        across=PUZZLE.across | {1: title},
        title=title,
        author="Zoë",
        copyright="© Zoë",
        notes="Two\nlines",
        circles=[(1, 2), (2, 4)],
    )
    assert read(data) == expected
    wordrack.write_puzzle(expected, tmp_path / "saved.puz")
    assert (tmp_path / "saved.puz").read_bytes() == data


@pytest.mark.parametrize(
    ("solution", "state"),
    [
        (["QZRT", "B.KL", "MNP."], 4),
        (["XXXX", "X.XX", "XXX."], 0),
        (["????", "?.??", "???."], 0),
        (BLANK, 2),
        (["\0" * 4] * 3, 2),
    ],
)
def test_a_scrambled_or_absent_solution_is_none(read, solution, state):
    data = puz_bytes(solution, CLUES, entered=["C---", *BLANK[1:]], state=state)
    assert read(data) == replace(PUZZLE, solution=None, entered=["c...", ".#..", "...#"])


def test_a_players_jottings_and_marks_are_not_letters_or_circles(read):
    marks, jottings = bytes([0x10, 0x20, 0x40, 0xC0] + [0] * 8), b"CK" + bytes(12)
    data = puz_bytes(ROWS, CLUES, entered=["C1T-", *BLANK[1:]], GEXT=marks, RUSR=jottings)
    assert read(data) == replace(PUZZLE, entered=["..t.", ".#..", "...#"], circles=[(1, 4)])


@pytest.mark.parametrize(
    ("data", "message", "words"),
    [
        (puz_bytes(ROWS, CLUES, GRBS=FIRST_SQUARE, RTBL=b" 0:SC;"), "rebus", '"SC" in row 1'),
        (puz_bytes(ROWS, CLUES, state=4, GRBS=FIRST_SQUARE, RTBL=b" 0:SC;"), "rebus", "SC"),
        (puz_bytes(["C4TS", *ROWS[1:]], CLUES), "rebus", '"4" in row 1, column 2'),
        (puz_bytes(["CÆTS", *ROWS[1:]], CLUES), "foreign", "Æ"),
        (puz_bytes(ROWS, CLUES, kind=0x401), "diagramless", "diagramless"),
        (puz_bytes(ROWS, CLUES[1:]), "clue-count", "5 clues for 6 slots"),
        (puz_bytes(ROWS, CLUES, GRBS=FIRST_SQUARE), "damaged", "damaged"),
        (b"<html>Not found</html>", "unknown", "not a crossword"),
        (b"", "unknown", "not a crossword"),
    ],
)
def test_what_cannot_be_used_is_named(refused, data, message, words):
    error = refused(data, "monday.puz")
    assert error.message == f"puzzle-file-{message}"
    assert error.detail.startswith('"monday.puz" ')
    assert words in error.detail


def test_damage_to_any_byte_never_gives_another_puzzle(read, refused):
    for at in range(len(PLAIN) - 1):
        assert refused(PLAIN[:at], "cut.puz").code == "bad-input"
        try:
            found = read(PLAIN[:at] + bytes([PLAIN[at] ^ 1]) + PLAIN[at + 1 :], "changed.puz")
        except wordrack.WordrackError:
            continue
        assert found == PUZZLE
