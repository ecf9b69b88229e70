"""The letters that a player already knows, typed as 5=e or x=t."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordrack.errors import WordrackError, refusal
from wordrack.lexicon.alphabet import APOSTROPHES, Alphabet, normalized
from wordrack.messages import Message, clipped

_EQUALS = re.compile(r"(?i)\s*(?:->|[=:\u2192]|\sequals\s)\s*")
_NO_APOSTROPHES = dict.fromkeys(map(ord, APOSTROPHES))


def read_known(typed: Iterable[str], symbols: Sequence[str], alphabet: Alphabet) -> dict[str, str]:
    """Each known symbol's letter. One text may hold several items."""
    has_numbers = symbols[0].isdigit()
    items = re.findall(r"[^\s,;]+", " ".join(_EQUALS.sub("=", normalized(each)) for each in typed))
    known: dict[str, str] = {}
    for item in items:
        pairs = list((_numbered if has_numbers else _lettered)(item, alphabet))
        if not pairs:
            fault = Message("known-unread", text=clipped(item), has_numbers=has_numbers)
            raise refusal("known", fault)
        for symbol, letter in pairs:
            if symbol not in symbols:
                fault = Message("known-symbol-absent", symbol=symbol, has_numbers=has_numbers)
                raise refusal("known", fault)
            if known.setdefault(symbol, letter) != letter:
                both = [known[symbol], letter]
                raise _contradiction(Message("known-two-letters", symbol=symbol, letters=both))
            if len(sharing := [each for each in known if known[each] == letter]) > 1:
                raise _contradiction(Message("known-two-symbols", letter=letter, symbols=sharing))
    return known


def _numbered(item: str, alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """A number and its letter can't be confused, so they may come in either order, as 5e or e=5."""
    if found := re.fullmatch(r"([0-9]{1,3})=?(\D)|(\D)=?([0-9]{1,3})", item):
        letter = alphabet.fold_word(found[2] or found[3]) or ""
        if len(letter) == 1:
            yield str(int(found[1] or found[4])), letter


def _lettered(item: str, alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """A whole word may be given at once, as in gsv=the."""
    sides = item.translate(_NO_APOSTROPHES).partition("=")[::2]
    symbols, letters = (alphabet.fold_word(each) or "" for each in sides)
    if len(symbols) == len(letters):
        yield from zip(symbols, letters, strict=True)


def _contradiction(fault: Message) -> WordrackError:
    return WordrackError("contradiction", fault.about("known"), "known")
