"""Tells Linux that the game wants the processor often and briefly."""

import os
import struct
import sys
from contextlib import suppress

_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}  # Older C libraries have no function for it.
_SCHED_ATTR = struct.Struct("IIQiIQQQ")
_SLICE_NANOSECONDS = 100_000  # The shortest that is allowed.


def ask_for_short_turns() -> None:
    """On a crowded core, a thread with a short slice is run sooner, though for no longer in all.

    It needs no privilege, and threads started later inherit it. Kernels before 6.12 ignore it.
    """
    if sys.platform != "linux":
        return
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        call = _SCHED_SETATTR.get(os.uname().machine)
        if call and sys.maxsize > 2**32 and os.sched_getscheduler(0) == os.SCHED_OTHER:
            attributes = _SCHED_ATTR.pack(
                _SCHED_ATTR.size, os.SCHED_OTHER, 0, os.nice(0), 0, _SLICE_NANOSECONDS, 0, 0
            )
            ctypes.CDLL(None).syscall(call, 0, attributes, 0)
