"""Compiles the search kernel, as a hatchling hook or by hand.

    python build/hatch_build.py            compiles it in place
    python build/hatch_build.py --c FILE   only writes the C, for another compiler

The kernel's modules are joined into one extension, so that the C compiler can inline across them.
The hook never fails an install: uncompiled, the same source runs and expert searches less.
"""

import argparse
import ast
import os
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent
KERNEL = Path("game/logic/bots/kernel")
EXTENSION = "game.logic.bots.kernel._compiled"
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}
# No fused multiply-add, so that every processor rounds alike and plays the same card.
# Python's own flags ask for signed sums that wrap, which slows the network's loops.
_GCC_FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-fno-wrapv"]
PORTABLE_FLAGS = ["/O2"] if sys.platform == "win32" else _GCC_FLAGS


def joined_source(modules: Sequence[Path]) -> str:
    """The modules and those of the kernel that they import, each after what it needs."""
    package = EXTENSION.rpartition(".")[0]
    native = ROOT / KERNEL / "native.py"
    types, steps = (native.with_suffix(kind).read_text(encoding="utf-8") for kind in (".pxi", ".h"))
    parts = {native: types.replace("NATIVE_H", steps)}

    def add(path: Path) -> None:
        if path in parts:
            return
        lines = path.read_text(encoding="utf-8").splitlines()
        for node in reversed(ast.parse("\n".join(lines)).body):
            if isinstance(node, ast.ImportFrom) and node.module:
                imported = ROOT / f"{node.module.replace('.', '/')}.py"
                if node.module == "__future__":
                    del lines[node.lineno - 1]
                elif node.module.startswith(package) or imported in modules:
                    add(imported)
                    del lines[node.lineno - 1 : node.end_lineno]
        parts[path] = "\n".join(lines)

    for module in modules:
        add(module)
    source = "\n\n".join(parts.values()) + "\n"
    # Cython would make each constant a variable, which the C compiler could not fold.
    source = re.sub(r"(?m)^(\w+) = cython.declare\((\w+), ([^#\n]+)\)", _as_c_constant, source)
    # Nothing that runs without the GIL raises, and checking whether it did would take the GIL.
    return re.sub(r"(?m)^( *)@cython.nogil$", r"\g<0>\n\1@cython.exceptval(check=False)", source)


def _as_c_constant(declaration: re.Match[str]) -> str:
    name, kind, value = declaration.groups()
    literal = {"Int": "((Py_ssize_t){})", "Mask": "{}ULL", "Real": "((float){})"}[kind]
    return f'cdef extern from *:\n    {kind} {name} "{literal.format(ast.literal_eval(value))}"'


def kernel_modules() -> list[Path]:
    return sorted((ROOT / KERNEL).glob("[!_]*.py"))


def write_c(name: str, modules: Sequence[Path], target: Path) -> None:
    from Cython.Compiler.Main import CompilationOptions, compile_single

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, name.rpartition(".")[2] + ".pyx")
        source.write_text(joined_source(modules), encoding="utf-8")
        options = CompilationOptions(compiler_directives=DIRECTIVES, output_file=str(target))
        if compile_single(str(source), options, name).num_errors:
            raise RuntimeError("Cython rejected the kernel")


def compile_extension(
    name: str, modules: Sequence[Path], folder: Path, flags: Sequence[str] = PORTABLE_FLAGS
) -> Path:
    """Builds one extension module into `folder`, and returns its path."""
    from setuptools import Distribution, Extension

    target = folder / f"{name.rpartition('.')[2]}{sysconfig.get_config_var('EXT_SUFFIX')}"
    with tempfile.TemporaryDirectory() as work:
        source = Path(work, "kernel.c")
        write_c(name, modules, source)
        libraries = [] if sys.platform == "win32" else ["m"]
        extension = Extension(name, [str(source)], libraries=libraries, extra_compile_args=[*flags])
        command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = work
        command.ensure_finalized()
        command.run()
        # Replaced whole, never overwritten: a running game may have the old one loaded.
        fresh = shutil.copy(command.get_ext_fullpath(name), target.with_name(f"new{target.name}"))
    os.replace(fresh, target)
    return target


class KernelHook(BuildHookInterface[Any]):
    _scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        editable = version == "editable"
        if not editable:
            self._scratch = Path(tempfile.mkdtemp())
        try:
            built = compile_extension(EXTENSION, kernel_modules(), self._scratch or ROOT / KERNEL)
        except Exception as error:  # Each compiler, or the lack of one, fails in its own way.
            self.app.display_warning(f"The kernel is not compiled; expert searches less: {error}")
            return
        if not editable:
            build_data["force_include"][str(built)] = (KERNEL / built.name).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compile the search kernel in place.")
    parser.add_argument("--c", type=Path, metavar="FILE", help="only write the C source to FILE")
    if c_file := parser.parse_args().c:
        write_c(EXTENSION, kernel_modules(), c_file.resolve())
    else:
        print(compile_extension(EXTENSION, kernel_modules(), ROOT / KERNEL))
