"""Runs PyInstaller on a copy of the game that has the target's kernel in it."""

import shutil
from pathlib import Path

from packager import compiler, icons, notices, toolchain
from packager.project import KERNEL_FOLDER, ROOT
from packager.shell import BuildError, emptied
from packager.target import Target


def freeze(target: Target) -> Path:
    """Returns the runnable folder that build/tapete.spec made."""
    toolchain.prepare(target)
    kernel = compiler.kernel(target)
    source = emptied(target.work / "source")
    built_here = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(ROOT / "game", source / "game", ignore=built_here)
    shutil.copy(ROOT / "main.py", source)
    shutil.copy(kernel, source / KERNEL_FOLDER)
    icons.write_ico(target.work / "tapete.ico")
    icons.write_icns(target.work / "tapete.icns")

    print("Freezing")
    # Relative paths read the same under Wine.
    target.python(
        "-m", "PyInstaller", "--log-level=WARN", "--distpath", emptied(target.frozen).name,
        "--workpath", emptied(target.work / "pyinstaller").name, "../../tapete.spec",
    )  # fmt: skip
    if target.system == "macos":
        folder = target.frozen / "Tapete.app"
    else:
        folder = target.frozen / "tapete"
        shutil.copy(target.notices, folder)
    if not any(folder.rglob(f"{KERNEL_FOLDER.as_posix()}/{kernel.name}")):
        raise BuildError("the compiled search kernel is not in the build")
    notices.check(target, folder)
    return folder
