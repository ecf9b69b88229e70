import json
import os
from dataclasses import replace

import ipuz
import puz
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import wordrack
from tests.fixtures.reference import reference

SMALL = wordrack.Puzzle(solution=["cat", "u#i", "ewe"], across={1: "Feline"})
TEXT = st.text('aZ é“€Ω🐈<>&;"\\\n', max_size=8).map(str.strip) | st.just("<b>&amp;</b>")


@st.composite
def puzzles(draw):
    width, height = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    size = width * height
    squares, jotted = (draw(st.text("abæøå..#", min_size=size, max_size=size)) for _ in "12")
    entered = "".join(
        "#" if own == "#" else other.replace("#", ".")
        for own, other in zip(squares, jotted, strict=True)
    )
    ways = puz.get_grid_numbering(squares.replace(".", "-").replace("#", "."), width, height)
    assume(any(ways))
    across, down = ({each.number: text for each in way if (text := draw(TEXT))} for way in ways)
    circled = [at for at in range(size) if squares[at] != "#" and draw(st.booleans())]

    def rows(text):
        return [text[at : at + width] for at in range(0, size, width)]

    return wordrack.Puzzle(
        solution=rows(squares) if squares.strip("#.") else None,
        entered=rows(entered),
        across=across,
        down=down,
        circles=[(at // width + 1, at % width + 1) for at in circled],
        **{name: draw(TEXT) for name in ("title", "author", "copyright", "notes")},
    )


@given(puzzle=puzzles())
def test_any_puzzle_comes_back_whole(tmp_path_factory, puzzle):
    for name in ("round.puz", "round.ipuz"):
        path = tmp_path_factory.getbasetemp() / name
        wordrack.write_puzzle(puzzle, path)
        assert wordrack.read_puzzle(path, language="nb") == puzzle
    ipuz.read(path.read_text())  # Another reader, which checks it against the standard.


def test_other_readers_find_each_real_answer_under_its_clue(tmp_path):
    for line in reference("grids.jsonl").read_text().splitlines()[::6]:
        real = json.loads(line)
        rows = real["solution"]
        across, down = (
            {int(number): text.strip() for number, text in (x.split(". ", 1) for x in real[way])}
            for way in ("across", "down")
        )
        for name in ("real.puz", "real.ipuz"):
            puzzle = wordrack.Puzzle(solution=rows, across=across, down=down)
            wordrack.write_puzzle(puzzle, tmp_path / name)
            back = wordrack.read_puzzle(tmp_path / name)
            assert replace(back, entered=[]) == puzzle
        file, document = puz.read(tmp_path / "real.puz"), ipuz.read((tmp_path / name).read_text())
        assert ["".join(row).lower() for row in document["solution"]] == rows
        assert file.solution == "".join(rows).upper().replace("#", ".")
        numbering = file.clue_numbering()
        for theirs, clues in ((numbering.across, across), (numbering.down, down)):
            for each in theirs:
                assert document["puzzle"][each.row][each.col] == each.number
                text = clues.get(each.number, "")
                assert file.encode(each.text) in (text.encode(), text.encode("cp1252", "replace"))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"down": {3: "None starts there"}}, "puzzle-clue-misplaced"),
        ({"circles": [(2, 2)]}, "puzzle-circle-misplaced"),
        ({"circles": [(0, 1)]}, "puzzle-circle-misplaced"),
        ({"entered": ["...", "...", "..."]}, "puzzle-grids-differ"),
        ({"solution": ["cat", "u#"]}, "grid-rows-differ"),
        ({"solution": None}, "grid-size"),
    ],
)
def test_a_puzzle_whose_parts_do_not_fit_is_not_saved(tmp_path, changes, message):
    with pytest.raises(wordrack.WordrackError) as caught:
        wordrack.write_puzzle(replace(SMALL, **changes), tmp_path / "mine.puz")
    assert (caught.value.message, list(tmp_path.iterdir())) == (message, [])


def test_a_save_that_fails_half_way_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "mine.ipuz"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(wordrack.WordrackError, match="No space left"):
        wordrack.write_puzzle(SMALL, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_saving_keeps_a_link_and_a_private_files_permissions(tmp_path):
    path, link = tmp_path / "mine.txt", tmp_path / "LINK.TXT"
    path.touch(0o600)
    link.symlink_to(path)
    wordrack.write_puzzle(SMALL, link)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("cat\nu#i\newe\n", 0o600)


def test_a_solution_of_wide_letters_alone_is_not_taken_for_a_withheld_one(tmp_path):
    wordrack.write_puzzle(wordrack.Puzzle(solution=["åø", "#æ"], title="Ω"), tmp_path / "a.puz")
    assert wordrack.read_puzzle(tmp_path / "a.puz", language="nb").solution == ["åø", "#æ"]
