"""What 10,000 stored partidas cost, against none, within one run.

    python -m benchmarks.history [--partidas N]

It needs no display. The pages are timed through the real App, from the request to a drawn frame.
"""

import argparse
import json
import os
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from game.basics.options import Options
from game.basics.worker import Worker
from game.logic.bots.levels import Level
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.match import Tally, first_deal
from game.play.progress import Progress
from game.play.terms import Occupant, Terms
from game.storage.folder import Folder, new_id
from game.storage.guinote_save import SavedMatch
from game.storage.results_log import FILE
from game.storage.store import Store

_ROUNDS = 15
_DISTINCT = 50

Times = tuple[float, float]  # Seconds on the clock, and of the processor.


def _open(path: Path) -> Store:
    return Store(Folder(path, Worker(inline=True)))


def _fill(path: Path, partidas: int) -> None:
    """A few partidas are counted by the real code, and then copied under new ids."""
    rng = Random(0)
    with closing(_open(path)) as store:
        for _ in range(_DISTINCT):
            deal = first_deal(rng)
            while (seat := deal.board.turn) is not None:
                deal = apply(deal, seat, rng.choice(legal_moves(deal, seat)))
            level, unsettled = rng.choice(list(Level)), deal.board.winner is None
            terms = Terms((Occupant(), *[Occupant(way=level)] * 3))
            progress = Progress(Tally(3), (deal,), 0 if unsettled else None)
            store.results.count(SavedMatch(new_id(), terms, progress))
    lines = (path / FILE).read_text("utf-8").splitlines(keepends=True)[1:]
    files = [(file.stem[-16:], file) for file in (path / "partidas").iterdir()]
    with (path / FILE).open("a", encoding="utf-8") as log:
        for number in range(partidas - _DISTINCT):
            line, (old, file), new = lines[number % _DISTINCT], files[number % _DISTINCT], new_id()
            log.write(line.replace(json.loads(line)["id"], new))
            copy = file.with_name(file.name.replace(old, new))
            copy.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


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
        getattr(app.routes, name)()
        app.update(0)
        app.draw()

    start_video()
    with closing(_open(path)) as store, closing(App(Options(), store, seed=0)) as app:
        app.draw()
        return _timed(visit)


def main() -> None:
    parser = argparse.ArgumentParser(description="What stored partidas cost, against none.")
    parser.add_argument("--partidas", type=int, default=10_000)
    partidas = max(_DISTINCT, parser.parse_args().partidas)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1")
    measures: dict[str, Callable[[Path], Times]] = {
        "opening the store": _start_up,
        "history page": partial(_page, "history"),
        "statistics page": partial(_page, "statistics"),
    }
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        _fill(full, partidas)
        with closing(_open(full)) as store:
            assert len(store.results.read()) == partidas and not store.folder.notices
        print(f"{f'median of {_ROUNDS}':30}{'none':>11}{partidas:>11,}{'ratio':>8}")
        for name, measure in measures.items():
            # In turns, so that other work on the machine falls on both alike.
            rounds = [(measure(empty), measure(full)) for _ in range(_ROUNDS)]
            for kind, label in enumerate(("clock", "processor")):
                none, many = (1000 * median(each[side][kind] for each in rounds) for side in (0, 1))
                print(f"{name:20}{label:10}{none:8.2f} ms{many:8.2f} ms{many / (none or 1):8.1f}")


if __name__ == "__main__":
    main()
