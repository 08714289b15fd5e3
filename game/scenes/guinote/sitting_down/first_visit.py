"""The one question of the first «Jugar». Whoever knows the game is dealt a hand by answering."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.logic.talk.faces import portrait
from game.scenes.kit.overlay import Option, Overlay
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.widgets import Button, CardPicture, Icon, Label, Widget

_FAN = ("12o", "10o", "1o")
_CARD = 150


class FirstVisit(Overlay):
    opaque = True

    @property
    def home(self) -> str:
        return "first.knows"

    def build(self) -> Iterable[Widget]:
        text, routes = self.stage.text, self.stage.routes
        sheet = self.stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, text("first.title"))
        learns, knows = columns(FRect(sheet.x + 40, sheet.y + 96, sheet.width - 80, 380), 2, 28)
        yield Icon(box_at((learns.centerx, learns.y + 104), 190, 190), portrait("pilar"))
        for place, card in enumerate(_FAN, -1):
            centre = knows.centerx + place * 62, knows.y + 100 + abs(place) * 9
            box = box_at(centre, _CARD * SPANISH_ASPECT, _CARD)
            yield CardPicture(box, f"spanish/{card}", tilt=-12 * place)
        for box, option in (
            (learns, Option("first.learns", routes.tutorial)),
            (knows, Option("first.knows", partial(self._knows, routes.guinote), theme.PRIMARY)),
        ):
            button, choose = FRect(box.x, box.y + 222, box.width, 64), partial(self.choose, option)
            yield Button(
                button, text(option.key), option.finish, size=22, key=option.key, action=choose
            )
            about = FRect(box.x, button.bottom + 4, box.width, 88)
            yield Label(about, text(f"{option.key}.note"), 17, theme.MUTED)
        choose_table = Option("first.choose", partial(self._knows, routes.sit_down))
        yield from self.footer(sheet, [Option("back", icon="back"), choose_table])

    def _knows(self, go_on: Callable[[], None]) -> None:
        self.stage.store.settings.change(experience="knows")
        go_on()
