"""`python -m infra deploy|publish|destroy`, which ./run calls."""

import argparse
import sys
from collections.abc import Sequence

from botocore.exceptions import BotoCoreError, ClientError

from infra import deploy, destroy, publish
from infra.errors import DeployError
from wordrack import WordrackError

COMMANDS = {"deploy": deploy, "publish": publish, "destroy": destroy}


def parser() -> argparse.ArgumentParser:
    """The commands' arguments."""
    parser = argparse.ArgumentParser(prog="./run", allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.configure(commands.add_parser(name, description=module.__doc__, allow_abbrev=False))
    return parser


def main(arguments: Sequence[str]) -> int:
    """Run a command, and return its exit status."""
    options = parser().parse_args(arguments)
    try:
        COMMANDS[options.command].run(options)
    except (DeployError, WordrackError, BotoCoreError, ClientError) as error:
        print(f"wordrack: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nStopped. CloudFormation finishes what it has begun.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
