"""Runs PyInstaller on a copy of the game that has the target's kernel in it."""

import shutil
from pathlib import Path

from packager import compiler, toolchain
from packager.project import KERNEL_FOLDER, ROOT
from packager.shell import BuildError, emptied
from packager.target import Target


def freeze(target: Target) -> Path:
    """Returns the folder that holds what build/tapete.spec made."""
    toolchain.prepare(target)
    kernel = compiler.kernel(target)
    source = emptied(target.work / "source")
    built_here = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(ROOT / "game", source / "game", ignore=built_here)
    shutil.copy(ROOT / "main.py", source)
    shutil.copy(kernel, source / KERNEL_FOLDER)

    print("Freezing")
    frozen = emptied(target.work / "frozen")
    # Relative paths read the same under Wine.
    target.python(
        "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "--distpath", frozen.name,
        "--workpath", emptied(target.work / "pyinstaller").name, "../../tapete.spec",
    )  # fmt: skip
    if not any(frozen.rglob(f"{KERNEL_FOLDER.as_posix()}/{kernel.name}")):
        raise BuildError("the compiled search kernel is not in the build")
    return frozen
