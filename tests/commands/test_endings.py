"""However a command is stopped, it leaves no traceback and no process, and a documented status."""

import json
import os
import signal
import sys

import pytest

from game.commands.pool import in_order
from tests.commands.processes import started
from tests.support import standard_record

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
RECORD = json.dumps(standard_record("")).encode() + b"\n"
ARENA = ("arena", "random", "random", "--pairs")


@pytest.mark.parametrize(
    ("name", "whole_group", "status"),
    [
        ("SIGTERM", False, 143),
        ("SIGTERM", True, 143),
        ("SIGINT", True, 130),
        ("SIGKILL", False, -9),
    ],
)
def test_a_signal_ends_the_arena_and_its_processes(name, whole_group, status):
    with started(*ARENA, "150", "--jobs", "2") as process:
        assert b"15/150" in process.stderr.readline()
        (os.killpg if whole_group else os.kill)(process.pid, signal.Signals[name])
        out, err = process.communicate(timeout=60)  # The pipes close with the last process.
    said = [line for line in err.splitlines() if line and b" pairs" not in line]
    assert (process.returncode, out, said) == (status, b"", [])


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_ends_a_command_that_waits_for_input(name, status):
    if signal.getsignal(signal.Signals[name]) is signal.SIG_IGN:
        pytest.skip("the tests are running under nohup")
    with started("replay", "--json", "-") as process:
        process.stdin.write(RECORD)
        process.stdout.readline()
        process.send_signal(signal.Signals[name])
        assert (process.wait(timeout=60), process.stderr.read()) == (status, b"")


@pytest.mark.parametrize("arguments", [("replay", "-"), (*ARENA, "1"), ("--help",)], ids=" ".join)
def test_a_reader_that_leaves_early(arguments):
    with started(*arguments) as process:
        process.stdout.close()
        process.stdin.write(RECORD)
        process.stdin.close()
        said = [line for line in process.stderr if b"1/1 pairs" not in line]
    assert (process.returncode, said) == (1, [])


def test_a_reader_of_the_progress_that_leaves_early():
    with started(*ARENA, "20") as process:
        process.stderr.close()
    assert process.returncode == 1


def test_a_process_that_dies_is_an_error_and_not_a_wait_without_end():
    with pytest.raises(ChildProcessError, match="ended before"):
        list(in_order(os._exit, range(2), jobs=2))
