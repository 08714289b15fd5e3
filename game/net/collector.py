"""Looks for cyclic garbage only when the heap has outgrown the tables, since it stops them all.

Python's own count of allocations runs up in steady play, and by then nearly all that the tables
hold is young: even its least collection took 100 ms at 1,000 tables. Moves make no cycles, and nor
does filling up, but a closed connection and a table that leaves memory do.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_GROWTH = 1.5
_LOOK_SECONDS = 1.0
_OVERHEAD_TABLES = 200  # An empty server's heap is about that of so many.


async def collect_on_growth(tables: Callable[[], int]) -> None:
    """Takes the place of automatic collection until it is cancelled."""

    def blocks_a_table() -> float:
        return sys.getallocatedblocks() / (_OVERHEAD_TABLES + tables())

    gc.freeze()
    gc.disable()
    try:
        least = blocks_a_table()
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            blocks = blocks_a_table()
            least = min(least, blocks)
            if blocks > _GROWTH * least:
                gc.collect()
                least = blocks_a_table()
    finally:
        gc.enable()
        gc.unfreeze()
