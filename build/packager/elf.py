"""Reading Linux executables and libraries."""

import re
from pathlib import Path
from typing import NamedTuple

from packager.shell import run


class Symbols(NamedTuple):
    """Each is `name`, or `name@version`."""

    defined: set[str]
    wanted: set[str]


def files(folder: Path) -> list[Path]:
    found = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    found.append(path)
    return found


def needed(path: Path) -> list[str]:
    return re.findall(r"\(NEEDED\).*\[(.+)\]", _read("--dynamic", path))


def glibc_versions(path: Path) -> set[str]:
    """Such as `2.17`, or `ABI_DT_RELR`, which a recent linker asks for."""
    needs = _read("--version-info", path).partition("Version needs section")[2]
    return set(re.findall(r"Name: GLIBC_(\S+)", needs))


def symbols(path: Path) -> Symbols:
    found = Symbols(set(), set())
    rows = re.findall(r"(?m)^ *\d+: (?:\S+ +){5}(\S+) (\S+)", _read("--dyn-syms", path))
    for section, symbol in rows:
        (found.wanted if section == "UND" else found.defined).add(symbol.replace("@@", "@"))
    return found


def _read(what: str, path: Path) -> str:
    return run("readelf", "--wide", what, path, env={"LC_ALL": "C"})
