import math
import random
from collections import Counter, defaultdict
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordrack
from tests.asking import codes, command, plain, refusal
from tests.fixtures.solving import several_board_games
from tests.oracles import hard_mode_allows, wordle_colors
from wordrack.puzzles.wordle import game, position

STRINGS = ["".join(each) for each in product("abcd", repeat=4)]
GUESSES = random.Random(2).sample(STRINGS, 140)
ANSWERS = sorted(GUESSES[:60])
IGHT = ["fight", "light", "might", "night"]
ATCH = ["batch", "catch", "hatch"]


def solver_with(folder, answers, guesses):
    (folder / "a.txt").write_text("\n".join(answers))
    (folder / "g.txt").write_text("\n".join(guesses))
    return wordrack.Solver(answers_file=folder / "a.txt", guesses_file=folder / "g.txt")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return solver_with(tmp_path_factory.mktemp("boards"), ANSWERS, GUESSES)


@pytest.fixture(scope="module")
def traps(tmp_path_factory):
    return solver_with(tmp_path_factory.mktemp("traps"), IGHT + ATCH, ["flamb", "blimp", "vixen"])


def rows_for(answers, guesses):
    return [
        f"{guess}:" + "/".join("" if a in guesses[:n] else wordle_colors(guess, a) for a in answers)
        for n, guess in enumerate(guesses)
    ]


@settings(max_examples=12)
@given(
    st.lists(st.sampled_from(ANSWERS), min_size=2, max_size=4, unique=True),
    st.lists(st.sampled_from(GUESSES), min_size=1, max_size=1),
    st.booleans(),
)
def test_answers_and_exact_metrics_agree_with_brute_force(small, answers, played, hard):
    def fits(word, answer):
        return all(wordle_colors(g, word) == wordle_colors(g, answer) for g in played)

    left = [[word for word in ANSWERS if fits(word, answer)] for answer in answers]
    unsolved = [(a, words) for a, words in zip(answers, left, strict=True) if a not in played]
    exact = {}
    for guess in GUESSES:
        splits = [Counter(wordle_colors(guess, w) for w in ws).values() for _, ws in unsolved]
        helps = any(len(sizes) > 1 for sizes in splits) or any(guess in ws for _, ws in unsolved)
        legal = any(
            hard_mode_allows(guess, *played, wordle_colors(*played, a)) for a, _ in unsolved
        )
        if helps and (legal or not hard):
            shares = [(n, n / sum(sizes)) for sizes in splits for n in sizes]
            exact[guess] = (
                sum(n * share for n, share in shares),
                sum(share * math.log2(share) for _, share in shares),
                sum(map(max, splits)),
            )
    for place, metric in enumerate(["remaining", "entropy", "worst"]):
        result = small.wordle(rows_for(answers, played), hard=hard, metric=metric)
        assert [(plain(each), each.total) for each in result.boards] == [(w, len(w)) for w in left]
        assert sorted(plain(result)) == sorted({word for _, words in unsolved for word in words})
        figures = [(s.remaining, -s.entropy, s.worst)[place] for s in result.suggestions]
        best = sorted(each[place] for each in exact.values())[:10]
        assert figures == pytest.approx(best, abs=1e-3)


@cache
def least_risk(boards, turns, guess=None):
    """The chance of losing with the best play, found by trying every guess against every answer."""
    if not boards or turns < len(boards):
        return float(bool(boards))
    if not guess:
        return min(least_risk(boards, turns, each) for each in [*IGHT, *ATCH, "flamb", "blimp"])
    outcomes = []
    for answers in product(*boards):
        after = defaultdict(tuple)
        for answer, words in zip(answers, boards, strict=True):
            marks = wordle_colors(guess, answer)
            after[answer] = tuple(each for each in words if wordle_colors(guess, each) == marks)
        outcomes.append(least_risk(tuple(v for k, v in after.items() if k != guess), turns - 1))
    return sum(outcomes) / len(outcomes)


@pytest.mark.parametrize("turns", [3, 4, 5])
def test_the_advice_takes_the_least_risk_that_the_turns_allow(traps, turns):
    best = traps.wordle(["qqqqt:----G/----Y"], turns=turns).suggestions[0]
    boards = (tuple(IGHT), tuple(ATCH))
    assert best.risk == pytest.approx(least_risk(boards, turns - 1), abs=1e-3)
    assert best.risk == pytest.approx(least_risk(boards, turns - 1, best.word), abs=1e-3)


def test_a_vast_game_is_judged_by_its_likeliest_words_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(game, "VAST", len(GUESSES) - 1)
    monkeypatch.setattr(position, "LIKELIEST_ANSWERS", 10)
    monkeypatch.setattr(position, "LIKELIEST_GUESSES", 20)
    vast = solver_with(tmp_path, ANSWERS, GUESSES)
    rough, exact = (
        vast.wordle(length=4, metric="worst", effort=e) for e in ("normal", "unlimited")
    )
    assert (rough.total, codes(rough), codes(exact)) == (len(ANSWERS), ["cut-short"], [])
    assert rough.suggestions[0].worst < exact.suggestions[0].worst
    assert vast.wordle_review(answer=ANSWERS[-1]).bot[-1] == ANSWERS[-1]


def test_a_known_answer_is_played_first(traps):
    result = traps.wordle(rows_for(["fight", "catch"], ["fuzzy"]))
    assert [each.word for each in result.suggestions] == ["fight"]


def test_one_board_is_as_it_was_with_itself_as_its_only_board():
    result = wordrack.wordle(["crane:-Y--G"], limit=3)
    (board,) = result.boards
    assert (board.total, board.words, board.solved) == (result.total, result.words, False)
    assert result == wordrack.wordle(["crane:-Y--G"], limit=3, boards=1, turns=6)
    assert all(each.possible for each in wordrack.wordle(["crane:-Y--G"], turns=2).suggestions)


