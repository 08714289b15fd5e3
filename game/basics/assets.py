"""Where the pictures, sounds, texts and weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A checkout keeps assets/ beside the package; wheels and executables carry it inside.
_BESIDE = _PACKAGE.parent / "assets"
_INSIDE = _PACKAGE / "_assets"
ASSETS = _INSIDE if _INSIDE.is_dir() else _BESIDE
