"""`wordrack wordle-tree`: the best whole strategy for Wordle."""

import sys
from collections.abc import Iterator
from itertools import groupby

from wordrack.cli.arguments import Parser, passed_on, solver_for
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NOTHING_FOUND, Screen, print_json
from wordrack.cli.tree_search import Search, Tree
from wordrack.errors import WordrackError
from wordrack.messages import Message
from wordrack.operations.kinds import Whole
from wordrack.operations.parameters import tiles_in
from wordrack.operations.results import Result, note, result_fields
from wordrack.operations.wordle import ABOUT_HARD, wordle
from wordrack.puzzles.wordle.feedback import TURNS, colors
from wordrack.puzzles.wordle.rules import Rules, length_of, lists_in, rules_for
from wordrack.solver import prepared

ABOUT = (
    "Search for the strategy that finds every answer within six turns in the fewest guesses. "
    "Answers count as equally likely. With no opener it searches those too, the most promising "
    "first, and Ctrl-C gives the best so far."
)
EXAMPLES = [
    ("Prove an opener's total", "wordrack wordle-tree --opener salet --prove --answers-file a.txt"),
    (
        "A strategy to follow, from the built-in words",
        "wordrack wordle-tree --opener slate --print",
    ),
]
WIDTHS, USUAL_WIDTH = Whole(1), 10
PASSED_ON = ("lexicon", "level", "dialect", "length")


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("wordle-tree", "[options]", ABOUT, EXAMPLES)
    parser.add_argument("--opener", metavar="WORD", help="The first guess.")
    parser.add_argument("--hard", action="store_true", help=ABOUT_HARD)
    breadth = parser.add_mutually_exclusive_group()
    about = "How many guesses to try at each point. Default: %(default)s."
    breadth.add_argument("--width", metavar="N", default=str(USUAL_WIDTH), help=about)
    breadth.add_argument("--prove", action="store_true", help="Try them all, for a proven best.")
    parser.add_argument("--print", action="store_true", help="Print the strategy, to be followed.")
    parser.add_argument("--json", action="store_true", help="Print the result as JSON.")
    parser.add_params(wordle.request, PASSED_ON, level="common")
    parser.add_word_data(wordle=True)
    return parser


def run(arguments: list[str]) -> int:
    """Search, and print the best strategy."""
    options = parser().read(arguments)
    request, index = prepared(solver_for(options), wordle, passed_on(options, wordle.request))
    lists = lists_in(index, request.lexicon)
    lexicon = lists.lexicon
    opener = tiles_in(options.opener, "opener", lists.alphabet)
    length = length_of([opener] if opener else [], request.length, "opener")
    rules = _playable(
        rules_for(lists, length, request.word_filter)._replace(hard=options.hard), opener
    )
    search = Search(rules, None if options.prove else WIDTHS.read(options.width, "--width"))
    with showing_progress():
        tree = search.run(opener)
    if tree is None:
        reason = "Stopped before any strategy" if search.stopped else "No strategy"
        Screen(sys.stderr).remark(f"{reason} was found that always wins within {TURNS} turns.")
        return NOTHING_FOUND

    proved = options.prove and not search.stopped
    notes = [note("interrupted", Message("tree-interrupted"))] * search.stopped
    if options.json:
        facts = {"opener": tree.opener, "total": tree.total, "depth": tree.depth, "proved": proved}
        rest = Result(**result_fields(lexicon, notes)).to_dict()
        print_json({**facts, "paths": dict(sorted(tree.paths.items())), **rest})
        return FOUND
    print(_summary(tree, proved=proved), *(_outline(tree) if options.print else ()), sep="\n")
    for each in notes:
        Screen(sys.stderr).remark(each.text)
    return FOUND


def _playable(rules: Rules, opener: str) -> Rules:
    """The rules for a strategy, which must be able to play every answer, hidden or not."""
    if not rules.answers:
        said = Message("tree-no-answers", length=rules.game.length)
    elif opener and opener not in rules.game.numbers:
        said = Message("tree-opener-unknown", opener=opener)
    else:
        return rules._replace(guesses=rules.guesses | rules.answers)
    raise WordrackError("bad-input", said)


def _summary(tree: Tree, *, proved: bool) -> str:
    count = len(tree.paths)
    figures = f"{tree.total:,} guesses for {count:,} answers, {tree.total / count:.4f} each"
    verdict = "proved" if proved else "not proved"
    return f"{tree.opener}: {figures}, at most {tree.depth}; {verdict}."


def _outline(tree: Tree) -> Iterator[str]:
    """Under each guess, the colours that it can get, each with the guess to play next."""

    def branches(answers: list[str], turn: int) -> Iterator[str]:
        guess = tree.paths[answers[0]][turn]
        colored = sorted((colors(guess, answer), answer) for answer in answers if answer != guess)
        for marks, group in groupby(colored, lambda each: each[0]):
            left = [answer for _, answer in group]
            yield f"{'  ' * (turn + 1)}{marks} {tree.paths[left[0]][turn + 1]}"
            yield from branches(left, turn + 1)

    yield tree.opener
    yield from branches(list(tree.paths), 0)
