"""The first screen: its three games, and the way to everything else."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game import __version__
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.page import Tool, fullscreen_tool, toolbar
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.storage.stored_play import exercises_wait
from game.storage.unfinished import Unfinished, last_unfinished, todays_challenge
from game.ui import theme
from game.ui.canvas import Point, box_at, columns
from game.ui.card_drawing import Wanted
from game.ui.cloth import RIM
from game.ui.compositor import Item
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_FANS = {
    "guinote": ("spanish/10b", "spanish/11e", "spanish/12c", "spanish/1o"),
    "draw": ("french/joker-red", "french/Qd", "french/Kc", "french/As"),
}
_ANGLES = (16, 5, -5, -16)
_CARD_HEIGHTS = {"guinote": 156, "draw": 116}
_SIDES = {"arcade": -1, "guinote": 0, "draw": 1}
_DOOR_OF = {"match": "guinote", "run": "arcade", "round": "draw"}
_LEAF_TOP = theme.flat((*theme.RED, 255), 4)


class Menu(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._dealt: set[str] = set()
        self._begun = False

    @property
    def home(self) -> str:
        """The one gold button: «Continuar» to what was last in progress, or else «Jugar»."""
        last = last_unfinished(self.stage.store.database)
        return _DOOR_OF.get(last.type, "resume") if last else "guinote"

    @property
    def busy(self) -> bool:
        return len(self._dealt) < len(_FANS) or super().busy

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw("")
        self._arrange(0)

    def update(self, seconds: float) -> None:
        """The menu is usable at once; each fan opens when its cards have been drawn."""
        super().update(seconds)
        canvas = self.stage.canvas
        for table in sorted(_FANS.keys() - self._dealt):
            pictures = [
                canvas.art.get(Wanted(name, canvas.pixels(_CARD_HEIGHTS[table]), angle))
                for name, angle in zip(_FANS[table], _ANGLES, strict=True)
            ]
            if all(pictures):
                self._dealt.add(table)
                self.refresh()
                self._fan(table, 0, 0)
                self._arrange(self.motion(0.45))

    def move(self, point: Point | None) -> None:
        super().move(point)
        self._arrange(self.motion(0.25))

    def cover(self) -> None:
        super().cover()
        self._arrange(0)

    def back(self) -> None:
        text = self.stage.text
        if self.stage.store.loses_play_by_quitting():  # That is asked about in other words.
            self.stage.routes.quit()
            return
        options = Option("cancel"), Option("quit", self.stage.routes.quit, theme.PRIMARY)
        self.stage.stack.push(Dialog(self.stage, text("quit.title"), text("quit.body"), options))

    def build(self) -> Iterable[Widget]:
        area, window = self._area, self.stage.canvas.area
        if self._dealt:  # The first frame does not wait for these.
            reach = min(window.width / 2 - 112, 350)
            yield Icon(box_at((area.centerx + reach, area.y + 132), 104, 104), "icons/coffee")
            yield Icon(box_at(self._centre("arcade"), 200, 150), "icons/verbena")
            leaf = box_at((self._centre("arcade")[0], area.y + 104), 140, 104)
            yield from self._calendar_leaf(leaf)
        yield from self._doors()
        yield from self._ledge()
        yield from self._screen_switch()
        yield Label(FRect(20, 16, 80, 20), __version__, 13, theme.MUTED, align="left")
        yield Icon(self._logo, "icons/logo")  # Last, as another thread may still be drawing it.

    def items(self) -> list[Item]:
        if not self._begun:
            self._begun = True
            self.stage.canvas.draw_ahead([("icons/logo", self._logo)])
            self.stage.canvas.cloth()  # Meanwhile.
        return super().items()

    def _screen_switch(self) -> Iterator[Widget]:
        """Full screen has no title bar, so the way out of it is in words."""
        stage, right = self.stage, self.stage.canvas.area.right - 16
        key, icon, action = tool = fullscreen_tool(stage)
        if not stage.settings.fullscreen:
            yield from toolbar(stage, right, 16, [tool])
            return
        width, height = min(right - self._area.centerx - 206, 250), 46 * stage.canvas.text_scale
        box, words = FRect(right - width, 16, width, height), stage.text("fullscreen.leave")
        yield Button(box, words, icon=icon, size=15, key=key, once=True, action=action)

    def _ledge(self) -> Iterator[Widget]:
        """The bare wood at our edge of the table, with all that is not a game."""
        stage, routes, window = self.stage, self.stage.routes, self.stage.canvas.area
        ledge = FRect(RIM, window.bottom - RIM - 62, window.width - 2 * RIM, 62)
        yield Panel(ledge, theme.BAR)
        others: Sequence[Tool] = (
            ("rules", "book", partial(routes.rules, "guinote")),
            ("notebook", "chart", routes.notebook),
            ("settings", "gear", routes.settings),
            ("quit", "close", routes.quit),
        )
        row = box_at(ledge.center, min(ledge.width - 20, 960), 46)
        crowded = row.width < 720 * stage.canvas.text_scale
        for box, (key, icon, action) in zip(columns(row, len(others)), others, strict=True):
            text = stage.text(key)
            yield Button(box, text, icon="" if crowded else icon, size=17, key=key, action=action)
            if key == "notebook" and exercises_wait(stage.store.database):
                yield from self._homework_slip(box)

    def _homework_slip(self, notebook: FRect) -> Iterator[Widget]:
        """It sticks out of the top of the notebook's button."""
        canvas, words = self.stage.canvas, self.stage.text("my_level.slip")
        slip = FRect(0, 0, canvas.text_width(words, 14, Face.BOLD) + 16, 17 * canvas.text_scale + 2)
        slip.bottomright = notebook.right - 6, notebook.y + 8
        yield Panel(slip, theme.PAPER)
        yield Label(slip, words, 14, theme.RED, Face.BOLD)

    @property
    def _area(self) -> FRect:
        return self.stage.canvas.middle(900, 600)

    @property
    def _logo(self) -> FRect:
        return box_at((self._area.centerx, self._area.y + 84), 384, 128)

    def _centre(self, table: str) -> Point:
        area, side = self._area, _SIDES[table]
        return area.centerx + side * (area.width / 2 - 130), area.y + 244 + 16 * abs(side)

    def _doors(self) -> Iterator[Widget]:
        """Any other guiñote to go on with takes the match's button, which moves down."""
        text, store, routes = self.stage.text, self.stage.store, self.stage.routes
        gold, last = self.home, last_unfinished(store.database)
        others: list[tuple[str, str, Callable[[], None]]] = [
            ("prizes", text("prizes"), routes.prizes),
            ("friends", text("friends"), routes.friends),
        ]
        if last and last.type == "prize":  # «Continuar» leads to that very page.
            del others[0]
        for type, enter in (
            ("match", routes.sit_down),
            ("run", partial(routes.arcade, gold == "arcade")),
            ("round", routes.draw_table),
        ):
            door = key = _DOOR_OF[type]
            about, saved = text(f"menu.{door}.about"), store.has(type)
            if last and gold == "resume" and door == "guinote":
                others.insert(0, (door, text("menu.own_match" if saved else "menu.play"), enter))
                key, saved, (about, enter) = gold, True, self._resuming(last)
            words, main = text("menu.continue" if saved else "menu.play"), door == "guinote"
            finish = theme.PRIMARY if key == gold else theme.BUTTON
            box = box_at((self._centre(door)[0], self._area.y + 436), 260 if main else 180, 50)
            yield from self._sign(door, about, enter)
            yield Button(box, words, finish, "play", 22 if main else 20, key=key, action=enter)
        width = 184 * self.stage.canvas.text_scale * len(others)
        row = box_at((self._area.centerx, self._area.y + 491), min(width, 750), 44)
        for box, (key, words, action) in zip(columns(row, len(others)), others, strict=True):
            yield Button(box, words, size=17, key=key, action=action)

    def _sign(self, door: str, about: str, enter: Callable[[], None]) -> Iterator[Widget]:
        """A door's name, and its picture, which can be pressed too."""
        main, (x, y), top = door == "guinote", self._centre(door), self._area.y + 340
        picture = box_at((x, y), *((270, 180) if main else (200, 148)))
        yield Widget(picture, key=f"{door}:cards", focusable=False, action=enter)
        title, words = FRect(x - 116, top - 2, 232, 42), self.stage.text(f"menu.{door}")
        yield Label(title, words, 30 if main else 23, theme.CREAM, Face.TITLE)
        yield Label(box_at((x, top + 53), 300 if main else 232, 24), about, 15, theme.MUTED)

    def _resuming(self, last: Unfinished) -> tuple[str, Callable[[], None]]:
        """What it is called, and the way back to it."""
        text, routes, fields = self.stage.text, self.stage.routes, last.fields
        if last.type == "prize":
            return text("menu.prize"), partial(routes.prizes, "circuit")
        if last.type == "lesson":
            return text("menu.lesson"), partial(routes.tutorial, go_on=True)
        if last.type == "friends":
            return text("menu.friends"), partial(routes.friends, go_on=True)
        if last.type != "tournament":
            name = text("challenge.daily" if fields.get("day") else "challenge.friends")
            return name, partial(routes.challenge, last.id, play=True)
        keys = f"tournament.{fields.get('tournament')}.short", f"round.{fields['own_round']}"
        name = " · ".join(text(key) for key in keys if key in text)
        return text("menu.tournament", name=name), routes.resume_tournament

    def _calendar_leaf(self, leaf: FRect) -> Iterator[Widget]:
        """Today's challenge. It is the picture of the prizes' door."""
        text, (deal, lead) = self.stage.text, todays_challenge(self.stage.store.database)
        state = text("menu.today.begun", number=deal) if deal else text("menu.today.new")
        if lead is not None:
            state = text("menu.today.done", lead=f"{lead:+}".replace("-", "−") if lead else 0)
        enter, tip = self.stage.routes.prizes, text("menu.today.tip")
        yield Panel(leaf, theme.PAPER, key="prizes:leaf", tip=tip, focusable=False, action=enter)
        top = FRect(leaf.topleft, (leaf.width, 28))
        yield Panel(top, _LEAF_TOP)
        yield Label(top, text("menu.today"), 15, face=Face.BOLD)
        number = FRect(leaf.x, top.bottom - 4, leaf.width, 58)
        yield Label(number, str(date.today().day), 32, theme.INK, Face.TITLE)
        yield Label(
            FRect(leaf.x, leaf.bottom - 29, leaf.width, 26), state, 15, theme.SEPIA, Face.BOLD
        )

    def _arrange(self, seconds: float) -> None:
        for table in sorted(self._dealt):
            self._fan(table, 1.2 if self.form.hovered.startswith(table) else 1, seconds)

    def _fan(self, table: str, spread: float, seconds: float) -> None:
        x, y = self._centre(table)
        for place, name in enumerate(_FANS[table]):
            offset, height = place - 1.5, _CARD_HEIGHTS[table]
            across, droop = offset * height * 0.3 * spread, offset**2 * 6 - 10
            pose = Pose(x + across, y + droop, height, _ANGLES[place], 1, place)
            self.sprites.place(name, pose, seconds, name)
