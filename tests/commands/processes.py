"""A command as a running process."""

import os
import signal
import subprocess
import sys

from tests.support import ROOT


def started(*arguments):
    """With Python's own buffering, so that only the program's flushing can deliver an answer."""
    command = [sys.executable, str(ROOT / "main.py"), *arguments]
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    prepare = None if sys.platform == "win32" else _hear_interrupts
    return subprocess.Popen(
        command, env=environment, bufsize=0, start_new_session=True, preexec_fn=prepare, **pipes
    )


def _hear_interrupts():
    """A shell that starts the tests in the background has them ignore SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
