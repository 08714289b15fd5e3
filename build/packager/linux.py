"""The Linux downloads: a portable archive and a Debian package."""

import lzma
import os
import shutil
import tarfile
from pathlib import Path

from packager import elf, icons
from packager.project import BUILD, DIST, NOTICES, OLDEST_GLIBC, SUMMARY, VERSION
from packager.shell import BuildError, emptied, run
from packager.target import Target

_GLIBC_LIBRARIES = ("ld-linux", "libc.", "libm.", "libdl.", "libpthread.", "librt.", "libutil.")
_ICON_SIZES = (32, 48, 64, 128, 256)
# Most of it is machine code, which packs tighter once its jumps are made alike.
_TIGHTEST = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 8}]


def downloads(target: Target, folder: Path) -> list[Path]:
    print(f"The newest glibc symbol is from {check_portable(folder, OLDEST_GLIBC)}")
    return [_archive(target, folder), _deb(target, folder)]


def check_portable(folder: Path, glibc: str) -> str:
    """Fails if it asks more of the system than that glibc. Returns the newest version it uses."""
    binaries = elf.files(folder)
    bundled = {path.name for path in binaries}
    versions: set[str] = set()
    for path in binaries:
        for library in elf.needed(path):
            if library not in bundled and not library.startswith(_GLIBC_LIBRARIES):
                raise BuildError(f"{path} needs {library}, which is not bundled")
        for version in elf.glibc_versions(path):
            if not version[0].isdigit() or _numbers(version) > _numbers(glibc):
                raise BuildError(f"{path} needs glibc {version}, which is later than {glibc}")
            versions.add(version)
    return max(versions, key=_numbers)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def _archive(target: Target, folder: Path) -> Path:
    def ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    path = DIST / f"tapete-{VERSION}-linux-{target.machine}.tar.xz"
    with (
        lzma.open(path, "w", filters=_TIGHTEST) as file,
        tarfile.open(mode="w", fileobj=file, format=tarfile.GNU_FORMAT) as archive,
    ):
        archive.add(folder, folder.name, filter=ownerless)
    return path


def _deb(target: Target, folder: Path) -> Path:
    root = emptied(target.work / "deb")

    def place(path: str) -> Path:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    program = shutil.copytree(folder, place("usr/lib/tapete"), symlinks=True)
    shutil.move(program / NOTICES, place("usr/share/doc/tapete/copyright"))
    place("usr/bin/tapete").symlink_to("../lib/tapete/tapete")
    shutil.copy(BUILD / "linux/tapete.desktop", place("usr/share/applications/tapete.desktop"))
    theme = "usr/share/icons/hicolor"
    shutil.copy(icons.SVG, place(f"{theme}/scalable/apps/tapete.svg"))
    for size in _ICON_SIZES:
        place(f"{theme}/{size}x{size}/apps/tapete.png").write_bytes(icons.png(size))

    files = [path for path in root.rglob("*") if not path.is_symlink()]
    fields = {
        "version": VERSION,
        "maintainer": os.environ.get("DEBEMAIL", "Tapete"),
        "kibibytes": sum(path.stat().st_size for path in files) // 1024,
        "glibc": OLDEST_GLIBC,
        "summary": SUMMARY,
    }
    control = (BUILD / "linux/control").read_text("utf-8")
    place("DEBIAN/control").write_text(control.format_map(fields), "utf-8")
    # Whatever the builder's umask, everyone must be able to read it.
    for path in (root, root / "DEBIAN", *files):
        path.chmod(0o755 if path.is_dir() or path == program / "tapete" else 0o644)
    package = DIST / f"tapete_{VERSION}_amd64.deb"
    # Ubuntu's dpkg-deb would choose zstd, which older ones cannot read.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z8", "--build", root, package)
    return package
