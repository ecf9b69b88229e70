"""An operation's command line, derived from its declaration."""

from argparse import SUPPRESS, Namespace
from collections.abc import Mapping
from typing import Any

from wordrack.cli.answering import typed_params
from wordrack.cli.arguments import Parser
from wordrack.cli.naming import flag
from wordrack.errors import WordrackError
from wordrack.lexicon.manifest import WORDS_FILE
from wordrack.messages import Message
from wordrack.operations.kinds import ClueLines, Flag
from wordrack.operations.operation import Operation
from wordrack.operations.request import Param

# What --all sets, of the parameters that an operation has.
EVERYTHING = {"limit": None, "effort": "unlimited"}


def parser_for(operation: Operation[..., Any]) -> Parser:
    """The parser of an operation's arguments."""
    params = operation.request.params
    parser = Parser(
        operation.name,
        f"{_placeholder(operation)} [options]".strip(),
        f"{operation.summary} {operation.details}",
        [(each.shows, command_line(operation, each.params)) for each in operation.examples],
    )
    parser.params |= params
    for name, param in params.items():
        about = _help(param)
        if param.positional:
            parser.add_argument(name, nargs="*", metavar=name.upper(), help=about)
            parser.add_argument(flag(name), action="append", dest="named", help=SUPPRESS)
        elif isinstance(param.kind, Flag):
            parser.add_argument(flag(name), action="store_const", const=["true"], help=about)
        elif isinstance(param.kind, ClueLines):
            parser.add_argument(flag(name), action="extend", nargs="+", metavar="CLUE", help=about)
        else:
            metavar = param.kind.placeholder or name.rpartition("_")[2].upper()
            parser.add_argument(flag(name), action="append", metavar=metavar, help=about)
    if params.keys() & EVERYTHING:
        parser.add_argument("--all", action="store_true", help="Give every result, however many.")
    parser.add_argument("--json", action="store_true", help="Print the result as JSON.")
    parser.add_word_data(wordle=operation.takes_wordle_lists)
    return parser


def params_in(options: Namespace, operation: Operation[..., Any]) -> dict[str, object]:
    """The parameters that parsed arguments give."""
    params = operation.request.params
    texts = {name: given for name in params if (given := getattr(options, name))}
    first = operation.positional
    if first and options.named:
        texts[first] = texts.get(first, []) + options.named
    is_preferred = texts.get("prefer") == [WORDS_FILE]
    if "lexicon" in texts and options.words_file is not None and not is_preferred:
        said = Message("option-either", first="--lexicon", second="--words-file")
        raise WordrackError("bad-input", said, "lexicon")
    everything = EVERYTHING if getattr(options, "all", False) else {}
    return {n: v for n, v in everything.items() if n in params} | typed_params(texts, operation)


def command_line(operation: Operation[..., Any], params: Mapping[str, object]) -> str:
    """What to type in a shell for a request."""
    parts = ["wordrack", operation.name]
    for name, value in params.items():
        label = [] if name == operation.positional else [flag(name)]
        for item in value if isinstance(value, list) else [value]:
            parts += label if item is True else [*label, _shell_word(str(item))]
    return " ".join(parts)


def _shell_word(text: str) -> str:
    if all(char.isalnum() or char in ":,=-." for char in text):
        return text
    return f"'{text}'" if '"' in text or "!" in text else f'"{text}"'


def _placeholder(operation: Operation[..., Any]) -> str:
    if not operation.positional:
        return ""
    param, name = operation.request.params[operation.positional], operation.positional.upper()
    if param.kind.is_list:
        return f"{name}..."
    return name if param.required else f"[{name}]"


def _help(param: Param) -> str:
    about = param.about
    if param.kind.how_to_type() and not (param.positional and param.kind.is_list):
        about += f" {param.kind.how_to_type()}"
    if not param.required and param.default:
        default = param.default if isinstance(param.default, tuple) else [param.default]
        about += f" Default: {','.join(map(str, default))}."
    return about.replace("%", "%%")
