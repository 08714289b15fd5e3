"""Hands the window's events to the top scene, in layout units."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point
from game.ui.controls import TextField

_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_UNITS = 8
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
_VISIBLE_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_REPEATING = (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


class Dispatcher:
    def __init__(self, stage: Stage, repaint: Callable[[], None]) -> None:
        self._stage = stage
        self._repaint = repaint
        self._last_press: tuple[Scene, Point] | None = None
        self._since_press = 0.0
        self._held_keys: set[int] = set()
        pygame.key.set_repeat(400, 50)

    def advance(self, seconds: float) -> None:
        self._since_press += seconds
        if self._since_press > _DOUBLE_CLICK_SECONDS:
            self._last_press = None

    def handle(self, event: Event) -> None:
        stage = self._stage
        scene = stage.stack.top
        if event.type == pygame.MOUSEMOTION:
            scene.move(self._point(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(scene, self._point(event))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(self._point(event))
        elif event.type == pygame.MOUSEWHEEL:
            scene.scroll(event.x - event.y)
        elif event.type == pygame.KEYDOWN:
            # A key held down may go on moving or deleting, but never plays or draws twice.
            if event.key in _REPEATING or event.key not in self._held_keys:
                self._key(scene, event.key, event.mod)
            self._held_keys.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.TEXTINPUT:
            scene.form.take_text(event.text)
        else:
            self._window_event(scene, event)

    def _window_event(self, scene: Scene, event: Event) -> None:
        stage = self._stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.routes.quit()
        elif event.type == pygame.DROPFILE:
            stage.routes.open_file(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
            scene.move(None)
        elif event.type == pygame.WINDOWLEAVE and not scene.form.pressed:
            scene.move(None)
        elif event.type == pygame.WINDOWMINIMIZED:
            stage.window.minimised = True
        elif event.type in _VISIBLE_AGAIN:
            stage.window.minimised = False
            self._repaint()
        elif event.type in _REPAINT:
            self._repaint()

    def _point(self, event: Event) -> Point:
        x, y = self._stage.window.to_pixels(event.pos)
        return x / self._stage.canvas.unit, y / self._stage.canvas.unit

    def _press(self, scene: Scene, point: Point) -> None:
        """A double click's second half is not meant for a new scene, nor to turn a switch back."""
        if self._last_press and math.dist(self._last_press[1], point) < _DOUBLE_CLICK_UNITS:
            widget = scene.form.find(scene.form.hovered)
            if self._last_press[0] is not scene or (widget and widget.once):
                return
        self._last_press, self._since_press = (scene, point), 0.0
        scene.press(point)

    def _key(self, scene: Scene, key: int, modifiers: int) -> None:
        stage = self._stage
        enter = key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if key == pygame.K_F11 or (enter and modifiers & pygame.KMOD_ALT):
            stage.toggler("fullscreen")()
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif key == pygame.K_v and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if isinstance(scene.form.find(scene.form.focused), TextField):
                scene.form.take_text(stage.window.clipboard())
            else:
                stage.routes.paste_record()
        elif not (key == pygame.K_TAB and modifiers & pygame.KMOD_ALT):
            scene.take_key(key, bool(modifiers & pygame.KMOD_SHIFT))
