import json
from random import Random

import pytest

from game.logic.guinote.match import first_deal
from game.play import wire
from tests.play.tables import host_of, received, sent
from tests.support import RULE_SETS, standard_deal


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_state_of_a_deal_comes_back_from_json_as_it_was(rules):
    rng, states = Random(0), {}
    deal = first_deal(rng, rules)
    host = host_of(deal, range(deal.board.seats))
    for seat in range(deal.board.seats):
        host.connect(seat, lambda state: states.update({state.view.seat: state}))
    while not states[0].finished:
        state = next(each for each in states.values() if each.legal)
        host.take(state.view.seat, state.legal[0], state.at)
        assert received(sent(states[0])) == states[0]


@pytest.fixture
def plain():
    states = []
    host_of(standard_deal(), range(4)).connect(0, states.append)
    return json.loads(sent(states[0]))


def test_an_unknown_field_is_ignored_and_a_missing_one_takes_its_default(plain):
    whole = wire.state_from(plain)
    del plain["view"]["board"]["tute"]
    assert wire.state_from(plain | {"new": 1}) == whole


@pytest.mark.parametrize(
    "spoil",
    [
        lambda plain: plain.pop("at"),
        lambda plain: plain.update(number="1"),
        lambda plain: plain.update(legal=["8o"]),
        lambda plain: plain.update(finished=[{}]),
        lambda plain: plain.update(happenings=[{"event": ["Flew", {}], "view": plain["view"]}]),
        lambda plain: plain["view"].update(hand=[[8, "o"]]),
    ],
)
def test_json_that_is_no_state_is_refused(plain, spoil):
    spoil(plain)
    with pytest.raises(ValueError):
        wire.state_from(plain)
