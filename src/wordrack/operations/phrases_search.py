"""Answers a `phrases` request."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from wordrack.errors import WordrackError, counted, series
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.letters import letters_in
from wordrack.operations.kinds import refusal
from wordrack.operations.listing import Found
from wordrack.operations.parameters import pattern_in, words_in
from wordrack.operations.phrase_rules import Crossing, check_pattern, cut_short, vocabulary_for
from wordrack.operations.results import note, result_fields
from wordrack.puzzles.budget import STEPS, Budget
from wordrack.puzzles.phrases.free import Brief, find_phrases
from wordrack.puzzles.phrases.ordering import in_order
from wordrack.puzzles.phrases.sets import word_sets
from wordrack.puzzles.phrases.shape import LONGEST_PHRASE, Shape, read_shape, squares_in
from wordrack.puzzles.phrases.shaped import Phrase, Pool, Vocabulary, fill
from wordrack.puzzles.racks import Rack

if TYPE_CHECKING:
    from wordrack.operations.phrases import PhrasesRequest

FEWEST_BY_DEFAULT = 4
PLACING_STEPS = 20_000  # The least that one way to place the included words is worth trying with.


class Rearrangement:
    """A request with its text read. `left` are the letters that the included words leave."""

    def __init__(self, request: PhrasesRequest, lexicon: Lexicon) -> None:
        alphabet = lexicon.alphabet
        self.own = sorted(words_in([request.text], "text", alphabet))
        self.length = sum(map(len, self.own))
        if not self.length:
            raise refusal("text", "is empty; type at least one letter")
        if self.length > LONGEST_PHRASE:
            fault = f"has {self.length} letters; use at most {LONGEST_PHRASE}"
            raise refusal("text", fault, "too-large")
        self.pinned = words_in(request.include, "include", alphabet)
        self.banned = frozenset(words_in(request.exclude, "exclude", alphabet))
        shape = (request.shape or "").strip()
        self.shape = read_shape(shape, alphabet) if shape else ()
        self.pattern = pattern_in(request.pattern, alphabet)
        self.most = request.max_words or max(FEWEST_BY_DEFAULT, -(-self.length // 4))

        letters, taken = letters_in("".join(self.own)), letters_in("".join(self.pinned))
        self.left = alphabet.decode(bytes(sorted(alphabet.encode(str(letters - taken)))))
        if lacking := taken - letters:
            fault = f"needs {series(str(lacking).upper(), 'and')}, beyond what the text has"
            raise refusal("include", f"{fault}; drop a word", "contradiction")
        if both := sorted(self.banned.intersection(self.pinned)):
            fault = f"has {both[0]}, which is included too; choose"
            raise refusal("exclude", fault, "contradiction")
        if self.shape and squares_in(self.shape) != self.length:
            counts = f"{counted(squares_in(self.shape), 'square')}, but the text has {self.length}"
            detail = f"The shape has {counts} letters; make them agree."
            raise WordrackError("contradiction", detail, "shape")
        if self.pattern and not self.shape:
            check_pattern(self.pattern, self.length)


def rearrange(request: PhrasesRequest, lexicon: Lexicon) -> tuple[list[str], dict[str, Any]]:
    """A page of phrases, and the other fields of the result."""
    task = Rearrangement(request, lexicon)
    vocabulary = vocabulary_for(request, lexicon, task.banned)
    judge, budget = vocabulary.judge, Budget(STEPS[request.effort])
    if task.shape:
        found = _shaped(task, vocabulary, budget)
    else:
        pinned = tuple(map(judge.given, task.pinned))
        brief = Brief(task.left, task.most - len(pinned), request.min_length, pinned, task.pattern)
        found = find_phrases(brief, vocabulary, budget) if brief.most >= 0 else []
    own = sorted(task.own + [piece.printed for piece in task.shape if piece.printed])
    ranked = sorted(
        each
        for each in found
        if len(each.terms) != len(own) or sorted([term.word for term in each.terms]) != own
    )
    stop = None if request.limit is None else request.offset + request.limit
    page: Iterable[Phrase] = ranked[request.offset : stop]
    if not task.shape and not task.pattern:
        steps = max(STEPS[request.effort], STEPS["normal"])
        page = in_order(ranked[:stop], request.offset, judge, steps)

    notes = cut_short(budget.complete, len(ranked))
    if hidden := Found(Rack(task.left).words(lexicon, request.min_length), request).hidden:
        text = f"Phrases leave out {counted(hidden, 'offensive word')}."
        notes.append(note("hidden", text, hidden))
    return [each.text for each in page], {
        "left": task.left,
        "total": len(ranked),
        "complete": budget.complete,
        **result_fields(lexicon, notes),
    }


def unranked(request: PhrasesRequest, lexicon: Lexicon) -> Iterator[str]:
    """Every set of words as it is found, in bounded memory."""
    task = Rearrangement(request, lexicon)
    if task.shape or task.pattern:
        detail = "A shape or a pattern needs words in order; leave out --unranked."
        raise WordrackError("bad-input", detail)
    allowed = Found(Rack(task.left).words(lexicon, request.min_length), request).words
    usable = [word for word in allowed.plain() if word not in task.banned]
    most, pinned = task.most - len(task.pinned), tuple(task.pinned)
    sets: Iterable[tuple[str, ...]] = [()] if most >= 0 else []
    if task.left:
        sets = word_sets(task.left, usable, most, Budget(STEPS["unlimited"]))
    for found in sets:
        whole = pinned + found
        if len(whole) != len(task.own) or sorted(whole) != task.own:
            yield " ".join(whole)


def _shaped(task: Rearrangement, vocabulary: Vocabulary, budget: Budget) -> list[Phrase]:
    crossing = Crossing(task.pattern, task.shape, vocabulary.lexicon)
    most = max(1, min(budget.left // PLACING_STEPS, 10**6))
    shapes = list(islice(_placings(task.shape, sorted(task.pinned)), most + 1))
    budget.complete &= len(shapes) <= most
    phrases = {}
    for done, shape in enumerate(shapes):
        share = Budget(steps := budget.left // (len(shapes) - done))
        plain = tuple(piece._replace(pun=0) for piece in shape)
        for phrase in fill(plain, [Pool(0, task.left)], crossing.squares, vocabulary, share):
            if crossing.admits(term.word for term in phrase.terms):
                phrases[phrase.text] = phrase
        budget.spend(steps - share.left)
        budget.complete &= share.complete
    return list(phrases.values())


def _placings(shape: Shape, words: list[str]) -> Iterator[Shape]:
    """The shape with the words printed in it, in each way that they fit."""
    lengths = [piece.length for piece in shape if not piece.printed]
    if any(lengths.count(len(w)) < sum(len(v) == len(w) for v in words) for w in words):
        return
    if not words:
        yield shape
    for at, piece in enumerate(shape if words else ()):
        if not piece.printed and piece.length == len(words[0]):
            placed = (*shape[:at], piece._replace(printed=words[0]), *shape[at + 1 :])
            yield from _placings(placed, words[1:])
