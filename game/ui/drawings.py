"""Icons, emblems and faces. A face takes several frames' worth of time, so it is drawn ahead."""

from collections.abc import Iterable
from functools import partial
from threading import Thread

from pygame import Surface

from game.basics.worker import Job, Stop, Worker
from game.ui import shapes
from game.ui.cache import PictureCache
from game.ui.theme import Colour

Drawing = tuple[str, shapes.Size]  # A path under assets/, and the room that it has in pixels.


class Drawings:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._cache = PictureCache()
        self._ahead: dict[Drawing, Job[Surface]] = {}
        self._awaited: dict[Drawing, Job[Surface]] = {}

    @property
    def working(self) -> bool:
        return bool(self._awaited)

    def start_afresh(self, cache_bytes: int) -> None:
        self._cache = PictureCache(cache_bytes)

    def get(self, drawing: Drawing, colour: Colour | None = None) -> Surface:
        """At once, whatever it costs."""

        def make() -> Surface:
            job = self._ahead.pop(drawing, None)
            return shapes.tinted(job.result() if job else shapes.load_svg(*drawing), colour)

        return self._cache.fetch((drawing, colour), make)

    def has(self, drawing: Drawing) -> bool:
        """Whether it is ready, in its own colours. If not, it is asked for."""
        if drawing not in self._awaited and self._cache.get((drawing, None)) is None:
            job = self._awaited[drawing] = self._worker.submit(partial(_load, drawing))
            if job.done:
                self._take(drawing)
        return drawing not in self._awaited

    def collect(self) -> bool:
        """Takes in what has been asked for and drawn. True if there was any."""
        arrived = [drawing for drawing, job in self._awaited.items() if job.done]
        for drawing in arrived:
            self._take(drawing)
        return bool(arrived)

    def draw_ahead(self, drawings: Iterable[Drawing]) -> None:
        """On a thread of their own, as `get` may wait for them. Earlier ones are forgotten."""
        self._ahead = {each: Job(partial(_load, each)) for each in drawings}
        Thread(target=_run, args=[list(self._ahead.values())]).start()

    def _take(self, drawing: Drawing) -> None:
        self._cache.put((drawing, None), self._awaited.pop(drawing).result().convert_alpha())


def _load(drawing: Drawing, _stop: Stop) -> Surface:
    return shapes.load_svg(*drawing)


def _run(jobs: list[Job[Surface]]) -> None:
    for job in jobs:
        job.run()
