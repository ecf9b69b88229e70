"""Argument parsing that every command shares."""

import argparse
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

from wordrack.cli.naming import flag
from wordrack.cli.terminal import Screen
from wordrack.errors import WordrackError, nearest
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.messages import Message, clipped
from wordrack.operations.request import Param, Request
from wordrack.solver import Solver

WIDEST_HELP = 100
HELP_INDENT = 28
WORD_FILES = {
    "words_file": "Use this list, a word on each line, as the lexicon.",
    "answers_file": "Wordle's answers, equally likely.",
    "guesses_file": "The words that Wordle accepts.",
}
READING = {
    "column": ("NAME", "Where its words are: a heading, a key, a number from 1, all, or line."),
    "encoding": ("NAME", "Its encoding, if that is not UTF-8, UTF-16 or Latin-1."),
    "alphabet": ("LETTERS", "Its letters in order, in place of its language's or its own."),
}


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
        self.params: dict[str, Param] = {}  # The operations' parameters that it has options for.

    def error(self, message: str) -> NoReturn:
        """Refuse the command line, for a fault that argparse has put into words."""
        fault = message.removeprefix("argument ")
        raise WordrackError("bad-input", Message("option-fault", fault=fault, command=self.prog))

    def read(self, arguments: list[str]) -> argparse.Namespace:
        """Parse arguments. Options may come before or after the positional ones."""
        options, strays = self.parse_known_args(arguments)
        if strays:
            raise WordrackError("bad-input", self._stray(strays[0], options))
        return options

    def _stray(self, stray: str, options: argparse.Namespace) -> Message:
        """What to say of an argument that the command has no place for."""
        if not stray.startswith("-"):
            return Message("option-extra-argument", argument=clipped(stray), command=self.prog)
        stray = stray.partition("=")[0]
        text = clipped(stray)
        flags = {each.lstrip("-"): each for each in self._option_string_actions if each[1] == "-"}
        if meant := nearest(stray.lstrip("-"), flags):
            return Message("option-misspelled", option=text, meant=flags[meant])
        for name, param in self.params.items():
            remedy = param.kind.dash_remedy if param.positional else None
            if remedy and (param.kind.is_list or not getattr(options, name)):
                return Message("option-may-be-value", option=text, remedy=remedy)
        return Message("option-unknown", option=text, command=self.prog)

    def add_params(self, request: type[Request], names: Iterable[str], **defaults: str) -> None:
        """Add options for some of an operation's parameters, which `passed_on` reads."""
        for name in names:
            self.params[name] = request.params[name]
            about = request.params[name].about
            if name in defaults:
                about += f" Default: {defaults[name]}."
            self.add_argument(flag(name), default=defaults.get(name), help=about)

    def add_word_data(self, *, wordle: bool = False) -> None:
        """Add the options that `solver_for` reads."""
        group = self.add_argument_group("your own words")
        for name in WORD_FILES if wordle else ["words_file"]:
            group.add_argument(flag(name), metavar="FILE", help=WORD_FILES[name])
        about = f"The list's language, such as de or el (default: {DEFAULT_LANGUAGE})."
        group.add_argument("--language", metavar="CODE", help=about)
        for name, (placeholder, about) in READING.items():
            group.add_argument(flag(name), metavar=placeholder, help=about)


def passed_on(options: argparse.Namespace, request: type[Request]) -> dict[str, Any]:
    """The parameters of a request that were given as the options of `add_params`."""
    given = {name: text for name, text in vars(options).items() if isinstance(text, str) and text}
    return request.parse({name: [given[name]] for name in request.params if name in given})


def solver_for(options: argparse.Namespace) -> Solver:
    """The solver with the word data that the options name."""
    files = {name: getattr(options, name, None) for name in WORD_FILES}
    if options.language and not any(files.values()):
        raise WordrackError("bad-input", Message("option-language-without-file"), "language")
    reading = {name: getattr(options, name) for name in READING}
    return Solver(**files, **reading, language=options.language or DEFAULT_LANGUAGE)
