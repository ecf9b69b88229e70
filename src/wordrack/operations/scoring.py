"""The parameters for a setter's scores, which `fill` and `crossword` share."""

from collections.abc import Sequence

from wordrack.errors import WordrackError, message_of, refusal
from wordrack.language.grid_spelling import for_grids
from wordrack.language.scores import Scoring, scoring_of
from wordrack.lexicon.index import Index
from wordrack.lexicon.own_scores import BEST_SCORE
from wordrack.messages import Message
from wordrack.operations.kinds import Name, Whole
from wordrack.operations.parameters import InLexicon
from wordrack.operations.request import param
from wordrack.operations.results import Note, note


class Scored(InLexicon):
    """A request for crossword entries, which have scores."""

    prefer: str | None = param(
        Name(), "A second word list, whose entries are added and whose scores win.", default=None
    )
    min_score: int = param(
        Whole(0, BEST_SCORE), "The lowest score to use, from 0 to 100: 50 is good.", default=0
    )


def scoring_for(request: Scored, index: Index, typed: Sequence[str | None]) -> Scoring:
    """The entries and scores of the request's lists, for a grid that has some typed letters."""
    lexicon = index.lexicon(request.lexicon)
    if not request.prefer:
        return scoring_of(for_grids(lexicon, typed), None)
    try:
        preferred = index.lexicon(request.prefer)
    except WordrackError as error:
        raise WordrackError(error.code, message_of(error), "prefer") from None
    if preferred.alphabet != lexicon.alphabet and preferred.edition.sections:
        theirs, ours = preferred.edition.language, lexicon.edition.language
        if theirs == ours:
            theirs, ours = (f"{ours} ({each.alphabet.letters})" for each in (preferred, lexicon))
        said = Message("lists-differ-in-language", name=request.prefer, theirs=theirs, ours=ours)
        raise refusal("prefer", said, "contradiction")
    return scoring_of(for_grids(lexicon, typed), for_grids(preferred, typed))


def preferred_notes(scoring: Scoring) -> list[Note]:
    """What there is to say of how the preferred list was read, or why it couldn't be."""
    remark = scoring.preferred.edition.remark if scoring.preferred else None
    return [note("word-list", remark.message())] if remark else []
