"""A challenge as a tug of war: each deal is a card that turns over and pulls the rope one way."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.controllers.match_terms import player
from game.controllers.prizes.challenge import EXPERTS, ChallengeAttempt
from game.logic.guinote.deal import Deal
from game.logic.prizes.challenge import DEALS
from game.logic.talk.faces import Mood, portrait
from game.play.terms import Occupant
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import signed
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.card_drawing import Look
from game.ui.flourish import Effect, Slide
from game.ui.motion import overshoot
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

_EXPERT = "icons/expert"
_FACE = 88
_HALF_WAY = 60  # The lead that pulls the knot half way. No lead pulls it off the rope.
INKS = {1: (22, 104, 52), 0: theme.SEPIA, -1: theme.RED}
_MOODS = {1: Mood.PLEASED, 0: Mood.CALM, -1: Mood.DISMAYED}


def sign(points: int) -> int:
    return (points > 0) - (points < 0)


class Duel:
    """`shown` is how many deals are face up."""

    def __init__(self, stage: Stage, attempt: ChallengeAttempt, box: FRect, shown: int) -> None:
        self._stage, self._attempt, self._shown = stage, attempt, shown
        self._contest = FRect(box.topleft, (box.width, _FACE + 28))
        self._rope = box_at((box.centerx, box.y + _FACE / 2), box.width - 2 * _FACE - 30, 16)
        table = FRect(box.x, self._contest.bottom + 4, box.width, 0)
        table.height = box.bottom - table.top
        self._cards = columns(table, DEALS, 8)

    def widgets(self, pulling: bool) -> Iterator[Widget]:
        """While it is `pulling`, the knot is that effect's to draw."""
        yield from self._rivals()
        yield Panel(box_at(self._rope.center, 3, 64), theme.RULE)
        yield Icon(self._rope, "icons/rope")
        if not pulling:
            yield from self._knot()
        for index, box in enumerate(self._cards):
            yield from (self._face_up if index < self._shown else self._face_down)(box, index)

    def pull(self, seconds: float) -> Effect:
        """The knot, on its way from where the deal before had left it."""
        leads = self._leads
        start = self._knot_at(sum(leads[:-1])) - self._knot_at(sum(leads))
        return Slide(list(self._knot()), (start, 0), (0, 0), seconds, overshoot)

    @property
    def _leads(self) -> Sequence[int]:
        return self._attempt.leads[: self._shown]

    def _own_face(self, mood: Mood) -> str:
        return portrait(self._stage.settings.player_face, mood)

    def _rivals(self) -> Iterator[Widget]:
        box, text = self._contest, self._stage.text
        ours = self._own_face(_MOODS[sign(sum(self._leads))])
        for x, face, name in (
            (box.left + _FACE / 2 + 8, ours, text("seat.bottom")),
            (box.right - _FACE / 2 - 8, _EXPERT, text("level.expert")),
        ):
            yield Icon(box_at((x, box.y + _FACE / 2), _FACE, _FACE), face)
            yield Label(box_at((x, box.bottom - 14), _FACE + 16, 28), name, 18, face=Face.BOLD)

    def _knot_at(self, lead: int) -> float:
        return self._rope.centerx - (self._rope.width / 2 - 40) * lead / (abs(lead) + _HALF_WAY)

    def _knot(self) -> Iterator[Widget]:
        lead = sum(self._leads)
        box = box_at((self._knot_at(lead), self._rope.centery), 104, 54)
        yield Panel(box, theme.RIBBON)
        yield Label(box.inflate(-10, -4), signed(lead), 28, theme.GOLD, Face.TITLE)

    def _face_down(self, box: FRect, index: int) -> Iterator[Widget]:
        stage, attempt = self._stage, self._attempt
        playing = len(attempt.experts) <= index < len(attempt.finished)
        words = stage.text("sheet.playing" if playing else "challenge.deal", number=index + 1)
        back = box_at((box.centerx, box.centery + 13), box.width, box.height - 44)
        look = Look.PLAIN if index <= len(attempt.finished) else Look.GREY
        yield Panel(box, theme.WELL)
        yield Label(_heading(box), words, 17, face=Face.BOLD)
        yield CardPicture(back, f"backs/spanish-{stage.settings.back}", look)

    def _face_up(self, box: FRect, index: int) -> Iterator[Widget]:
        stage, attempt, lead = self._stage, self._attempt, self._leads[index]
        yield Panel(box, theme.PAPER._replace(radius=8))
        words = stage.text("challenge.deal", number=index + 1)
        yield Label(_heading(box), words, 17, theme.INK, Face.BOLD)
        figure = FRect(box.x, box.y + 30, box.width, box.height - 118)
        yield Label(figure, signed(lead), 36, INKS[sign(lead)], Face.TITLE)
        expert = Occupant(stage.text("level.expert"))
        for up, key, face, deal, seated in (
            (
                86,
                "yours",
                self._own_face(Mood.CALM),
                attempt.finished[index],
                player(stage.settings),
            ),
            (44, "experts", _EXPERT, attempt.experts[index], expert),
        ):
            row = FRect(box.x + 38, box.bottom - up, box.width - 42, 38)
            score, tip = "{}–{}".format(*deal.board.points), stage.text("review")
            review = self._review(deal, seated)
            yield Icon(box_at((box.x + 20, row.centery), 32, 32), face)
            yield Button(row, score, size=16, key=f"{key}:{index + 1}", tip=tip, action=review)

    def _review(self, deal: Deal, seated: Occupant) -> Callable[[], None]:
        return partial(self._stage.routes.review, [deal], 0, 0, (seated, *EXPERTS), single=True)


def _heading(card: FRect) -> FRect:
    return FRect(card.x + 2, card.y + 3, card.width - 4, 28)
