"""Regenerates the word data from its packages: `.venv/bin/python -m wordlists.refresh [--check]`.

It needs npm, pip, and an apt-get that has Debian 12's packages.
"""

import argparse
import gzip
import sys
from importlib import import_module
from pathlib import Path

from wordlists.languages import CODES
from wordlists.maker import files_from_recipe
from wordlists.recipe import RECIPE_FILE

HERE = Path(__file__).parent


def main() -> int:
    """Write the files that differ, or with --check only name them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if any differ")
    parser.add_argument("languages", nargs="*", help="only these")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(CODES):
        parser.error(f"wordlists/{unknown.pop()} has no language.toml")
    differing = 0
    for code in options.languages or CODES:
        for name, data in _files(code).items():
            path = HERE / code / name
            same = path.exists() and _read(path) == data
            print(f"{path.relative_to(HERE.parent)}: {'the same' if same else 'differs'}")
            differing += not same
            if not same and not options.check:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    return 1 if options.check and differing else 0


def _files(code: str) -> dict[str, bytes]:
    """A language's generated files, by its recipe, or else by its own `sources.py`."""
    if (HERE / code / RECIPE_FILE).exists():
        return files_from_recipe(HERE / code)
    files: dict[str, bytes] = import_module(f"wordlists.{code}.sources").files()
    return files


def _read(path: Path) -> bytes:
    """A file's content. Builds of zlib compress differently, which must not count as a change."""
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


if __name__ == "__main__":
    sys.exit(main())
