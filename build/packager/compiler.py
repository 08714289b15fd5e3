"""The C compiler for each target, and the search kernel compiled with it."""

import sys
from pathlib import Path

from packager import project
from packager.project import BUILD, KERNEL_FOLDER, OLDEST_MACOS, PYTHON, ROOT
from packager.shell import run
from packager.stamp import Stamp
from packager.target import Target

_HOOK = BUILD / "hatch_build.py"
# No fused multiply-add, so that every processor rounds alike and plays the same card.
_FLAGS = ("-O3", "-ffp-contract=off", "-DNDEBUG")


def name(target: Target) -> str:
    if target.under_wine:
        return "x86_64-w64-mingw32-gcc"
    return "cc" if target.system == "macos" else "gcc"


def sysroot(target: Target) -> Path:
    """The oldest glibc that the Linux build runs on: its headers, libraries and loader."""
    return target.prefix / "x86_64-conda-linux-gnu/sysroot"


def kernel(target: Target) -> Path:
    """The extension module. It is compiled again only when what it is made from has changed."""
    folder = target.work / "kernel"
    folder.mkdir(exist_ok=True)
    source = folder / "kernel.c"
    module = folder / ("_compiled.pyd" if target.system == "windows" else "_compiled.so")
    made_from = [_HOOK, Path(__file__), Path(project.__file__)]
    made_from += sorted((ROOT / KERNEL_FOLDER).glob("[!_]*.*"))
    done = Stamp(folder / "kernel.stamp", made_from)
    if not done.holds():
        print("Compiling the search kernel")
        run(sys.executable, _HOOK, "--c", source)
        run(name(target), *_FLAGS, source, "-o", module, *_options(target))
        done.write()
    return module


def _options(target: Target) -> list[str | Path]:
    if target.system == "windows":
        python = target.prefix / f"python{PYTHON.replace('.', '')}.dll"
        include = target.prefix / "include"
        unaligned = ["-Wa,-muse-unaligned-vector-move", "-DTAPETE_UNALIGNED"]  # See native.h.
        return ["-shared", "-s", "-static-libgcc", "-DMS_WIN64", *unaligned, "-I", include, python]
    include = target.prefix / f"include/python{PYTHON}"
    if target.system == "macos":
        linking = [
            "-bundle",
            "-undefined",
            "dynamic_lookup",
            f"-mmacosx-version-min={OLDEST_MACOS}",
        ]
        return [*linking, "-I", include]
    root = sysroot(target)
    old_glibc = [f"--sysroot={root}", f"-B{root}/usr/lib64", f"-L{root}/usr/lib64"]
    return ["-shared", "-s", "-fPIC", *old_glibc, "-I", include, "-lm"]
