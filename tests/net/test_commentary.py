"""The moods, talk and points that the guests' page is sent."""

from tests.net.clubs import play
from tests.support import FIRST_TRICK, standard_deal


def told_after(club, moves, **changes):
    club.decks.deals.append(standard_deal(**changes))
    _, guests = club.seated()
    play(guests, moves)
    return guests[1].state


def test_a_trick_pays_before_the_draw_and_pleases_its_winner(club):
    state = told_after(club, FIRST_TRICK)
    kinds = [event[0] for event in state["events"]]
    reaction = state["reactions"][kinds.index("won")]
    assert len(state["reactions"]) == len(kinds)
    assert (reaction["points"], reaction["halves"]) == ([11, 0], [[11, 0], [0, 0]])
    assert reaction["moods"] == ["pleased", "calm", "calm", "calm"]


def test_the_card_that_is_winning_is_named(club):
    assert told_after(club, "0:2b 1:1b 2:4b")["best"] == "1b"


def test_a_cante_is_called_and_the_count_pays_item_by_item(club):
    state = told_after(club, f"{FIRST_TRICK} 0:sing:c", carried=(70, 0))
    assert state["reactions"][0]["remarks"] == [[0, "shout.twenty", "c"]]
    assert state["count"]["payments"] == [[0, "cards", 11, "1c"], [0, "cantes", 20, None]]
    assert state["closing"]["moods"] == ["pleased", "dismayed", "pleased", "dismayed"]
