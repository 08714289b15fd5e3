"""Takes out of a fetched toolchain what the game does not use, before PyInstaller looks at it."""

import tempfile
from collections import defaultdict
from pathlib import Path

from packager import elf
from packager.shell import run
from packager.target import Target

# The game reads SVG, WAV and TrueType, for which these libraries need no others.
_WANTED = ("libSDL2", "SDL2", "libfreetype", "libharfbuzz")

# pygame complains if these are missing, and importing them takes time.
_HOLLOW_MODULES = {"sprite.py": "", "sysfont.py": "SysFont = get_fonts = match_font = None\n"}


def slim(target: Target) -> None:
    pygame = target.site_packages / "pygame"
    for name, text in _HOLLOW_MODULES.items():
        (pygame / name).write_text(text, "utf-8")
    if target.system == "windows":  # There SDL opens a codec only when it meets its format.
        for library in pygame.glob("*.dll"):
            if not library.name.startswith(_WANTED):
                library.unlink()
    elif target.system == "linux":
        _hollow_codecs(target.site_packages / "pygame_ce.libs")
        python = [*target.prefix.glob("lib/libpython*.so.*"), *target.library.glob("lib-dynload/*")]
        run("strip", *python, *target.prefix.glob("lib/libz.so.*"))


def _hollow_codecs(folder: Path) -> None:
    """On Linux SDL is linked to each codec, so a stand-in with no code takes each one's place."""
    kept = [path for path in folder.iterdir() if path.name.startswith(_WANTED)]
    wanted = {symbol for path in kept for symbol in elf.symbols(path).wanted}
    for codec in {folder / name for path in kept for name in elf.needed(path)}.difference(kept):
        if codec.exists():
            _write_stand_in(codec, wanted & elf.symbols(codec).defined)


def _write_stand_in(library: Path, symbols: set[str]) -> None:
    code = []
    by_version = defaultdict(list)
    for symbol in sorted(symbols):
        name, _, version = symbol.partition("@")
        code.append(f"void {name}(void) {{ __builtin_trap(); }}")
        if version:
            by_version[version].append(f"{name};")
    with tempfile.TemporaryDirectory() as folder:
        source, script = Path(folder, "stand-in.c"), Path(folder, "versions")
        source.write_text("\n".join(code) + "\n")
        nodes = [f"{version} {{ {' '.join(names)} }};" for version, names in by_version.items()]
        script.write_text("\n".join(nodes) or "{ global: *; };")
        linking = f"-Wl,-soname,{library.name},--version-script,{script},-z,noseparate-code"
        run("gcc", "-shared", "-nostdlib", "-fPIC", "-s", "-Os", linking, source, "-o", library)
