"""How good the player is: a rating among the regulars', and the chance given away."""

from collections.abc import Iterator

from pygame import FRect

from game.controllers.prizes.standing import standing
from game.logic.bots.regulars import REGULARS, rating_of
from game.logic.prizes.rating import given_away, trend
from game.logic.talk.faces import portrait
from game.scenes.kit.pane import Pane
from game.scenes.prizes.context import PrizesContext, name_of
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Plot, Widget

_SPAN = 30  # The deals behind each point of the graph, and behind the figure over it.
_MOST_POINTS = 300
_FACE = 42
_BAND = theme.flat((*theme.GOLD, 90), 6)
_PIN = theme.flat((*theme.GOLD, 255), 99)


class LevelTab(Pane):
    def __init__(self, context: PrizesContext) -> None:
        self._stage = context.stage
        prizes = context.stage.store.prizes
        self._rating, self._partidas = standing(prizes)
        self._costs = [100 * each.cost for each in prizes.judged]

    def widgets(self, box: FRect) -> Iterator[Widget]:
        upper = FRect(box.x, box.y, box.width, 202)
        yield from self._ladder(upper)
        yield from self._graph(FRect(box.x, upper.bottom + 8, box.w, box.bottom - upper.bottom - 8))

    def _headed(self, box: FRect, title: str, figure: str, note: str) -> Iterator[Widget]:
        yield Panel(box, theme.WELL)
        line = FRect(box.x + 14, box.y + 4, box.width - 28, 36)
        yield Label(
            FRect(line.x, line.y, line.w - 200, line.h), title, 19, face=Face.BOLD, align="left"
        )
        figures = FRect(line.right - 200, line.y, 200, line.h)
        yield Label(figures, figure, 26, theme.GOLD, Face.BOLD, "right")
        yield Label(FRect(line.x, line.bottom, line.w, 46), note, 14, theme.MUTED, align="left")

    def _ladder(self, box: FRect) -> Iterator[Widget]:
        """The regulars stand in order, each with a line to their place on the scale."""
        stage, text, (value, margin) = self._stage, self._stage.text, self._rating
        rated = self._partidas > 0
        figure = f"{value:.0f} ± {margin:.0f}" if rated else "–"
        note = (
            text("standing.rating.note", count=self._partidas)
            if rated
            else text("standing.unrated")
        )
        ratings = {name: rating_of(name) for name in sorted(REGULARS, key=rating_of)}
        nearest = name_of(stage, min(ratings, key=lambda name: abs(ratings[name] - value)))
        title = text("standing.near", name=nearest) if rated else text("standing.rating")
        yield from self._headed(box, title, figure, note)
        low = min(value, *ratings.values()) - 40
        high = max(value, *ratings.values()) + 40
        scale = FRect(box.x + 20, box.bottom - 22, box.width - 40, 2)

        def share(points: float) -> float:
            return min(1, max(0, (points - low) / (high - low)))

        lines = FRect(scale.x, scale.y - 22, scale.width, 22)
        for place, (name, points) in enumerate(ratings.items()):
            x = scale.x + scale.width * (place + 0.5) / len(ratings)
            face = box_at((x, lines.y - 20 - _FACE / 2), _FACE, _FACE)
            yield Icon(face, portrait(name))
            yield Widget(face, key=f"regular:{name}", tip=name_of(stage, name), focusable=False)
            yield Label(box_at((x, lines.y - 10), 56, 20), str(points), 14, theme.MUTED)
            start, end = sorted((x, scale.x + scale.width * share(points)))
            path = [(0, 0), (1, 1)] if start == x else [(1, 0), (0, 1)]
            yield Plot(FRect(start, lines.y, end - start, lines.height), path, theme.BRASS)
        yield Panel(scale, theme.RULE)
        if rated:
            start, end = share(value - margin), share(value + margin)
            yield Panel(
                FRect(scale.x + start * scale.w, scale.y - 5, (end - start) * scale.w, 12), _BAND
            )
            pin = box_at((scale.x + share(value) * scale.w, scale.centery), 34, 34)
            yield Panel(pin, _PIN)
            yield Icon(pin.inflate(-5, -5), portrait(stage.settings.player_face))

    def _graph(self, box: FRect) -> Iterator[Widget]:
        text = self._stage.text
        recent = given_away(self._costs[-_SPAN:])
        figure = f"{recent.value:.0f} ± {recent.margin:.0f} %" if recent else "–"
        count = min(_SPAN, len(self._costs))
        note = text("standing.given.note", count=count) if recent else text("standing.unjudged")
        yield from self._headed(box, text("standing.given"), figure, note)
        context = trend(self._costs, _SPAN)
        context = context[::-1][:: -(-len(context) // _MOST_POINTS) or 1][::-1]
        if len(context) < 2:
            return
        top = 5 * (int(max(*context, 0) / 5) + 1)
        plot = FRect(box.x + 70, box.y + 98, box.width - 90, box.height - 130)
        for y, level in ((plot.top, top), (plot.bottom, 0)):
            yield Panel(FRect(plot.x, y, plot.width, 1), theme.RULE)
            yield Label(
                FRect(box.x + 6, y - 9, 56, 18), f"{level} %", 13, theme.MUTED, align="right"
            )
        last = len(context) - 1
        yield Plot(plot, [(n / last, 1 - max(0, mean) / top) for n, mean in enumerate(context)])
        words = text("standing.deals", count=len(self._costs))
        yield Label(FRect(plot.x, plot.bottom + 6, plot.width, 20), words, 13, theme.MUTED)
