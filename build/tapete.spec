"""PyInstaller's part of the build. build/package.py runs it, in the folder that it has prepared."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

sys.path.insert(0, SPECPATH)  # noqa: F821

from packager import contents
from packager.project import BUILD, KERNEL, ROOT
from packager.target import HOST

HERE = Path.cwd()

fonts = [
    (str(Path(find_spec(package).origin).parent / "files" / name), f"{package}/files")
    for package, names in contents.FONTS.items()
    for name in names
]
found = Analysis(
    [str(HERE / "source/main.py")],
    datas=[(str(ROOT / "assets"), "game/_assets"), *fonts],
    hiddenimports=[KERNEL],
    excludes=contents.excluded_modules(HOST),
    runtime_hooks=[str(BUILD / "frozen/workers.py")],
    optimize=2,
)
files = [entry for entry in found.binaries + found.datas if contents.is_used(entry[0])]
# PyInstaller's stock hooks import inspect, pkgutil and multiprocessing at every start.
scripts = [entry for entry in found.scripts if not entry[0].startswith("pyi_rth_")]
options = [("X utf8", None, "OPTION"), ("O", None, "OPTION"), ("O", None, "OPTION")]

# Bytecode that is stored plain loads sooner, and the download's own compression does more with it.
ZlibArchiveWriter._COMPRESSION_LEVEL = 0
modules = PYZ(found.pure)

program = EXE(modules, scripts, options, name="tapete", exclude_binaries=True, upx=False)
COLLECT(program, files, name="tapete", upx=False)
