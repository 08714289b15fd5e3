"""What the orders of network.md do to a table."""

from game.logic.bots.regulars import level_of
from tests.net.clubs import PEOPLE, play
from tests.support import to_be_called


def test_a_regular_comes_at_the_level_named_or_else_the_tables(club):
    table = club.open(level="easy", wait=True)
    table.sit(0), table.sit(1)
    table.owner.order("start")
    table.owner.order("remove", seat=1, level="expert")
    levels = [level_of(place["regular"]) for place in table.seats[1:]]
    assert levels == ["expert", "easy", "easy"]


def test_a_stand_in_takes_the_seat_of_somebody_away_and_a_second_order_changes_nothing(club, hasty):
    table = club.open(PEOPLE[:2])
    ana, _ = table.sit(0).listen(), table.sit(1)
    ana.until(lambda state: state["table"]["seats"][1]["away"] and state["hand"])
    for level in ("pilar", "nico"):
        assert ana.order("stand_in", seat=1, level=level)[0] == 200
    assert [place["regular"] or "" for place in table.seats] == ["", "pilar"]


def test_again_begins_another_match_at_once(club):
    club.decks.deals.append(to_be_called())
    table, guests = club.seated(one_partida=True, rules=["call"])
    play(guests, lambda legal: "0:call")
    assert guests[0].state["count"]["ends_match"]
    status, answer = table.owner.order("again", wait=True)
    assert (status, answer["cause"]) == (409, "not_seated")
    guests[0].order("again")
    state = guests[0].listen().state
    assert (state["count"], state["cotos"], state["moves"]) == (None, [0, 0], [])
