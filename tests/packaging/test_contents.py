"""The executables leave modules out, and the game must not have come to need one."""

import ast
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from packager import contents
from packager.project import BUNDLED, ROOT


def _named_modules(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "pygame":
            yield f"pygame.{node.attr}"


def test_the_game_uses_no_module_that_is_left_out() -> None:
    left_out = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    uses = {
        (path.name, name)
        for path in (ROOT / "game").rglob("*.py")
        for name in _named_modules(path)
        if f"{name}.".startswith(left_out)
    }
    # The one use has a fallback: the compiled kernel.
    assert uses == {("loaded_kernel.py", "game.logic.bots.kernel.api")}


def test_the_bundled_fonts_are_those_of_the_game() -> None:
    from game.ui.text import Face

    bundled = {name for names in contents.FONTS.values() for name in names}
    assert bundled == {face.value.name for face in Face}


def test_every_library_that_the_game_needs_is_bundled() -> None:
    def names(lines: list[str]) -> set[str]:
        return {re.split("[<>=;]", line)[0].strip().replace("_", "-") for line in lines}

    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert names(needed) <= names(BUNDLED.read_text("utf-8").splitlines())
