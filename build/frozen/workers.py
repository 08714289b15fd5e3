"""Runs first in every executable, and turns it into one of the arena's processes if asked to.

PyInstaller's own hook for this imports multiprocessing at every start, the game's included.
"""

import sys

if sys.argv[1:2] == ["--multiprocessing-fork"]:
    from multiprocessing.spawn import freeze_support

    # Told that the main script is already running, multiprocessing does not look for its source.
    __file__ = __file__.removesuffix("workers.py") + "main.py"
    freeze_support()
elif sys.argv[-2:-1] == ["-c"] and sys.argv[-1].startswith("from multiprocessing.resource_tracker"):
    from multiprocessing.resource_tracker import main

    main(int(sys.argv[-1].rpartition("(")[2].rstrip(")")))
    sys.exit()
