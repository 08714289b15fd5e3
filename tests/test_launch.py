"""The whole program, as a process."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import FIRST_TRICK, standard_record, stored

pytest.importorskip("pygame")

ROOT = Path(__file__).parent.parent
NO_SCREEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
CRASH = (
    "import pygame, game.app\n"
    "game.app.App.update = lambda *_: 1 / 0\n"
    "pygame.display.message_box = lambda title, message, *_, **__: print(message)"
)


def command(folder, *flags, before=""):
    script = f"import sys\n{before}\nfrom game.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", script, "--data-dir", str(folder), "--size", "800x600", *flags]


def run(arguments, environment=NO_SCREEN):
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    base = {name: value for name, value in os.environ.items() if name not in unwanted}
    return subprocess.run(
        arguments, cwd=ROOT, env=base | environment, capture_output=True, text=True, timeout=300
    )


def test_the_demo_plays_stores_nothing_and_opens_no_socket(tmp_path):
    settings = tmp_path / "settings.json"
    settings.write_text('{"level": "easy", "partner_level": "easy", "speed": 2, "trick_pause": 1}')
    watch = "sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event))"
    result = run(command(tmp_path, "--demo", "1", before=watch))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Played 1 partida")
    assert "socket" not in result.stdout
    assert list(tmp_path.iterdir()) == [settings]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_a_line(tmp_path):
    result = run(command(tmp_path), environment={})
    assert result.returncode == 1
    assert result.stderr.startswith("tapete: no display")
    assert result.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_quits_with_status_zero_and_the_game_saved(tmp_path):
    arguments = command(tmp_path, "--scene", "guinote")
    with subprocess.Popen(arguments, cwd=ROOT, env=os.environ | NO_SCREEN) as game:
        while not list(tmp_path.glob("backups/*.sqlite3")) and game.poll() is None:
            time.sleep(0.02)
        game.send_signal(signal.SIGTERM)
        assert game.wait(60) == 0
    assert len(stored(tmp_path, "match")[0]["deals"]) == 1


def test_a_sound_device_that_never_closes_does_not_keep_the_game_running(tmp_path):
    hang = (
        "import atexit, threading, pygame, game.app, game.ui.sound\n"
        "pygame.mixer.quit = threading.Event().wait\n"
        "atexit.register(pygame.mixer.quit)\n"
        "game.ui.sound._HUNG_AFTER = 0.1\n"
        "game.app.App.update = lambda app, _: app.quit()"
    )
    assert run(command(tmp_path, "--scene", "guinote", before=hang)).returncode == 0
    assert stored(tmp_path, "match")


def test_an_unexpected_error_keeps_the_save_logs_the_record_and_says_where(tmp_path):
    log = tmp_path / "crash.log"
    log.write_text("old\n" * 100_000)
    result = run(command(tmp_path, "--scene", "guinote", "--lang", "en", before=CRASH))
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert f"Your game is saved.\nThe details are in:\n{log}" in result.stdout
    text = log.read_text()
    assert "ZeroDivisionError" in text
    assert len(text) <= 64_000
    (saved,) = stored(tmp_path, "match")[0]["deals"]
    assert json.loads(text.splitlines()[-1]) == saved


def test_an_error_at_the_draw_table_logs_the_round(tmp_path):
    run(command(tmp_path, "--scene", "draw", before=CRASH))
    logged = json.loads((tmp_path / "crash.log").read_text().splitlines()[-1])
    assert logged["order"] == stored(tmp_path, "round")[0]["order"]


def test_an_error_in_a_deal_played_again_logs_it_as_far_as_it_had_got(tmp_path):
    record = standard_record(FIRST_TRICK)
    (tmp_path / "deal.json").write_text(json.dumps(record))
    play_on = (
        f"{CRASH}\n"
        "def update(app, _):\n"
        "    app.routes.practice(app.stage.stack.top.review.deal, 0)\n"
        "    client = app.stage.stack.top.client\n"
        "    client.ask(game.logic.guinote.moves.Swap())\n"
        "    1 / 0\n"
        "game.app.App.update = update"
    )
    run(command(tmp_path, str(tmp_path / "deal.json"), before=play_on))
    *_, error, _, reviewed, _, played = (tmp_path / "crash.log").read_text().splitlines()
    assert "ZeroDivisionError" in error
    assert json.loads(reviewed) == record
    assert json.loads(played)["moves"][-1] == "0:swap"


def test_after_an_error_on_a_bad_disk_the_dialog_promises_nothing(tmp_path):
    (tmp_path / "file").touch()
    flags = "--scene", "guinote", "--lang", "en"
    result = run(command(tmp_path / "file" / "data", *flags, before=CRASH))
    assert "could not be saved" in result.stdout and "is saved" not in result.stdout
    assert "ZeroDivisionError" in result.stderr
