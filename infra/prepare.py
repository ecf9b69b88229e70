"""Setting up what a command needs, once it is known to be needed."""

import subprocess
import sys

from infra.bundle import ROOT
from infra.errors import DeployError


def prepare(*steps: str) -> None:
    """Run steps of scripts/prepare.py, unless they are done."""
    command = [sys.executable, str(ROOT / "scripts/prepare.py"), *steps]
    if subprocess.run(command, check=False).returncode:
        raise DeployError("Setting up failed; see above.")
