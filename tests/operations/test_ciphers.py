"""Codewords and cryptograms. tests/accuracy has their floors on real puzzles."""

import random
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordrack
from benchmarks.worst import HARDEST
from tests import oracles
from tests.asking import codes, command, compiled, on_terminal, refusal
from tests.fixtures.reference import ciphers
from wordlists.languages import language_named

SAYING = "Mvevi kfg luu fmgro glnliild dszg blf xzm wl glwzb."
PLAIN = "Never put off until tomorrow what you can do today."
ROWS = ["1 2 3 4 5", "6 # 7 # 8", "9 10 11 3 12", "2 # 13 # 14", "15 3 16 13 4"]
KNOWN = ["1=c", "5=p", "16=x"]
FILLED = ["crisp", "h#n#l", "audio", "r#e#t", "mixes"]


def enciphered(text, language="en"):
    letters = language_named(language).alphabet.letters
    symbols = "".join(random.Random(1).sample(letters, len(letters)))
    return text.translate(str.maketrans(letters + letters.upper(), symbols + symbols.upper()))


def numbered(rows):
    """A codeword whose answers are these, one above another with blocks between."""
    numbers = {letter: str(n) for n, letter in enumerate(sorted(set("".join(rows))), 1)}
    width = max(map(len, rows))
    spaced = [each for row in rows for each in (row.ljust(width, "#"), "#" * width)]
    return [" ".join(numbers.get(each, "#") for each in row) for row in spaced], spaced


@settings(max_examples=40)
@given(st.sets(st.text("abcde", min_size=2, max_size=4), min_size=1, max_size=12), st.data())
def test_the_solutions_are_the_keys_that_brute_force_finds(words, data):
    """In a list with no frequencies, every key that makes only its words is as good as another."""
    answers = data.draw(st.lists(st.sampled_from(sorted(words)), min_size=1, max_size=3))
    solver, (grid, _) = wordrack.Solver(source=compiled(words)), numbered(answers)
    slots = [row.replace("#", "").split() for row in grid[::2]]
    expected = oracles.cipher_keys(slots, words)
    result = solver.codeword(grid)
    keys = [each.key for each in result.solutions]
    assert all(key in expected for key in keys)
    assert len(keys) >= min(len(expected), 10)
    assert set(result.unsure) == {n for n in keys[0] if len({key[n] for key in expected}) > 1}


def test_a_saying():
    result = wordrack.cryptogram(SAYING)
    best = result.solutions[0]
    assert (best.text, result.complete, result.notes, result.doubted) == (PLAIN, True, [], [])
    assert best.key == {a: b for a, b in zip(SAYING.lower(), PLAIN.lower(), strict=True) if a > "."}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "“Don’t tell the neighbour’s children that we haven’t finished,” she whispered."),
        (
            "en",
            "On the 4th of July my mother-in-law's café in Zanzibar won't open till ten o'clock.",
        ),
        ("en", "I've found 10,000 ways that will not work,\nand ½ of another. -- Thomas A. Edison"),
        ("en", "THE SLITHERING BRINDLEWORTHS NEVER TROUBLED THEIR NEIGHBOURS WITH ANYTHING."),
        ("fr", "L'homme n'est qu'un roseau, mais c'est un roseau pensant. J'ai été à l'école."),
        ("de", "Was du heute kannst besorgen, das verschiebe nicht auf morgen, heißt es überall."),
        ("es", "Mañana será otro día, y a nadie le importa cuando termina la historia del mundo."),
        ("nb", "Det finnes ikke dårlig vær, bare dårlige klær, sier folk i hele landet."),
    ],
)
def test_prose_keeps_its_case_and_punctuation(language, text):
    result = wordrack.cryptogram(enciphered(text, language), lexicon=language)
    assert result.solutions[0].text == text


def test_an_accent_may_have_moved_to_its_symbol():
    text = "Her fiancé sent his résumé to every café in the northern part of town."
    moved = unicodedata.normalize("NFD", text).translate(str.maketrans("eszc", "sezc"))
    assert "ś" in unicodedata.normalize("NFC", moved)
    assert wordrack.cryptogram(moved).solutions[0].text == text


