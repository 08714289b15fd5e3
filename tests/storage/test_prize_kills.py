import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_kills_in_a_final_or_a_challenge_lose_at_most_the_move_in_flight(tmp_path):
    command = [sys.executable, "-m", "tests.storage.prize_kills", str(tmp_path), "60"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    outcome = json.loads(done.stdout)
    assert outcome["rated"] > 1 and outcome["days"] >= 1
