"""What 10,000 and 100,000 stored partidas cost, against none, within one run.

    python -m benchmarks.history [--partidas N ...]

It needs no display. The pages are timed through the real App, from the request to a drawn frame.
Memory is the peak of a new process that opens the page, on Linux. It fails if that passes 80 MB,
or if a page takes 300 ms.
"""

import argparse
import math
import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from msgspec.structs import replace

from game.basics.options import Options
from game.basics.worker import Worker
from game.logic.bots.regulars import REGULARS
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import Tally, first_deal
from game.play.progress import Progress
from game.play.terms import Occupant, Terms
from game.storage.folder import Folder, new_id
from game.storage.matches import SavedMatch, to_fields
from game.storage.opening import open_store
from game.storage.results import result_of
from game.storage.store import Store

_ROUNDS = 5
_DISTINCT = 50
_MATCH = 8  # Partidas.
_PAGES = "history", "last history", "statistics", "regulars"
_MOST_MEGABYTES = 80
_MOST_MILLISECONDS = 300

Times = tuple[float, float]  # Seconds on the clock, and of the processor.


def _open(path: Path) -> Store:
    return open_store(Folder(path, Worker(inline=True)))


def _fill(path: Path, partidas: int) -> None:
    """A few partidas are played, and stored over and over with new ids, points and cards."""
    rng, models = Random(0), []
    for _ in range(_DISTINCT):
        deal = first_deal(rng)
        while (seat := deal.board.turn) is not None:
            deal = apply(deal, seat, rng.choice(legal_moves(deal, seat)))
        others = (Occupant("", name, name) for name in rng.sample(list(REGULARS), 3))
        tally = Tally(3, (rng.randrange(3), rng.randrange(3)))
        progress = Progress(tally, (deal,), 0 if deal.board.winner is None else None)
        match = SavedMatch(new_id(), Terms((Occupant("Ana"), *others)), progress)
        models.append((result_of(match), to_fields(match)))
    with closing(_open(path)) as store, store.database.transaction():
        for number in range(partidas):
            result, fields = rng.choice(models)
            id, points = new_id(), (rng.randrange(101, 140), rng.randrange(30, 101))
            dealt = tuple(rng.randrange(most) for most in (7, 4, 4) * 2)
            match_id = f"{number // _MATCH:016x}"
            store.results.add(replace(result, id=id, match=match_id, points=points, dealt=dealt))
            store.results.keep_partida(replace(fields, id=id))


def _timed(work: Callable[[], object]) -> Times:
    clock, processor = perf_counter(), process_time()
    work()
    return perf_counter() - clock, process_time() - processor


def _start_up(path: Path) -> Times:
    return _timed(lambda: _open(path).close())


def _page(name: str, path: Path) -> Times:
    from game.app import App
    from game.ui.window import start_video

    def visit() -> None:
        if name == "last history":
            app.stage.stack.top.scroll(10**9)
        else:
            app.routes.notebook("results" if name == "statistics" else name)
        app.update(0)
        app.draw()

    start_video()
    with closing(_open(path)) as store, closing(App(Options(), store, seed=0)) as app:
        if name == "last history":
            app.routes.notebook("history")
        app.draw()
        return _timed(visit)


def _peak_megabytes(page: str, path: Path) -> float:
    _page(page, path)
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(peak[1]) / 1024 if peak else math.inf


def _row(name: str, values: list[float], unit: str) -> None:
    cells = "".join(f"{value:9.1f} {unit}" for value in values)
    print(f"{name:30}{cells}{values[-1] / (values[0] or 1):9.1f}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="What stored partidas cost, against none.")
    parser.add_argument("--partidas", type=int, nargs="+", default=[10_000, 100_000])
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1")
    measures: dict[str, Callable[[Path], Times]] = {"opening the store": _start_up}
    measures |= {f"{page} page": partial(_page, page) for page in _PAGES}
    sizes, most, slowest = [0, *options.partidas], 0.0, 0.0
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, str(size)) for size in sizes]
        for path, size in zip(paths, sizes, strict=True):
            _fill(path, size)
            with closing(_open(path)) as store:
                assert store.results.total() == size and not store.folder.notices
        print(f"{f'median of {_ROUNDS}':30}{''.join(f'{n:12,}' for n in sizes)}{'ratio':>9}")
        for name, measure in measures.items():
            # In turns, so that other work on the machine falls on all alike.
            rounds = [[measure(path) for path in paths] for _ in range(_ROUNDS)]
            for kind, label in enumerate(("clock", "processor")):
                by_size = zip(*rounds, strict=True)
                times = [1000 * median(each[kind] for each in size) for size in by_size]
                _row(f"{name:20}{label}", times, "ms")
                slowest = max(slowest, *times)
        for page in _PAGES if sys.platform == "linux" else ():
            with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
                peaks = pool.map(partial(_peak_megabytes, page), paths, chunksize=1)
            _row(f"{f'{page} page':20}memory", peaks, "MB")
            most = max(most, *peaks)
    return int(most >= _MOST_MEGABYTES or slowest >= _MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