def test_a_codeword_may_hold_names_phrases_and_what_no_list_has():
    answers = ["newyork", "icecream", "shakespeare", "purplewindowbox", "thoughtfully", "drizzle"]
    grid, filled = numbered([*answers, "vanquished", "majority"])
    assert wordrack.codeword(grid).solutions[0].grid == filled


def test_a_users_list_gives_the_words_and_the_language_its_apostrophes(solver_of):
    solver = solver_of(["zorp", "blorp", "plomb", "do", "moral"])
    text = "A blorp's zorp don't plomb moral"
    assert solver.cryptogram(enciphered(text)).solutions[0].text == text


def test_unsure_symbols_are_those_that_the_solutions_dispute_until_one_is_known():
    text = "Zoo gszg torggvih rh mlg tlow."
    result = wordrack.cryptogram(text)
    keys = [each.key for each in result.solutions]
    assert result.unsure == [s for s in keys[0] if len({key[s] for key in keys}) > 1]
    assert "w" in result.unsure
    assert result.hint.partition("=")[0] not in result.unsure
    settled = wordrack.cryptogram(text, known=["w=f"])
    assert "w" not in settled.unsure
    assert settled.solutions[0].text.endswith("golf.")


def test_hints_lead_to_the_whole_key_a_letter_at_a_time():
    known = list(KNOWN)
    while hint := wordrack.codeword(ROWS, known=known, effort="quick").hint:
        assert hint not in known
        known.append(hint)
    assert len(known) == 16
    assert wordrack.codeword(ROWS, known=known).solutions[0].grid == FILLED


def test_a_wrong_known_letter_is_kept_but_doubted_and_the_hint_mends_it():
    result = wordrack.cryptogram(SAYING, known=["g=s", "v=e"])
    assert all(each.key["g"] == "s" for each in result.solutions)
    assert (result.doubted, result.hint, codes(result)) == (["g"], "g=t", ["doubted-letter"])


def test_wrong_letters_in_a_whole_codeword_are_found_before_the_steps_run_out(reference):
    reference("codewords.jsonl")
    puzzle = ciphers("codeword", held_out=False)[0]
    result = wordrack.codeword(puzzle["grid"], known=["14=e", "4=t", "17=a", "22=l"])
    assert (result.doubted, result.hint, result.complete) == (["4", "14", "17"], "4=e", True)


@pytest.mark.parametrize("op", ["codeword", "cryptogram"])
def test_gibberish_stops_on_its_budget_and_says_so(op):
    result = wordrack.call(op, HARDEST[op][1] | {"effort": "quick"})
    assert [each["code"] for each in result["notes"]] == ["poor-reading", "cut-short"]
    key = result["solutions"][0]["key"]
    assert len(set(key.values())) == len(key)


@pytest.mark.parametrize(
    "grid",
    [
        "/".join(ROWS),
        "\r\n".join(ROWS).replace("#", "0") + "\r\n\r\n",
        [row.replace(" ", ", ") + "," for row in ROWS],
        [row.replace(" # ", "#") for row in ROWS],
        ["Codeword No. 4512", "", "```", *ROWS, "```", "Solution on page 31"],
        [" ".join(f"{each}.0" for each in row.replace("#", "0").split()) for row in ROWS],
        [row.replace("#", "").replace(" ", "\t") for row in ROWS],
        [";".join(f'"{each:0>2}"' for each in row.replace("#", "0").split()) for row in ROWS],
    ],
)
def test_ways_to_type_a_codeword(grid):
    result = wordrack.codeword(grid, known=["1 = C, 5p", "x=16"])
    assert result.solutions[0].grid == FILLED


@pytest.mark.parametrize(
    "known", [["M=N"], ["m:n, v -> e"], ["mvevi=never"], ["M equals N"], ["m=n", "m=n", ""]]
)
def test_ways_to_type_known_letters(known):
    assert wordrack.cryptogram("Mvevi", known=known).solutions[0].key["m"] == "n"


