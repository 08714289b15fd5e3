import os
import platform
import re
import subprocess
import sys
from pathlib import Path

import pytest

ASK = """
import os
from game.shell.scheduling import ask_for_short_turns

os.nice(3)
ask_for_short_turns()
print(os.nice(0), open("/proc/self/sched").read())
"""


def has_slices():
    report = Path("/proc/self/sched")
    if not (report.exists() and "se.slice" in report.read_text()):
        return False
    release = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
    return release >= (6, 12) and os.sched_getscheduler(0) == os.SCHED_OTHER


@pytest.mark.skipif(not has_slices(), reason="only Linux 6.12 and later can be asked")
def test_the_game_gets_a_short_slice_and_stays_as_nice_as_it_was_started():
    root = Path(__file__).parent.parent
    said = subprocess.check_output([sys.executable, "-c", ASK], cwd=root, text=True)
    assert int(said.split()[0]) == min(19, os.nice(0) + 3)
    assert re.search(r"se\.slice\s*:\s*100000\n", said)
