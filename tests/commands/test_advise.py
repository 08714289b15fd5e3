import json
from random import Random

import pytest

from game.commands.advise import advise
from game.logic.bots.levels import Level
from game.logic.bots.regulars import BOT_NAMES
from game.logic.guinote.record import RecordError, from_record, to_record
from tests.logic.bots.deals import arranged, random_deal, rearranged


@pytest.mark.parametrize("level", BOT_NAMES[:5])
def test_g5_advice_is_a_legal_move_that_depends_only_on_the_view_and_seed(level):
    deal = arranged("2b", "4o 12o 5o 3c 6e")
    move = advise(deal, level, seed=7).text
    record = to_record(deal)
    assert len(from_record({**record, "moves": [*record["moves"], move]}).board.trick) == 2
    assert advise(rearranged(deal, 2, Random(1)), level, seed=7).text == move


def test_a_cante_is_advised_before_the_lead():
    answer = advise(arranged("2b", "1o 2o 4o 5o", "12c 10c"), Level.EXPERT, seed=0)
    assert json.dumps(answer.fields) == '{"move": "0:sing:c", "reason": "sing"}'


def test_a_finished_deal_is_an_error():
    with pytest.raises(RecordError, match="finished") as caught:
        advise(random_deal(1), Level.NORMAL, seed=0)
    assert caught.value.cause == "finished"
