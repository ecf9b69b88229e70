"""The `crossword` operation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, Any

from wordrack.errors import WordrackError, message_of, refusal
from wordrack.language.language import Language
from wordrack.language.languages import language_of
from wordrack.language.scores import ScoreFilter, Scoring
from wordrack.language.written import Kind, kind_of
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.messages import Message, first_few, typed_text
from wordrack.operations.kinds import Flag, PatternText, ShapeText, Text, Tiles
from wordrack.operations.listing import Page, hidden_notes
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import ABOUT_PATTERNS, Ranked, tiles_in
from wordrack.operations.record import Record
from wordrack.operations.request import param
from wordrack.operations.results import Note, Word, note, result_fields, word_fields
from wordrack.operations.scoring import Scored, preferred_notes, scoring_for
from wordrack.puzzles.crossword.evidence import Answer, Evidence
from wordrack.puzzles.crossword.ranking import Ranking
from wordrack.puzzles.crossword.slot import Lengths, Slot, enumeration
from wordrack.puzzles.crossword.wordplay.notation import Device, Role, Working
from wordrack.puzzles.crossword.wordplay.plain_sight import LONGEST
from wordrack.puzzles.crossword.wordplay.words import MOST_WORDS
from wordrack.search.phrases.shape import read_shape, split_enumeration

MOST_NAMED = 5  # In a note.


class CrosswordRequest(Scored, Ranked):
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
        Flag(), "Read the clue as a cryptic one, and explain its wordplay.", default=False
    )


class CluePart(Record):
    """Some of a cryptic clue's text, and what it does."""

    text: str
    role: Annotated[Role | None, "Fodder gives letters. Null for spaces, and where it is unknown."]
    letters: Annotated[
        str | None, "The tiles that fodder stands for; null if it is taken as written."
    ]
    device: Annotated[Device | None, "What an indicator signals."]


class CrosswordWord(Word):
    """An answer for the grid."""

    kind: Annotated[Kind, "What it is, as the first of its spellings."]
    meaning: Annotated[str | None, "Its sense that fits the clue best, if there are both."]
    composed: Annotated[bool, "Whether it is only words that go together, and no set phrase."]
    wordplay: Annotated[str | None, "How a cryptic clue spells it, if that is likely right."]
    definition: Annotated[str | None, "The words of a cryptic clue that define it, if known."]
    devices: Annotated[list[Device], "Those that `wordplay` uses, the outermost first."]
    parts: Annotated[
        list[CluePart], "The clue less its lengths, in order; empty if `definition` is null."
    ]
    score: Annotated[int | None, "How good an entry it is, from 0 to 100; null if it is composed."]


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
    scoring = scoring_for(request, index, [request.pattern, request.letters])
    result, lexicon = _answered(request, scoring), scoring.lexicon
    if result.total or lexicon.listed is lexicon:
        return result
    # Nothing fits m?dchen while Ä takes two squares, so its grid must give that letter one.
    return _answered(request, scoring_for(request, index, [*language_of(lexicon).grid_spelling]))


def _answered(request: CrosswordRequest, scoring: Scoring) -> Crossword:
    lexicon = scoring.lexicon
    alphabet = lexicon.alphabet
    clue, printed = split_enumeration(request.clue or "")
    fodder, beside_fodder = split_enumeration(request.letters or "")
    letters = tiles_in(fodder, "letters", alphabet, blanks=True)
    pattern = (request.pattern or "").strip()
    if not (pattern or clue or printed or beside_fodder or letters):
        raise refusal("pattern", Message("no-pattern-or-clue"))
    lengths = _lengths(
        {"shape": request.shape or "", "clue": printed, "letters": beside_fodder}, alphabet
    )
    slot = Slot(pattern, lengths, letters, alphabet)
    ranking = Ranking(
        slot,
        clue,
        request.cryptic,
        lexicon,
        request.word_filter,
        ScoreFilter(scoring, request.min_score),
    )
    evidence, language = ranking.evidence, language_of(lexicon)
    words = [
        _listed(each, evidence, language) for each in ranking.page(request.places(ranking.total))
    ]
    notes = [*_clue_notes(clue, evidence), *hidden_notes(ranking.candidates.hidden)]
    limits = list(_limit_notes(slot, evidence)) if request.cryptic else []
    if evidence.cryptic and ranking.total == len(words) == 1 and not words[0].wordplay:
        notes.append(note("unexplained", Message("wordplay-not-found")))
    if slot.breaks and not ranking.total:
        notes.append(note("no-phrase", Message("no-phrase")))
    return Crossword(
        words=words,
        total=ranking.total,
        complete=not limits,
        **result_fields(lexicon, limits + notes + preferred_notes(scoring)),
    )


