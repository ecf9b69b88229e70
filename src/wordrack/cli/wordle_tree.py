"""`wordrack wordle-tree`: the best whole strategy for Wordle."""

import sys
from collections.abc import Iterator
from itertools import groupby

from wordrack.cli.arguments import Parser, solver_for
from wordrack.cli.openers import Search, Tree
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, NOTHING_FOUND, Screen
from wordrack.errors import WordrackError
from wordrack.operations.advising import length_of, rules_for
from wordrack.operations.kinds import Whole
from wordrack.operations.parameters import tiles_in
from wordrack.operations.results import note, result_fields
from wordrack.operations.wire import write_json
from wordrack.operations.wordle import ABOUT_HARD, wordle
from wordrack.puzzles.wordle.feedback import TURNS, colors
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
USUAL_WIDTH = 10
PASSED_ON = ("lexicon", "level", "dialect", "length")


def run(arguments: list[str]) -> int:
    """Search, and print the best strategy."""
    options = _parser().read(arguments)
    texts = {name: [value] for name in PASSED_ON if (value := getattr(options, name))}
    request, index = prepared(solver_for(options), wordle, wordle.request.parse(texts))
    lexicon = index.lexicon(request.lexicon)
    opener = tiles_in(options.opener, "opener", lexicon.alphabet)
    length = length_of([opener] if opener else [], request.length, "opener")
    # A strategy must be able to play every answer, hidden or not.
    rules = rules_for(request, index, length, hard=options.hard)
    rules = rules._replace(guesses=rules.guesses | rules.answers)
    if not rules.answers:
        raise WordrackError("bad-input", f"No answer has {length} letters; check --length.")
    if opener and opener not in rules.game.numbers:
        raise WordrackError(
            "bad-input", f"{opener} is not among the guesses; choose another opener."
        )
    widths = Whole(1)
    width = (
        None if options.prove else widths.check(widths.parse([options.width], "--width"), "--width")
    )

    search = Search(rules, width)
    with showing_progress():
        tree = search.run(opener)
    if tree is None:
        reason = "Stopped before any strategy" if search.stopped else "No strategy"
        Screen(sys.stderr).remark(f"{reason} was found that always wins within {TURNS} turns.")
        return NOTHING_FOUND
    proved = options.prove and not search.stopped
    notes = [note("interrupted", "Stopped early: this is the best so far.")] * search.stopped
    if options.json:
        facts = {"opener": tree.opener, "total": tree.total, "depth": tree.depth, "proved": proved}
        rest = result_fields(lexicon, notes)
        rest = {"notes": [each.to_dict() for each in notes], "lexicon": rest["lexicon"].to_dict()}
        print(write_json({**facts, "paths": dict(sorted(tree.paths.items())), **rest}))
        return FOUND
    print(_summary(tree, proved=proved), *(_outline(tree) if options.print else ()), sep="\n")
    for each in notes:
        Screen(sys.stderr).remark(each.text)
    return FOUND


def _parser() -> Parser:
    parser = Parser("wordle-tree", "[options]", ABOUT, EXAMPLES)
    parser.add_argument("--opener", metavar="WORD", help="The first guess.")
    parser.add_argument("--hard", action="store_true", help=ABOUT_HARD)
    breadth = parser.add_mutually_exclusive_group()
    about = "How many guesses to try at each point. Default: %(default)s."
    breadth.add_argument("--width", metavar="N", default=str(USUAL_WIDTH), help=about)
    breadth.add_argument("--prove", action="store_true", help="Try them all, for a proven best.")
    parser.add_argument("--print", action="store_true", help="Print the strategy, to be followed.")
    parser.add_argument("--json", action="store_true", help="Print the result as JSON.")
    for name in PASSED_ON:
        default = "common" if name == "level" else None
        about = wordle.request.params[name].about + (f" Default: {default}." if default else "")
        parser.add_argument(f"--{name}", default=default, help=about)
    parser.add_word_data(wordle=True)
    return parser


def _summary(tree: Tree, *, proved: bool) -> str:
    count = len(tree.paths)
    figures = f"{tree.total:,} guesses for {count:,} answers, {tree.total / count:.4f} each"
    return (
        f"{tree.opener}: {figures}, at most {tree.depth}; {'proved' if proved else 'not proved'}."
    )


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
