"""`wordrack completion`: a script that makes a shell complete commands, options and values."""

from argparse import ArgumentParser

import shtab

from wordrack.cli.arguments import Parser
from wordrack.cli.commands import parsers, summaries
from wordrack.cli.terminal import FOUND
from wordrack.cli.wordlist import ARGUMENTS
from wordrack.lexicon.alphabets import built_in_alphabets
from wordrack.lexicon.manifest import read_manifest
from wordrack.lists.built_in import BuiltIn
from wordrack.operations.kinds import Choice

ABOUT = "Print a script that makes your shell complete wordrack's commands and options with Tab."
EXAMPLES = [
    ("In ~/.bashrc", 'eval "$(wordrack completion bash)"'),
    ("In ~/.zshrc, after compinit", 'eval "$(wordrack completion zsh)"'),
    ("In fish's config.fish", "wordrack completion fish | source"),
]
SHELLS = Choice("bash", "zsh", "fish")
PATHS = {"FILE": shtab.FILE, "DIR": shtab.DIRECTORY}  # By an argument's placeholder.


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("completion", "SHELL", ABOUT, EXAMPLES)
    parser.add_argument("shell", metavar="SHELL", help="bash, zsh or fish.")
    return parser


def run(arguments: list[str]) -> int:
    """Print the script."""
    shell = SHELLS.check(parser().read(arguments).shell, "SHELL")
    print(shtab.complete(_whole_command(), shell))
    return FOUND


def _whole_command() -> ArgumentParser:
    """One parser for every command, which also knows the values that are worth offering."""
    shared = {"shell": SHELLS.names, "action": tuple(ARGUMENTS)}
    built_in = tuple(each.name for each in read_manifest(BuiltIn().manifest()))
    shared |= {"lexicon": built_in, "language": tuple(built_in_alphabets())}
    whole = ArgumentParser(prog="wordrack")
    whole.add_argument("--version", action="store_true", help="Show the version.")
    commands, about = whole.add_subparsers(), summaries()
    for name, own in parsers().items():
        values = shared | {
            n: p.kind.names for n, p in own.params.items() if isinstance(p.kind, Choice)
        }
        for action in own._actions:
            action.choices = action.choices or values.get(action.dest)
            if action.metavar in PATHS or action.dest == "given":
                action.complete = PATHS.get(str(action.metavar), shtab.FILE)  # type: ignore[attr-defined]
        commands.add_parser(name, help=about[name], parents=[own], add_help=False)
    return whole
