"""What the operations that make phrases share."""

from collections.abc import Iterable

from wordrack.errors import WordrackError, counted
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import Selection
from wordrack.operations.listing import Found
from wordrack.operations.parameters import Paged
from wordrack.operations.results import Note, note
from wordrack.puzzles.patterns import Pattern, Square
from wordrack.puzzles.phrases.judge import Judge
from wordrack.puzzles.phrases.shape import Shape, squares_in
from wordrack.puzzles.phrases.shaped import Vocabulary


def vocabulary_for(request: Paged, lexicon: Lexicon, banned: Iterable[str] = ()) -> Vocabulary:
    """The words that a request lets phrases use."""

    def allowed(words: Selection) -> Selection:
        return Found(words, request).words

    names = request.level == "obscure"
    return Vocabulary(lexicon, Judge(lexicon), allowed, frozenset(banned), names)


def check_pattern(pattern: Pattern, length: int) -> None:
    """Refuse a pattern that can't cover a phrase of this many letters."""
    if not pattern.shortest <= length <= pattern.longest:
        counts = f"{counted(pattern.shortest, 'letter')}, but the phrase has {length}"
        detail = f"The pattern has {counts}; make them agree."
        raise WordrackError("contradiction", detail, "pattern")


class Crossing:
    """A pattern laid over a shape. It may cover the printed words, or only the empty squares."""

    def __init__(self, pattern: Pattern | None, shape: Shape, lexicon: Lexicon) -> None:
        self._pattern = pattern or Pattern("*", lexicon.alphabet)
        bare = self._pattern.longest == squares_in(shape)
        self._covered = [not (bare and piece.printed) for piece in shape]
        length = sum(p.length for p, covered in zip(shape, self._covered, strict=True) if covered)
        if pattern:
            check_pattern(pattern, length)
        known = iter(self._pattern.squares(length))
        self.squares: list[Square] = [
            next(known) if covered else frozenset(lexicon.alphabet.letters)
            for piece, covered in zip(shape, self._covered, strict=True)
            for _ in range(piece.length)
        ]

    def admits(self, words: Iterable[str]) -> bool:
        """Whether a phrase that fits `squares` also has the runs between the pattern's stars."""
        return len(self._pattern.runs) <= 2 or self._pattern.fits("".join(words))


def cut_short(complete: bool, total: int) -> list[Note]:
    """The note on a search that ran out of steps."""
    best = ", so these are the best that it met" if total else ""
    return [] if complete else [note("cut-short", f"The search was cut short{best}.", total)]
