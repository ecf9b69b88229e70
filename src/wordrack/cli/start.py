"""The `wordrack` program: the command, with what Python would add to a short run taken off."""

import gc


def start() -> int:
    """Run the command that the process was given."""
    gc.disable()  # Importing makes no garbage.
    from wordrack.cli.main import main

    gc.freeze()
    gc.enable()
    return main()
