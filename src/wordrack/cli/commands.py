"""The commands: one for each operation, and those that only a command line has."""

from importlib import import_module
from typing import Protocol, cast

from wordrack.cli import solve
from wordrack.cli.arguments import Parser
from wordrack.solver import OPERATIONS

# Each is the module of its name in this package, imported only when it is used.
COMMANDS = {
    "play": "Play the anagram game.",
    "wordle-tree": "Search for the best whole strategy for Wordle.",
    "wordlist": "Keep word lists of your own, and change the built-in ones.",
    "batch": "Answer JSON requests, one a line.",
    "serve": "Serve the page and the HTTP API on this machine.",
    "site": "Write the page as static files, for any host.",
    "completion": "Print a script for Tab completion in bash, zsh or fish.",
}
# What people try when they know their puzzle, but not what its command is called.
OTHER_NAMES = {
    "scrabble": "moves",
    "wordfeud": "moves",
    "challenge": "check",
    "clue": "crossword",
    "cryptic": "crossword",
    "unscramble": "anagram",
    "quordle": "wordle",
}


class Command(Protocol):
    """What a command's module has."""

    def parser(self) -> Parser:
        """Its arguments."""

    def run(self, arguments: list[str]) -> int:
        """Run it, and give the exit status."""


def command_named(name: str) -> Command:
    """One of COMMANDS."""
    return cast(Command, import_module(f"wordrack.cli.{name.replace('-', '_')}"))


def summaries() -> dict[str, str]:
    """Every command in a line."""
    return {name: each.summary for name, each in OPERATIONS.items()} | COMMANDS


def parsers() -> dict[str, Parser]:
    """Every command's arguments."""
    solving = {name: solve.parser(each) for name, each in OPERATIONS.items()}
    return solving | {name: command_named(name).parser() for name in COMMANDS}
