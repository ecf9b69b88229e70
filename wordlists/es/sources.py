"""How the Spanish lexicon is made from its packages."""

import json

from wordlists.graded import graded_files
from wordlists.packages import Package

WORDS = Package(
    "npm",
    "an-array-of-spanish-words",
    "2.0.0",
    "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978",
)


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/es, not yet compressed."""
    forms = json.loads(WORDS.files["index.json"])
    return graded_files("es", forms, WORDS.files["license"])
