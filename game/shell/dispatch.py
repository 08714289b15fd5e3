"""Hands the window's events to the top scene, in layout units."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from game.scenes.kit.page import Page
from game.scenes.kit.scene_base import SceneBase
from game.scenes.kit.stage import Stage
from game.ui.canvas import Point
from game.ui.keys import Stroke, stroke_of

_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_UNITS = 8
_RAISING_SECONDS = 0.25  # A click this soon after the focus came is the click that brought it.
_SWIPE_GAP = 0.25
_RESHAPED = (
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED),
    *(pygame.WINDOWRESTORED, pygame.WINDOWSHOWN),
)
_ALL_THE_WAY = 10**9
_PAGING = {
    pygame.K_PAGEUP: -1,
    pygame.K_PAGEDOWN: 1,
    pygame.K_HOME: -_ALL_THE_WAY,
    pygame.K_END: _ALL_THE_WAY,
}
_REPEATING = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
)


class Dispatcher:
    def __init__(self, stage: Stage, repaint: Callable[[], None]) -> None:
        self._stage = stage
        self._repaint = repaint
        self._now = 0.0
        self._last_press: tuple[SceneBase | None, Point] | None = None  # No scene, if it raised.
        self._pressed_when = 0.0
        self._raising_until = 0.0 if pygame.key.get_focused() else math.inf
        self._swipe = 0
        self._swiping_until = 0.0
        self._held_keys: set[int] = set()
        self._commanding = False
        pygame.key.set_repeat(400, 50)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._now > self._pressed_when + _DOUBLE_CLICK_SECONDS:
            self._last_press = None

    def handle(self, event: Event) -> None:
        scene = self._stage.stack.top
        if event.type == pygame.MOUSEMOTION:
            self._move(scene, self._point(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(scene, self._point(event))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(self._point(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
            scene.back()
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(scene, event.x if abs(event.x) > abs(event.y) else -event.y)
        elif event.type == pygame.KEYDOWN:
            stroke = stroke_of(event)
            self._commanding = stroke.command
            # A key held down may go on moving or deleting, but never plays or draws twice.
            if stroke.key in _REPEATING or event.key not in self._held_keys:
                self._key(scene, stroke)
            self._held_keys.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
            self._commanding = False
        elif event.type == pygame.TEXTINPUT:
            if not self._commanding:  # On X11, Ctrl with a Russian letter types it as well.
                scene.form.take_text(event.text)
                scene.refresh()
        else:
            self._window_event(scene, event)

    def _window_event(self, scene: SceneBase, event: Event) -> None:
        stage = self._stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.routes.quit()
        elif event.type == pygame.DROPFILE:
            stage.routes.open_file(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
            self._raising_until = math.inf  # Some systems send the click before the focus.
            scene.move(None)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._raising_until = min(self._raising_until, self._now + _RAISING_SECONDS)
        elif event.type == pygame.WINDOWLEAVE and not scene.form.pressed:
            scene.move(None)
        elif event.type in _RESHAPED:
            stage.window.follow(event.type)
            self._repaint()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED):
            self._repaint()

    def _point(self, event: Event) -> Point:
        x, y = self._stage.window.to_pixels(event.pos)
        return x / self._stage.canvas.unit, y / self._stage.canvas.unit

    def _move(self, scene: SceneBase, point: Point) -> None:
        scene.move(point)
        if scene.form.pressed and (editor := scene.form.editor):
            editor.drag(self._stage.canvas, point)
            scene.refresh()

    def _press(self, scene: SceneBase, point: Point) -> None:
        """A double click's second half is not meant for a new scene, nor to turn a switch back."""
        last = self._last_press
        double = last is not None and math.dist(last[1], point) < _DOUBLE_CLICK_UNITS
        if last and double:
            widget = scene.form.find(scene.form.hovered)
            if last[0] is not scene or (widget and widget.once):
                return
        raising, self._raising_until = self._now < self._raising_until, 0.0
        self._last_press, self._pressed_when = (None if raising else scene, point), self._now
        if raising:
            return
        scene.press(point)
        if scene.form.pressed and (editor := scene.form.editor):
            shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            editor.click(self._stage.canvas, point, shift, double)

    def _wheel(self, scene: SceneBase, steps: int) -> None:
        """A trackpad sends dozens of steps for one swipe, and goes on as it coasts."""
        if self._now >= self._swiping_until:
            self._swipe = 0
        self._swiping_until = self._now + _SWIPE_GAP
        if not isinstance(scene, Page):
            scene.scroll(steps)
        elif steps and steps * self._swipe <= 0:
            self._swipe = 1 if steps > 0 else -1
            scene.scroll(self._swipe)

    def _key(self, scene: SceneBase, stroke: Stroke) -> None:
        stage, key = self._stage, stroke.key
        if key == pygame.K_F11 or (key == pygame.K_RETURN and stroke.alt):
            stage.toggler("fullscreen")()
        elif key == pygame.K_ESCAPE:
            scene.back()
        elif (editor := scene.form.editor) and editor.take(stroke, stage.window):
            scene.refresh()
        elif stroke.command and key == pygame.K_v:
            message = stage.window.clipboard()
            covered = (each for each in stage.stack.scenes[:-1] if each.pastes_when_covered)
            if not any(each.take_paste(message) for each in (scene, *covered)):
                stage.routes.paste_record()
        elif stroke.command and key == pygame.K_q:
            stage.routes.quit()
        elif key in _PAGING:
            if not scene.form.take_key(key, stroke.shift):
                scene.scroll(_PAGING[key])
            scene.refresh()
        elif not (stroke.alt or stroke.command):  # Those are the desktop's, as Alt+Space is.
            scene.take_key(key, stroke.shift)
