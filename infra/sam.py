"""The SAM CLI, which lives in an environment of its own because it pins an older boto3."""

import json
import os
import shutil
import subprocess
import time

from infra.bundle import ROOT
from infra.errors import DeployError
from infra.prepare import prepare

HOME = ROOT / ".venv/sam"


def install() -> None:
    """Set SAM up, unless that is done."""
    if not shutil.which("make"):
        raise DeployError("sam build needs make; install it, and try again.")
    prepare("sam")


def run(*arguments: str) -> None:
    """Run a SAM command in the checkout, with no telemetry and no search for updates."""
    settings = HOME / "settings"
    settings.mkdir(exist_ok=True)
    quiet = {"telemetryEnabled": False, "lastVersionCheck": time.time() + 86400}
    (settings / "metadata.json").write_text(json.dumps(quiet))
    environment = os.environ | {"SAM_CLI_TELEMETRY": "0", "__SAM_CLI_APP_DIR": str(settings)}
    command = [str(HOME / "bin/sam"), *arguments]
    if subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode:
        raise DeployError(f"sam {arguments[0]} failed; see above.")
