"""Puts the index, and the page if Node is here, into the package when a wheel is built."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildData(BuildHookInterface):  # type: ignore[type-arg]
    """The hook that pyproject.toml names."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write src/wordrack/index and src/wordrack/page."""
        sys.path.insert(0, str(Path(self.root, "src")))
        from wordrack.lists.packed import build_index

        build_index(Path(self.root, "wordlists"))
        if version == "editable":  # ./run builds the page when it is first wanted.
            return
        if npm := shutil.which("npm"):
            frontend = Path(self.root, "frontend")
            if not (frontend / "node_modules/pyodide").exists():
                subprocess.run([npm, "ci", "--omit=dev"], cwd=frontend, check=True)
            subprocess.run(["node", "build/build.js"], cwd=frontend, check=True)
        else:
            self.app.display_warning("Building without the page, which needs Node 20 or later.")
