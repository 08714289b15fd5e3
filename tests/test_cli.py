"""The flags. The game itself is replaced by a stand-in that reports how it was asked to start."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.basics.options import Options
from game.cli import main
from tests.support import tapete


@pytest.fixture(autouse=True)
def _stand_in(monkeypatch, tmp_path):
    monkeypatch.setitem(
        sys.modules, "game.shell.launch", SimpleNamespace(launch=lambda asked: asked)
    )
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    Path("deal.json").touch()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", {}),
        ("--fullscreen --lang CA", {"fullscreen": True, "lang": "ca"}),
        ("--windowed --size 800x600", {"fullscreen": False, "size": (800, 600)}),
        ("--size 3840X2160 --scene draw", {"size": (3840, 2160), "scene": "draw"}),
        ("--data-dir new/ñ --demo 2", {"data_dir": Path("new/ñ"), "demo": 2}),
        ("deal.json", {"record": Path("deal.json")}),
    ],
)
def test_flags_become_options(arguments, expected):
    assert main(arguments.split()) == Options(**expected)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--fullscreen --windowed", "not allowed with"),
        ("--full", "unrecognized arguments"),
        ("--size big", "such as 1280x720"),
        ("--size 799x600", "not between 800x600"),
        ("--size 99999x600", "not between 800x600"),
        ("--lang fr", "invalid choice"),
        ("--scene review", "invalid choice"),
        ("--demo -1", "not a whole number"),
        ("--demo", "expected one argument"),
        ("--data-dir deal.json", "is a file"),
        ("repaly", "neither a file nor one of replay"),
        ("--data-dir here export", "comes before its flags: tapete export"),
        ("replay", "required: FILE"),
        ("replay --seed 1 -", "unrecognized arguments"),
        ("advise --level hard -", "invalid choice"),
        ("advise --seed x -", "invalid int"),
        ("arena easy", "required: B"),
        ("arena easy random --pairs 0", "from 1 up"),
    ],
)
def test_a_bad_flag_gets_a_message_and_status_2(capsys, arguments, words):
    with pytest.raises(SystemExit) as caught:
        main(arguments.split())
    assert caught.value.code == 2
    assert words in capsys.readouterr().err


def test_a_bad_flag_in_a_real_process_has_no_traceback_and_stores_nothing(tmp_path):
    done = tapete("--data-dir", tmp_path / "data", "--size", "ñ")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"tapete: error: argument --size" in done.stderr and b"Traceback" not in done.stderr
    assert not (tmp_path / "data").exists()


def test_the_version():
    done = tapete("--version")
    assert (done.returncode, done.stdout.decode().strip()) == (0, f"Tapete {__version__}")
