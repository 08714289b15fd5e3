"""The six tournaments, and what winning each one brings (P1, P4)."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from game.logic.bots.regulars import REGULARS

Duo = tuple[str, str]  # Two regulars who play together.
Kind = Literal["cloth", "back", "partner"]


class Extra(NamedTuple):
    kind: Kind
    name: str


class Tournament(NamedTuple):
    name: str
    pairs: tuple[Duo, ...]  # The weakest first.
    coto_length: int  # Of its final.
    prize: str
    extras: tuple[Extra, ...]


TOURNAMENTS = (
    Tournament(
        "kitchen",
        (("nico", "lucia"), ("amparo", "blas")),
        2,
        "rosquillas",
        (Extra("cloth", "ochre"),),
    ),
    Tournament(
        "bar",
        (("amparo", "lucia"), ("blas", "fermin"), ("vicent", "samir")),
        2,
        "porron",
        (Extra("partner", "samir"),),
    ),
    Tournament(
        "fiestas",
        (
            ("nico", "vicent"),
            ("amparo", "maite"),
            ("blas", "fermin"),
            ("lucia", "eusebio"),
            ("roser", "pilar"),
        ),
        2,
        "ham",
        (),
    ),
    Tournament(
        "casino",
        (("lucia", "roser"), ("vicent", "pilar"), ("maite", "eusebio")),
        3,
        "cheese",
        (Extra("cloth", "wine"),),
    ),
    Tournament(
        "fair",
        (("vicent", "roser"), ("maite", "fermin"), ("pilar", "eusebio")),
        3,
        "plate",
        (Extra("back", "gold"),),
    ),
    Tournament(
        "final",
        (("fermin", "roser"), ("maite", "pilar"), ("eusebio", "remedios")),
        3,
        "cup",
        (Extra("cloth", "night"), *(Extra("partner", n) for n in ("pilar", "eusebio", "remedios"))),
    ),
)
BY_NAME = {tournament.name: tournament for tournament in TOURNAMENTS}


def open_to(won: Collection[str]) -> tuple[Tournament, ...]:
    """Every tournament up to the one after the highest that has been won."""
    highest = max((n for n, each in enumerate(TOURNAMENTS, 1) if each.name in won), default=0)
    return TOURNAMENTS[: highest + 1]


def still_to_win(won: Collection[str]) -> dict[Extra, Tournament]:
    """Each cloth, back and partner that is not yet the player's, and where it is won."""
    waiting = (tournament for tournament in TOURNAMENTS if tournament.name not in won)
    return {extra: tournament for tournament in waiting for extra in tournament.extras}


def partners(won: Collection[str]) -> list[str]:
    """Those who will play the circuit with the player, the weakest first."""
    return [name for name in REGULARS if Extra("partner", name) not in still_to_win(won)]
