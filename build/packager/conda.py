"""Packages from conda-forge, whose Pythons run on old systems and can be fetched for any."""

import json
from pathlib import Path

from packager.project import OLDEST_GLIBC
from packager.shell import emptied, run


def create(prefix: Path, platform: str, *packages: str, alone: bool = False) -> None:
    """With `alone`, what the packages depend on is left out."""
    emptied(prefix).rmdir()
    run(
        "micromamba", "create", "--yes", "--prefix", prefix, "--platform", platform,
        "--override-channels", "--channel", "conda-forge",
        # Files are changed in place afterwards, which through a link would reach the cache.
        "--always-copy", *(["--no-deps"] if alone else []), *packages,
        env={"CONDA_OVERRIDE_GLIBC": OLDEST_GLIBC},
    )  # fmt: skip


def licence_files(prefix: Path, package: str, pattern: str = "*") -> list[Path]:
    """They stay in the cache, beside the package as it was unpacked."""
    for path in (prefix / "conda-meta").glob(f"{package}-*.json"):
        record = json.loads(path.read_text("utf-8"))
        if record["name"] == package:
            folder = Path(record["extracted_package_dir"], "info", "licenses")
            return sorted(file for file in folder.rglob(pattern) if file.is_file())
    return []
