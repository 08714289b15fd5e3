"""The macOS download: Tapete.app in a zip."""

from pathlib import Path

from packager.project import DIST, VERSION
from packager.shell import run
from packager.target import Target


def downloads(target: Target, folder: Path) -> list[Path]:
    archive = DIST / f"Tapete-{VERSION}-macos-{target.machine}.zip"
    # ditto keeps the links and attributes that the app's signature covers.
    run("ditto", "-c", "-k", "--keepParent", folder, archive)
    return [archive]