def _lengths(typed: dict[str, str], alphabet: Alphabet) -> Lengths:
    """The words' lengths, on which the parameters that give any must agree."""
    given = [(name, _read(text, name, alphabet)) for name, text in typed.items() if text.strip()]
    for (_, one), (name, other) in combinations(given, 2):
        if one == other or (min(len(one), len(other)) == 1 and sum(one) == sum(other)):
            continue
        first, second = enumeration(one), enumeration(other)
        if name == "letters":
            fault = Message("letters-lengths-differ", own=second, other=first)
            raise WordrackError("contradiction", fault.about(name), name)
        fault = Message("clue-and-shape-differ", clue=second, shape=first)
        raise WordrackError("contradiction", fault, "shape")
    return max((lengths for _, lengths in given), key=len, default=())


def _read(text: str, name: str, alphabet: Alphabet) -> Lengths:
    if re.search(r"[^\W\d]", text):
        raise refusal(name, Message("letters-for-lengths"))
    try:
        return tuple(piece.length for piece in read_shape(text, alphabet)) if text.strip() else ()
    except WordrackError as error:
        raise WordrackError(error.code, message_of(error), name) from None


def _listed(answer: Answer, evidence: Evidence, language: Language) -> CrosswordWord:
    tiles, _, marks, *_ = answer.candidate
    forms, meaning, working = evidence.explain(answer)
    entry = Entry(tiles, marks, spellings=() if forms == (tiles,) else forms)
    # Capitals make no name of a game word, as German nouns show.
    is_usual_form = forms[0] == answer.candidate.forms[0] or language.capitalises_nouns
    is_word = answer.candidate.is_game_word and is_usual_form
    return CrosswordWord(
        **word_fields(entry),
        kind="word" if is_word else "phrase" if answer.candidate.is_composed else kind_of(forms[0]),
        meaning=meaning,
        composed=answer.candidate.is_composed,
        **working_fields(working),
        score=evidence.candidates.score(tiles),
    )


def working_fields(working: Working | None) -> dict[str, Any]:
    """The fields that say how a cryptic clue works."""
    definition, wordplay, devices, parts = working or (None, None, [], [])
    records = [CluePart(**each._asdict()) for each in parts]
    return {"wordplay": wordplay, "definition": definition, "devices": devices, "parts": records}


def _clue_notes(clue: str, evidence: Evidence) -> Iterator[Note]:
    if not clue or evidence.own.answers:
        return
    if not evidence.has_meanings:
        yield note("clue-unread", Message("list-has-no-meanings"))
    elif not evidence.is_clue_read:
        yield note("clue-unread", Message("clue-words-unknown"))
    else:
        for typed, meant in evidence.misspellings.meant.items():
            yield note("clue-corrected", Message("clue-word-corrected", typed=typed, meant=meant))
        if unknown := evidence.unknown_words:
            words = first_few(list(map(typed_text, unknown)), MOST_NAMED)
            said = Message("clue-words-left-out", words=words, count=len(unknown))
            yield note("unknown-word", said, len(unknown))


def _limit_notes(slot: Slot, evidence: Evidence) -> Iterator[Note]:
    if evidence.cryptic and evidence.cryptic.words.is_cut:
        yield note("cut-short", Message("clue-too-long", most=MOST_WORDS))
    if slot.shortest > LONGEST:
        yield note("cut-short", Message("answer-too-long", most=LONGEST))
