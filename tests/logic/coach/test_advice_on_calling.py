"""The hint and the review under «Salirse» (H5) and «Treinta malas» (H6)."""

import pytest

from game.commands.advise import advise
from game.commands.replay import replay
from game.commands.review import review
from game.logic.coach.hint import explained
from game.logic.coach.judge import Judge
from game.logic.coach.opinion import hint
from game.logic.coach.reasons import Reason
from game.logic.coach.review import first_chance_to_call
from game.logic.guinote.moves import Call
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of
from game.storage.weights import load_engine
from tests.support import after, move, short_of_thirty, to_be_called


@pytest.fixture(scope="module")
def engine():
    return load_engine()


def test_h5_the_hint_is_to_call_with_101_and_never_with_fewer(engine):
    assert hint(engine, view_of(to_be_called(90), 0)).best[:2] == (Call(), Reason.CALL)
    assert hint(engine, view_of(to_be_called(89), 0)).best.move != Call()
    assert advise(to_be_called(90), "expert", 0).fields == {"move": "0:call", "reason": "call"}


def test_h5_no_card_is_said_to_reach_101_once_it_has_been_reached():
    deal = after(to_be_called(100, 30), "0:2b 1:1b 2:4b 3:5b 1:4e 2:6e 3:2e")
    assert explained(view_of(deal, 0), move("7o")).reason is not Reason.SURE_101


@pytest.mark.parametrize(("ours", "seat", "first"), [(90, 0, 4), (89, 2, 5), (90, 1, None)])
def test_h5_the_review_says_when_one_could_first_have_called(ours, seat, first):
    deal = after(to_be_called(ours), "2:sing:e 0:2b 1:call")
    assert first_chance_to_call(deal, seat) == first


def test_h5_the_commands_name_the_caller_and_the_first_chance(engine):
    deal = after(to_be_called(), "0:2b 1:1b 2:call")
    found = review(engine, deal, 0).fields
    assert found["first_call"] == 4 and all(each["index"] < 4 for each in found["mistakes"])
    assert {"caller": 2, "winner": 0, "over": True}.items() <= replay(deal).fields.items()
    assert {f"{seat}:call" for seat in range(4)} <= set(replay(to_be_called()).fields["legal"])


@pytest.mark.parametrize(("rules", "chance"), [("", 1), ("thirty", 0)])
def test_h6_the_chance_before_the_last_card_allows_for_thirty(engine, rules, chance):
    view = view_of(positions(short_of_thirty(rules))[-2], 0)
    assert Judge(engine).chance(view).mean == pytest.approx(chance, abs=0.01)
