"""Running other programs, with a plain message when one is missing or fails."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

_HOW_TO_GET = {
    "micromamba": "it is one file: see https://mamba.readthedocs.io, or `brew install micromamba`",
    "gcc": "apt-get install gcc",
    "cc": "xcode-select --install",
    "readelf": "apt-get install binutils",
    "strip": "apt-get install binutils",
    "dpkg-deb": "it is in the package dpkg, on Fedora and Arch too",
    "x86_64-w64-mingw32-gcc": "apt-get install gcc-mingw-w64-x86-64",
    "makensis": "apt-get install nsis, or choco install nsis",
    "wine": "apt-get install wine wine64",
}


class BuildError(Exception):
    pass


def require(*tools: str) -> None:
    """Names all that is missing at once, before the slow steps begin."""
    missing = [f"  {tool} ({_HOW_TO_GET[tool]})" for tool in tools if not shutil.which(tool)]
    if missing:
        raise BuildError("\n".join(["install these first:", *missing]))


def run(*command: str | Path, env: Mapping[str, str] = {}, cwd: Path | None = None) -> str:
    """Returns the output. All three streams are pipes, as Python under Wine needs."""
    done = subprocess.run(
        command, env={**os.environ, **env}, cwd=cwd, input="", capture_output=True,
        encoding="utf-8", errors="replace",
    )  # fmt: skip
    if done.returncode:
        line = " ".join(map(str, command))
        raise BuildError(f"status {done.returncode} from {line}\n{done.stdout}{done.stderr}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
