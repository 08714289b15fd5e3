"""The checks on a finished build do refuse a bad one."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from packager import linux, notices
from packager.shell import BuildError, require
from packager.target import Target

needs_gcc = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux with a C compiler"
)


def _library(path: Path, code: str, *more: Path) -> Path:
    command = ["gcc", "-shared", "-fPIC", "-o", str(path), "-xc", "-", "-xnone", *map(str, more)]
    subprocess.run([*command, f"-Wl,-soname,{path.name}"], input=code, text=True, check=True)
    return path


@needs_gcc
def test_a_symbol_from_a_later_glibc_is_refused(tmp_path: Path) -> None:
    _library(tmp_path / "new.so", "#include <sys/random.h>\nlong f() { return getrandom(0,0,0); }")
    assert linux.check_portable(tmp_path, "2.28") == "2.25"
    with pytest.raises(BuildError, match=r"new\.so needs glibc 2\.25"):
        linux.check_portable(tmp_path, "2.17")


@needs_gcc
def test_a_library_that_is_not_bundled_is_refused(tmp_path: Path) -> None:
    other = _library(tmp_path / "libother.so", "int g() { return 1; }")
    _library(tmp_path / "user.so", "int g(); int f() { return g(); }", other)
    other.unlink()
    with pytest.raises(BuildError, match=r"needs libother\.so"):
        linux.check_portable(tmp_path, "2.28")


def test_a_library_with_no_licence_is_refused(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("packager.target.WORK", tmp_path / "work")
    target = Target("linux", "x86_64", "", "")
    target.prefix.mkdir(parents=True)
    target.stand_ins.write_text("libogg.so.0")
    for name in ("libSDL2-2.so.0", "libogg.so.0"):
        (tmp_path / name).touch()
    notices.check(target, tmp_path)
    (tmp_path / "libpng16.so").touch()
    with pytest.raises(BuildError, match="libpng"):
        notices.check(target, tmp_path)


def test_missing_tools_are_named_with_how_to_get_them(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"(?s)micromamba.*apt-get install wine"):
        require("micromamba", "wine")
