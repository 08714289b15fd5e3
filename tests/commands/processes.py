"""A command as a running process."""

import os
import subprocess
import sys

from tests.support import ROOT


def started(*arguments):
    """With Python's own buffering, so that only the program's flushing can deliver an answer."""
    command = [sys.executable, str(ROOT / "main.py"), *arguments]
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=environment, bufsize=0, start_new_session=True, **pipes)
