"""`wordrack wordlist`: the user's own lists, and changes to the built-in ones."""

import gc
import os
import sys
from argparse import Namespace

from wordrack.cli.arguments import READING, Parser
from wordrack.cli.naming import flag
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, Screen
from wordrack.errors import WordrackError, suggestion
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE, built_in_alphabets
from wordrack.lexicon.index import Index, Lexicon, open_index
from wordrack.lexicon.manifest import read_manifest
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.changes import Changes, idle_words, read_subject, score_in
from wordrack.lists.editing import delete_list, store_changes, store_words, stored_head
from wordrack.lists.exporting import exported
from wordrack.lists.home import (
    CHANGES_SUFFIX,
    WORDS_SUFFIX,
    check_new_name,
    lists_folder,
    read_stored,
    stored_files,
)
from wordrack.lists.own import Head
from wordrack.lists.personal import Personal
from wordrack.lists.reading.capitals import NAMES, WORDS
from wordrack.lists.reading.choosing import Files
from wordrack.lists.reading.options import Reading
from wordrack.lists.words_file import read_file
from wordrack.messages import Message, clipped
from wordrack.messages.prose import counted, quoted

USAGE = (
    "build NAME FILE... | add NAME WORD... | remove NAME WORD... | export NAME | delete NAME | list"
)
ABOUT = "Keep word lists of your own, and change the built-in ones. Use one with --lexicon NAME."
EXAMPLES = [
    ("A word that keeps turning up", "wordrack wordlist add en heathrow"),
    ("A crossword entry, with its score from 0 to 100", 'wordrack wordlist add en "no biggie;70"'),
    (
        "A club's list, from text, CSV, JSON, zip or hunspell",
        "wordrack wordlist build club words.txt",
    ),
    ("A list in any language", "wordrack wordlist build turkish words.txt --language tr"),
]
# How many arguments each action takes, at least; and whether it takes more.
ARGUMENTS = {
    "build": (2, True),
    "add": (2, True),
    "remove": (2, True),
    "export": (1, False),
    "delete": (1, False),
    "list": (0, False),
}


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("wordlist", USAGE, ABOUT, EXAMPLES)
    parser.add_argument("action", nargs="?", default="list", metavar="ACTION", help="What to do.")
    about = "The list; then words, or files, where - is standard input."
    parser.add_argument("given", nargs="*", metavar="NAME", help=about)
    about = f"For build. Any language, such as de or el. Default: as before, or {DEFAULT_LANGUAGE}."
    parser.add_argument("--language", metavar="CODE", help=about)
    for name, (placeholder, about) in READING.items():
        parser.add_argument(flag(name), metavar=placeholder, help=f"For build. {about}")
    about = "For build. Whether entries with capitals are names, for crosswords only, or words."
    parser.add_argument("--capitals", type=str.lower, choices=(NAMES, WORDS), help=about)
    return parser


def run(arguments: list[str]) -> int:
    """Do one action."""
    options = parser().parse_intermixed_args(arguments)
    action, given = options.action, options.given
    if action not in ARGUMENTS:
        remedy = suggestion(action, ARGUMENTS)
        said = Message("list-action-unknown", action=clipped(action), remedy=remedy)
        raise WordrackError("bad-input", said)
    fewest, more = ARGUMENTS[action]
    if len(given) < fewest or (len(given) > fewest and not more):
        form = next(each for each in USAGE.split(" | ") if each.startswith(action))
        raise WordrackError("bad-input", Message("list-action-usage", usage=form))
    if action == "build":
        _build(given[0], given[1:], options)
    elif action == "export":
        _export(given[0])
    elif action == "delete":
        _delete(given[0])
    elif action == "list":
        _list()
    else:
        _change(given[0], given[1:], adding=action == "add")
    return FOUND


def _index(wanted: str | None = None) -> Index:
    with showing_progress():
        return open_index(Personal(), wanted=wanted)


def _lexicon(name: str) -> Lexicon:
    return _index(name).lexicon(name)


