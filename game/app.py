"""Puts the parts together. Scenes are imported when first visited, to keep start-up short."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING

import pygame

from game.dispatch import Dispatcher
from game.memory import give_back_memory
from game.options import Options
from game.scenes.kit.notices import Notices
from game.scenes.kit.scene import Scene
from game.scenes.kit.stack import Stack
from game.scenes.kit.stage import Stage
from game.scenes.menu import Menu
from game.storage.slot import Slot
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.card_art import CardArt
from game.ui.catalogue import Catalogue, preferred_language
from game.ui.compositor import Compositor, Item
from game.ui.sound import Sounds
from game.ui.text import close_fonts
from game.ui.window import Window, desktop_size, fitting, system_locales
from game.worker import Worker

if TYPE_CHECKING:
    from game.controllers.computers import Thinker
    from game.logic.guinote.deal import Deal

_TIDY_AFTER = 1.0  # Seconds at rest.


class App:
    """With a `seed`, shuffles repeat and nothing runs in the background: that is for tests."""

    def __init__(self, options: Options, store: Store, seed: int | None = None) -> None:
        self.running = True
        self._seed = seed
        self._shuffler = SystemRandom() if seed is None else Random(seed)
        self._painter = Worker(inline=seed is not None, humble=True)
        self._thinking = Worker(inline=seed is not None, humble=True)
        self._compositor = Compositor()
        self._looks: object = None
        self._tidy_in = _TIDY_AFTER

        flags = {"language": options.lang, "fullscreen": options.fullscreen}
        store.settings.override(**{name: flag for name, flag in flags.items() if flag is not None})
        settings = store.settings.values
        remembered = settings.window_width, settings.window_height
        self._first_size = options.size or fitting(remembered, desktop_size())
        window = Window(self._first_size, settings.fullscreen)

        canvas, sounds = Canvas(CardArt(self._painter)), Sounds(Worker(inline=seed is not None))
        self.stage = Stage(store, window, canvas, sounds, Stack(), self)
        self.dispatcher = Dispatcher(self.stage, self.repaint, self.open_file)
        self._notices = Notices(self.stage)
        self._follow_settings()
        store.settings.on_change(self._follow_settings)

        self._push(Menu(self.stage))
        first = {"draw": self.draw_table, "guinote": self.guinote, "settings": self.settings}
        first.get(options.scene, self.menu)()
        if options.record:
            self.open_file(options.record)

    # What the loop calls.

    @property
    def busy(self) -> bool:
        stage = self.stage
        working = stage.canvas.art.working or stage.store.folder.busy
        return working or stage.stack.busy or self._notices.pending

    @property
    def minimised(self) -> bool:
        return self.stage.window.minimised

    def take_input(self) -> bool:
        try:
            events = pygame.event.get()
        except SystemError as error:
            # That is how pygame takes a dropped file whose name is not in UTF-8.
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            self._notices.bad_record("unreadable", {})
            return True
        if events:
            self._fit_window()
        for event in events:
            self.dispatcher.handle(event)
        return bool(events)

    def update(self, seconds: float) -> None:
        stage = self.stage
        pictures_came = stage.canvas.art.collect()
        for scene in stage.stack.visible:
            scene.watch()
            if pictures_came:
                scene.redraw()
        self._notices.update()
        stage.stack.top.update(seconds)
        self._pass_time(seconds)
        self._tidy_in = _TIDY_AFTER

    def rest(self, seconds: float) -> None:
        self._pass_time(seconds)
        if 0 < self._tidy_in <= seconds:
            self.stage.canvas.art.forget_unseen({item[0] for item in self.items()})
            close_fonts()
            give_back_memory()
        self._tidy_in -= seconds

    def draw(self) -> bool:
        """Whether anything had changed."""
        window = self.stage.window
        self._fit_window()
        if areas := self._compositor.update(window.surface, self.items()):
            window.present(areas)
        window.set_pointer(self.stage.stack.top.pointer)
        return bool(areas)

    def repaint(self) -> None:
        self._compositor.forget()

    def items(self) -> list[Item]:
        return self.stage.stack.items() + self._notices.items()

    def close(self) -> None:
        window, store = self.stage.window, self.stage.store
        if not window.fullscreen and window.size != self._first_size:
            store.settings.change(window_width=window.size[0], window_height=window.size[1])
        for scene in reversed(self.stage.stack.scenes):
            scene.leave()
        self._thinking.close()
        self._painter.close()
        window.close()
        self.stage.sounds.close()  # Last, so that a slow device does not keep the window open.

    # The routes.

    def menu(self) -> None:
        self.stage.stack.cut_to(1)

    def guinote(self) -> None:
        from game.controllers.match import Match
        from game.scenes.guinote_table.match_table import MatchTable

        stage, thinker = self.stage, self.thinker
        self._resume(
            stage.store.guinote,
            lambda: MatchTable(stage, thinker, Match(stage.store, thinker, self._shuffler)),
        )

    def draw_table(self) -> None:
        from game.controllers.draw import DrawGame
        from game.scenes.draw_table.table import DrawTable

        store = self.stage.store
        self._resume(store.draw, lambda: DrawTable(self.stage, DrawGame(store, self._shuffler)))

    def settings(self) -> None:
        from game.scenes.settings import SettingsPage

        self._push(SettingsPage(self.stage))

    def rules(self, game: str) -> None:
        from game.scenes.rules import RulesPage

        self._push(RulesPage(self.stage, game))

    def tutorial(self) -> None:
        from game.scenes.guinote_table.guided_table import GuidedTable

        self.menu()
        self._push(GuidedTable(self.stage, self.thinker))

    def practice(self, deal: "Deal", seat: int) -> None:
        from game.scenes.guinote_table.practice_table import PracticeTable

        self._push(PracticeTable(self.stage, self.thinker, deal, seat))

    def statistics(self) -> None:
        from game.scenes.statistics import StatisticsPage

        self._push(StatisticsPage(self.stage))

    def history(self) -> None:
        from game.scenes.history import HistoryPage

        self._push(HistoryPage(self.stage))

    def review(self, deals: "Sequence[Deal]", first: int = 0) -> None:
        from game.scenes.review.scene import ReviewScene

        # One review at a time: each keeps the thinking thread busy.
        for scene in list(self.stage.stack.scenes):
            if isinstance(scene, ReviewScene):
                self.stage.stack.close(scene)
        self._push(ReviewScene(self.stage, self.thinker, deals, first))

    def paste_record(self) -> None:
        from game.storage.records import deals_in_message

        self._open(lambda: deals_in_message(self.stage.window.clipboard()))

    def open_file(self, path: Path) -> None:
        from game.storage.records import deals_in_file

        self._open(lambda: deals_in_file(path))

    def quit(self) -> None:
        self.running = False

    @cached_property
    def thinker(self) -> "Thinker":
        from game.controllers.computers import Thinker
        from game.storage.weights import load_players

        return Thinker(load_players(), self._thinking, Random(self._seed), self._seed is None)

    def _pass_time(self, seconds: float) -> None:
        self.dispatcher.advance(seconds)
        self.stage.sounds.update(seconds)

    def _push(self, scene: Scene) -> None:
        self.stage.stack.push(scene)

    def _resume(self, slot: Slot, table: Callable[[], Scene]) -> None:
        self.menu()
        slot.fill_if_empty()
        if len(slot.saves()) > 1:
            from game.scenes.saved_games import choose_save

            choose_save(self.stage, slot, lambda: self._push(table()))
        else:
            self._push(table())

    def _open(self, read: "Callable[[], list[Deal]]") -> None:
        from game.logic.guinote.record import RecordError
        from game.storage.text import TextError

        try:
            deals = read()
        except (RecordError, TextError) as error:
            self._notices.bad_record(error.cause, error.details)
        else:
            self.review(deals)

    def _follow_settings(self) -> None:
        stage = self.stage
        settings = stage.settings
        stage.sounds.volume = 0 if settings.muted else (settings.volume / 100) ** 2
        stage.window.set_fullscreen(settings.fullscreen)
        self._fit_window()
        for scene in stage.stack.scenes:
            scene.refresh()

    def _fit_window(self) -> None:
        stage = self.stage
        settings, size = stage.settings, stage.window.surface.size
        looks = size, settings.language, settings.cloth, settings.back, settings.large
        if looks != self._looks:
            self._looks = looks
            stage.text = Catalogue(settings.language or preferred_language(system_locales()))
            stage.canvas.configure(size, settings.cloth, settings.large)
            self.repaint()
            stage.stack.restyle()
