"""A system to build for, and the Python that is fetched to build it with."""

import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from packager.project import NOTICES, PYTHON, WORK
from packager.shell import BuildError, run

HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
SYSTEMS = ("linux", "windows", "macos")

# conda's name for each platform, and pip's.
_PLATFORMS = {
    ("linux", "x86_64"): ("linux-64", "manylinux2014_x86_64"),
    ("windows", "x86_64"): ("win-64", "win_amd64"),
    ("macos", "arm64"): ("osx-arm64", "macosx_11_0_arm64"),
    ("macos", "x86_64"): ("osx-64", "macosx_11_0_x86_64"),
}


@dataclass(frozen=True)
class Target:
    system: str
    machine: str
    conda_platform: str
    pip_platform: str

    @property
    def work(self) -> Path:
        return WORK / self.system

    @property
    def prefix(self) -> Path:
        return self.work / "python"

    @property
    def library(self) -> Path:
        return self.prefix / ("Lib" if self.system == "windows" else f"lib/python{PYTHON}")

    @property
    def site_packages(self) -> Path:
        return self.library / "site-packages"

    @property
    def notices(self) -> Path:
        return self.prefix / NOTICES

    @property
    def stand_ins(self) -> Path:
        """Lists the codecs that were replaced, and so need no notice."""
        return self.prefix / "stand-ins.txt"

    @property
    def frozen(self) -> Path:
        return self.work / "frozen"

    @property
    def under_wine(self) -> bool:
        return self.system != HOST

    def python(self, *arguments: str | Path) -> str:
        """Runs the target's own Python, in the work folder."""
        env = {"PYTHONPATH": "", "PYTHONNOUSERSITE": "1", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        env["PYTHONNODEBUGRANGES"] = "1"  # Columns in bytecode are of no use without the source.
        if self.system != "windows":
            return run(self.prefix / "bin/python", *arguments, env=env, cwd=self.work)
        command = (self.prefix / "python.exe", *arguments)
        libraries = self.prefix / "Library/bin"
        if not self.under_wine:
            env["PATH"] = f"{libraries};{os.environ['PATH']}"
            return run(*command, env=env, cwd=self.work)
        env |= {
            "WINEPATH": f"Z:{libraries}",
            "WINEPREFIX": str(self.work / "wine"),
            "WINEDEBUG": "-all",
            # No debugger, no offers to install Mono and Gecko, and no entries in the host's menus.
            "WINEDLLOVERRIDES": "winedbg.exe=d;mscoree=;mshtml=;winemenubuilder.exe=d",
        }
        return run("wine", *command, env=env, cwd=self.work)


def target_for(system: str) -> Target:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    if system != HOST and (system, HOST) != ("windows", "linux"):
        raise BuildError(f"the {system} build cannot be made on {HOST}")
    if (system, machine) not in _PLATFORMS:
        raise BuildError(f"there is no {system} build for {machine}; `pip install .` works there")
    return Target(system, machine, *_PLATFORMS[system, machine])
