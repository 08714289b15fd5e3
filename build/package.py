"""Builds Tapete's downloads into build/dist."""

import argparse
import shutil
import sys

from packager.freeze import freeze
from packager.project import DIST
from packager.shell import BuildError, emptied, require
from packager.target import HOST, SYSTEMS, target_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEMS, default=HOST, help="default: this one")
    parser.add_argument("--folder", action="store_true", help="stop at the runnable folder")
    options = parser.parse_args()
    try:
        require("micromamba", "gcc", "readelf", "strip")
        frozen = freeze(target_for(options.system))
        emptied(DIST / "tapete").rmdir()
        shutil.move(frozen / "tapete", DIST)
    except BuildError as error:
        sys.exit(f"package: {error}")


if __name__ == "__main__":
    main()
