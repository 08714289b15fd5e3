"""Hands freed memory back to the system."""

import gc
import sys
from contextlib import suppress


def give_back_memory() -> None:
    """Pictures come and go all game, and glibc keeps the holes that they leave unless asked."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