@pytest.mark.parametrize(
    ("params", "code", "said"),
    [
        ({"grid": ["1 2", "1 2 3", "3 2 1"]}, "bad-input", "2 squares in row 1, but 3 in row 2"),
        ({"grid": ["1 2 e"]}, "bad-input", "give its letter as known"),
        ({"grid": ["NaN 2 3", "1 2 3"]}, "bad-input", '"NaN" in row 1'),
        ({"grid": ["1 2", "Part two", "2 1"]}, "bad-input", '"Part" in row 2'),
        ({"grid": ["1 -2 3"]}, "bad-input", '"-2" in row 1'),
        ({"grid": ["1 # 2"]}, "bad-input", "no two numbers side by side"),
        ({"grid": []}, "bad-input", "no two numbers side by side"),
        ({"grid": ["1 " * 26]}, "too-large", "1 row of 26 squares"),
        ({"grid": [f"{n} {n + 14}" for n in range(1, 15)]}, "bad-input", "28 different numbers"),
        ({"grid": ROWS, "known": ["5=e", "5=t"]}, "contradiction", "5 standing for both e and t"),
        ({"grid": ROWS, "known": ["5=e", "6=E"]}, "contradiction", "both 5 and 6 standing for e"),
        ({"grid": ROWS, "known": ["25=e"]}, "bad-input", "25, which the puzzle doesn't have"),
        ({"grid": ROWS, "known": ["5=th"]}, "bad-input", "as in 5=e"),
        ({"text": SAYING, "known": ["5=e"]}, "bad-input", "as in x=t"),
        ({"text": SAYING, "known": ["m="]}, "bad-input", "as in x=t"),
        ({"text": SAYING, "known": ["t=g"]}, "bad-input", "put the puzzle's letter first"),
        ({"text": "12 5 22 5 12"}, "bad-input", "has no letters"),
        ({"text": "Привет"}, "bad-input", "not a letter of the en alphabet"),
        ({"text": "a" * 1001}, "too-large", "at most 1000"),
    ],
)
def test_refusals(params, code, said):
    error = refusal("codeword" if "grid" in params else "cryptogram", params)
    assert (error.code, error.param) == (code, list(params)[-1])
    assert said in str(error)


def test_a_codeword_on_the_command_line(tmp_path):
    path = tmp_path / "puzzle.csv"
    path.write_text("\n".join([*ROWS, " ".join(KNOWN)]).replace(" ", ","), encoding="utf-8-sig")
    unquoted = " / ".join(ROWS).replace("#", "0").split()
    for done in (
        command("codeword", *unquoted, "--known", ",".join(KNOWN)),
        command("codeword", "--known", *KNOWN, *ROWS),
        command("codeword", path),
        command("codeword", stdin=path.read_bytes()),
    ):
        assert (done.returncode, done.stdout.split()) == (0, FILLED)
    assert "can't be read" in command("codeword", "--grid-file", tmp_path / "absent").stderr


def test_a_spreadsheets_codeword_in_a_file_of_any_name(tmp_path):
    rows = [row.replace("#", "").replace(" ", ";") for row in ROWS]
    path = tmp_path / "monday"
    path.write_text("\r\n".join(["sep=;", "Monday;;;;", *rows, f"Given: {' '.join(KNOWN)}"]))
    assert command("codeword", path).stdout.split() == FILLED


@pytest.mark.parametrize("clue", ["\nW=F, z = a\n", " Today's Cryptoquip Clue: W equals F."])
def test_the_clue_that_is_printed_with_a_cryptogram_is_known(clue):
    text = f"Zoo gszg torggvih rh mlg tlow.{clue}"
    for done in command("cryptogram", text), command("cryptogram", stdin=text.encode()):
        assert done.stdout == "All that glitters is not golf.\n"


def test_known_letters_may_have_spaces_between_on_the_command_line():
    text, known = "Zoo gszg torggvih rh mlg tlow.", ["--known", "z=a", "t=g,", "w=f"]
    for arguments in ([text, *known], [*known, *text.split()]):
        assert command("cryptogram", *arguments).stdout == "All that glitters is not golf.\n"


def test_groups_of_five_are_noted():
    result = wordrack.cryptogram(
        "MVEVI KFGLU UFMGR OGLNL IILDD SZGBL FXZMW LGLWZ B", effort="quick"
    )
    assert codes(result)[0] == "groups-of-five"


def test_a_hint_on_the_command_line_spoils_nothing_else():
    shown = on_terminal("cryptogram", SAYING, "--hint", env={"NO_COLOR": "1"})
    assert shown == "l=o\nGive it as --known for the next hint.\n"


def test_a_text_cannot_steer_the_terminal():
    done = command("cryptogram", "-", stdin=f"{SAYING}\x07\r\n".encode())
    assert done.stdout == f"{PLAIN}<U+0007>\n"
