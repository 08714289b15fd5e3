"""Fetches a target's Python, with the libraries to bundle and PyInstaller. It is kept for reuse."""

import sys
from pathlib import Path

from packager import conda, notices, project, prune
from packager.project import BUNDLED, OLDEST_GLIBC, PYTHON
from packager.shell import run
from packager.stamp import Stamp
from packager.target import Target

_FROM_CONDA = {"linux": [f"sysroot_linux-64={OLDEST_GLIBC}"]}
# pip reads PyInstaller's markers for the system that it runs on, and would miss these.
_FROM_PIP = {"windows": ["pefile", "pywin32-ctypes"]}


def prepare(target: Target) -> None:
    recipe = [__file__, notices.__file__, project.__file__, prune.__file__]
    made_from = [BUNDLED, *map(Path, recipe)]
    done = Stamp(target.prefix / "toolchain.stamp", made_from)
    if done.holds():
        return
    print(f"Fetching Python {PYTHON} for {target.system}")
    others = _FROM_CONDA.get(target.system, [])
    conda.create(target.prefix, target.conda_platform, f"python={PYTHON}", *others)
    run(
        sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:",
        "--target", target.site_packages, "--platform", target.pip_platform,
        "--python-version", PYTHON, "--requirement", BUNDLED, *_FROM_PIP.get(target.system, []),
    )  # fmt: skip
    prune.slim(target)
    notices.collect(target)
    done.write()
