"""`grid`: reading printed clues, solving, and saying how sure it is."""

from types import SimpleNamespace

import pytest

import wordrack
from tests.asking import codes, command, on_terminal, refusal
from tests.fixtures.grids import words_in
from wordrack.cli.views.grid import lines
from wordrack.progress import on_progress

RING = ["...", ".#.", "..."]
ACROSS, DOWN = ["1. Feline", "3. Female sheep"], ["1. Billiards stick", "2. Necktie"]
SOLVED = ["cat", "u#i", "ewe"]


def test_a_small_grid():
    result = wordrack.grid(RING, across=ACROSS, down=DOWN)
    assert (result.grid, result.doubted, result.complete, result.notes) == (SOLVED, [], True, [])
    assert [(each.number, each.way, each.clue, each.word) for each in result.entries] == [
        (1, "across", "Feline", "cat"),
        (3, "across", "Female sheep", "ewe"),
        (1, "down", "Billiards stick", "cue"),
        (2, "down", "Necktie", "tie"),
    ]
    assert "sheep" in result.entries[1].meaning
    assert [[each >= 80 for each in row] for row in result.sure] == [
        [1, 1, 1],
        [1, 0, 1],
        [1, 1, 1],
    ]
    assert result.sure[1][1] == 0


def test_even_the_least_chance_is_a_whole_number():
    sure = wordrack.grid(["." * 20, "#" * 20], across=["1. Zzyzx (1,1,18)"]).sure
    assert {type(each) for row in sure for each in row} == {int}
    assert (min(sure[0]) > 0, max(sure[0]) < 10, set(sure[1])) == (True, True, {0})


def test_a_wrong_letter_is_doubted_and_a_right_one_is_not():
    result = wordrack.grid(["COT", ".#.", "e.."], across=ACROSS, down=DOWN)
    assert (result.grid, result.doubted) == (SOLVED, [(1, 2)])


def test_an_entered_answer_that_suits_its_clue_stands_though_another_is_likelier():
    clues = {"across": ["1. Colour"]}
    assert wordrack.grid(["....", "####"], **clues).grid[0] != "teal"
    assert wordrack.grid(["teal", "####"], **clues).doubted == []


def test_crossings_settle_what_a_clue_alone_leaves_open():
    across = ["1. Three-letter word", "3. Female sheep"]
    assert wordrack.grid(["...", "###"], across=across[:1]).grid[0][::2] != "ct"
    result = wordrack.grid(RING, across=across, down=DOWN)
    assert result.grid[0][::2] == "ct"
    assert [each.word for each in result.entries] == words_in(result.grid)


def test_an_answer_is_no_surer_than_its_squares_and_its_rivals_are_less_likely():
    result = wordrack.grid(["....", "####"], across=["1. Colour"])
    (entry,) = result.entries
    chances = [entry.chance, *(each.chance for each in entry.others)]
    assert 100 * entry.chance <= min(result.sure[0]) < 95
    assert (chances, sum(chances) <= 1, len(chances) > 1) == (sorted(chances)[::-1], True, True)


def test_an_answer_that_no_list_holds_leaves_its_crossings_right():
    down = ["1. Capital of Norway", "2. Opposite of west", "3. Capital of Peru"]
    result = wordrack.grid(["....."] + [".#.#."] * 3, across=["1. My cat's name"], down=down)
    assert [each.word for each in result.entries[1:]] == ["oslo", "east", "lima"]
    assert result.entries[0].chance < 0.5


def test_one_answer_is_not_used_twice():
    result = wordrack.grid(["....", "####", "...."], across=["1. Big cat", "2. Big cat"])
    first, second = (each.word for each in result.entries)
    assert {first, second} <= {"lion", "puma", "lynx"}
    assert first != second


def test_a_plural_clue_has_a_plural_answer_though_no_list_holds_it():
    rows = ["zorbli.", "#######"]
    answers = [wordrack.grid(rows, across=[f"1. {clue}"]).grid[0] for clue in ("Tools", "Tool")]
    assert [each.endswith("s") for each in answers] == [True, False]


def test_a_phrase_is_made_up_from_its_crossings():
    (entry,) = wordrack.grid(["gre.nte.cup", "#" * 11], across=["1. China piece"]).entries
    assert (entry.word, entry.known, " " in entry.spellings[0]) == ("greenteacup", True, True)


