"""The game in a real window, under a window manager, worked with a real pointer and keyboard."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

pytest.importorskip("pygame")
PROGRAMS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xprop", "setxkbmap")
pytestmark = pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason=f"needs {PROGRAMS}")

ROOT = Path(__file__).parent.parent
SCREEN = (1400, 900)
# The game as shipped, which also keeps a file up to date with what it shows.
WATCHED = """
import json, os, sys
from game.cli import main
from game.shell import loop

def watch(app):
    stage, top = app.stage, app.stage.stack.top
    places = {w.key: [round(x * stage.canvas.unit) for x in w.box.center] for w in top.form.widgets}
    with open(sys.argv[1] + ".new", "w") as file:
        json.dump({
            "scene": type(top).__name__, "places": places, "shape": stage.window.shape,
            "size": stage.window.size, "busy": app.busy, "minimised": app.minimised,
            "name": stage.settings.our_name, "pointed": top.form.hovered,
        }, file)
    os.replace(file.name, sys.argv[1])

def run(app, run=loop.run):
    take_input = app.take_input
    app.take_input = lambda: watch(app) or take_input()
    run(app)

loop.run = run
sys.exit(main(sys.argv[2:]))
"""


def until(holds):
    give_up = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.03)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display, folder):
        plain = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        ours = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.environment = plain | ours
        self.folder = folder

    def do(self, line):
        done = subprocess.run(line.split(), env=self.environment, capture_output=True, text=True)
        return done.stdout

    def manage(self, change):
        self.do(f"wmctrl -r Tapete {change}")

    @contextmanager
    def game(self, *flags):
        report = self.folder / "shown.json"
        report.unlink(missing_ok=True)
        command = sys.executable, "-c", WATCHED, report, "--data-dir", self.folder / "data", *flags
        with running(*command, env=self.environment, cwd=ROOT) as game:
            until(lambda: report.exists() or game.poll() is not None)
            until(lambda: self.do("wmctrl -l"))
            self.window = self.do("wmctrl -l").split()[0]
            yield
        assert game.returncode == 0

    def shown(self, name):
        return json.loads((self.folder / "shown.json").read_text())[name]

    def expect(self, **wanted):
        for name, value in json.loads(json.dumps(wanted)).items():
            until(lambda name=name, value=value: self.shown(name) == value)

    def property(self, name):
        return self.do(f"xprop -id {self.window} {name}")

    def click(self, key):
        until(lambda: key in self.shown("places"))
        x, y = self.shown("places")[key]
        self.do(f"xdotool mousemove --window {self.window} {x} {y}")
        self.expect(pointed=key)
        time.sleep(0.4)  # Or it might pass for half of a double click.
        self.do("xdotool click 1")


@pytest.fixture
def desktop(tmp_path):
    screen = "-screen", "0", "{}x{}x24".format(*SCREEN)
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with running("Xvfb", "-displayfd", "1", "-noreset", *screen, **quiet) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", tmp_path)
        with running("openbox", env=desktop.environment | {"HOME": str(tmp_path)}, **quiet):
            until(lambda: "Openbox" in desktop.do("wmctrl -m"))
            yield desktop


def test_it_first_fills_the_screen_and_then_returns_as_it_was_left(desktop):
    with desktop.game():
        desktop.expect(size=SCREEN)
        assert '"tapete", "tapete"' in desktop.property("WM_CLASS")
        desktop.do("xdotool key F11")
        desktop.expect(size=(1280, 720))
        desktop.manage("-e 0,-1,-1,900,640")
        desktop.expect(shape=((900, 640), False))
        desktop.manage("-b add,maximized_vert,maximized_horz")
        desktop.expect(shape=((900, 640), True))
        desktop.do("xdotool getactivewindow windowminimize")
        desktop.expect(minimised=True)
        desktop.do("wmctrl -a Tapete")
        desktop.expect(minimised=False)
    with desktop.game():
        until(lambda: "MAXIMIZED" in desktop.property("_NET_WM_STATE"))
        desktop.do("xdotool key F11")
        desktop.expect(size=SCREEN)
    with desktop.game():
        desktop.expect(size=SCREEN)
        desktop.do("xdotool key F11")
        until(lambda: "MAXIMIZED" in desktop.property("_NET_WM_STATE"))
        desktop.manage("-b remove,maximized_vert,maximized_horz")
        desktop.expect(size=(900, 640), shape=((900, 640), False))


def test_a_first_visit_reaches_a_dealt_hand_in_two_clicks(desktop):
    with desktop.game("--size", "800x600"):
        desktop.click("guinote")
        desktop.click("first.knows")
        desktop.expect(scene="Table")


def test_typing_on_a_russian_keyboard_and_the_click_that_raises_the_window(desktop):
    desktop.do("setxkbmap es")
    with desktop.game("--size", "800x600", "--scene", "settings"):
        desktop.click("tab:pairs")
        desktop.click("our_name")
        desktop.do("xdotool key P e a Left ntilde Delete dead_acute o n")
        desktop.expect(name="Peñón")
        desktop.do("setxkbmap ru")
        # By their codes: the keys that a Latin keyboard has as A, C, End and V.
        desktop.do("xdotool key ctrl+38 ctrl+54 115 ctrl+55")
        desktop.expect(name="PeñónPeñón")

        other = "import pygame; w = pygame.Window('Other', (60, 60), (0, 0)); input()"
        with running(sys.executable, "-c", other, env=desktop.environment, stdin=subprocess.PIPE):
            until(lambda: "Other" in desktop.do("xdotool getactivewindow getwindowname"))
            desktop.click("back")
            until(lambda: "Tapete" in desktop.do("xdotool getactivewindow getwindowname"))
            desktop.click("tab:general")  # Which is there only if that click did not go back.
            desktop.click("back")
            desktop.expect(scene="Menu")
