"""Puts the index, and the page if Node can build it, into the package when a wheel is built."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import charset_normalizer
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildData(BuildHookInterface):  # type: ignore[type-arg]
    """The hook that pyproject.toml names. A wheel's data is built apart from the checkout's."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the data."""
        sys.path.insert(0, str(Path(self.root, "src")))
        from wordrack.lists.building import build_index
        from wordrack.lists.built_in import INDEX

        self._scratch = tempfile.TemporaryDirectory()
        wordlists, data = Path(self.root, "wordlists"), Path(self._scratch.name)
        if version == "editable":  # ./run builds the page when it is first wanted.
            build_index(wordlists, INDEX)
            return
        build_index(wordlists, str(data / "index"))
        try:
            self._build_page(data / "page")
        except (OSError, subprocess.CalledProcessError) as error:
            self.app.display_warning(f"Building without the page, which needs Node 20+: {error}")
        for folder in filter(Path.exists, [data / "index", data / "page"]):
            build_data["force_include"][str(folder)] = f"wordrack/{folder.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove it again."""
        self._scratch.cleanup()

    def _build_page(self, folder: Path) -> None:
        frontend = Path(self.root, "frontend")
        if not (frontend / "node_modules/.package-lock.json").exists():
            npm = shutil.which("npm") or "npm"  # On Windows it has an ending.
            subprocess.run([npm, "ci", "--omit=dev"], cwd=frontend, check=True)
        packages = Path(charset_normalizer.__file__).parent.parent
        subprocess.run(["node", "build/build.js", packages, folder], cwd=frontend, check=True)
