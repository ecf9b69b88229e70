"""How much word data stays in memory between requests, when many lexicons are in use."""

import gc
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from wordrack.lexicon.index import Index

P = ParamSpec("P")
T = TypeVar("T")

# Bytes of sections, besides those of the lexicon in hand. In use they take some five times as much.
MOST_HELD = 60_000_000

_clearings: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for what is worked out from a lexicon. It would keep that lexicon in memory, so
    it is emptied whenever one is let go."""

    def keeping(make: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(make)
        _clearings.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return keeping


def forget_replaced(last: Index | None, index: Index) -> None:
    """Let go of the lexicons that have changed or gone since the `last` index."""
    earlier = last.lexicons.items() if last and last is not index else ()
    if any(each.held and index.lexicons.get(name) is not each for name, each in earlier):
        _forget()


def within_bounds(index: Index, wanted: str | None) -> Index:
    """An index that has let go of the lexicons which were used longest ago, if it held too much.

    They are read again when they are next needed. A request that is under way keeps its own index.
    """
    others = [each for name, each in index.lexicons.items() if each.held and name != wanted]
    held = sum([each.held for each in others])
    if held <= MOST_HELD:
        return index
    lexicons = dict(index.lexicons)
    for each in sorted(others, key=lambda each: each.last_use):
        if held > MOST_HELD:
            lexicons[each.edition.name], held = each.unloaded(), held - each.held
    _forget()
    return Index(index.manifest, list(lexicons.values()))


def _forget() -> None:
    for clear in _clearings:
        clear()
    # Word data is a few large objects, and Python looks for garbage only after many new ones. This
    # finds what earlier requests let go: the present one still holds its old index.
    gc.collect()
