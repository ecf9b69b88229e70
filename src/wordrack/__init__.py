"""A word-puzzle solver that puts the right answer first.

>>> import wordrack
>>> wordrack.anagram("purep").words[0].word
'upper'

The names in `__all__` are the public interface. The modules inside the package are not.
"""

from importlib import import_module as _import_module

from wordrack import operations as _operations
from wordrack.errors import WordrackError
from wordrack.lexicon.letters import Letters
from wordrack.lexicon.source import Source
from wordrack.operations.listing import Listing
from wordrack.operations.record import Record as _Record
from wordrack.operations.results import LexiconVersion, Note, Word
from wordrack.solver import Solver
from wordrack.version import __version__ as __version__

_default = Solver()  # It reads nothing until it is asked something.

call = _default.call

# Each operation adds its function, and the records that its module declares. Those are imported
# when they are first used. Editors and type checkers find them in __init__.pyi.
_SHARED = (Letters, LexiconVersion, Listing, Note, Solver, Source, Word, WordrackError, call)
_OF_FILES = {"Puzzle": "puzzle", "read_puzzle": "disk", "write_puzzle": "disk"}  # Their modules.


def __getattr__(name: str) -> object:
    if name == "__all__":
        records = (each for operation in _operations.NAMES for each in _records_of(operation))
        shared = (each.__name__ for each in _SHARED)
        value: object = sorted(["__version__", *shared, *_OF_FILES, *_operations.NAMES, *records])
    elif name in _operations.NAMES:
        value = getattr(_default, name)
    elif name in _OF_FILES:
        value = getattr(_import_module(f"wordrack.puzzle_files.{_OF_FILES[name]}"), name)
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
    module = _operations.module_of(operation)
    return {
        name: each
        for name, each in vars(module).items()
        if isinstance(each, type)
        and issubclass(each, _Record)
        and each.__module__ == module.__name__
    }
