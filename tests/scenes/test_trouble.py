"""Bad files and odd text, as far as the screen."""

import ctypes
import os
import re
import shutil
import struct
import sys
from random import Random
from threading import Event

import pygame
import pytest

from game.logic.guinote.match import first_deal
from game.storage.database import Database
from tests.support import SAMPLES, disk_full, on_disk

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="only there can a name be any bytes"
)


def shows_not_saving(game):
    return len(game.app.items()) > len(game.stage.stack.items())


def test_trouble_with_files_is_told_once_and_the_game_plays_on(start, tmp_path, monkeypatch):
    start().store.settings.change(speed=2)
    (tmp_path / "settings.json").write_text('{"format": 1, "speed": 2, "volume": ')
    game = start()
    assert game.says("Los ajustes estaban dañados")
    assert game.stage.settings.speed == 2
    game = start()
    assert game.scene == "Menu"

    with disk_full():
        game.click("draw")
        assert game.says("No se está guardando")
        game.click("ok")
        game.click("draw")
        assert len(game.top.shown.drawn) == 1 and shows_not_saving(game)
    game.click("draw")
    assert not shows_not_saving(game)


def test_quitting_with_moves_unsaved_asks_unless_the_disk_has_come_back(game):
    with disk_full():
        game.click("draw")
        game.click("ok")
        game.key(pygame.K_q, pygame.KMOD_CTRL)
        assert game.says("¿Salir sin guardar?") and game.app.running
        game.click("cancel")
    game.key(pygame.K_q, pygame.KMOD_CTRL)
    assert not game.app.running and on_disk(game.store).has("round")


def test_a_damaged_database_is_told_with_the_date_of_the_backup(start, tmp_path):
    start().click("draw")
    start()
    (backup,) = tmp_path.glob("backups/*.sqlite3")
    backup.rename(backup.with_name("tapete-9-2026-03-14.sqlite3"))
    (tmp_path / "tapete.sqlite3").write_bytes(b"")
    assert start().says("copia de seguridad del 14/03/2026")


@pytest.fixture
def hanging_disk(monkeypatch):
    """Hangs at the next write, and answers again when the event is set."""
    answers, reached = Event(), Event()

    def hang_on(move):
        monkeypatch.setattr("game.storage.folder.DISK_PATIENCE", 60)
        write = Database._write
        monkeypatch.setattr(
            Database, "_write", lambda it: (reached.set(), answers.wait(60), write(it))
        )
        move()
        assert reached.wait(60)
        return answers

    yield hang_on
    answers.set()


def test_the_draw_table_waits_for_a_hung_disk_only_so_long(start, hanging_disk, monkeypatch):
    game = start(seed=None)
    game.click("draw")
    answers = hanging_disk(lambda: game.click("draw", settle=False))
    game.click("draw", settle=False)
    game.wait(3)
    assert len(game.top.shown.drawn) == 1 and not shows_not_saving(game)

    with monkeypatch.context() as later:
        later.setattr("game.storage.folder.DISK_PATIENCE", 0)
        game.wait(3)
        drawn = game.top.shown.drawn
        assert len(drawn) == 2 and shows_not_saving(game)

    answers.set()
    game.settle()
    assert game.scene == "DrawTable" and not shows_not_saving(game)
    game = start()
    game.click("draw")
    assert game.top.shown.drawn == drawn


def test_the_guinote_table_waits_for_a_hung_disk_only_so_long(start, hanging_disk, monkeypatch):
    game = start(seed=None)
    table = game.sit_at([first_deal(Random(3), dealer=3)])
    hanging_disk(lambda: game.click(f"card:{table.shown.hand[0]}", settle=False))
    game.wait(10)
    assert not table.dialogue.at_rest and not shows_not_saving(game)

    monkeypatch.setattr("game.storage.folder.DISK_PATIENCE", 0)
    game.wait(0.02)
    assert table.dialogue.at_rest and shows_not_saving(game)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Estaba vacío."),
        ('{"speed": 2,\n"volume" 5}', "mal escrito en la línea 2."),
        ('{"speed": 2, "Speed": 1}', "«speed» aparecía dos veces."),
        ('{"volume": "7,5"}', "«volume» tenía un valor no permitido."),
        ('{"volumen": 5}', "«volumen» estaba mal escrito."),
        ("[" * 30, "demasiados corchetes"),
        (" " * 1_000_001, "demasiado grande"),
    ],
    ids=range(7),
)
def test_damaged_settings_are_told_with_their_cause(start, tmp_path, text, cause):
    (tmp_path / "settings.json").write_text(text)
    assert start().says(cause)


@pytest.mark.parametrize("odd", ["\\u0000", "\\ud800"])
def test_a_pasted_record_with_letters_that_cannot_be_drawn_is_refused_in_words(game, odd):
    game.stage.window.clipboard = lambda: f'{{"a{odd}": 1, "a{odd}": 2}}'
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    assert game.says("«a?» aparece dos veces")


@linux_only
def test_a_folder_named_in_an_old_encoding_can_be_named_in_a_notice(start, tmp_path):
    folder = tmp_path / os.fsdecode(b"gui\xf1ote")
    folder.mkdir()
    (folder / "settings.json").touch()
    assert start(folder).says("gui?ote")


@linux_only
def test_a_dropped_file_named_in_an_old_encoding_is_refused_in_words(game):
    # Through SDL itself, as pygame would take only a name that is already decoded.
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    event = struct.pack("IIP", pygame.DROPFILE, 0, sdl.SDL_strdup(b"gui\xf1ote.json"))
    sdl.SDL_PushEvent(event.ljust(56, b"\0"))
    game.app.take_input()
    game.settle()
    assert game.says("No se puede abrir esa mano")


@pytest.mark.parametrize("seed", range(4))
def test_every_page_opens_on_files_whose_numbers_have_been_changed(start, tmp_path, seed):
    rng = Random(seed)

    def change(number):
        odd = rng.choice((0, 1, 2, 4, 10, 998, 999_999, 9_999_999_999))
        return str(odd) if rng.random() < 0.15 else number[0]

    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    for path in sorted(tmp_path.rglob("*.json*")):
        text = re.sub(r'(?<=[\[:, ])(?<!"format": )\d+(?=[,\]}])', change, path.read_text("utf-8"))
        path.write_text(text, "utf-8")
    game = start()
    while game.scene == "Dialog":
        game.click("ok")
    for route, scene in (
        ("guinote", "Table SittingDown"),
        ("draw", "DrawTable"),
        ("arcade", "Entrance"),
        ("notebook", "NotebookPage"),
        ("settings", "SettingsPage"),
    ):
        game.routes.menu()
        game.click(route)
        while game.scene == "Dialog":
            game.click("ok")
        assert type(game.stage.stack.scenes[1]).__name__ in scene.split()
        for tab in [key for key in game.targets() if key.startswith("tab:")]:
            game.click(tab)
