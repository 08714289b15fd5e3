"""Remembering that a slow step was done, and from what."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


class Stamp:
    def __init__(self, path: Path, made_from: Iterable[Path]) -> None:
        self._path = path
        # The path counts too: a fetched Python does not survive being moved.
        digest = hashlib.sha256(bytes(path))
        for source in made_from:
            digest.update(source.read_bytes())
        self._digest = digest.hexdigest()

    def holds(self) -> bool:
        return self._path.exists() and self._path.read_text("ascii") == self._digest

    def write(self) -> None:
        self._path.write_text(self._digest, "ascii")
