"""The Windows downloads: an installer, and one portable file. Both hold the same folder."""

from pathlib import Path

from packager import icons
from packager.project import BUILD, DIST, VERSION
from packager.shell import run
from packager.stamp import digest_of
from packager.target import Target

_DOWNLOADS = {"portable.nsi": "Tapete.exe", "installer.nsi": f"Tapete-{VERSION}-setup.exe"}


def downloads(target: Target, folder: Path) -> list[Path]:
    picture = target.work / "installer.bmp"
    icons.write_installer_picture(picture)
    values = {
        "VERSION": VERSION,
        "BUILD": digest_of(sorted(filter(Path.is_file, folder.rglob("*"))))[:16],
        "FOLDER": folder,
        "ICON": target.work / "tapete.ico",
        "PICTURE": picture,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    for script, name in _DOWNLOADS.items():
        options = "-WX", "-INPUTCHARSET", "UTF8", f"-DOUTPUT={DIST / name}", *defines
        run("makensis", *options, BUILD / "windows" / script)
    return [DIST / name for name in _DOWNLOADS.values()]
