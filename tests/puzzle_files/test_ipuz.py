import json
from dataclasses import replace

import pytest

import wordrack

PUZZLE = wordrack.Puzzle(
    solution=["cats", "u#io", "ewe#"],
    entered=["....", ".#..", "...#"],
    across={1: "Felines", 4: "Moon", 5: "Sheep"},
    down={1: "Stick", 2: "Necktie", 3: "Thus"},
)
NUMBERS = [[1, 0, 2, 3], [0, "#", 4, 0], [5, 0, 0, "#"]]
SOLUTION = [list("CATS"), list("U#IO"), list("EWE#")]
ACROSS, DOWN = ([list(each) for each in clues.items()] for clues in (PUZZLE.across, PUZZLE.down))


def ipuz(**changes):
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 4, "height": 3},
        "puzzle": NUMBERS,
        "solution": SOLUTION,
        "clues": {"Across": ACROSS, "Down": DOWN},
    }
    return json.dumps(document | changes, ensure_ascii=False, indent=1)


def swapped(rows, swaps):
    return [[swaps.get(each, each) for each in row] for row in rows]


def first_is(square, rows=NUMBERS):
    return [[square, *rows[0][1:]], *rows[1:]]


def first_clue_is(clue, down=DOWN):
    return ipuz(clues={"Across": [clue, *ACROSS[1:]], "Down": down})


@pytest.mark.parametrize(
    "content",
    [
        ipuz(),
        f"ipuz({ipuz(version='http://ipuz.org/v1')});\n",
        *(ipuz().encode(each) for each in ("utf-8-sig", "utf-16")),
        ipuz(kind=["https://ipuz.org/crossword/crypticcrossword#1", "https://example.org/own#1"]),
        ipuz(puzzle=[list(map(str, row)) for row in NUMBERS]),
        ipuz(puzzle=[[{"cell": each} for each in row] for row in NUMBERS]),
        ipuz(puzzle=swapped(NUMBERS, dict.fromkeys(range(6), 0))),
        ipuz(puzzle=swapped(NUMBERS, {"#": None}), solution=swapped(SOLUTION, {"#": None})),
        ipuz(
            block=".",
            empty=":",
            puzzle=swapped(NUMBERS, {"#": ".", 0: ":"}),
            solution=swapped(SOLUTION, {"#": "."}),
        ),
        ipuz(solution=[[{"value": each, "cell": 1} for each in row] for row in SOLUTION]),
        ipuz(puzzle=first_is({"cell": 1, "style": {"barred": "TL", "color": "FF0000"}})),
        ipuz(clues={"Across:Vannrett": ACROSS, "Down:Loddrett": DOWN, "Diagonal": []}),
        ipuz(clues={"Across": [*PUZZLE.across.values()], "Down": [*PUZZLE.down.values()]}),
        first_clue_is({"number": "1", "clue": "<i>Feline</i>s"}),
        first_clue_is({"number": 1, "clue": "Felines", "cells": [[x, 0] for x in range(4)]}),
        first_clue_is({"clue": "Felines", "cells": [[x + 1, 1] for x in range(4)]}),
    ],
    ids=range(17),
)
def test_files_as_programs_write_them_give_the_same_puzzle(read, content):
    assert read(content) == PUZZLE


@pytest.mark.parametrize(
    ("clue", "text"),
    [
        ([1, "Tom &amp; <b>Felix</b><br/>&#8220;e.g.&#8221;"], "Tom & Felix\n“e.g.”"),
        ([1, "a < b, R&B and <grin>"], "a < b, R&B and <grin>"),
        ([1, "Red\u001b[31m\u0000"], "Red[31m"),
        ([1, 1984], "1984"),
        ({"number": 1, "clue": "Felines", "enumeration": "4"}, "Felines (4)"),
        ({"number": 1, "clue": "Felines (4)", "enumeration": 4}, "Felines (4)"),
    ],
)
def test_a_clue_is_plain_text(read, clue, text):
    assert read(first_clue_is(clue)).across[1] == text


