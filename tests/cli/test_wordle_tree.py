import json
import os
import random
import signal
import subprocess
from itertools import product

import pytest

from tests.asking import command
from tests.fixtures.hosts import WORDRACK
from tests.oracles import fewest_guesses, hard_mode_allows, wordle_colors


def replay(tree, answers, guesses, hard):
    """The total, once every path is seen to be one that a player could follow."""
    chosen = {}
    assert sorted(tree["paths"]) == sorted(answers)
    for answer, path in tree["paths"].items():
        assert (path[0], path[-1], len(path) <= 6) == (tree["opener"], answer, True)
        seen = ()
        for guess in path:
            assert guess in guesses
            assert chosen.setdefault(seen, guess) == guess
            assert not hard or all(hard_mode_allows(guess, *row) for row in seen)
            seen += ((guess, wordle_colors(guess, answer)),)
    assert tree["depth"] == max(map(len, tree["paths"].values()))
    return sum(map(len, tree["paths"].values()))


def search(answers, guesses, *options):
    done = command(
        "wordle-tree", "--answers-file", answers, "--guesses-file", guesses, *options, "--json"
    )
    tree = json.loads(done.stdout)
    words = [set(path.read_text().split()) for path in (answers, guesses)]
    assert replay(tree, *words, "--hard" in options) == tree["total"]
    return tree


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_proofs_agree_with_trying_every_strategy(tmp_path, seed, hard):
    strings = ["".join(each) for each in product("abcdefgh", "ab", "a", "ac")]
    guesses = random.Random(seed).sample(strings, 12)
    (tmp_path / "a").write_text("\n".join(guesses[:9]))
    (tmp_path / "g").write_text("\n".join(guesses))
    tree = search(tmp_path / "a", tmp_path / "g", "--length=4", "--prove", *["--hard"] * hard)
    assert (tree["total"], tree["proved"]) == (fewest_guesses(guesses[:9], guesses, 6, hard), True)


MORE_PROOFS = [
    (2315, 12972, "--opener reast --prove", 7923),
    (2315, 12972, "--opener crate --prove", 7926),
    (2315, 12972, "--opener trace --prove", 7926),
    (2315, 12972, "--opener slate --prove", 7928),
    (2315, 12972, "--opener crane --prove", 7930),
    (2309, 14855, "--opener tarse --prove", 7883),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answers", "guesses", "options", "total"),
    [
        (2315, 12972, "--opener salet --prove", 7920),
        (2315, 12972, "--opener salet --prove --hard", 8122),
        *(pytest.param(*each, marks=pytest.mark.thorough) for each in MORE_PROOFS),
        (3158, 14855, "--opener tarse --width 40", 11219),
    ],
)
def test_the_published_optima(reference, answers, guesses, options, total):
    lists = reference(f"wordle/answers-{answers}.txt"), reference(f"wordle/guesses-{guesses}.txt")
    tree = search(*lists, *options.split())
    assert (tree["total"], tree["proved"]) == (total, "--prove" in options)


def test_a_tree_to_follow(tmp_path):
    (tmp_path / "a").write_text("cat's\nlight\nnight\nslate\n")
    done = command("wordle-tree", "--answers-file", tmp_path / "a", "--opener", "night", "--print")
    assert done.stdout.splitlines()[1:] == ["night", "  ----Y slate", "  -GGGG light"]


@pytest.mark.slow
def test_ctrl_c_gives_the_best_so_far(reference):
    answers = reference("wordle/answers-2315.txt")
    arguments = [WORDRACK, "wordle-tree", "--answers-file", answers, "--prove", "--json"]
    ours, theirs = os.openpty()

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    streams = {"stdout": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen(arguments, **streams, preexec_fn=as_in_a_terminal) as process:  # noqa: PLW1509
        shown = b""
        while b"left; best" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        tree = json.loads(process.stdout.read())
    os.close(ours)
    os.close(theirs)
    assert (process.returncode, tree["proved"], len(tree["paths"])) == (0, False, 2315)
