import json
import re
import shlex
import signal
import subprocess

import pytest

import wordrack
from tests.asking import command, on_terminal, plain
from tests.fixtures.hosts import WORDRACK
from wordrack.cli.main import main
from wordrack.solver import OPERATIONS


def test_a_jumble_in_a_pipe_is_a_line_for_each_clue():
    done = command("jumble", "purep", "gynta", "xxxxq", "dizcoa", "sicafo")
    firsts = [line.split()[0] for line in done.stdout.splitlines()]
    assert (done.returncode, firsts) == (0, ["upper", "tangy", "?", "zodiac", "fiasco"])


def test_a_pipe_gets_bare_words_and_notes_go_to_standard_error():
    done = command("words", "--min-length", "3", "r e t", "a", "ins")
    expected = wordrack.words("retains", min_length=3)
    assert done.stdout.splitlines() == plain(expected)
    assert f"Showing 100 of {expected.total}" in done.stderr
    assert (
        len(command("words", "retains", "--all", "--min-length=3").stdout.split()) == expected.total
    )


def test_sorting_by_score_shows_scores_and_blanks():
    assert "quit\t12\tquiT\n" in command("words", "quiz?", "--sort", "score").stdout


def test_json_is_what_call_returns():
    done = command("match", "caf?", "--level", "rare", "--offensive", "--json", env={"LC_ALL": "C"})
    params = {"pattern": "caf?", "level": "rare", "offensive": True}
    assert json.loads(done.stdout) == wordrack.call("match", params)


def test_a_terminal_gets_columns_by_length_with_rare_words_dimmed():
    shown = on_terminal("words", "retain?", "--limit", "90")
    assert "\x1b[1m7 letters\x1b[0m" in shown
    assert "\x1b[4mC\x1b[0mertain" in shown
    assert "\x1b[2mtrenai\x1b[0m\x1b[4;2mL\x1b[0m" in shown
    rows = [row for row in re.sub(r"\x1b\[[\d;]*m", "", shown).splitlines() if row.startswith("  ")]
    assert all(len(row) <= 60 for row in rows)
    assert len(rows[0].split()) > 4


def test_no_color_leaves_blanks_marked():
    shown = on_terminal("words", "quiz?", env={"NO_COLOR": "1"})
    assert "\x1b" not in shown
    assert "quiT 12" in shown


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("anagram purep", 0),
        ("anagram xxxxq", 1),
        ("anagram xxxxq --json", 1),
        ("check upper", 0),
        ("check upper --letters pure", 1),
        ("jumble xxxxq", 1),
        ("lexicons", 0),
        ("rack --length 4", 0),
        ("rack 40", 1),
        ("--version", 0),
        ("help words", 0),
    ],
)
def test_exit_status(arguments, status):
    assert command(*arguments.split()).returncode == status


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("anagarm purep", "did you mean anagram?"),
        ("purep", "wordrack anagram purep"),
        ("scrabble adeegil", "did you mean moves?"),
        ("check gale aw", "--also"),
        ("crossword young dog", "--clue"),
        ("crossword puppy(3)", "--clue and --shape"),
        ("endgame ox", "--opponent"),
        ("anagram", "LETTERS is missing"),
        ("anagram pur3p --json", '"3"'),
        ("anagram \x1b[2J", "U+001B"),
        ("anagram a --\x1b[2J", "U+001B"),
        ("words abc --min-len 3", "did you mean --min-length?"),
        ("words abc --min-length x", "--min-length must be a whole number"),
        ("words abc --limit -1", "0 or more"),
        ("words abc --limit", "expected one argument"),
        ("words abc --through a --through b", "more than once"),
        ("match -a--e", "type ?"),
        ("wordle crane -Y--G", "with a colon"),
        ("moves tests/promises/surface.txt", "--board-file"),
        ("match b-n-n-", "type ?"),
        ("words retains -json", "did you mean --json?"),
        ("words retains --min 3", "did you mean --min-length?"),
        ("words retains --offensive false", '"false" is one argument too many'),
        ("--json anagram purep", "put the command first"),
        ("check cat --letters .", "--letters is empty"),
        ("match README.md LICENSE", "in quotes"),
        ("serve --port x", ": --port must be a whole number"),
        ("completion x", ": SHELL can't be"),
        ("lexicons extra", "too many"),
        ("play --max-words 5", "--min-words is 8"),
        ("anagram a --language de", "--words-file"),
        ("anagram a --words-file none.txt", "no such file"),
        ("anagram a --words-file none.txt --language klingon", "no alphabet"),
    ],
)
def test_an_error_is_one_line(arguments, hint):
    done = command(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert hint in done.stderr
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "hint", "is_given"),
    [
        ("check gale,aw", "--also", True),
        ("check g,a,l,e", "--also", False),
        ("jumble purep", "--shape", True),
        ("anagram SØT", "no ø. For another language, add --lexicon da or nb.", True),
        ("anagram søt --lexicon en", "--lexicon", False),
        ("anagram café", "--lexicon", False),
    ],
)
def test_a_likely_slip_gets_a_hint(arguments, hint, is_given, capsys):
    main(arguments.split())
    assert (hint in capsys.readouterr().err) == is_given


def test_the_help_lists_every_operation():
    shown = command("--help").stdout
    assert [name for name in OPERATIONS if f"  {name} " not in shown] == []


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_examples_in_help_work(name, capsys):
    """In this process, which has its word data at hand. test_parity.py starts new ones."""
    examples = re.findall(r"(?m)^  wordrack (.*)$", command(name, "--help").stdout)
    assert examples
    for example in examples:
        status, printed = main(shlex.split(example)), capsys.readouterr()
        assert (status, bool(printed.out)) == (0, True), printed.err


def test_a_closed_pipe_is_quiet():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([WORDRACK, "match", "??????", "--all"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("line", "status"), [("anagram purep >&-", 0), ("batch <&-", 0), ("anagram pur3p 2>&-", 2)]
)
def test_a_stream_that_the_shell_closed(line, status):
    done = subprocess.run(f'"{WORDRACK}" {line}', shell=True, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (status, b"")


def test_ctrl_c_is_quiet():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([WORDRACK, "batch"], **pipes, preexec_fn=as_in_a_terminal) as process:  # noqa: PLW1509
        process.stdin.write(b'{"op": "lexicons"}\n')
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