@pytest.mark.parametrize(
    "link",
    [
        {"number": 1, "continued": [{"direction": "Down", "number": "3"}]},
        {"number": "1, 3"},
        {"number": "1/3d"},
        {"numbers": [1, 3]},
        {"number": 1, "cells": [[1, 1], [2, 1], [3, 1], [4, 1], [4, 1], [4, 2]]},
    ],
)
def test_a_clue_that_continues_is_worded_as_a_reference(read, link):
    puzzle = read(first_clue_is({"clue": "Pets, thus", **link}, DOWN[:2]))
    assert (puzzle.across[1], puzzle.down[3]) == ("With 3-Down: Pets, thus", "See 1-Across")


@pytest.mark.parametrize("style", [{"shapebg": "circle"}, "ring"])
def test_circles_and_given_and_saved_letters(read, style):
    content = ipuz(
        puzzle=first_is({"cell": 1, "value": "C", "style": style}),
        styles={"ring": {"shapebg": "circle"}},
        saved=[["", "o", 0, None], [" ", "#", "", ""], ["", "", {"value": "E"}, "#"]],
    )
    assert read(content) == replace(PUZZLE, entered=["co..", ".#..", "..e#"], circles=[(1, 1)])


@pytest.mark.parametrize(
    "solution", [None, [], *([[each] * 4] * 3 for each in (None, 0, "", "?", "X"))]
)
def test_an_absent_solution_is_none(read, solution):
    assert read(ipuz(solution=solution)) == replace(PUZZLE, solution=None)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (ipuz(solution=first_is("SC", SOLUTION)), 'a rebus, with "SC" in row 1, column 1'),
        (ipuz(solution=first_is(["C", "B"], SOLUTION)), 'a rebus, with "C/B"'),
        (ipuz(solution=first_is({"Across": "C", "Down": "D"}, SOLUTION)), 'a rebus, with "C/D"'),
        (ipuz(solution=first_is("Ж", SOLUTION)), "not one letter in the alphabet en"),
        (ipuz(solution=first_is("#", SOLUTION)), "blocks differ"),
        (ipuz(puzzle=first_is({"cell": 1, "style": {"barred": "R"}})), "has bars"),
        (ipuz(kind=["http://ipuz.org/crossword/diagramless#1"]), "a diagramless"),
        (ipuz(kind=["http://ipuz.org/sudoku#1"]), '"sudoku"'),
        (ipuz(kind=["http://ipuz.org/crossword#1", "http://ipuz.org/acrostic#1"]), '"acrostic"'),
        (ipuz(clues={"Across": ACROSS, "Diagonal": DOWN}), 'under "Diagonal"'),
        (ipuz(puzzle=swapped(NUMBERS, {4: 0, 5: 4})), "not numbered as its blocks require"),
        (first_clue_is([2, "Felines"]), "clue for 2A"),
        (first_clue_is({"number": 1, "clue": "Pet", "cells": [[1, 1], [2, 1]]}), "clue for 1A"),
        (ipuz(clues={"Across": ["Felines"]}), "1 clue for 3 slots"),
        (ipuz(dimensions={"width": 3, "height": 4}), "damaged"),
        (ipuz(puzzle=None), "damaged"),
        (ipuz(clues=[1]), "damaged"),
        (ipuz(dimensions={"width": 26, "height": 2}, puzzle=[[0] * 26] * 2), "from 2 to 25"),
        (ipuz()[:50], "not valid JSON at line 4"),
        ('{"a":' * 100_000, "damaged"),
        ('{"words": ["cat"]}', "not a crossword"),
    ],
    ids=range(21),
)
def test_what_cannot_be_used_is_named(refused, content, words):
    error = refused(content, "monday.ipuz")
    assert error.detail.startswith('"monday.ipuz" ')
    assert words in error.detail