def _build(name: str, paths: list[str], options: Namespace) -> None:
    if name == DEFAULT_LANGUAGE or name + WORDS_SUFFIX not in stored_files():
        check_new_name(name, built_in_alphabets())  # An older list keeps a name that is now taken.
    gc.disable()  # It would walk millions of words again and again, and they make no cycles.
    reading, before = _reading(options, stored_head(name))
    files = [(path, *read_file(path, is_input=path == "-")) for path in paths]
    with showing_progress():
        reader = Files(files, reading, open_index(BuiltIn())).read(before)
    head = Head(reader.words.alphabet, reader.lexicon.is_built_in, reading.alphabet is not None)
    store_words(name, reader.words, head)
    remark = reader.remark()
    del reader, files  # Compiling needs the memory.
    size = counted(_lexicon(name).edition.size, "word")
    print(f"{name} has {size}, in {head.alphabet.language}. Use it with --lexicon {name}.")
    print(_about(head))
    if remark:
        Screen(sys.stderr).remark(str(remark))


def _reading(options: Namespace, stored: Head | None) -> tuple[Reading, Alphabet | None]:
    """How to read a list's files, and any letters of its own that it keeps from before."""
    reading = Reading(*(getattr(options, name) for name in Reading._fields))
    if not stored or reading.language:
        return reading, None
    reading = reading._replace(language=stored.alphabet.language)
    if stored.is_typed and reading.alphabet is None:
        reading = reading._replace(alphabet=stored.alphabet.letters)
    return reading, None if stored.is_built_in else stored.alphabet


def _about(head: Head) -> str:
    """Which alphabet a list was given, and how to choose another."""
    alphabet = head.alphabet
    own = "The alphabet that you gave" if head.is_typed else "Its alphabet"
    which = f"The {alphabet.title} alphabet" if head.is_built_in else own
    return (
        f"{which} is {alphabet.letters}. "
        "For another, build it again with --language CODE or --alphabet LETTERS."
    )


def _change(name: str, typed: list[str], *, adding: bool) -> None:
    before, sign = _lexicon(name), "+" if adding else "-"
    store_changes(name, sign, typed, before.alphabet)
    was, idle = "was already" if adding else "was not", set(idle_words(before, sign, typed))
    for each in typed:
        (_, is_phrase), form = read_subject(each, before.alphabet)
        if each in idle:
            among = "among your phrases in" if is_phrase else "in"
            Screen(sys.stderr).remark(f"{form} {was} {among} {name}.")
        elif adding and (score := score_in(each)) is not None:
            Screen(sys.stderr).remark(f"{form} scores {score} in crosswords.")
        elif is_phrase:
            done = "Added" if adding else "Removed"
            Screen(sys.stderr).remark(
                f"{done} {quoted(form)}, a phrase, which the games never see."
            )
    print(f"{name} now has {counted(_lexicon(name).edition.size, 'word')}.")


def _export(name: str) -> None:
    lexicon = _lexicon(name)
    words = "" if lexicon.is_built_in else read_stored(name + WORDS_SUFFIX)
    sys.stdout.write(exported(lexicon, words, read_stored(name + CHANGES_SUFFIX)))
    if lexicon.edition.remark:
        Screen(sys.stderr).remark(lexicon.edition.remark.text)


def _delete(name: str) -> None:
    editions = read_manifest(Personal().manifest_for(""))  # No list is opened.
    built_in = {each.name for each in editions if each.is_built_in}
    if name in built_in:
        path = os.path.join(lists_folder(), name + CHANGES_SUFFIX)
        said = Message("list-delete-built-in", name=name, path=path)
        raise WordrackError("bad-input", said, "name")
    names = sorted({each.partition(".")[0] for each in stored_files()} - built_in)
    if name not in names:
        remedy = suggestion(name, names) if names else Message("list-none-stored")
        said = Message("list-unknown", name=clipped(name), remedy=remedy)
        raise WordrackError("unknown-lexicon", said, "name")
    delete_list(name)
    print(f"Deleted {name}.")


def _list() -> None:
    for name, lexicon in _index().lexicons.items():
        edition = lexicon.edition
        kind = "built in" if lexicon.is_built_in else f"yours, in {edition.language}"
        facts = [counted(edition.size, "word"), kind]
        if edition.remark:
            facts.append(edition.remark.text)
        else:
            changes = Changes(name, read_stored(name + CHANGES_SUFFIX), lexicon.alphabet)
            facts += [counted(len(changes.signed), "change")] if changes.signed else []
        print(f"{name}\t{', '.join(facts)}")
    Screen(sys.stderr).remark(f"Yours are kept in {lists_folder()}")
