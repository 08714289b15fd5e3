"""Looks for cyclic garbage only when the heap has grown, since it stops every table to do so.

Python's own count of allocations runs up in steady play, and by then nearly all that the tables
hold is young: even its least collection took 100 ms at 1,000 tables. Moves make no cycles, but a
closed connection and a table that leaves memory do.
"""

import asyncio
import gc
import sys

_GROWTH = 1.5
_LOOK_SECONDS = 1.0


async def collect_on_growth() -> None:
    """Takes the place of automatic collection until it is cancelled."""
    gc.freeze()
    gc.disable()
    try:
        least = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            blocks = sys.getallocatedblocks()
            least = min(least, blocks)
            if blocks > _GROWTH * least:
                gc.collect()
                least = sys.getallocatedblocks()
    finally:
        gc.enable()
        gc.unfreeze()
