"""The statistics page: results, luck and the draw table's best streaks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from pygame import FRect

from game.controllers import statistics
from game.logic.bots.levels import Level
from game.scenes.guinote.wording import pair_names
from game.scenes.kit.dates import date
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.scenes.streak_tables import StreakTables
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Plot, Widget

_MOST_POINTS = 300
_BAND = theme.flat((255, 255, 255, 46), 5)


class StatisticsPage(Page):
    name = "statistics"
    tabs = ("results", "luck", "streaks")

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        results = self._results = statistics.since_cleared(stage.store.results.read())
        by_level = {f"level.{level}": [r for r in results if r.level == level] for level in Level}
        groups = by_level | {"count.total": results}
        self._counts = {key: statistics.counts(group) for key, group in groups.items()}
        self._streaks = statistics.winning_streaks(results)
        self._cantes = statistics.cantes(results)
        self._lead = statistics.lead_over_time(results)
        self._streak_tables = StreakTables(stage)

    @cached_property
    def _luck(self) -> list[statistics.Luck]:
        return statistics.luck(self._results)

    def content(self, box: FRect) -> Iterable[Widget]:
        if self.tab == "streaks":
            return self._streak_tables.widgets(box)
        if not self._results:
            return [
                Label(box.inflate(-120, -200), self.stage.text("history.empty"), 19, theme.MUTED)
            ]
        return self._result_panels(box) if self.tab == "results" else self._luck_panels(box)

    def _result_panels(self, box: FRect) -> Iterator[Widget]:
        text = self.stage.text
        left = FRect(box.x, box.y, box.width * 0.56, 204)
        right = FRect(left.right + 10, box.y, box.width - left.width - 10, 204)
        lines = [["", text("score.partidas"), "%", text("score.cotos")]]
        for key, (won, lost, cotos_won, cotos_lost) in self._counts.items():
            share = f"{won / (won + lost):.0%}"[:-1] if won + lost else "–"
            lines.append([text(key), f"{won} – {lost}", share, f"{cotos_won} – {cotos_lost}"])
        yield from _table(left, lines, (0.24, 0.34, 0.14, 0.28))
        ours, theirs = self._cantes[:2], self._cantes[2:]
        lines = [
            ["", *pair_names(self.stage)],
            [text("statistics.twenties"), str(ours[0]), str(theirs[0])],
            [text("statistics.forties"), str(ours[1]), str(theirs[1])],
            [text("statistics.streak"), str(self._streaks[0]), ""],
            [text("statistics.best_streak"), str(self._streaks[1]), ""],
        ]
        yield from _table(right, lines, (0.42, 0.29, 0.29))
        yield from self._plot(FRect(box.x, left.bottom + 10, box.width, box.height - 214))

    def _plot(self, box: FRect) -> Iterator[Widget]:
        lead, text = self._lead, self.stage.text
        high, low = max(1, *lead), min(-1, *lead)
        yield Panel(box, theme.WELL)
        yield Label(
            FRect(box.x + 12, box.y + 4, box.width - 24, 26),
            text("statistics.plot"),
            16,
            theme.MUTED,
        )
        graph = FRect(box.x + 62, box.y + 40, box.width - 82, box.height - 72)
        zero = graph.y + graph.height * high / (high - low)
        yield Panel(FRect(graph.x, zero, graph.width, 1), theme.RULE)
        for y, value in ((graph.y, high), (graph.bottom, low)):
            yield Label(
                box_at((box.x + 30, y), 50, 18),
                f"{value:+}".replace("-", "−"),
                14,
                theme.MUTED,
                align="right",
            )
        last = len(lead) - 1
        places = sorted({round(n * last / _MOST_POINTS) for n in range(_MOST_POINTS + 1)})
        yield Plot(graph, [(n / last, (high - lead[n]) / (high - low)) for n in places])
        dates = columns(FRect(graph.x, graph.bottom + 8, graph.width, 20), 2)
        yield Label(dates[0], date(self._results[0].time), 14, theme.MUTED, align="left")
        yield Label(dates[1], date(self._results[-1].time), 14, theme.MUTED, align="right")

    def _luck_panels(self, box: FRect) -> Iterator[Widget]:
        deals = sum(result.deals for result in self._results)
        about = self.stage.text("luck.about", deals=deals)
        yield Label(FRect(box.x + 8, box.y, box.width - 16, 66), about, 16, theme.MUTED)
        panels = rows(FRect(box.x, box.y + 72, box.width, box.height - 72), len(self._luck))
        for panel, luck in zip(panels, self._luck, strict=True):
            yield from self._luck_panel(panel, luck)

    def _luck_panel(self, box: FRect, luck: statistics.Luck) -> Iterator[Widget]:
        text, (mean, low, high) = self.stage.text, luck.expected
        yield Panel(box, theme.WELL)
        title = FRect(box.x + 14, box.y + 6, 150, 30)
        yield Label(title, text(f"luck.{luck.kind}"), 20, face=Face.TITLE, align="left")
        # Counts are whole, so the range is given, and judged, in whole cards.
        least, most = round(low), round(high)
        expected = text("luck.expected", mean=round(mean), low=least, high=most)
        yield Label(
            FRect(title.right, title.y, box.width - 178, 30),
            expected,
            16,
            theme.MUTED,
            align="right",
        )
        scale = FRect(box.x + 230, box.y + 42, box.width - 370, box.height - 52)
        reach = max(most - mean, mean - least, abs(luck.ours - mean), abs(luck.theirs - mean)) * 1.5

        def x_of(count: float) -> float:
            return scale.centerx + (count - mean) / reach * scale.width / 2

        yield Panel(FRect(x_of(least), scale.y, x_of(most) - x_of(least), scale.height), _BAND)
        yield Panel(box_at(scale.center, 1.5, scale.height), theme.flat((255, 255, 255, 150), 0))
        counts, names = (luck.ours, luck.theirs), pair_names(self.stage)
        for side, row in enumerate(rows(scale, 2, 0)):
            count, colour = counts[side], theme.PAIRS[side]
            yield Label(
                FRect(title.x, row.y, 130, row.height), names[side], 17, colour, Face.BOLD, "left"
            )
            yield Label(
                FRect(title.x + 132, row.y, 72, row.height),
                str(count),
                19,
                face=Face.BOLD,
                align="right",
            )
            yield Panel(FRect(row.x, row.centery, row.width, 1), theme.RULE)
            yield Panel(box_at((x_of(count), row.centery), 15, 15), theme.flat((*colour, 255), 8))
            verdict = "few" if count < least else "many" if count > most else "normal"
            yield Label(
                FRect(row.right + 8, row.y, 120, row.height),
                text(f"luck.{verdict}"),
                16,
                align="right",
            )


def _table(box: FRect, lines: Sequence[Sequence[str]], shares: Sequence[float]) -> Iterator[Widget]:
    yield Panel(box, theme.WELL)
    for number, (row, line) in enumerate(
        zip(rows(box.inflate(-24, -12), len(lines), 0), lines, strict=True)
    ):
        if number:
            yield Panel(FRect(row.x, row.y, row.width, 0.8), theme.RULE)
        x = row.x
        for column, (words, share) in enumerate(zip(line, shares, strict=True)):
            cell = FRect(x, row.y + 1, row.width * share - 2, row.height - 2)
            x += row.width * share
            if number and column:
                yield Label(cell, words, 18, face=Face.BOLD)
            else:
                yield Label(cell, words, 16, theme.MUTED, align="centre" if column else "left")
