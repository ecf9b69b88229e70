"""`wordrack play`: the tile game in a terminal."""

import random
import sys
import time
from collections.abc import Iterator

from wordrack.cli.arguments import Parser, passed_on, solver_for
from wordrack.cli.terminal import BOLD, DIM, FOUND, NOTHING_FOUND, Cell, Screen, ask_line
from wordrack.errors import WordrackError
from wordrack.messages.prose import counted
from wordrack.operations.rack import GameRack, rack
from wordrack.puzzles.game.rounds import DIFFICULTIES
from wordrack.solver import Solver, prepared

ABOUT = "Find every word of one length in a handful of letters. Rarer words count as a bonus."
EXAMPLES = [
    ("Today's puzzle, the same as on the page", "wordrack play --daily"),
    ("A gentle one", "wordrack play --difficulty easy"),
]
KEYS = "Type a word. Enter alone shuffles, ? gives a hint, and ! gives up."
PASSED_ON = ("length", "min_words", "max_words", "seed", "level", "dialect", "lexicon")


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("play", "[options]", ABOUT, EXAMPLES)
    parser.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="medium", help="Default: medium."
    )
    parser.add_argument("--daily", action="store_true", help="Today's puzzle.")
    parser.add_params(rack.request, PASSED_ON)
    parser.add_word_data()
    return parser


def run(arguments: list[str]) -> int:
    """Play one game."""
    options = parser().read(arguments)
    chosen = passed_on(options, rack.request)
    daily = {"seed": int(time.strftime("%Y%m%d"))} if options.daily else {}
    solver = solver_for(options)
    own_level = {"everyday": False} if "level" in chosen else {}
    dealt = solver.rack(**{**DIFFICULTIES[options.difficulty], **daily, **chosen, **own_level})
    if not dealt:
        Screen(sys.stderr).remark(dealt.notes[0].text)
        return NOTHING_FOUND

    game = Game(dealt.racks[0], solver, dealt.lexicon.name)
    _, index = prepared(solver, rack, {"lexicon": dealt.lexicon.name})
    screen = Screen(sys.stdout, index.lexicon(dealt.lexicon.name).alphabet)
    print(f"Find {counted(len(game.words), 'word')} of {game.length} letters. {KEYS}")
    while game.unfound:
        print("", *game.lines(screen), sep="\n")
        line = ask_line("> ")
        if line in (None, "!") or (line in ("quit", "Quit", "QUIT") and game.length != len("quit")):
            print(f"You missed: {' '.join(game.unfound)}")
            break
        print(game.turn(line or "", screen))
    print(game.summary())
    return FOUND


class Game:
    """One game's progress."""

    def __init__(self, puzzle: GameRack, solver: Solver, lexicon: str) -> None:
        self._solver, self._lexicon = solver, lexicon
        self._tiles = list(puzzle.letters)
        self.words = sorted(each.word for each in puzzle.words)
        self.length = len(self.words[0])
        self.unfound = self.words.copy()
        self._bonus: list[str] = []
        self._hinted = dict.fromkeys(self.words, 0)

    def lines(self, screen: Screen) -> Iterator[str]:
        """The words' slots, and the tiles."""
        slots = [
            screen.styled(word[: self._hinted[word]].ljust(self.length, "_"), DIM)
            if word in self.unfound
            else word
            for word in self.words
        ]
        yield from screen.columns([Cell(slot, self.length) for slot in slots])
        yield screen.styled(f"  {screen.upper(' '.join(self._tiles))}", BOLD)

    def turn(self, line: str, screen: Screen) -> str:
        """Act on a line, and say what came of it."""
        if not line:
            random.shuffle(self._tiles)
            return "Shuffled."
        if line == "?":
            word = next((w for w in self.unfound if self._hinted[w] < self.length - 1), None)
            if not word:
                return "Only last letters are left to find."
            self._hinted[word] += 1
            return f"One starts with {screen.upper(word[: self._hinted[word]])}."
        try:
            verdict = self._solver.check(line, letters="".join(self._tiles), lexicon=self._lexicon)
        except WordrackError as error:
            return error.detail
        if len(verdict.word) != self.length:
            return f"The words have {self.length} letters."
        if verdict.reason == "missing-letters":
            return "You don't have those letters."
        return self._accept(verdict.word) if verdict else "That is not in the word list."

    def _accept(self, word: str) -> str:
        if word in self.unfound:
            self.unfound.remove(word)
            left = len(self.unfound)
            return f"Yes! {left} to go." if left else "That is all of them. Well played!"
        if word in self.words or word in self._bonus:
            return "You have that one."
        self._bonus.append(word)
        return "A bonus word!"

    def summary(self) -> str:
        """The score."""
        found, hints = len(self.words) - len(self.unfound), sum(self._hinted.values())
        extras = f"{counted(len(self._bonus), 'bonus word')}, {counted(hints, 'hint')}"
        return f"{found} of {len(self.words)} found, {extras}."
