"""PyInstaller's part of the build. build/package.py runs it, in the folder that it has prepared."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, SPECPATH)  # noqa: F821

from packager import contents
from packager.project import BUILD, KERNEL, NOTICES, OLDEST_MACOS, ROOT, SUMMARY, VERSION
from packager.target import HOST, target_for

HERE = Path.cwd()

fonts = [
    (str(Path(find_spec(package).origin).parent / "files" / name), f"{package}/files")
    for package, names in contents.FONTS.items()
    for name in names
]
# The command line imports these by name.
commands = [f"game.commands.{path.stem}" for path in (ROOT / "game/commands").glob("[a-z]*.py")]
found = Analysis(
    [str(HERE / "source/main.py")],
    datas=[(str(ROOT / "assets"), "game/_assets"), *fonts],
    hiddenimports=[KERNEL, *commands],
    excludes=contents.EXCLUDED_MODULES,
    runtime_hooks=[str(BUILD / "frozen/workers.py")],
    optimize=2,
    # Bytecode in plain files loads sooner, and the download's own compression does more with it.
    noarchive=True,
)
files = [entry for entry in found.binaries + found.datas if contents.is_used(entry[0])]
# PyInstaller's stock hooks import inspect, pkgutil and multiprocessing at every start.
scripts = [entry for entry in found.scripts if not entry[0].startswith("pyi_rth_")]
options = [("X utf8", None, "OPTION"), ("O", None, "OPTION"), ("O", None, "OPTION")]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    fields = {
        "ProductName": "Tapete",
        "FileDescription": "Tapete",
        "OriginalFilename": "Tapete.exe",
        "Comments": SUMMARY,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    # US English and UTF-16, first in hexadecimal.
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


name = "tapete" if HOST == "linux" else "Tapete"
looks = {"name": name, "console": HOST == "linux"}
notices = [(NOTICES, str(target_for(HOST).notices), "DATA")]
if HOST == "windows":
    manifest = (BUILD / "windows/tapete.manifest").read_text("utf-8")
    looks |= {"icon": str(HERE / "tapete.ico"), "version": windows_version(), "manifest": manifest}

modules = PYZ(found.pure)
inside = notices if HOST == "macos" else []
launcher = EXE(modules, scripts, options, exclude_binaries=True, upx=False, **looks)
folder = COLLECT(launcher, files, inside, name="tapete", upx=False)

if HOST == "macos":
    BUNDLE(
        folder,
        name="Tapete.app",
        icon=str(HERE / "tapete.icns"),
        bundle_identifier="tapete",
        version=VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Para jugar con amigos en la red de casa.",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
