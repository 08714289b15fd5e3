"""What the screens behind the door share."""

from datetime import date
from random import Random
from typing import NamedTuple

from game.controllers.background_bots import BackgroundBots
from game.logic.prizes.circuit import Tournament
from game.scenes.kit.stage import Stage


class PrizesContext(NamedTuple):
    stage: Stage
    bots: BackgroundBots
    shuffler: Random


def name_of(stage: Stage, regular: str) -> str:
    return stage.text(f"cast.{regular}.name" if regular else "seat.bottom")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def written(day: date) -> str:
    return f"{day.day:02}/{day.month:02}/{day.year}"


def winnings(stage: Stage, tournament: Tournament) -> str:
    """The prize and all that comes with it, as a list in a sentence."""
    text = stage.text
    things, partners = [text(f"prize.{tournament.prize}")], []
    for kind, name in tournament.extras:
        if kind == "partner":
            partners.append(name_of(stage, name))
        else:
            things.append(text(f"prize.{kind}", name=text(f"colour.{name}").lower()))
    if partners:
        things.append(text("prize.partner", count=len(partners), name=_listed(stage, partners)))
    return _listed(stage, things)


def _listed(stage: Stage, things: list[str]) -> str:
    *others, last = things
    return stage.text("prize.and", others=", ".join(others), last=last) if others else last
