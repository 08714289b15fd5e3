"""Remembering that a slow step was done, and from what."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest_of(files: Iterable[Path], start: bytes = b"") -> str:
    digest = hashlib.sha256(start)
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


class Stamp:
    def __init__(self, path: Path, made_from: Iterable[Path]) -> None:
        self._path = path
        # The path counts too: a fetched Python does not survive being moved.
        self._digest = digest_of(made_from, bytes(path))

    def holds(self) -> bool:
        return self._path.exists() and self._path.read_text("ascii") == self._digest

    def write(self) -> None:
        self._path.write_text(self._digest, "ascii")
