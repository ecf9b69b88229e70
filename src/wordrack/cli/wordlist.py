"""`wordrack wordlist`: the user's own lists, and changes to the built-in ones."""

import gc
import sys
from argparse import Namespace

from wordrack.cli.arguments import Parser
from wordrack.cli.progress import showing_progress
from wordrack.cli.terminal import FOUND, Screen
from wordrack.errors import WordrackError, counted, quoted, suggestion
from wordrack.lexicon.index import Index, open_index
from wordrack.lexicon.languages import ALPHABETS, alphabet_of
from wordrack.lexicon.selection import Selection, page_of
from wordrack.lists.editing import store_changes, store_words, stored_language
from wordrack.lists.home import (
    CHANGES_SUFFIX,
    WORDS_SUFFIX,
    check_new_name,
    lists_folder,
    read_stored,
)
from wordrack.lists.own import read_changes
from wordrack.lists.personal import Personal
from wordrack.lists.reading.word_list import WordList
from wordrack.lists.words_file import read_file

USAGE = "build NAME FILE... | add NAME WORD... | remove NAME WORD... | export NAME | list"
ABOUT = "Keep word lists of your own, and change the built-in ones. Use one with --lexicon NAME."
EXAMPLES = [
    ("A word that keeps turning up", "wordrack wordlist add en heathrow"),
    (
        "A club's list, from text, CSV, JSON, zip or hunspell",
        "wordrack wordlist build club words.txt",
    ),
]
# How many arguments each action takes, at least; and whether it takes more.
ARGUMENTS = {
    "build": (2, True),
    "add": (2, True),
    "remove": (2, True),
    "export": (1, False),
    "list": (0, False),
}


def parser() -> Parser:
    """The command's arguments."""
    parser = Parser("wordlist", USAGE, ABOUT, EXAMPLES)
    parser.add_argument("action", nargs="?", default="list", metavar="ACTION", help="What to do.")
    parser.add_argument("given", nargs="*", metavar="NAME", help="The list; then files or words.")
    parser.add_argument("--language", metavar="CODE", help="For build: as before, or else en.")
    return parser


def run(arguments: list[str]) -> int:
    """Do one action."""
    options = parser().parse_intermixed_args(arguments)
    action, given = options.action, options.given
    if action not in ARGUMENTS:
        detail = f"There is no action {quoted(action)}; {suggestion(action, ARGUMENTS)}"
        raise WordrackError("bad-input", detail)
    fewest, more = ARGUMENTS[action]
    if len(given) < fewest or (len(given) > fewest and not more):
        form = next(each for each in USAGE.split(" | ") if each.startswith(action))
        raise WordrackError("bad-input", f'Type it as "wordrack wordlist {form}".')
    if action == "build":
        _build(given[0], given[1:], options)
    elif action == "export":
        _export(given[0])
    elif action == "list":
        _list()
    else:
        _change(given[0], given[1:], adding=action == "add")
    return FOUND


def _index() -> Index:
    with showing_progress():
        return open_index(Personal())


def _build(name: str, paths: list[str], options: Namespace) -> None:
    check_new_name(name)
    gc.disable()  # It would walk millions of words again and again, and they make no cycles.
    words = WordList(alphabet_of(options.language or stored_language(name) or "en"))
    with showing_progress():
        for path in paths:
            words.read(path, *read_file(path))
    store_words(name, words)
    size = _index().lexicon(name).edition.size
    facts = f"{counted(size, 'word')}, in {words.alphabet.language}"
    print(f"{name} has {facts}. Use it with --lexicon {name}.")
    if remark := words.remark():
        Screen(sys.stderr).remark(remark)


def _change(name: str, typed: list[str], *, adding: bool) -> None:
    before = _index().lexicon(name)
    store_changes(name, "+" if adding else "-", typed, before.alphabet)
    size = _index().lexicon(name).edition.size
    for word in typed:
        if bool(before.find(before.alphabet.fold_word(word.strip()) or "")) == adding:
            was = "was already" if adding else "was not"
            Screen(sys.stderr).remark(f"{word.strip()} {was} in {name}.")
    print(f"{name} now has {counted(size, 'word')}.")


def _export(name: str) -> None:
    lexicon = _index().lexicon(name)
    # An index has only ranks, so frequencies come from the stored text.
    lines = (line.partition("\t") for line in read_stored(name + WORDS_SUFFIX).splitlines())
    counts = {word: tab + count for word, tab, count in lines}
    for entry in page_of(
        lexicon.words().by_initial(lexicon.alphabet.letters), order=Selection.alphabetically
    ):
        for form in entry.spellings or [entry.word]:
            print(form + counts.get(form.lower(), ""))
    if lexicon.edition.remark:
        Screen(sys.stderr).remark(lexicon.edition.remark)


def _list() -> None:
    for name, lexicon in _index().lexicons.items():
        edition = lexicon.edition
        kind = "built in" if name in ALPHABETS else f"yours, in {edition.language}"
        facts = [counted(edition.size, "word"), kind]
        if edition.remark:
            facts.append(edition.remark)
        else:
            changes = read_changes(name, read_stored(name + CHANGES_SUFFIX), lexicon.alphabet)
            facts += [counted(len(changes.lines), "change")] if changes.lines else []
        print(f"{name}\t{', '.join(facts)}")
    Screen(sys.stderr).remark(f"Yours are kept in {lists_folder()}")
