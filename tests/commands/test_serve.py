import os
import signal
import subprocess
import sys

import pytest

from game.net.codes import port_of
from tests.net.clubs import Script
from tests.support import ROOT, tapete

NO_KEY = {name: value for name, value in os.environ.items() if name != "TAPETE_KEY"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM")
def test_it_says_where_it_is_loads_no_pygame_and_ends_cleanly_with_people_seated(tmp_path):
    program = (
        "import sys; from game.cli import main; sys.modules['pygame'] = None; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "serve", "--port", "0", "--data-dir", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=NO_KEY | {"TAPETE_KEY": "k"}, **pipes) as server:
        try:
            base = server.stdout.readline().strip()
            assert base.startswith("http://127.0.0.1:")
            script = Script(port_of(base), "k")
            _, (guest,) = script.seated(["person", "expert", "easy", "normal"])
            assert len(guest.state["hand"]) == 6
            taken = tapete("serve", "--port", script.port, "--data-dir", tmp_path / "b", env=NO_KEY)
            assert (taken.returncode, b"in use" in taken.stderr) == (1, True)
            server.send_signal(signal.SIGTERM)
            assert (server.wait(20), server.stderr.read()) == (0, "")
            script.hang_up()
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--host", "192.0.2.1"), b"TAPETE_KEY"),  # An address that no machine has.
        (("--public-url", "https://club.example"), b"TAPETE_KEY"),
        (("--public-url", "club.example"), b"such as https://"),
        (("--port", "65536"), b"not a port"),
    ],
)
def test_it_refuses_to_start_and_says_why(tmp_path, flags, cause):
    ran = tapete("serve", "--data-dir", tmp_path / "new", *flags, env=NO_KEY)
    assert (ran.returncode, ran.stdout, cause in ran.stderr) == (2, b"", True)
    assert not (tmp_path / "new").exists()
