"""Hands freed memory back to the system."""

import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD = -1
_SPARE_BYTES = 256 * 1024


def give_back_memory() -> None:
    """Pictures come and go all game, and glibc keeps the holes that they leave unless asked."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            libc = ctypes.CDLL(None)
            # Trimming misses the end of a thread's own heap, which only this limit holds down.
            libc.mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
            libc.malloc_trim(0)
