"""The licences of all that an executable bundles, taken from the packages that they come with."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from packager import conda
from packager.project import bundled_version
from packager.shell import BuildError, run
from packager.target import HOST, SYSTEMS, Target, target_for


class Part(NamedTuple):
    """`files` are the patterns of its native code. Its licence is in `package`, named `licence`."""

    name: str
    files: tuple[str, ...]
    package: str
    licence: str = "*"
    systems: tuple[str, ...] = SYSTEMS


_WINDOWS = ("windows",)
_MINGW = "mingw-w64-ucrt-x86_64-winpthreads-git"
_PYTHON_FILES = ("libpython3*", "python3*.dll", "lib-dynload/*", "_internal/*.pyd")
_WITH_PYTHON = (
    Part("Python", _PYTHON_FILES, "python"),
    Part("zlib", ("libz.*", "zlib.dll"), "libzlib"),
    Part("libffi", ("libffi.*", "ffi-*.dll"), "libffi"),
    Part("OpenSSL", ("libssl*", "libcrypto*"), "openssl"),
    Part("Expat", ("libexpat.*",), "libexpat", systems=("macos",)),
    Part("Microsoft Visual C++ runtime", ("vcruntime140*.dll",), "vc14_runtime", "*.TXT", _WINDOWS),
)
_LIBRARIES = """
    platformdirs charset_normalizer segno ifaddr aiohttp aiohappyeyeballs aiosignal attrs frozenlist
    idna msgspec multidict propcache truststore typing_extensions yarl
"""
_FROM_PIP = (
    Part("pygame-ce", ("pygame/*.so", "pygame/*.pyd"), "pygame", "LGPL.txt"),
    Part("PyInstaller's loader", (), "pyinstaller-*", "COPYING.txt"),
    *(Part(name, (f"{name}/*",), f"{name}-*", "LICENSE*") for name in _LIBRARIES.split()),
    Part("propcache's and yarl's notices", (), "*-*", "NOTICE"),
    Part("Source Sans Pro", (), "font_source_sans_pro", "LICENSE.txt"),
    Part("Source Serif Pro", (), "font_source_serif_pro", "LICENSE.txt"),
)
# These come inside pygame's wheel or with the compiler, but their licences do not.
_WITHOUT_TEXT = (
    Part("SDL", ("libSDL2-*", "sdl2.dll"), "sdl2"),
    Part("SDL_image", ("*SDL2_image*",), "sdl2_image"),
    Part("SDL_mixer", ("*SDL2_mixer*",), "sdl2_mixer"),
    Part("SDL_ttf", ("*SDL2_ttf*",), "sdl2_ttf"),
    Part("FreeType", ("libfreetype*",), "freetype", "FTL.TXT"),
    Part("HarfBuzz", ("libharfbuzz*",), "harfbuzz"),
    Part("MinGW-w64 runtime", (), _MINGW, "COPYING.MinGW-w64*", _WINDOWS),
)
# Later versions of this package are another project, sdl2-compat.
_VERSIONS = {"sdl2": "sdl2<2.32.50"}
_NEEDS_NO_LICENCE = ("kernel/_compiled.*", "libsqlite3.*", "sqlite3.dll")

_PREFACE = """\
Tapete is built with the software and fonts below. Their licences follow, in the same order.

{names}

pygame-ce {pygame} is under the GNU LGPL. Its source is attached to each release of Tapete, and is
at https://github.com/pygame-community/pygame-ce/releases/tag/{pygame}. To play with another
version of it, install Tapete from its source with pip.

Portions of this software are copyright The FreeType Project (https://freetype.org). All rights
reserved. SQLite is in the public domain.
"""


def collect(target: Target) -> None:
    texts = dict(_texts(target))
    names = "\n".join(f"  {name}" for name in texts)
    sections = [_PREFACE.format(names=names, pygame=bundled_version("pygame-ce"))]
    sections += [f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}" for name, text in texts.items()]
    target.notices.write_text("\n\n".join(sections), "utf-8")


def check(target: Target, folder: Path) -> None:
    """Fails if a library got in whose licence is not among the notices."""
    parts = _on(target, _WITH_PYTHON + _FROM_PIP + _WITHOUT_TEXT)
    known = [pattern.lower() for part in parts for pattern in (*part.files, *_NEEDS_NO_LICENCE)]
    stand_ins = target.stand_ins.read_text("utf-8").split()
    for path in folder.rglob("*"):
        native = {".so", ".pyd", ".dll", ".dylib"}.intersection(map(str.lower, path.suffixes))
        covered = path.name in stand_ins or any(map(Path(str(path).lower()).match, known))
        if native and not covered and not path.is_symlink():
            raise BuildError(f"{path} is bundled, but {__file__} has no licence for it")


def _texts(target: Target) -> Iterator[tuple[str, str]]:
    for part in _on(target, _WITH_PYTHON):
        yield _read(part, conda.licence_files(target.prefix, part.package, part.licence))
    for part in _on(target, _FROM_PIP):
        yield _read(part, sorted(target.site_packages.glob(f"{part.package}/**/{part.licence}")))
    parts = _on(target, _WITHOUT_TEXT)
    prefix = target.work / "licences"
    packages = [_VERSIONS.get(part.package, part.package) for part in parts]
    conda.create(prefix, target_for(HOST).conda_platform, *packages, alone=True)
    for part in parts:
        yield _read(part, conda.licence_files(prefix, part.package, part.licence))
    if target.system == "windows":
        yield "NSIS, in the installer", run("makensis", "-LICENSE")


def _on(target: Target, parts: tuple[Part, ...]) -> list[Part]:
    return [part for part in parts if target.system in part.systems]


def _read(part: Part, files: list[Path]) -> tuple[str, str]:
    if not files:
        raise BuildError(f"found no licence for {part.name} in {part.package}")
    return part.name, "\n".join(file.read_text("utf-8", errors="replace") for file in files)
