"""The history and the statistics."""

from datetime import date
from random import Random

from msgspec.structs import replace

from game.logic.bots.levels import Level
from game.logic.guinote.match import Tally
from game.logic.prizes.challenge import deals_of, of_day
from game.storage.challenges import Try
from game.storage.folder import new_id
from game.storage.results import result_of
from tests.gallery.menus import menu, then
from tests.gallery.table import position
from tests.support import playout, saved_match


def with_results(game, count=12):
    matches = [new_id() for _ in Level]
    for number in range(count):
        deals, match = tuple(position("won_in_vueltas")), number // 4 % 3
        tally = Tally(3, ((0, 0), (1, 0), (2, 0), (2, 1))[number % 4])
        game.store.results.count(
            saved_match(
                deals, tally, list(Level)[match], abandoned=number % 4 == 2, match=matches[match]
            )
        )


def with_every_kind(game):
    """A whole coto, and then a partida of each sort that is marked as such."""
    with_results(game, 4)
    plain = result_of(saved_match(tuple(position("won_in_vueltas")), level="expert"))
    two = {"seats": 2, "players": (("", "", ""), ("Maria Josep", "", ""))}
    single = {"ends_coto": True, "ends_match": True, "cotos": (1, 0)}
    for change in (
        {"kind": "coached", "won": False, **two},
        {
            "kind": "circuit",
            "aided": True,
            "tournament": "bar",
            "round": 2,
            **single,
            "cotos_to_win": 1,
        },
        {"kind": "friends", "abandoned": True, **two},
        {"kind": "friends", "won": False, "abandoned": True},
        {"kind": "coached", "won": False, "ends_coto": True, "partidas": (2, 3), "cotos": (0, 1)},
    ):
        game.store.results.add(replace(plain, id=new_id(), match=new_id(), **change))
    deal = playout(deals_of(challenge := of_day(date(2026, 3, 14)))[0], Random(1))[-1]
    game.store.prizes.challenges.save(challenge, Try((deal,), (deal,)))


SCREENS = {
    "history_empty": then(menu, "notebook", "tab:history"),
    "history": then(with_results, "notebook", "tab:history"),
    "history_of_every_kind": then(with_every_kind, "notebook", "tab:history"),
    "statistics": then(with_results, "notebook"),
    "statistics_of_every_kind": then(with_every_kind, "notebook"),
    "luck": then(with_every_kind, "notebook", "tab:luck"),
}
