"""Argument parsing that every command shares."""

import argparse
import sys
from collections.abc import Iterable
from typing import NoReturn

from wordrack.cli.terminal import Screen
from wordrack.errors import WordrackError, nearest, quoted
from wordrack.solver import Solver

WIDEST_HELP = 100
HELP_INDENT = 28


class _Help(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        width = min(Screen(sys.stdout).width, WIDEST_HELP) - 1
        super().__init__(prog, max_help_position=HELP_INDENT, width=width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        """Wrap each paragraph, but leave lines that start with a space (the examples) alone."""
        fill = super()._fill_text
        lines = text.splitlines()
        return "\n".join(x if x.startswith(" ") else fill(x, width, indent) for x in lines)


class Parser(argparse.ArgumentParser):
    """A command's parser. Its errors are wordrack's own: one sentence, with a remedy."""

    def __init__(
        self, command: str, usage: str, about: str, examples: Iterable[tuple[str, str]]
    ) -> None:
        shown = "\n\n".join(f"  # {shows}\n  {line}" for shows, line in examples)
        super().__init__(
            prog=f"wordrack {command}",
            usage=f"wordrack {command} {usage}",
            description=about,
            epilog=f"examples:\n{shown}",
            formatter_class=_Help,
            allow_abbrev=False,
            add_help=False,
        )
        self.add_argument("-h", "--help", action="help", help="Show this help.")

    def error(self, message: str) -> NoReturn:
        """Refuse the command line."""
        raise WordrackError(
            "bad-input", f'{message.removeprefix("argument ")}; see "{self.prog} -h".'
        )

    def read(self, arguments: list[str]) -> argparse.Namespace:
        """Parse arguments. Options may come before or after the positional ones."""
        options, strays = self.parse_known_args(arguments)
        if strays:
            self._refuse(strays[0].partition("=")[0], options)
        return options

    def _refuse(self, stray: str, options: argparse.Namespace) -> NoReturn:
        if not stray.startswith("-"):
            self.error(f"{quoted(stray)} is one argument too many")
        fault = f"There is no option {quoted(stray)}"
        flags = {flag.lstrip("-"): flag for flag in self._option_string_actions if flag[1] == "-"}
        if meant := nearest(stray.lstrip("-"), flags):
            raise WordrackError("bad-input", f"{fault}; did you mean {flags[meant]}?")
        if getattr(options, "pattern", None) == []:
            raise WordrackError("bad-input", f"{fault}; in a pattern, type ? for a gap.")
        self.error(fault)

    def add_word_data(self, *, wordle: bool = False) -> None:
        """Add the options that `solver_for` reads."""
        group = self.add_argument_group("your own words")
        group.add_argument(
            "--words-file",
            metavar="FILE",
            help="Use this list, a word on each line, as the lexicon.",
        )
        self.set_defaults(answers_file=None, guesses_file=None)
        if wordle:
            group.add_argument(
                "--answers-file", metavar="FILE", help="Wordle's answers, equally likely."
            )
            group.add_argument(
                "--guesses-file", metavar="FILE", help="The words that Wordle accepts."
            )
        group.add_argument("--language", metavar="CODE", help="The list's alphabet (default: en).")


def solver_for(options: argparse.Namespace) -> Solver:
    """The solver with the word data that the options name."""
    files = {
        name: getattr(options, name) for name in ("words_file", "answers_file", "guesses_file")
    }
    if options.language and not any(files.values()):
        detail = (
            "--language names the alphabet of a --words-file; for a built-in list use --lexicon."
        )
        raise WordrackError("bad-input", detail, "language")
    return Solver(**files, language=options.language or "en")
