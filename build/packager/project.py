"""The facts and folders that every part of the packaging shares."""

import runpy
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
WORK = BUILD / "work"
DIST = BUILD / "dist"
BUNDLED = BUILD / "bundled.txt"

VERSION: str = runpy.run_path(str(ROOT / "game/__init__.py"))["__version__"]
SUMMARY: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]

# Wine 8 cannot run 3.12, and one version everywhere keeps the three systems alike.
PYTHON = "3.11"
OLDEST_GLIBC = "2.17"
OLDEST_MACOS = "11.0"
KERNEL = "game.logic.bots.kernel._compiled"
KERNEL_FOLDER = Path(*KERNEL.split(".")[:-1])
NOTICES = "THIRD-PARTY-NOTICES.txt"


def bundled_version(package: str) -> str:
    pins = (line.split("==") for line in BUNDLED.read_text("utf-8").splitlines() if "==" in line)
    return dict(pins)[package]
