"""Results as text: laid out for a reader on a terminal, and one a line in a pipe."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import singledispatch
from itertools import groupby

from wordrack.cli.terminal import BOLD, DIM, UNDERLINE, Cell, Screen
from wordrack.cli.wordle_views import advice_lines, review_lines
from wordrack.errors import counted
from wordrack.operations.check import Verdict
from wordrack.operations.conundrum import Conundrum
from wordrack.operations.countdown import CountdownRound
from wordrack.operations.define import Definition
from wordrack.operations.jumble import JumbleSolution
from wordrack.operations.lexicons import LexiconList
from wordrack.operations.listing import Listing
from wordrack.operations.phrases import PhraseListing
from wordrack.operations.rack import GameRacks
from wordrack.operations.record import Record
from wordrack.operations.results import Word
from wordrack.operations.spell import Corrections
from wordrack.operations.wire import write_json
from wordrack.operations.wordle import WordleAdvice, WordleReview
from wordrack.operations.words import RackListing, RackWord
from wordrack.puzzles.countdown import points

Params = Mapping[str, object]

DIMMED = ("rare", "obscure")
UNSOLVED = "?"
ANSWERS_SHOWN = 10


@singledispatch
def lines_of(result: Record, params: Params, screen: Screen) -> Iterator[str]:
    """The lines that show a result. One that has no view of its own is shown as JSON."""
    yield write_json(result.to_dict())


@lines_of.register(Listing)
def _listing(result: Listing, params: Params, screen: Screen) -> Iterator[str]:
    if screen.is_terminal:
        # Groups would look whole, so a page of mixed lengths stays in its own order.
        words = sorted(result.words, key=lambda each: len(each.word))
        if len(words) < result.total and len({len(each.word) for each in words}) > 1:
            yield from _grouped(result.words, None, screen)
        else:
            yield from _grouped(words, _length, screen)
    else:
        yield from (each.word for each in result.words)


@lines_of.register(RackListing)
def _rack(result: RackListing, params: Params, screen: Screen) -> Iterator[str]:
    sort = params.get("sort", "length")
    if not screen.is_terminal:
        for each in result.words:
            scored = f"{each.word}\t{each.score}\t{_with_blanks(each, screen, [])}"
            yield scored if sort == "score" else each.word
    elif result.words:
        yield from _grouped(result.words, _length if sort == "length" else None, screen)
        key = ["Numbers are scores"]
        key += ["capitals are blanks"] if any(each.blanks for each in result.words) else []
        key += ["+ marks a bingo"] if any(each.bingo for each in result.words) else []
        yield screen.styled("; ".join(key) + ".", DIM)


@lines_of.register(CountdownRound)
def _countdown(result: CountdownRound, params: Params, screen: Screen) -> Iterator[str]:
    drawn = "" if params.get("letters") else f"(--seed {result.seed} draws these again)"
    if screen.is_terminal:
        tiles = screen.styled(" ".join(result.letters.upper()), BOLD)
        yield f"{tiles}   {screen.styled(drawn, DIM)}".rstrip()
        yield from _grouped(result.words, _length_and_points, screen)
    else:
        if drawn:
            Screen(sys.stderr).remark(f"The letters are {result.letters.upper()} {drawn}.")
        yield from (each.word for each in result.words)


@lines_of.register(JumbleSolution)
def _jumble(result: JumbleSolution, params: Params, screen: Screen) -> Iterator[str]:
    width = max((len(clue.letters) for clue in result.clues), default=0)
    taken = result.answers[0].solutions if result.answers else [None] * len(result.clues)
    for clue, solution in zip(result.clues, taken, strict=True):
        words = sorted(clue.words, key=lambda each: each.word != solution)
        if not screen.is_terminal:
            yield " ".join(each.word for each in words) or UNSOLVED
            continue
        cells = [_cell(each, screen, best=not rank) for rank, each in enumerate(words)]
        label = f"{clue.letters.upper():{width}}  "
        first, *others = screen.columns(cells or [Cell(UNSOLVED, 1)], indent=len(label))
        yield label + first.lstrip()
        yield from others
    phrases = [each.phrase for each in result.answers]
    if screen.is_terminal and phrases:
        phrases = phrases if "limit" in params else phrases[:ANSWERS_SHOWN]
        yield from [""] * bool(result.clues)
    yield from _ranked(phrases, params, screen)


@lines_of.register(PhraseListing)
def _phrases(result: PhraseListing, params: Params, screen: Screen) -> Iterator[str]:
    yield from _ranked([each.phrase for each in result.phrases], params, screen)
    if screen.is_terminal and params.get("include"):
        yield screen.styled(f"Letters left: {result.left.upper() or 'none'}", DIM)


def _ranked(phrases: list[str], params: Params, screen: Screen) -> Iterator[str]:
    if not screen.is_terminal:
        yield from phrases
        return
    if phrases and not params.get("offset"):
        yield screen.styled(phrases[0], BOLD)
        phrases = phrases[1:]
    if phrases:
        yield from screen.columns([Cell(f"{each} ", len(each) + 1) for each in phrases])


@lines_of.register(Corrections)
def _corrections(result: Corrections, params: Params, screen: Screen) -> Iterator[str]:
    typed = str(params["word"]).strip()
    forms = [(each.spellings or [each.word])[0] for each in result.words]
    if typed[:1].isupper():
        forms = [each.upper() if typed[1:].isupper() else each.capitalize() for each in forms]
    if screen.is_terminal and result.known:
        yield screen.styled("That is a word.", DIM)
    yield from _ranked(forms, params, screen)


@lines_of.register(Definition)
def _definition(result: Definition, params: Params, screen: Screen) -> Iterator[str]:
    for each in result.senses:
        yield f"{screen.styled(each.of, BOLD)} ({each.part}): {each.text}"


@lines_of.register(Conundrum)
def _conundrum(result: Conundrum, params: Params, screen: Screen) -> Iterator[str]:
    if params.get("letters"):
        yield from (each.word for each in result.words)
    elif result.words:
        yield screen.styled(result.letters.upper(), BOLD)
        sys.stdout.flush()
        Screen(sys.stderr).remark(f'"wordrack conundrum {result.letters}" gives the solution.')


@lines_of.register(GameRacks)
def _game_racks(result: GameRacks, params: Params, screen: Screen) -> Iterator[str]:
    for each in result.racks:
        if screen.is_terminal:
            counts = f"{counted(len(each.words), 'word')}, {len(each.bonus):,} bonus"
            yield f"{screen.styled(each.letters.upper(), BOLD)}  {counts}"
            yield from screen.columns([_cell(word, screen) for word in each.words])
        else:
            yield f"{each.letters}\t{' '.join(word.word for word in each.words)}"


lines_of.register(WordleAdvice, advice_lines)
lines_of.register(WordleReview, review_lines)


@lines_of.register(Verdict)
def _verdict(result: Verdict, params: Params, screen: Screen) -> Iterator[str]:
    left_out = any(note.code in ("too-rare", "other-dialect") for note in result.notes)
    verdicts = {
        None: "is valid",
        "unknown-word": "is not allowed here" if left_out else "is not in the word list",
        "missing-letters": "can't be made from these letters",
    }
    yield f"{screen.styled(result.word, BOLD)} {verdicts[result.reason]}."


@lines_of.register(LexiconList)
def _lexicons(result: LexiconList, params: Params, screen: Screen) -> Iterator[str]:
    for each in result.lexicons:
        facts = f"{counted(each.size, 'word')}, alphabet {each.language}, version {each.version}"
        yield f"{screen.styled(each.name, BOLD)}: {facts}"
        yield from (f"  {line}" for line in each.credits.splitlines())


def _grouped(
    words: Sequence[Word], heading: Callable[[Word], str] | None, screen: Screen
) -> Iterator[str]:
    for title, group in groupby(words, heading or (lambda _: "")):
        if title:
            yield screen.styled(title, BOLD)
        yield from screen.columns([_cell(each, screen) for each in group], 2 if title else 0)


def _length(word: Word) -> str:
    return counted(len(word.word), "letter")


def _length_and_points(word: Word) -> str:
    return f"{_length(word)}, {points(word.word)} points"


def _cell(word: Word, screen: Screen, *, best: bool = False) -> Cell:
    styles = [BOLD] if best else [DIM] if word.grade in DIMMED else []
    forms = [form for form in word.spellings if form != word.word]
    after = f" ({', '.join(forms)})" if forms else ""
    if isinstance(word, RackWord):
        after += f" {word.score}{'+' if word.bingo else ''}"
        text = _with_blanks(word, screen, styles)
    else:
        text = screen.styled(word.word, *styles)
    return Cell(text + screen.styled(after, DIM), len(word.word + after))


def _with_blanks(word: RackWord, screen: Screen, styles: list[str]) -> str:
    """The word with capitals where its blanks are, which shows with no styles too."""
    pieces = []
    for blank, run in groupby(enumerate(word.word, 1), lambda tile: tile[0] in word.blanks):
        text = "".join(letter for _, letter in run)
        pieces.append(
            screen.styled(text.upper(), UNDERLINE, *styles)
            if blank
            else screen.styled(text, *styles)
        )
    return "".join(pieces)