@pytest.mark.parametrize(
    ("across", "down"),
    [
        ("1 Feline (3)\r\n3 Female sheep (3)\r\n", "1) Billiards stick\n\n2) Necktie"),
        (
            ["ACROSS\n1.\tFeline\n3.\tFemale\nsheep"],
            ["Down:\n1D Billiards stick", "2 down: Necktie"],
        ),
        ("Across\n1. Feline\n3. Female sheep\nDown\n1. Billiards stick\n2. Necktie", []),
        (["3 - Female sheep", "1a. Feline", "1a. Feline"], ["1\nBilliards stick\n2\nNecktie"]),
        ("1a Feline\n1D Billiards stick\n2 down: Necktie\n3-Across Female sheep", []),
        ("1. Feline\n3 Female sheep", "1 Billiards stick (3)\n2. Necktie (3)"),
        ("ACROSS 1. Feline 3. Female sheep DOWN 1. Billiards stick 2. Necktie", []),
        ("Across 1 Feline (3) 3 Female sheep (3) Down 1 Billiards stick (3) 2 Necktie (3)", []),
        ("The Daily Puzzle\nAcross\n1Feline\n3Female sheep", "\ufeff1 Billiards stick\n2 Necktie"),
    ],
)
def test_clues_as_people_paste_them(across, down):
    result = wordrack.grid(RING, across=across, down=down)
    clues = [each.clue.removesuffix(" (3)") for each in result.entries]
    assert clues == ["Feline", "Female sheep", "Billiards stick", "Necktie"]


@pytest.mark.parametrize(
    "clue",
    [
        "A pet",
        "Down under pet",
        "9 lives are its lot",
        "3.5 kg pet",
        "1, 2 or 3 kittens",
        "D.C. pet",
        "Go DOWN 2 floors",
    ],
)
def test_a_clue_may_start_like_a_slots_name(clue):
    for typed in (f"1. {clue}", f"1 {clue}"):
        assert wordrack.grid(["...", "###"], across=[typed]).entries[0].clue == clue


@pytest.mark.parametrize(
    "clue",
    [
        "1. Pet with\n9 lives",
        "1 Pet with\n9 lives",
        "1. Pet (see\n3)",
        "1. Pet of Act 3. Or 9. Not\n2",
        "1. Pet of\n2-Down, and of\nits friend",
    ],
)
def test_a_number_within_a_clue_starts_no_other(clue):
    number, *words = clue.split()
    typed = f"{clue}\n{number.replace('1', '3')} Female sheep"
    result = wordrack.grid(RING, across=typed, down=DOWN, effort="quick")
    assert [each.clue for each in result.entries[:2]] == [" ".join(words), "Female sheep"]


def test_a_corner_keeps_the_papers_numbers():
    across, down = ["14. Feline", "23. Female sheep"], ["14. Billiards stick", "15. Necktie"]
    result = wordrack.grid(RING, across=across, down=down)
    assert (result.grid, [each.number for each in result.entries]) == (SOLVED, [14, 23, 14, 15])


def test_a_slot_with_no_clue_is_judged_by_its_crossings():
    result = wordrack.grid(RING, across=ACROSS[1:], down=DOWN)
    assert (result.entries[0].clue, codes(result), result.grid[0][::2]) == (None, ["no-clue"], "ct")


@pytest.mark.parametrize(
    "across",
    [
        ["1. With 2-Across, largest US city", "2. See 1-Across"],
        ["1,2 Largest US city (3,4)"],
        ["1 Largest US city (3,4)", "2 See 1"],
        ["1 Largest US city (3,4)", "2 See 1 (4)"],
        ["1. With 2-Across, largest US city (3)", "2. See 1-Across (4)"],
    ],
)
def test_an_answer_may_run_on_into_another_slot(across):
    result = wordrack.grid(["n.w#", "####", ".o.."], across=across)
    assert ([each.word for each in result.entries], result.notes) == (["new", "york"], [])


@pytest.mark.parametrize(
    "clue", ["1,40 Big pet (3,4)", "1. With 40-Down, big pet", "1. See 40", "1. (3)"]
)
def test_a_clue_for_an_answer_beyond_the_corner_leaves_its_slot_to_the_crossings(clue):
    result = wordrack.grid(RING, across=[clue, ACROSS[1]], down=DOWN, effort="quick")
    assert (result.grid[0][::2], codes(result)) == ("ct", ["no-clue"])


