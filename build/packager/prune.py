"""Takes out of a fetched toolchain what the game does not use, before PyInstaller looks at it."""

import re
import tempfile
from collections import defaultdict
from pathlib import Path

from packager import elf
from packager.project import OLDEST_MACOS
from packager.shell import run
from packager.target import Target

_PYGAME_LIBRARIES = {
    "linux": "pygame_ce.libs/*",
    "macos": "pygame/.dylibs/*",
    "windows": "pygame/*.dll",
}
# The game reads SVG, WAV and TrueType, for which these libraries need no others.
_WANTED = ("libSDL2", "SDL2", "libfreetype", "libharfbuzz")

_UNSTRIPPED = (
    *(f"lib{name}.so.*" for name in ("python*", "z", "ffi", "ssl", "crypto", "sqlite3")),
    "python*/lib-dynload/*",
    "python*/site-packages/**/*.cpython-*.so",
)


def slim(target: Target) -> None:
    """Where SDL is linked to a codec, a stand-in with its names and no code takes its place."""
    libraries = list(target.site_packages.glob(_PYGAME_LIBRARIES[target.system]))
    kept = [path for path in libraries if path.name.startswith(_WANTED)]
    codecs = [path for path in libraries if path not in kept]
    if target.system == "linux":
        wanted = {symbol for path in kept for symbol in elf.symbols(path).wanted}
        for codec in codecs:
            _write_linux_stand_in(codec, wanted & elf.symbols(codec).defined)
        found = (path for name in _UNSTRIPPED for path in target.prefix.glob(f"lib/{name}"))
        # pygame's are stripped already, and strip would spoil what patchelf did to them.
        run("strip", *(path for path in found if path.parent.name != "pygame"))
    elif target.system == "macos":
        for codec in codecs:
            _write_macos_stand_in(codec)
    else:  # On Windows SDL opens a codec only when it meets that format.
        for codec in codecs:
            codec.unlink()
    target.stand_ins.write_text("\n".join(path.name for path in codecs if path.exists()), "utf-8")


def _write_linux_stand_in(library: Path, symbols: set[str]) -> None:
    code = []
    by_version = defaultdict(list)
    for symbol in sorted(symbols):
        name, _, version = symbol.partition("@")
        code.append(_trap(name))
        if version:
            by_version[version].append(f"{name};")
    with tempfile.TemporaryDirectory() as folder:
        source, script = Path(folder, "stand-in.c"), Path(folder, "versions")
        source.write_text("".join(code))
        nodes = [f"{version} {{ {' '.join(names)} }};" for version, names in by_version.items()]
        script.write_text("\n".join(nodes) or "{ global: *; };")
        linking = f"-Wl,-soname,{library.name},--version-script,{script},-z,noseparate-code"
        run("gcc", "-shared", "-nostdlib", "-fPIC", "-s", "-Os", linking, source, "-o", library)


def _write_macos_stand_in(library: Path) -> None:
    names = set(re.findall(r"(?m)^_(\w+)$", run("nm", "-gUj", library)))
    # The loader refuses a library that is older than the one that SDL was linked to.
    newest = ("-compatibility_version", "9999", "-current_version", "9999")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "stand-in.c")
        source.write_text("".join(map(_trap, sorted(names))))
        naming = ("-install_name", f"@rpath/{library.name}", *newest)
        run(
            "cc",
            "-dynamiclib",
            f"-mmacosx-version-min={OLDEST_MACOS}",
            *naming,
            source,
            "-o",
            library,
        )


def _trap(name: str) -> str:
    return f"void {name}(void) {{ __builtin_trap(); }}\n"
