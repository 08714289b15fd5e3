"""The terms that most people set once, and a village's own set of rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.controllers.match_terms import plays_as_village, rules_chosen
from game.logic.bots.regulars import REGULARS
from game.play.names import NAME_LENGTH, plain_name
from game.scenes.guinote.terms_rows import headed, rows_for, terms_row
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.storage.settings import VILLAGE_RULES
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.controls import TextField
from game.ui.text import Face
from game.ui.widgets import Button, Label, Widget

_CHAIRS_AT = {"level": ("right_rival", "left_rival"), "partner_level": ("partner",)}


class _Choice(NamedTuple):
    key: str
    words: str
    tip: str
    chosen: bool
    changes: dict[str, Any]  # To the settings.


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
        yield from self._row(row["length"], "length", self._lengths())
        yield from self._row(row["way"], "way", self._ways())
        yield from terms_row(stage, row["two_players"], "two_players")
        if not settings.two_players:
            partner = REGULARS.get(settings.partner)
            level = partner.level.value if partner else settings.partner_level
            choose = partial(set_level, stage, "partner_level")
            yield from terms_row(stage, row["partner_level"], "partner_level", level, choose)
        yield from self._village(row["village"])
        for widget in terms_row(stage, row["house"], "house"):
            if settings.bar and widget.key == "call" and isinstance(widget, Button):
                widget.finish, widget.icon = theme.PAPER, "check"  # It is part of the bar's way.
                widget.action = partial(stage.store.settings.change, bar=False, call=False)
            yield widget
        yield from self.footer(sheet, [Option("back", icon="back"), self._deal()])

    def _lengths(self) -> list[_Choice]:
        text, settings = self.stage.text, self.stage.settings
        one, tip = settings.one_partida, text("meaning.partida")
        found = [_Choice("one_partida", text("sit.one_partida"), tip, one, {"one_partida": True})]
        for cotos in (1, 2, 3, 0):
            words = text(f"sit.cotos.{cotos}" if cotos else "sit.endless")
            tip = text("sit.cotos.tip" if cotos else "sit.endless.tip", length=settings.coto_length)
            chosen = not one and cotos == settings.cotos_to_win
            changes = {"one_partida": False, "cotos_to_win": cotos}
            found.append(_Choice(f"cotos_to_win:{cotos}", words, tip, chosen, changes))
        return found

    def _ways(self) -> list[_Choice]:
        text, settings = self.stage.text, self.stage.settings
        chosen = "bar" if settings.bar else "coached" if settings.coached else "plain"
        return [
            _Choice(
                way,
                text(f"sit.{way}"),
                text(f"sit.{way}.note"),
                way == chosen,
                {"coached": way == "coached", "bar": way == "bar"},
            )
            for way in ("coached", "plain", "bar")
        ]

    def _row(self, row: FRect, name: str, options: Sequence[_Choice]) -> Iterator[Widget]:
        """Each button has what its words need, and an equal share of the rest."""
        heading, box = headed(self.stage, row, name)
        yield heading
        needs = [self.stage.canvas.text_width(each.words, 16, Face.BOLD) for each in options]
        share, left = (box.width + 6 - sum(needs)) / len(needs), box.x
        for option, need in zip(options, needs, strict=True):
            yield self._button(FRect(left, box.y, need + share - 6, box.height), option)
            left += need + share

    def _button(self, box: FRect, option: _Choice) -> Button:
        looks = (theme.PAPER, "check") if option.chosen else (theme.BUTTON, "")
        choose = partial(self.stage.store.settings.change, **option.changes)
        return Button(
            box, option.words, *looks, 16, key=option.key, tip=option.tip, once=True, action=choose
        )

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
            yield self._button(own, _Choice("village", words, "", chosen, changes))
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
