"""The amulets that the player holds: in their slots, and on a sheet that says what each does."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.logic.arcade.amulets import Held
from game.scenes.arcade import wording
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, rows
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_SLOT = theme.COUNTER._replace(radius=12, edge=(*theme.BRASS, 255))
_EMPTY_SLOT = theme.flat((20, 12, 8, 150), 12)._replace(edge=(*theme.CREAM, 200), edge_width=1.5)
_ASLEEP = theme.flat((0, 0, 0, 170), 12)
_COUNT = theme.PAPER._replace(radius=8)


def rack(
    stage: Stage,
    slots: Sequence[FRect],
    held: tuple[Held, ...],
    sleeping: int = 0,
    tips: bool = True,
) -> Iterator[Widget]:
    """A click on any of them says what they all do."""
    text = stage.text
    for place, slot in enumerate(slots):
        if place >= len(held):
            yield Panel(slot, _EMPTY_SLOT)
            continue
        name, asleep = held[place].name, place < sleeping
        yield Panel(
            slot,
            _SLOT,
            key=f"held:{place}",
            tip=tips * (text("arcade.asleep") if asleep else wording.amulet_line(text, name)),
            action=lambda: stage.stack.push(
                AmuletSheet(stage, held, text("arcade.amulets"), sleeping=sleeping)
            ),
        )
        yield Icon(slot.inflate(-6, -6), wording.picture_of(name))
        if asleep:
            yield Panel(slot.inflate(-2, -2), _ASLEEP)
        elif amount := wording.stored_up(held[place]):
            words = wording.signed(text, amount)
            size = stage.canvas.text_width(words, 12, Face.BOLD) + 6, 16 * stage.canvas.text_scale
            badge = FRect((0, 0), size).move_to(bottomright=slot.bottomright)
            yield Panel(badge, _COUNT)
            yield Label(badge, words, 12, theme.INK, Face.BOLD)


class AmuletSheet(Overlay):
    """With `give_up`, it asks which is to make room, and says what each last `earned`."""

    def __init__(
        self,
        stage: Stage,
        held: tuple[Held, ...],
        title: str,
        earned: Sequence[int] = (),
        give_up: Callable[[str], None] | None = None,
        sleeping: int = 0,
    ) -> None:
        super().__init__(stage, unasked=give_up is not None)
        self._held, self._title, self._give_up = held, title, give_up
        self._earned, self._sleeping = earned, sleeping

    @property
    def home(self) -> str:
        return "cancel" if self._give_up else "close"

    def build(self) -> Iterable[Widget]:
        text, count = self.stage.text, len(self._held)
        box = self.stage.canvas.middle(770, 150 + 84 * count)
        yield from self.sheet(box, self._title)
        room = FRect(box.x + 22, box.y + 70, box.width - 44, 84 * count - 4)
        for slot, (row, held) in enumerate(zip(rows(room, count, 4), self._held, strict=True)):
            yield Panel(row, theme.STRIPE)
            yield Icon(box_at((row.x + 40, row.centery), 68, 68), wording.picture_of(held.name))
            words = FRect(row.x + 84, row.y + 1, row.width - 90 - 120 * bool(self._give_up), 28)
            name = wording.amulet_name(text, held.name)
            if amount := wording.stored_up(held):
                name = text("arcade.stored", name=name, amount=wording.signed(text, amount))
            yield Label(words, name, 17, theme.GOLD, Face.BOLD, "left")
            if self._earned:
                key = "arcade.earned.asleep" if slot < self._sleeping else "arcade.earned"
                earned = text(key, amount=wording.figure(text, self._earned[slot]))
                yield Label(words, earned, 15, theme.GOOD, Face.BOLD, "right")
            elif slot < self._sleeping:
                yield Label(words, text("arcade.asleep"), 15, theme.BAD, Face.BOLD, "right")
            line = FRect(words.x, words.bottom - 1, words.width, row.height - 28)
            yield Label(line, wording.amulet_line(text, held.name), 16, align="left")
            if self._give_up:
                option = Option("arcade.give_up", partial(self._give_up, held.name))
                yield Button(
                    box_at((row.right - 62, row.centery), 110, 46),
                    text(option.key),
                    key=f"give_up:{held.name}",
                    action=partial(self.choose, option),
                )
        finish = theme.BUTTON if self._give_up else theme.PRIMARY
        yield from self.footer(box, [Option(self.home, finish=finish)])
