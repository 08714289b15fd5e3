"""Changes the fetched libraries so that a start does not load what the game never uses."""

import shutil
from pathlib import Path

from packager.project import BUILD
from packager.shell import BuildError
from packager.target import Target

PYGAME_INIT = BUILD / "frozen/pygame_init.py"


def _late(module: str, name: str, alias: str = "") -> str:
    """The code for a function that is imported only when it is called."""
    return f"def {alias or name}(*a, **k): from {module} import {name} as f; return f(*a, **k)\n"


# The font packages would list every font that they come with.
_FONTS = 'import os\nfont_directory = os.path.join(os.path.dirname(__file__), "files")\n'
# Each file under Python's library, with what is replaced in it.
_EDITS = {
    # Bytecode without docstrings would have it write one, through inspect, for every class.
    "dataclasses.py": {
        "import inspect\n": "",
        "str(inspect.signature(cls)).replace(' -> None', '')": "''",
    },
    "pathlib.py": {
        "from urllib.parse import quote_from_bytes as urlquote_from_bytes\n": (
            _late("urllib.parse", "quote_from_bytes", "urlquote_from_bytes")
        )
    },
    "site-packages/platformdirs/unix.py": {
        "from tempfile import TemporaryFile, gettempdir\n": (
            _late("tempfile", "TemporaryFile") + _late("tempfile", "gettempdir")
        )
    },
}


def quicken(target: Target) -> None:
    shutil.copy(PYGAME_INIT, target.site_packages / "pygame/__init__.py")
    for name, edits in _EDITS.items():
        edit(target.library / name, edits)
    for package in target.site_packages.glob("font_source_*/__init__.py"):
        package.write_text(_FONTS, "utf-8")


def edit(path: Path, edits: dict[str, str]) -> None:
    text = path.read_text("utf-8")
    for old, new in edits.items():
        if text.count(old) != 1:
            raise BuildError(f"{path} does not hold {old!r} once, as {__file__} expects")
        text = text.replace(old, new)
    path.write_text(text, "utf-8")
