"""`make play` and `make test` for Windows, which has no make. Each does its own set-up in .venv."""

import subprocess
import sys
import venv

if sys.version_info < (3, 11):  # noqa: UP036 (it is run by whichever Python a person has)
    sys.exit("Tapete needs Python 3.11 or later.")

from packager.project import BUILD, KERNEL_FOLDER, ROOT
from packager.stamp import Stamp

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# What each target installs, and what it then runs.
_TARGETS = {
    "play": (".", ["main.py"]),
    "test": (".[test]", ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "-m", "not long"]),
}


def make(target: str, arguments: list[str]) -> int:
    wanted, command = _TARGETS[target]
    kernel = sorted((ROOT / KERNEL_FOLDER).glob("*.p[yx]*"))
    sources = [path for path in kernel if path.suffix != ".pyd"]
    made_from = [ROOT / "pyproject.toml", BUILD / "hatch_build.py", *sources]
    installed = Stamp(_VENV / f".{target}", made_from)
    if not installed.holds():
        print("Installing the libraries, and compiling the search kernel if there is a compiler...")
        if not _PYTHON.exists():
            venv.create(_VENV, with_pip=True)
        pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", wanted
        if status := _python(*pip):
            return status
        installed.write()
        Stamp(_VENV / ".play", made_from).write()  # The tests need all that the game does.
    return _python(*command, *arguments)


def _python(*arguments: str) -> int:
    return subprocess.run([_PYTHON, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in _TARGETS:
        sys.exit(f"usage: {sys.argv[0]} {'|'.join(_TARGETS)} [ARGUMENT ...]")
    sys.exit(make(sys.argv[1], sys.argv[2:]))
