"""Requests for every operation, and what the library gives for them."""

import json
import pickle

from filelock import FileLock

import wordrack
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.chosen import WithLanguages
from wordrack.solver import OPERATIONS

EXAMPLES = [
    (name, {"seed": 7, **example.params} if "seed" in op.request.params else example.params)
    for name, op in OPERATIONS.items()
    for example in op.examples
]
REQUESTS = [
    *EXAMPLES,
    ("match", {"pattern": "#@f?", "offensive": True, "limit": 1000, "dialect": "uk"}),
    ("words", {"letters": "Éclair??", "sort": "alphabetical", "offset": 500, "tiles": "wwf"}),
    ("countdown", {"seed": 2**32 - 1}),
    ("crossword", {"clue": "Hauptstadt", "pattern": "b....n", "lexicon": "de"}),  # By a thesaurus.
    ("anagram", {"letters": "xxxxq"}),
    ("endgame", {"letters": "aeiltuv", "opponent": "dqr?", "played": ["8H OX"], "effort": "quick"}),
    ("wordle", {"rows": ["letter:-Y--Y-"], "metric": "entropy", "effort": "quick", "limit": 5}),
    ("phrases", {"text": "william shakespeare", "effort": "quick", "exclude": ["like", "a"]}),
    ("jumble", {"clues": ["tsael:1,2,3"], "extra": "ring?", "shape": '"4-4"', "effort": "quick"}),
]
# The place in REQUESTS of each operation's first.
FIRSTS = [[op for op, _ in REQUESTS].index(name) for name in OPERATIONS]
# Compiling and packing every language takes minutes, so the tests' sites and buckets have only
# those that REQUESTS need.
LANGUAGES = ",".join(sorted({params.get("lexicon", "en") for _, params in REQUESTS} - {"enable"}))


def with_fewer_languages():
    return wordrack.Solver(source=WithLanguages(BuiltIn(), LANGUAGES))


def library_results(shared_folder):
    """What the library's typed functions give for REQUESTS. One worker asks them, for all."""
    path = shared_folder / "results.pickle"
    with FileLock(f"{path}.lock"):
        if not path.exists():
            results = [getattr(wordrack, op.replace("-", "_"))(**params) for op, params in REQUESTS]
            assert pickle.loads(pickle.dumps(results)) == results
            path.write_bytes(pickle.dumps(results))
    return pickle.loads(path.read_bytes())


def library_answers(shared_folder):
    """The same as JSON. Every other way in goes through `call`, and so is compared with these."""
    return [json.loads(json.dumps(each.to_dict())) for each in library_results(shared_folder)]
