"""The Windows downloads: one portable file, and an installer of the quicker one-folder build."""

import shutil
from pathlib import Path

from packager import icons
from packager.project import BUILD, DIST, VERSION
from packager.shell import run
from packager.target import Target


def downloads(target: Target, folder: Path) -> list[Path]:
    portable = DIST / "Tapete.exe"
    shutil.copy(target.frozen / portable.name, portable)
    installer = DIST / f"Tapete-{VERSION}-setup.exe"
    picture = target.work / "installer.bmp"
    icons.write_installer_picture(picture)
    values = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": target.work / "tapete.ico",
        "PICTURE": picture,
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, BUILD / "windows/installer.nsi")
    return [portable, installer]
