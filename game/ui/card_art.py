"""Card pictures, drawn in the background so that the table never waits for one."""

from collections.abc import Collection
from functools import partial

import pygame
from pygame import Surface

from game.basics.worker import Job, Stop, Worker
from game.ui import shapes, theme
from game.ui.cache import PictureCache
from game.ui.card_drawing import Wanted, aspect_of, draw_card

_CACHE_BYTES = 1_200_000  # When a layout unit is one pixel. It must hold all of a scene's widgets.


class CardArt:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._jobs: dict[Wanted, Job[Surface]] = {}
        self._cache = PictureCache()
        self._latest: dict[str, Wanted] = {}
        self._stood_in_for: set[Wanted] = set()
        self.stand_ins = 0  # How many have ever been given.

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    def rescale(self, unit: float) -> None:
        """What was asked for at the old size is no longer wanted."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()
        self._stood_in_for.clear()
        self._cache.limit = round(_CACHE_BYTES * unit * unit)

    def get(self, wanted: Wanted) -> Surface | None:
        """The picture if it has been drawn; if not, it is asked for."""
        picture = self._cache.get(wanted)
        if picture is None:
            if wanted not in self._jobs:
                self._jobs[wanted] = self._worker.submit(partial(_draw, wanted))
            if self._jobs[wanted].done:
                picture = self._take(wanted)
        return picture

    def claim(self, wanted: Wanted) -> Surface | None:
        """As `get`, for a picture that only its taker will use, and so need not stay cached."""
        picture = self.get(wanted)
        self._cache.drop(wanted)
        return picture

    def get_or_stand_in(self, wanted: Wanted) -> Surface:
        """Until the picture comes: the same card as last drawn, or else a blank one."""
        picture = self.get(wanted)
        if picture is not None:
            self._latest[wanted.name] = wanted
            return picture
        self._stood_in_for.add(wanted)
        self.stand_ins += 1
        latest = self._latest.get(wanted.name)
        earlier = self._cache.get(latest)
        if latest and earlier and latest.angle == wanted.angle:
            return pygame.transform.scale_by(earlier, wanted.height / latest.height)
        size = max(1, round(wanted.height * aspect_of(wanted.name))), wanted.height
        blank = theme.flat((*theme.CREAM, 255), wanted.height / 27)
        return self._cache.fetch(size, lambda: shapes.plate(size, blank, 1))

    def collect(self) -> bool:
        """Takes in finished pictures. True if a stand-in can now be replaced."""
        for wanted in [wanted for wanted, job in self._jobs.items() if job.done]:
            self._take(wanted)
        waiting = self._stood_in_for & self._jobs.keys()
        arrived, self._stood_in_for = waiting != self._stood_in_for, waiting
        return arrived

    def forget_unseen(self, on_screen: Collection[object]) -> None:
        """Lets go of faces that are not on screen. Backs stay, as they are always wanted again."""
        for key, picture in self._cache.contents():
            if picture not in on_screen and not (isinstance(key, Wanted) and "backs/" in key.name):
                self._cache.drop(key)

    def _take(self, wanted: Wanted) -> Surface:
        return self._cache.put(wanted, self._jobs.pop(wanted).result().convert_alpha())


def _draw(wanted: Wanted, _stop: Stop) -> Surface:
    return draw_card(wanted)
