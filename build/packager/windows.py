"""The Windows downloads: one portable file, and an installer of the quicker one-folder build."""

import shutil
from pathlib import Path

from packager.project import BUILD, DIST, VERSION
from packager.shell import run
from packager.target import Target


def downloads(target: Target, folder: Path) -> list[Path]:
    portable = DIST / "Tapete.exe"
    shutil.copy(target.frozen / portable.name, portable)
    installer = DIST / f"Tapete-{VERSION}-setup.exe"
    icon = target.work / "tapete.ico"
    values = {"VERSION": VERSION, "FOLDER": folder, "ICON": icon, "INSTALLER": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, BUILD / "windows/installer.nsi")
    return [portable, installer]