def test_a_clue_is_read_with_the_answer_that_it_names():
    across = ["1. Nation whose capital is Oslo", "2. Capital of 1-Across"]
    assert wordrack.grid(["norway", "######", "....##"], across=across).entries[1].word == "oslo"


def test_a_cryptic_clue_has_its_wordplay():
    clue = "1. Doctor sat in cafe entrance (9)"
    (entry,) = wordrack.grid(["." * 9, "#" * 9], across=[clue], cryptic=True).entries
    assert (entry.word, bool(entry.wordplay)) == ("fascinate", True)


@pytest.mark.parametrize(
    ("params", "code", "said"),
    [
        ({"across": [*ACROSS, "4. Tom"]}, "contradiction", "4 across"),
        ({"down": ["3. Female sheep"]}, "contradiction", "3 down"),
        ({"across": ["1. Feline (4)"]}, "contradiction", "(4), but its slot has 3"),
        ({"across": ["1. Feline (0,3)"]}, "contradiction", "(0,3)"),
        ({"across": ["1. Feline", "1. Tom"]}, "contradiction", "Tom"),
        ({"across": ["Feline"]}, "bad-input", "no number"),
    ],
)
def test_a_clue_that_fits_no_slot_is_named(params, code, said):
    error = refusal("grid", {"grid": RING, "across": ACROSS, "down": DOWN} | params)
    assert (error.code, error.param, said in str(error)) == (code, *params, True)


def test_a_users_list_is_read_by_its_own_definitions(solver_of):
    solver = solver_of(["zob\ta young yak", "zab\ta sour fruit", "zib\ta small drum"])
    assert solver.grid(["...", "###"], across=["1. Sour fruit"]).grid[0] == "zab"


def test_a_list_with_no_meanings_still_has_its_crossings(solver_of):
    result = solver_of(["cherry", "damson"]).grid(["cher.y", "######"], across=["1. Fruit"])
    assert (result.grid[0], codes(result)) == ("cherry", ["clue-unread"])


def test_a_search_that_runs_out_fills_every_square_and_shows_its_progress():
    shares = []
    token = on_progress.set(lambda _, share: shares.append(share))
    try:
        result = wordrack.grid(["." * 25] * 25, across=["1. Feline"], effort="quick")
    finally:
        on_progress.reset(token)
    assert ("".join(result.grid).isalpha(), result.complete) == (True, False)
    assert max(map(max, result.sure)) < 80
    assert shares == sorted(shares) != []


def test_a_terminal_has_the_grid_drawn_and_the_doubts_marked():
    arguments = ["cot", ".#.", "...", "--across", *ACROSS, "--down", *DOWN]
    shown = on_terminal("grid", *arguments, env={"NO_COLOR": "1"})
    assert all(each in shown for each in ("C [A] T", "female sheep", "row 1, column 2"))


def test_a_terminal_shows_each_chance_as_the_result_has_it():
    result = wordrack.grid(["...", "###"], across=ACROSS[:1])
    screen = SimpleNamespace(is_terminal=True, width=60, styled=lambda text, *_: text)
    (entry,) = result.entries
    for percent in range(100):
        result.entries[:] = [type(entry)(**vars(entry) | {"chance": percent / 100})]
        assert f" {percent}%" in list(lines(result, {}, screen))[-1]


def test_a_file_gives_its_clues_and_never_its_solution(tmp_path):
    across, down = {1: "Feline", 3: "Female sheep"}, {1: "Billiards stick", 2: "Necktie"}
    puzzle = wordrack.Puzzle(solution=["dog", "a#u", "men"], across=across, down=down)
    wordrack.write_puzzle(puzzle, path := tmp_path / "ring.puz")
    assert command("grid", "--grid-file", path).stdout.split() == SOLVED


def test_entered_nonsense_is_doubted():
    result = wordrack.grid(["zzz", ".#.", "..."], across=ACROSS, down=DOWN)
    assert (result.grid, len(result.doubted)) == (SOLVED, 3)


def test_a_letter_in_no_slot_stays():
    result = wordrack.grid(["...#", "###q"], across=ACROSS[:1])
    assert (result.grid[1], result.sure[1][3] > 90) == ("###q", True)
