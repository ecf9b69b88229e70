"""A word-puzzle solver that puts the right answer first.

>>> import wordrack
>>> wordrack.anagram("purep").words[0].word
'upper'

The names in `__all__` are the public interface. The modules inside the package are not.
"""

from importlib import import_module as _import_module

from wordrack import operations as _operations
from wordrack.version import __version__ as __version__

# Every name is imported when it is first used, so a command pays only for what it needs. Editors
# and type checkers find them in __init__.pyi. Besides these, each operation adds its function, and
# the records that its module declares.
_MODULES = {
    "Letters": "lexicon.letters",
    "LexiconVersion": "operations.results",
    "Listing": "operations.listing",
    "Note": "operations.results",
    "Puzzle": "puzzle_files.puzzle",
    "Solver": "solver",
    "Source": "lexicon.source",
    "Word": "operations.results",
    "WordrackError": "errors",
    "read_puzzle": "puzzle_files.disk",
    "write_puzzle": "puzzle_files.disk",
}
_METHODS = ["call", *_operations.NAMES]  # Of the default solver.


def __getattr__(name: str) -> object:
    if name == "__all__":
        records = (each for operation in _operations.NAMES for each in _records_of(operation))
        value: object = sorted(["__version__", *_MODULES, *_METHODS, *records])
    elif name == "_default":
        value = _import_module("wordrack.solver").Solver()
    elif name in _METHODS:
        value = getattr(globals().get("_default") or __getattr__("_default"), name)
    elif name in _MODULES:
        value = getattr(_import_module(f"wordrack.{_MODULES[name]}"), name)
    elif name in ("errors", "solver"):  # A traceback names the error by its module.
        value = _import_module(f"wordrack.{name}")
    else:
        # Python asks here for a submodule before it imports one, and that must stay quick.
        homes = map(_records_of, _operations.NAMES if name[:1].isupper() else ())
        value = next((records[name] for records in homes if name in records), None)
        if value is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals().setdefault(name, value)


def __dir__() -> list[str]:
    return sorted({*globals(), *__getattr__("__all__")})


def _records_of(operation: str) -> dict[str, type]:
    from wordrack.operations.record import Record

    module = _operations.module_of(operation)
    return {
        name: each
        for name, each in vars(module).items()
        if isinstance(each, type)
        and issubclass(each, Record)
        and each.__module__ == module.__name__
    }
