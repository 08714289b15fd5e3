"""The circuit: its road, what the chosen tournament is, and the choice of a partner."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.controllers.prizes.circuit import Circuit
from game.logic.prizes.circuit import Tournament, open_to, partners
from game.logic.talk.faces import portrait
from game.scenes.kit.overlay import confirm
from game.scenes.kit.pane import Pane
from game.scenes.prizes.context import PrizesContext, name_of, winnings
from game.scenes.prizes.draw_sheet import DrawSheet
from game.scenes.prizes.road import LANDSCAPE, road
from game.scenes.prizes.tables import play_tie
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Icon, Label, Panel, Widget

_PRIZE = 96


class CircuitTab(Pane):
    def __init__(self, context: PrizesContext) -> None:
        self._context, self._stage = context, context.stage
        self._circuit = circuit = Circuit(context.stage.store, context.bots, context.shuffler)
        self._picked: Tournament | None = None
        self._partner = circuit.sheet.partner if circuit.sheet else partners(self._won)[-1]

    def widgets(self, box: FRect) -> Iterator[Widget]:
        country = FRect(box.x, box.y - 4, box.width, LANDSCAPE[1])
        yield from road(self._stage, country, self._won, self._chosen, self._pick)
        top = country.bottom + 8
        about = FRect(box.x, top, box.width - 300, box.bottom - top)
        yield from self._about(about)
        side = FRect(about.right + 10, top, 290, about.height - 58)
        yield from self._partner_choice(side)
        yield self._way_in(FRect(side.x, side.bottom + 8, side.width, 50))

    @property
    def _won(self) -> set[str]:
        return self._stage.store.prizes.won

    @property
    def _under_way(self) -> Tournament | None:
        sheet = self._circuit.sheet
        return sheet.tournament if sheet and sheet.own_tie is not None else None

    @property
    def _chosen(self) -> Tournament:
        return self._picked or self._under_way or open_to(self._won)[-1]

    def resume(self) -> None:
        """To the table of the tournament under way, or to its sheet while rivals are awaited."""
        sheet = self._circuit.sheet
        if sheet and self._under_way:
            self._go_in()
            if sheet.other_table is None:
                play_tie(self._context, self._circuit)

    def _about(self, box: FRect) -> Iterator[Widget]:
        text, tournament = self._stage.text, self._chosen
        yield Panel(box, theme.PAPER)
        inside = box.inflate(-24, -12)
        title = FRect(inside.x, inside.y, inside.width, 38)
        yield Label(title, text(f"tournament.{tournament.name}"), 22, theme.RED, Face.TITLE)
        form = text("circuit.form", pairs=len(tournament.pairs) + 1, length=tournament.coto_length)
        about = text(f"tournament.{tournament.name}.about")
        words = form if self._stage.canvas.large else f"{about}\n{form}"
        room = inside.height - title.height
        yield Label(FRect(inside.x, title.bottom, inside.width, room * 0.5), words, 18, theme.INK)
        key = "circuit.prize.won" if tournament.name in self._won else "circuit.prize"
        prize = text(key, prizes=winnings(self._stage, tournament))
        last = FRect(inside.x, inside.bottom - room * 0.5, inside.width, room * 0.5)
        if not self._stage.canvas.large:
            yield Icon(
                box_at((last.x + _PRIZE / 2, last.centery - 2), _PRIZE, _PRIZE),
                f"prizes/{tournament.prize}",
            )
            last = FRect(last.x + _PRIZE + 8, last.y, last.width - _PRIZE - 8, last.height)
        yield Label(last, prize, 18, theme.INK, Face.BOLD)

    def _partner_choice(self, box: FRect) -> Iterator[Widget]:
        """A tournament is played to its end with one partner."""
        stage, sheet = self._stage, self._circuit.sheet
        fixed = sheet if self._chosen == self._under_way else None
        partner = fixed.partner if fixed else self._partner
        yield Panel(box, theme.WELL)
        face = box_at((box.centerx, box.y + 42), 74, 74)
        yield Icon(face, portrait(partner))
        for x, icon, step in ((box.x + 42, "left", -1), (box.right - 42, "right", 1)):
            turn = None if fixed else partial(self._next_partner, step)
            yield Button(box_at((x, face.centery), 52, 48), icon=icon, key=icon, action=turn)
        name = FRect(box.x + 6, face.bottom + 2, box.width - 12, 26)
        words = stage.text("circuit.partner", name=name_of(stage, partner))
        yield Label(name, words, 17, theme.GOLD, Face.BOLD)
        about = FRect(name.x, name.bottom, name.width, box.bottom - name.bottom - 3)
        yield Label(about, stage.text(f"cast.{partner}.about"), 14, theme.MUTED)

    def _way_in(self, box: FRect) -> Button:
        text, tournament = self._stage.text, self._chosen
        if tournament == self._under_way:
            words, action = text("menu.continue"), self._go_in
        elif tournament in open_to(self._won):
            words, action = text("circuit.enter"), self._ask_to_enter
        else:
            return Button(box, text("circuit.closed"), size=16, key="enter")
        return Button(box, words, theme.PRIMARY, "play", 20, key="enter", action=action)

    def _pick(self, tournament: Tournament) -> None:
        self._picked = tournament

    def _next_partner(self, step: int) -> None:
        willing = partners(self._won)
        place = willing.index(self._partner) if self._partner in willing else 0
        self._partner = willing[(place + step) % len(willing)]

    def _ask_to_enter(self) -> None:
        if self._under_way:
            confirm(self._stage, "forfeit" if self._circuit.in_partida else "withdraw", self._enter)
        else:
            self._enter()

    def _enter(self) -> None:
        self._circuit.enter(self._chosen, self._partner)
        self._go_in()

    def _go_in(self) -> None:
        self._picked = None
        self._stage.stack.push(DrawSheet(self._context, self._circuit))
