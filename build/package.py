"""Builds Tapete's downloads into build/dist."""

import argparse
import shutil
import sys
from pathlib import Path

from packager import compiler, linux, macos, windows
from packager.freeze import freeze
from packager.project import DIST, ROOT
from packager.shell import BuildError, emptied, require
from packager.target import HOST, SYSTEMS, Target, target_for

_LARGEST_DOWNLOAD = {"linux": 15_000_000, "windows": 15_000_000, "macos": 18_000_000}
_DOWNLOADS = {"linux": linux.downloads, "windows": windows.downloads, "macos": macos.downloads}
_FOLDERS = {"linux": "tapete", "windows": "tapete-windows", "macos": "Tapete.app"}


def package(target: Target, folder_only: bool) -> None:
    require("micromamba", compiler.name(target), *_other_tools(target, folder_only))
    folder = _put_in_place(target, freeze(target))
    print(f"{folder.relative_to(ROOT)}/")
    if folder_only:
        return
    largest = _LARGEST_DOWNLOAD[target.system]
    for download in _DOWNLOADS[target.system](target, folder):
        size = download.stat().st_size
        print(f"{download.relative_to(ROOT)}  {size / 1e6:.1f} MB")
        if size > largest:
            raise BuildError(f"{download.name} is over {largest / 1e6:.0f} MB")


def _other_tools(target: Target, folder_only: bool) -> list[str]:
    if target.system == "linux":
        return ["readelf", "strip", *([] if folder_only else ["dpkg-deb"])]
    if target.system == "windows":
        return ["makensis", *(["wine"] if target.under_wine else [])]
    return []


def _put_in_place(target: Target, built: Path) -> Path:
    folder = DIST / _FOLDERS[target.system]
    emptied(folder).rmdir()
    shutil.move(built, folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEMS, default=HOST, help="default: this one")
    parser.add_argument("--folder", action="store_true", help="stop at the runnable folder")
    options = parser.parse_args()
    try:
        package(target_for(options.system), options.folder)
    except BuildError as error:
        sys.exit(f"package: {error}")


if __name__ == "__main__":
    main()
