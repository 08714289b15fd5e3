import pytest

pytest.importorskip("pygame")

from game.ui.window import Window, start_video
from tests import driver  # noqa: F401 (chooses the drivers that need no screen)


@pytest.fixture
def window():
    start_video()
    window = Window((800, 600), fullscreen=False)
    window.surface.fill("black")
    yield window
    window.close()
