"""How the game was asked to start."""

from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("ca", "es", "en")
SCENES = ("menu", "draw", "guinote", "settings")
PROBES = ("frames", "thinking", "draws", "partidas", "celebrations")
SMALLEST_WINDOW = (800, 600)
LARGEST_WINDOW = (7680, 4320)


class Options(NamedTuple):
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    lang: str | None = None
    data_dir: Path | None = None
    scene: str = "menu"
    demo: int | None = None
    record: Path | None = None
    probe: str | None = None
