"""The moods, talk and points that the guests' page is sent."""

import json

from msgspec.json import encode

from game.net.state_encoder import StateEncoder
from game.play.messages import Phrase
from game.play.terms import Occupant
from game.ui.catalogue import Catalogue
from tests.play.tables import host_of
from tests.support import FIRST_TRICK, move, standard_deal


def told_after(moves, **changes):
    host, encoder, lines = host_of(standard_deal(**changes), range(4)), StateEncoder(), []
    host.connect(1, lambda state: lines.append(encode(encoder.fields(state, False))))
    for name in moves.split():
        assert host.take(int(name[0]), move(name[2:]), host.progress.position) is None
    return json.loads(lines[-1])


def test_a_trick_pays_before_the_draw_and_pleases_its_winner():
    state = told_after(FIRST_TRICK)
    kinds = [event[0] for event in state["events"]]
    reaction = state["reactions"][kinds.index("won")]
    assert len(state["reactions"]) == len(kinds)
    assert (reaction["points"], reaction["halves"]) == ([11, 0], [[11, 0], [0, 0]])
    assert reaction["moods"] == ["pleased", "calm", "calm", "calm"]


def test_the_card_that_is_winning_is_named():
    assert told_after("0:2b 1:1b 2:4b")["best"] == "1b"


def test_a_cante_is_called_and_the_count_pays_item_by_item():
    state = told_after(f"{FIRST_TRICK} 0:sing:c", carried=(70, 0))
    assert state["reactions"][0]["remarks"] == [[0, "shout.twenty", "c"]]
    assert state["count"]["payments"] == [[0, "cards", 11, "1c"], [0, "cantes", 20, None]]
    assert state["closing"]["moods"] == ["pleased", "dismayed", "pleased", "dismayed"]


def test_a_regulars_line_comes_in_every_language_and_a_phrase_is_answered():
    host, encoder, states = host_of(standard_deal(), (0, 2, 3)), StateEncoder(), []
    host.terms = host.terms.seating(1, Occupant("", "remedios", "easy"))
    host.connect(0, lambda state: states.append(encoder.fields(state, False)))
    ((seat, key, _, words),) = states[0]["closing"]["remarks"]
    assert (seat, words) == (1, {each: Catalogue(each)(key) for each in ("ca", "es", "en")})
    assert encoder.commentary.reply(Phrase.THANKS)[3]["es"] == "No hay de qué."
