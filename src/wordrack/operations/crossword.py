"""The `crossword` operation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

from wordrack.errors import WordrackError, message_of, refusal
from wordrack.language.written import Kind, kind_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.messages import Message, first_few, typed_text
from wordrack.operations.kinds import Flag, PatternText, ShapeText, Text, Tiles
from wordrack.operations.listing import Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import ABOUT_PATTERNS, Ranked, tiles_in
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note, result_fields, word_fields
from wordrack.puzzles.crossword.cryptic import LONGEST, MOST_WORDS
from wordrack.puzzles.crossword.evidence import Answer, Evidence
from wordrack.puzzles.crossword.ranking import Ranking
from wordrack.puzzles.crossword.slot import Lengths, Slot, enumeration
from wordrack.search.phrases.shape import read_shape, split_enumeration

MOST_NAMED = 5  # In a note.


class CrosswordRequest(Ranked):
    pattern: str | None = param(
        PatternText(),
        f"The crossing letters, with a space, comma or hyphen between words: {ABOUT_PATTERNS}",
        default=None,
        kw_only=False,
    )
    clue: str | None = param(
        Text(), "The clue as printed, with ___ for a blank. It may end with (3,5).", default=None
    )
    shape: str | None = param(ShapeText(), "The answer's lengths: 7, (3,5) or 4-4.", default=None)
    letters: str | None = param(
        Tiles(), "Letters that the answer is an anagram of; ? is an unknown one.", default=None
    )
    cryptic: bool = param(
        Flag(), "Look in the clue for anagrams and hidden answers too.", default=False
    )


class CrosswordWord(Word):
    """An answer for the grid."""

    kind: Annotated[Kind, "What it is, as the first of its spellings."]
    meaning: Annotated[str | None, "Its sense that fits the clue best, if there are both."]
    composed: Annotated[bool, "Whether it is only words that go together, and no set phrase."]
    wordplay: Annotated[str | None, "How a cryptic clue's letters give it, if they do."]


class Crossword(Page):
    """A page of answers, the best first."""

    words: list[CrosswordWord]


@operation(
    CrosswordRequest,
    Crossword,
    Example("A clue, with some letters", {"pattern": "c?t", "clue": "feline"}),
    Example("A clue and its length", {"clue": "Capital of Norway (4)"}),
    Example("Two words", {"pattern": "?e? ?o?k"}),
    Example("A cryptic clue", {"clue": "Doctor sat in cafe entrance (9)", "cryptic": True}),
)
def crossword(request: CrosswordRequest, index: Index) -> Crossword:
    """Answer a crossword clue, from its meaning and any letters that you have.

    Unlike match, it knows names, abbreviations and phrases.
    """
    lexicon = index.lexicon(request.lexicon)
    alphabet = lexicon.alphabet
    clue, printed = split_enumeration(request.clue or "")
    fodder, beside_fodder = split_enumeration(request.letters or "")
    printed = printed or beside_fodder
    letters = tiles_in(fodder, "letters", alphabet, blanks=True)
    pattern = (request.pattern or "").strip()
    if not (pattern or clue or printed or letters):
        raise refusal("pattern", Message("no-pattern-or-clue"))
    slot = Slot(pattern, _lengths(request.shape or "", printed, alphabet), letters, alphabet)
    ranking = Ranking(slot, clue, request.cryptic, lexicon, request.word_filter)
    evidence = ranking.evidence
    words = [_listed(each, evidence) for each in ranking.page(request.places(ranking.total))]
    notes = [*_clue_notes(clue, evidence), *hidden_notes(ranking.candidates.hidden)]
    limits = list(_limit_notes(slot, evidence)) if request.cryptic else []
    if slot.breaks and not ranking.total:
        notes.append(note("no-phrase", Message("no-phrase")))
    return Crossword(
        words=words,
        total=ranking.total,
        complete=not limits,
        **result_fields(lexicon, limits + notes),
    )


def _lengths(shape: str, printed: str, alphabet: Alphabet) -> Lengths:
    """The words' lengths, by `shape` and by the end of the clue."""
    given, in_clue = _read(shape, "shape", alphabet), _read(printed, "clue", alphabet)
    are_alike = given == in_clue or (
        min(len(given), len(in_clue)) == 1 and sum(given) == sum(in_clue)
    )
    if given and in_clue and not are_alike:
        fault = Message(
            "clue-and-shape-differ", clue=enumeration(in_clue), shape=enumeration(given)
        )
        raise WordrackError("contradiction", fault, "shape")
    return max(given, in_clue, key=len)


def _read(text: str, name: str, alphabet: Alphabet) -> Lengths:
    if re.search(r"[^\W\d]", text):
        raise refusal(name, Message("letters-for-lengths"))
    try:
        return tuple(piece.length for piece in read_shape(text, alphabet)) if text.strip() else ()
    except WordrackError as error:
        raise WordrackError(error.code, message_of(error), name) from None


def _listed(answer: Answer, evidence: Evidence) -> CrosswordWord:
    tiles, _, marks, *_ = answer.candidate
    forms, meaning, wordplay = evidence.explain(answer)
    entry = Entry(tiles, marks, spellings=() if forms == (tiles,) else forms)
    # Capitals make no name of a game word, as German nouns show.
    is_word = answer.candidate.is_game_word and forms[0] == answer.candidate.forms[0]
    return CrosswordWord(
        **word_fields(entry),
        kind="word" if is_word else "phrase" if answer.candidate.is_composed else kind_of(forms[0]),
        meaning=meaning,
        composed=answer.candidate.is_composed,
        wordplay=wordplay,
    )


def _clue_notes(clue: str, evidence: Evidence) -> Iterator[Note]:
    if not clue or evidence.own.answers:
        return
    if not evidence.references:
        yield note("clue-unread", Message("list-has-no-meanings"))
    elif not evidence.is_clue_read:
        yield note("clue-unread", Message("clue-words-unknown"))
    else:
        for typed, meant in evidence.misspellings.meant.items():
            yield note("clue-corrected", Message("clue-word-corrected", typed=typed, meant=meant))
        if unknown := evidence.misspellings.unknown:
            words = first_few(list(map(typed_text, unknown)), MOST_NAMED)
            said = Message("clue-words-left-out", words=words, count=len(unknown))
            yield note("unknown-word", said, len(unknown))


def _limit_notes(slot: Slot, evidence: Evidence) -> Iterator[Note]:
    if evidence.cryptic and evidence.cryptic.is_cut:
        yield note("cut-short", Message("clue-too-long", most=MOST_WORDS))
    if slot.shortest > LONGEST:
        yield note("cut-short", Message("answer-too-long", most=LONGEST))