def test_the_last_board_gets_the_advice_of_a_game_of_one():
    several = wordrack.wordle(["crane:-Y--G/GGGGG"])
    assert several.suggestions == wordrack.wordle(["crane:-Y--G"], turns=7).suggestions
    assert [(each.total, each.solved) for each in several.boards][1] == (1, True)


@pytest.mark.parametrize(
    "second",
    [
        "fuzzy:/G----/-----",
        "fuzzy:G----/-----",
        "FUZZY / gbbbb / ⬛⬛⬛⬛⬛",
        "fuzzy G----  -----",
        "fuzzy:G----, -----",
    ],
)
def test_a_solved_board_may_have_a_gap_or_be_left_out(traps, second):
    result = traps.wordle(["night:GGGGG/-GGGG/---YY", second])
    assert list(map(plain, result.boards)) == [["night"], ["fight"], ATCH]


@pytest.mark.parametrize(
    ("params", "code", "said"),
    [
        ({"rows": ["qqqqt:----G//----Y"]}, "taken-as-solved", "Board 2 has no colours from row 1"),
        ({"rows": ["qqqqt:----G/G----"]}, "no-fit", "No word fits board 2"),
        ({"rows": ["qqqqt:----G/----Y"], "turns": 2}, "out-of-turns", "2 boards to solve and 1"),
    ],
)
def test_advice_goes_on_with_a_note(traps, params, code, said):
    result = traps.wordle(**params)
    assert said in result.notes[codes(result).index(code)].text
    assert result.suggestions


@pytest.mark.parametrize(
    ("params", "code", "said"),
    [
        ({"rows": ["crane:-----/----"]}, "bad-input", "4 colours for board 2"),
        ({"rows": ["crane:-----/-----"], "boards": 4}, "bad-input", "2 boards, but the game has 4"),
        ({"rows": ["crane:-----/-----", "moist:-----"]}, "bad-input", "1 board, but"),
        ({"rows": ["crane://"]}, "bad-input", "has no colours"),
        ({"rows": ["crane:" + "/".join(["-----"] * 9)]}, "too-large", "at most 8"),
        ({"rows": ["crane:-----/", "moist:-----/-----"]}, "contradiction", "Board 2 has no"),
    ],
)
def test_slips_are_named(params, code, said):
    error = refusal("wordle", params)
    assert (error.code, error.param) == (code, "rows")
    assert said in error.detail


def test_a_contradiction_names_the_board_and_the_row():
    error = refusal("wordle", {"rows": ["crane:-----/G----", "cloud:-----/-Y---"]})
    assert error.code == "contradiction"
    assert error.detail.startswith("On board 2: In row 2 (cloud:-Y---), C")
    assert error.mends[0] == {"board": 2, "row": 2, "square": 1, "color": "green"}


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_following_the_advice_wins_and_is_reviewed_as_perfect(small, boards):
    answers = random.Random(boards).sample(ANSWERS, boards)
    (guesses,) = several_board_games(small, [answers], length=4)
    assert len(guesses) <= boards + 5
    rows = rows_for(answers, guesses)
    assert codes(small.wordle(rows)) == ["solved"]
    review = small.wordle_review(guesses, answer=answers)
    assert [f"{row.guess}:{row.colors}" for row in review.rows] == rows
    assert (review.bot, {row.skill for row in review.rows}) == (guesses, {100})
    assert [(b.answer, guesses[b.turn - 1]) for b in review.boards] == [(a, a) for a in answers]
    assert (review.rows[0].before, review.rows[-1].after) == (boards * len(ANSWERS), boards)


def test_a_review_sees_a_wasted_turn_and_a_lucky_one(traps):
    review = traps.wordle_review(["qqqqt", "zzzzz", "might"], answer="might,catch")
    assert (review.rows[1].skill < 20, review.rows[1].luck) == (True, 50)
    assert review.rows[2].luck > 80
    assert [(each.turn, plain(each)) for each in review.boards] == [(3, ["might"]), (None, ATCH)]


@pytest.mark.parametrize(
    "answer", ["might catch", "MIGHT/catch", "might, catch,", ["might", "catch"]]
)
def test_answers_as_people_type_them(traps, answer):
    assert [each.answer for each in traps.wordle_review(answer=answer).boards] == ["might", "catch"]


@pytest.mark.parametrize(
    ("params", "said"),
    [
        ({"guesses": ["crane"], "boards": 4}, "no words for 4 boards"),
        ({"answer": "might,catch", "boards": 4}, "2 words for 4 boards"),
        ({"answer": "might,cat"}, '"cat" has 3 letters'),
        ({"guesses": ["catch", "might", "crane"], "answer": "might,catch"}, "go on after might"),
    ],
)
def test_slips_in_a_review_are_named(params, said):
    assert said in refusal("wordle-review", params).detail


def test_the_command_gives_a_line_for_each_board():
    done = command("wordle", "crane:GGGGG/-Y--G", "--limit", "2")
    assert done.stdout.splitlines()[1:] == ["board 1 (solved): crane", "board 2: there where"]


def test_on_four_boards_an_opener_is_judged_with_its_partner(reference):
    path = reference("wordle/answers-2315.txt")
    answers, solver = path.read_text().split(), wordrack.Solver(answers_file=path)

    def groups(*guesses):
        return len({tuple(wordle_colors(guess, each) for guess in guesses) for each in answers})

    assert groups("slate") > groups("crane")
    assert groups("slate", "crony") < groups("crane", "spilt")
    ranked = [each.word for each in solver.wordle(boards=4, suggest=10, limit=0).suggestions]
    assert ranked.index("crane") < ranked.index("slate")
