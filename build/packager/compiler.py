"""The C compiler for each target, and the search kernel compiled with it."""

import sys
from pathlib import Path

from packager.project import BUILD, PYTHON
from packager.shell import run
from packager.target import Target

# No fused multiply-add, so that every processor rounds alike and plays the same card.
_FLAGS = ("-O3", "-ffp-contract=off", "-fwrapv", "-DNDEBUG")


def name(target: Target) -> str:
    if target.under_wine:
        return "x86_64-w64-mingw32-gcc"
    return "cc" if target.system == "macos" else "gcc"


def sysroot(target: Target) -> Path:
    """The oldest glibc that the Linux build runs on: its headers, libraries and loader."""
    return target.prefix / "x86_64-conda-linux-gnu/sysroot"


def kernel(target: Target) -> Path:
    """The extension module. It is compiled again only when its C or the command has changed."""
    source = target.work / "kernel.c"
    run(sys.executable, BUILD / "hatch_build.py", "--c", source)
    module = target.work / ("_compiled.pyd" if target.system == "windows" else "_compiled.so")
    command = [name(target), *_FLAGS, source, "-o", module, *_options(target)]
    # Cython's comments name a temporary folder, which differs every time.
    code = [line for line in source.read_text("utf-8").splitlines() if ".pyx" not in line]
    recipe = "\n".join([*map(str, command), *code])
    stamp = target.prefix / "kernel.txt"
    if not (module.exists() and stamp.exists() and stamp.read_text("utf-8") == recipe):
        print("Compiling the search kernel")
        run(*command)
        stamp.write_text(recipe, "utf-8")
    return module


def _options(target: Target) -> list[str | Path]:
    if target.system == "windows":
        python = target.prefix / f"python{PYTHON.replace('.', '')}.dll"
        include = target.prefix / "include"
        return ["-shared", "-s", "-static-libgcc", "-DMS_WIN64", "-I", include, python]
    include = target.prefix / f"include/python{PYTHON}"
    if target.system == "macos":
        linking = ["-bundle", "-undefined", "dynamic_lookup", "-mmacosx-version-min=11.0"]
        return [*linking, "-I", include]
    root = sysroot(target)
    old_glibc = [f"--sysroot={root}", f"-B{root}/usr/lib64", f"-L{root}/usr/lib64"]
    return ["-shared", "-s", "-fPIC", *old_glibc, "-I", include, "-lm"]
