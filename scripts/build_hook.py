"""Compiles the index into the package whenever a wheel is built, an editable one included."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileIndex(BuildHookInterface):  # type: ignore[type-arg]
    """The hook that pyproject.toml names."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write src/wordrack/index."""
        sys.path.insert(0, str(Path(self.root, "src")))
        from wordrack.lists.packed import build_index

        build_index(Path(self.root, "wordlists"))
