"""Starts Tapete from a checkout or a packaged build; the same program as `tapete`."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
