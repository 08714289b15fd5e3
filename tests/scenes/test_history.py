"""The history and statistics pages, as they are clicked through."""

from game.play.terms import Occupant
from tests.gallery.history import with_every_kind, with_results
from tests.gallery.table import position
from tests.support import saved_match


def test_a_partida_is_listed_and_reviewed_from_the_seat_that_played_it(game, seat, monkeypatch):
    match = saved_match(tuple(position("won_in_vueltas")), viewer=seat)
    match = match._replace(terms=match.terms.seating((seat + 1) % 4, Occupant("{Pau} 100%")))
    game.store.results.count(match)
    game.click("notebook")
    game.click("tab:history")
    expected = {"Perdida", "52 – 112"} if seat % 2 else {"Ganada", "112 – 52"}
    assert expected <= {*game.texts()}
    assert any(text.startswith("Contra") and "{Pau} 100%" in text for text in game.texts())
    opened = []
    monkeypatch.setattr(game.routes, "review", lambda *arguments: opened.append(arguments))
    game.click("row:0")
    assert opened == [(match.deals, 0, seat, match.terms.occupants)]


def test_the_history_says_who_won_each_coto_and_match(game):
    with_results(game, 4)
    game.click("notebook")
    game.click("tab:history")
    assert {"Ganado  1 – 0", "Ganado 3 – 1"} <= {*game.texts()}


def test_the_statistics_show_one_company_at_a_time(game):
    with_every_kind(game)
    game.click("notebook")
    game.click("company:computer.4")
    assert {"Con ayuda", "Experto", "4 – 2"} <= {*game.texts()}
    game.click("company:friends.2")
    assert {"Tú", "1 – 0"} <= {*game.texts()} and not game.says("Experto")
