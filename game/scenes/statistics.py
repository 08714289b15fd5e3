"""The notebook's figures: results and luck."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from game.logic.bots.levels import Level
from game.scenes.guinote.wording import pair_names
from game.scenes.kit.dates import date
from game.scenes.kit.pane import Pane
from game.scenes.kit.stage import Stage
from game.storage import totals
from game.storage.matches import COACHED
from game.storage.totals import Category, Counts, Luck, Totals
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.controls import choices
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Plot, Widget

_MOST_POINTS = 300
_BAND = theme.flat((255, 255, 255, 46), 5)


class _ByCategory(Pane):
    """The figures of one sort of company at a time."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._counts: dict[Category, dict[str, Counts]] = {}
        self._totals: Totals
        self._category: Category
        self._when_empty = "history.empty"
        self._choose(None)

    def widgets(self, box: FRect) -> Iterable[Widget]:
        if self._counts:
            yield from self._categories(FRect(box.topleft, (box.width, 36)))
            yield from self._panels(FRect(box.x, box.y + 44, box.width, box.height - 44))
        else:
            yield Label(box.inflate(-120, -200), self.stage.text(self._when_empty), 19, theme.MUTED)

    def _panels(self, box: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    @property
    def _names(self) -> tuple[str, str]:
        text = self.stage.text
        solo = text("statistics.you"), text("statistics.rival")
        return solo if self._category.seats == 2 else pair_names(self.stage)

    def _categories(self, box: FRect) -> Iterator[Widget]:
        """Those in which something has been played."""
        order = sorted(self._counts, key=lambda each: (each.friends, -each.seats))
        keys = {f"{'friends' if c.friends else 'computer'}.{c.seats}": c for c in order}
        names = {key: self.stage.text(f"statistics.{key}") for key in keys}
        chosen = next(key for key, category in keys.items() if category == self._category)
        if len(keys) == 1:
            yield Label(box, names[chosen], 19, face=Face.TITLE)
        else:
            yield from choices(box, "company", names, chosen, lambda key: self._choose(keys[key]))

    def _choose(self, category: Category | None) -> None:
        """With none, the one last played."""
        database = self.stage.store.database
        try:
            self._counts = self._counts or totals.counts(database)
            if self._counts:
                self._category = category or list(self._counts)[-1]
                self._totals = totals.totals(database, self._category)
        except OSError:
            self._counts, self._when_empty = {}, "results.unreadable"


class ResultsTab(_ByCategory):
    def _panels(self, box: FRect) -> Iterator[Widget]:
        text, found = self.stage.text, self._totals
        left = FRect(box.x, box.y, box.width * 0.51, 216)
        right = FRect(left.right + 10, box.y, box.width - left.width - 10, left.height)
        levels = () if self._category.friends else Level
        headings = self._counts[self._category]
        counts = {f"level.{level}": headings.get(level, Counts()) for level in levels}
        if any(coached := headings.get(COACHED, Counts())):
            counts["history.coached"] = coached
        counts["count.total"] = totals.added(headings.values())
        lines = [["", text("score.partidas"), "%", text("score.cotos")]]
        for key, (won, lost, cotos_won, cotos_lost) in counts.items():
            share = f"{won / (won + lost):.0%}"[:-1] if won + lost else "–"
            lines.append([text(key), f"{won} – {lost}", share, f"{cotos_won} – {cotos_lost}"])
        yield from _table(left, lines, (0.29, 0.32, 0.12, 0.27))
        ours, theirs = found.cantes[:2], found.cantes[2:]
        lines = [
            ["", *self._names],
            [text("statistics.twenties"), str(ours[0]), str(theirs[0])],
            [text("statistics.forties"), str(ours[1]), str(theirs[1])],
            [text("statistics.streak"), str(found.streak), ""],
            [text("statistics.best_streak"), str(found.best_streak), ""],
        ]
        if found.aided:
            lines.append([text("history.aided"), str(found.aided), ""])
        yield from _table(right, lines, (0.38, 0.3, 0.32))
        yield from self._plot(FRect(box.x, left.bottom + 10, box.width, box.height - 226))

    def _plot(self, box: FRect) -> Iterator[Widget]:
        lead, text = self._totals.lead, self.stage.text
        high, low = max(1, max(lead)), min(-1, min(lead))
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
                box_at((box.x + 30, y), 56, 26),
                f"{value:+}".replace("-", "−"),
                14,
                theme.MUTED,
                align="right",
            )
        last = len(lead) - 1
        places = sorted({round(n * last / _MOST_POINTS) for n in range(_MOST_POINTS + 1)})
        yield Plot(graph, [(n / last, (high - lead[n]) / (high - low)) for n in places])
        dates = columns(FRect(graph.x, graph.bottom + 5, graph.width, 25), 2)
        yield Label(dates[0], date(self._totals.since), 14, theme.MUTED, align="left")
        yield Label(dates[1], date(self._totals.until), 14, theme.MUTED, align="right")


class LuckTab(_ByCategory):
    def _panels(self, box: FRect) -> Iterator[Widget]:
        found = self._totals.luck
        key = "luck.about.solo" if self._category.seats == 2 else "luck.about"
        about = self.stage.text(key, deals=self._totals.deals)
        yield Label(FRect(box.x + 8, box.y, box.width - 16, 58), about, 16, theme.MUTED)
        panels = rows(FRect(box.x, box.y + 62, box.width, box.height - 62), len(found))
        for panel, luck in zip(panels, found, strict=True):
            yield from self._luck_panel(panel, luck)

    def _luck_panel(self, box: FRect, luck: Luck) -> Iterator[Widget]:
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
        counts, names = (luck.ours, luck.theirs), self._names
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
