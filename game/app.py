"""Puts the parts together, and is what the loop runs."""

import time
from datetime import date

import pygame

from game.basics.options import Options
from game.basics.worker import BatchWorker, Worker
from game.scenes.kit.notices import Notices
from game.scenes.kit.stack import Stack
from game.scenes.kit.stage import Stage
from game.scenes.router import Router
from game.shell.dispatch import Dispatcher
from game.shell.memory import give_back_memory
from game.shell.opening import open_window, remember_window
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.catalogue import Catalogue, preferred_language
from game.ui.compositor import Compositor, Item
from game.ui.frame_budget import FrameBudget
from game.ui.music import ORDINARY_LEVEL
from game.ui.sound import Sounds
from game.ui.text import close_fonts
from game.ui.window import Window, system_locales

_TIDY_AFTER = 1.0  # Seconds at rest.
_JUDGE_AFTER = 0.3  # Likewise. Any sooner, it would only be between two movements of the mouse.


class App:
    """With a `seed`, shuffles repeat and nothing runs in the background: that is for tests."""

    def __init__(
        self, options: Options, store: Store, seed: int | None = None, window: Window | None = None
    ) -> None:
        self.running = True
        # Neither is humble: starved on a crowded core, it would keep the GIL from the frame.
        self._painter = BatchWorker(inline=seed is not None)
        self._thinking = Worker(inline=seed is not None)
        self._compositor = Compositor()
        self._painted: list[pygame.Rect] = []
        self._looks: object = None
        self._at_rest_for = 0.0
        self._judge_has_news = False
        self._today = date.today()

        if options.lang:
            store.settings.override(language=options.lang)
        window = window or open_window(options, store.settings)

        canvas, sounds = Canvas(self._painter), Sounds(Worker(inline=seed is not None))
        frame_budget = FrameBudget(time.perf_counter if seed is None else lambda: 0.0)
        self.stage = Stage(store, window, canvas, sounds, Stack(), frame_budget)
        self.stage.routes = self.routes = Router(self.stage, self._thinking, self.quit, seed)
        self.dispatcher = Dispatcher(self.stage, self.repaint)
        self._notices = Notices(self.stage)
        self._follow_settings()
        store.settings.on_change(self._follow_settings)

        self.routes.begin(options.scene, options.record)

    @property
    def busy(self) -> bool:
        stage = self.stage
        working = stage.canvas.working or stage.store.folder.busy
        return working or stage.stack.busy or self._notices.pending

    @property
    def minimised(self) -> bool:
        return self.stage.window.minimised

    def take_input(self) -> bool:
        self.stage.frame_budget.begin_frame()
        try:
            events = pygame.event.get()
        except SystemError as error:
            # That is how pygame takes a dropped file whose name is not in UTF-8.
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            self.routes.refuse_record("unreadable", {})
            return True
        if events:
            self._pause_judge()
            self._fit_window()
        for event in events:
            self.dispatcher.handle(event)
        news, self._judge_has_news = self._judge_has_news, False
        return self._follow_date() or news or bool(events)

    def update(self, seconds: float) -> None:
        stage = self.stage
        self._pause_judge()
        self._painter.begin()  # Time may pass with nothing presented.
        pictures_came = stage.canvas.collect()
        for scene in stage.stack.scenes.copy():
            scene.keep_watch()
        for scene in stage.stack.visible:
            scene.watch()
            if pictures_came:
                scene.form.use_new_pictures()
        self._notices.update()
        stage.stack.top.update(seconds)
        self._pass_time(seconds)

    def rest(self, seconds: float) -> None:
        self._pass_time(seconds)
        before, self._at_rest_for = self._at_rest_for, self._at_rest_for + seconds
        if before < _TIDY_AFTER <= self._at_rest_for:
            self.stage.canvas.art.forget_unseen({item[0] for item in self.items()})
            close_fonts()
            give_back_memory()
        # A table that is held here for others goes on while this screen rests.
        hosting = any(scene.quit_warning for scene in self.stage.stack.scenes)
        if self._at_rest_for >= _JUDGE_AFTER and not hosting:
            self._let_judge_work()

    def draw(self) -> bool:
        """Whether anything had changed."""
        changed = self.paint()
        self.present()
        return changed

    def paint(self) -> bool:
        """Whether anything had changed. None of it is seen until `present`."""
        window, scene = self.stage.window, self.stage.stack.top
        self._fit_window()
        self._painted = self._compositor.update(window.surface, self.items())
        window.set_pointer("text" if scene.form.over_text else scene.pointer)
        return bool(self._painted)

    def present(self) -> None:
        if self._painted:
            self.stage.window.present(self._painted)
        self._painter.begin()  # Only now: a frame that asks for pictures is already a costly one.

    def repaint(self) -> None:
        self._compositor.forget()

    def items(self) -> list[Item]:
        return self.stage.stack.items() + self._notices.items()

    def close(self) -> None:
        remember_window(self.stage.window, self.stage.store.settings)
        for scene in reversed(self.stage.stack.scenes):
            scene.leave()
        self.routes.judge.close()
        self._thinking.close()
        self._painter.close()
        self.stage.window.close()
        self.stage.sounds.close()  # Last, so that a slow device does not keep the window open.

    def quit(self) -> None:
        self.running = False

    def _let_judge_work(self) -> None:
        if self.routes.judge.work():
            self._judge_has_news = True
            for scene in self.stage.stack.visible:
                scene.refresh()

    def _pause_judge(self) -> None:
        """It is not even loaded until the game first rests."""
        if self._at_rest_for >= _JUDGE_AFTER:
            self.routes.judge.pause()
        self._at_rest_for = 0.0

    def _pass_time(self, seconds: float) -> None:
        self.dispatcher.advance(seconds)
        self.stage.window.advance(seconds)
        place, level = self.stage.stack.music
        level = level or ORDINARY_LEVEL * self.stage.settings.music_everywhere
        self.stage.sounds.update(seconds, place, 0 if self.minimised else level)

    def _follow_date(self) -> bool:
        """Whether midnight has passed, which changes what some screens show."""
        before, self._today = self._today, date.today()
        if before != self._today:
            for scene in self.stage.stack.scenes:
                scene.refresh()
        return before != self._today

    def _follow_settings(self) -> None:
        stage = self.stage
        settings = stage.settings
        stage.sounds.volume = 0 if settings.muted else (settings.volume / 100) ** 2
        stage.sounds.music_volume = 0 if settings.muted else (settings.music_volume / 100) ** 2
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
