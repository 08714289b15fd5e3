"""The network's arithmetic in C gives the numbers that native.py does, on every processor."""

import ctypes
import shutil
import subprocess
from array import array
from pathlib import Path
from random import Random

import pytest

from game.logic.bots.kernel import native

HARNESS = f"""
typedef long Py_ssize_t;
#include "{Path(native.__file__).with_suffix(".h")}"
void narrow(int wide, int units, TAPETE_LAYERS) {{ tapete_layers(wide, units, TAPETE_PASSED); }}
void best(int wide, int units, TAPETE_LAYERS) {{ tapete_two_layers(wide, units, TAPETE_PASSED); }}
"""
NO_VECTORS = ["-U__x86_64__", "-ffreestanding"]


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
@pytest.mark.parametrize("flags", [[], NO_VECTORS], ids=["this processor", "any other"])
def test_two_layers_come_out_the_same_in_c(flags, tmp_path):
    built = tmp_path / "layers.so"
    command = ["cc", "-O1", "-shared", "-fPIC", *flags, "-x", "c", "-", "-o", built]
    subprocess.run(command, input=HARNESS, text=True, check=True)
    library, rng = ctypes.CDLL(str(built)), Random(1)

    def numbers(count, low, high):
        return array("h", (rng.randrange(low, high) for _ in range(count)))

    for hidden, units in ((128, 96), (96, 32), (64, 16)):
        start = numbers(hidden, -5000, 5000)  # Some pass the most that a unit can carry.
        lower, upper = numbers(50 * hidden, -9000, 9000), numbers((hidden + 1) * units, -900, 900)
        given = start, lower, upper, numbers(20, 0, 50), numbers(20, 0, 2049)
        expected = [0] * units
        native.two_layers(hidden, units, expected, *given, 20, 7)
        for function in (library.narrow, library.best):
            sums = array("h", [0] * units)
            pointers = (ctypes.c_void_p(each.buffer_info()[0]) for each in (sums, *given))
            function(hidden, units, *pointers, ctypes.c_long(20), ctypes.c_long(7))
            assert [*sums] == expected
