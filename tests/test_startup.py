"""What a start loads. Each module costs time, and nobody has asked for a game yet."""

import os
import subprocess
import sys
from fnmatch import filter as matching
from pathlib import Path

import pytest

from game.basics.worker import Worker
from game.storage.folder import Folder
from game.storage.opening import open_store

pytest.importorskip("pygame")

UP_TO_THE_MENU = """
import sys
from game.cli import main
from game.shell import loop

loop.run = lambda app: print(type(app.stage.stack.top).__name__, *sys.modules)
sys.exit(main(sys.argv[1:]))
"""
LATER = """
    game.logic.guinote.* game.logic.draw.round game.logic.coach* game.logic.bots.kernel*
    game.logic.bots.engine game.play.host game.controllers.* game.scenes.guinote* game.ui.controls
    game.storage.results game.storage.format_1* game.records.files charset_normalizer csv
    game.*.arcade* game.net* aiohttp asyncio socket ssl msgspec segno ifaddr
"""


@pytest.mark.parametrize("played_before", [False, True])
def test_the_menu_is_drawn_without_rules_network_or_charset_code(tmp_path, played_before):
    def start(*flags):
        command = [sys.executable, "-c", UP_TO_THE_MENU, "--data-dir", tmp_path, *flags]
        no_screen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        root = Path(__file__).parent.parent
        return subprocess.check_output(command, env=no_screen, cwd=root, text=True).split()

    if played_before:
        store = open_store(Folder(tmp_path, Worker(inline=True)))
        store.settings.change(our_name="Peña", use_our_name=True)
        store.close()
        assert "game.logic.guinote.deal" in start("--scene", "guinote")
    scene, *modules = start()
    assert scene == "Menu"
    assert [name for pattern in LATER.split() for name in matching(modules, pattern)] == []
