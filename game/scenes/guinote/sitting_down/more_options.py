"""The terms that most people set once, and a village's own set of rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.match_terms import plays_as_village, rules_chosen
from game.logic.bots.regulars import REGULARS
from game.play.names import NAME_LENGTH, plain_name
from game.scenes.guinote.terms_rows import (
    Choice,
    choice_button,
    choice_row,
    headed,
    house_row,
    length_row,
    rows_for,
    terms_row,
)
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.storage.settings import VILLAGE_RULES
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.controls import TextField
from game.ui.widgets import Button, Label, Widget

_CHAIRS_AT = {"level": ("right_rival", "left_rival"), "partner_level": ("partner",)}


def set_level(stage: Stage, setting: str, level: object) -> None:
    """To choose a level is to take whoever comes at it."""
    stage.store.settings.change(**{setting: level}, **dict.fromkeys(_CHAIRS_AT[setting], ""))


class MoreOptions(Overlay):
    """It has the sheet's own «Repartir», so that the way to a deal is no longer through here."""

    opaque = True

    def __init__(self, stage: Stage, deal: Callable[[], Option]) -> None:
        super().__init__(stage)
        self._deal = deal

    @property
    def home(self) -> str:
        return "sit.deal"

    def build(self) -> Iterable[Widget]:
        stage, settings = self.stage, self.stage.settings
        sheet = stage.canvas.middle(860, 600).inflate(-26, -26)
        yield from self.sheet(sheet, stage.text("sit.more"))
        lines = FRect(sheet.x + 24, sheet.y + 70, sheet.width - 48, sheet.height - 152)
        names = "length", "way", "two_players", "partner_level", "village", "house"
        row = dict(zip(names, rows_for(lines, names, 8), strict=True))
        yield from length_row(stage, row["length"])
        yield from choice_row(stage, row["way"], "way", self._ways())
        yield from terms_row(stage, row["two_players"], "two_players")
        if not settings.two_players:
            partner = REGULARS.get(settings.partner)
            level = partner.level.value if partner else settings.partner_level
            choose = partial(set_level, stage, "partner_level")
            yield from terms_row(stage, row["partner_level"], "partner_level", level, choose)
        yield from self._village(row["village"])
        yield from house_row(stage, row["house"])
        yield from self.footer(sheet, [Option("back", icon="back"), self._deal()])

    def _ways(self) -> list[Choice]:
        text, settings = self.stage.text, self.stage.settings
        chosen = "bar" if settings.bar else "coached" if settings.coached else "plain"
        return [
            Choice(
                way,
                text(f"sit.{way}"),
                text(f"sit.{way}.note"),
                way == chosen,
                {"coached": way == "coached", "bar": way == "bar"},
            )
            for way in ("coached", "plain", "bar")
        ]

    def _village(self, row: FRect) -> Iterator[Widget]:
        stage, settings = self.stage, self.stage.settings
        heading, box = headed(stage, row, "village")
        yield heading
        if settings.village:
            chosen = plays_as_village(settings)
            rules = [] if chosen else settings.village_rules.split()
            changes = {rule: rule in rules for rule in VILLAGE_RULES}
            changes["coached"] = settings.coached and "bar" not in rules
            words = stage.text("sit.village.as", name=settings.village)
            own = FRect(box.topleft, (box.width - 176, box.height))
            yield choice_button(stage, own, Choice("village", words, "", chosen, changes))
            box = FRect(own.right + 6, box.y, 170, box.height)
        words = stage.text("sit.village.change" if settings.village else "sit.village.keep")
        ask = partial(stage.stack.push, KeepVillage(stage))
        yield Button(box, words, size=16, key="village.keep", action=ask)


class KeepVillage(Overlay):
    opaque = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._draft = stage.settings.village

    @property
    def home(self) -> str:
        return "village.name"

    def build(self) -> Iterable[Widget]:
        text, rules = self.stage.text, rules_chosen(self.stage.settings).split()
        sheet = self.stage.canvas.middle(700, 360)
        yield from self.sheet(sheet, text("sit.village.title"))
        keep = Option("sit.village.save", self._keep, theme.PRIMARY)
        yield TextField(
            box_at((sheet.centerx, sheet.y + 108), 420, 46),
            self._draft,
            text("sit.village.name"),
            self._rename,
            key="village.name",
            limit=NAME_LENGTH,
            submit=partial(self.choose, keep),
        )
        names = [text("sit.bar" if rule == "bar" else f"house.{rule}") for rule in rules]
        words = text("sit.village.rules", rules=" · ".join(names) or text("sit.village.none"))
        yield Label(FRect(sheet.x + 30, sheet.y + 142, sheet.width - 60, 140), words, 18)
        yield from self.footer(sheet, [Option("cancel"), keep])

    def _rename(self, typed: str) -> None:
        self._draft = plain_name(typed.lstrip())

    def _keep(self) -> None:
        name = self._draft.strip() or self.stage.text("sit.village.mine")
        rules = rules_chosen(self.stage.settings)
        self.stage.store.settings.change(village=name, village_rules=rules)
