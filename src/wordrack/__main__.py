"""`python -m wordrack`."""

import sys

from wordrack.cli.start import start

sys.exit(start())
