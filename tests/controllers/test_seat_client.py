"""Who waits for whom. The other seats declare all they can and play their first legal card."""

import pytest

from game.controllers.seat_client import Question
from game.logic.guinote.moves import Refusal
from game.logic.guinote.view import View
from tests.play.tables import sit
from tests.support import (
    FIRST_TRICK,
    PlainEngine,
    after,
    arrastre,
    bots,
    move,
    names,
    standard_deal,
)

# Seat 0 holds the seven, and rivals lead the last free trick.
THREE_TRICKS = f"{FIRST_TRICK} 0:2b 1:1b 2:4b 3:5b 1:4e 2:6e 3:7e 0:6c"
PARTNER_WON = "0:2b 1:2c 2:4b 3:5c"


def sung(table):
    return [f"{cante.seat}:{cante.suit}" for cante in table.client.view.board.cantes]


def test_g15_computers_sing_with_the_trick_that_lets_them_before_any_lead():
    saves = []
    table = sit(after(standard_deal(), "0:1c 1:2c 2:4c"), saves=saves)
    events = [type(event).__name__ for event in table.computer_move()]
    assert events == ["CardPlayed", "TrickWon", *["Drew"] * 4, "Sang"]
    assert sung(table) == ["2:e"]
    assert [progress.deal.board for progress in saves] == [table.client.view.board]


def test_g15_a_cante_pending_in_a_resumed_deal_is_sung():
    assert sung(sit(after(standard_deal(), FIRST_TRICK))) == ["2:e"]


@pytest.mark.parametrize("answer", ["sing", "pass"])
def test_g15_the_partner_waits_until_the_person_has_sung_or_passed(answer):
    table = sit(after(standard_deal(), PARTNER_WON))
    assert (table.client.question, table.client.waits_for_person) == (
        Question.BEFORE_PARTNER_LEADS,
        True,
    )
    assert (names(table.client.on_offer), table.computer_move()) == ("sing:c", [])
    if answer == "sing":
        table.move("sing:c")
    else:
        table.decline()
    assert ("0:c" in sung(table)) == (answer == "sing")
    assert not table.client.waits_for_person
    assert table.computer_move()[0].seat == 2


def test_g15_a_pass_holds_for_that_trick_only():
    table = sit(arrastre("1b 3b 2e", "2b 4b 4e", "6b 12c 10c", "5b 7b 5e"), seat=2)
    table.decline()
    while not table.client.waits_for_person:
        table.computer_move()
    table.move("6b")
    table.computer_move()
    assert table.client.question is Question.BEFORE_PARTNER_LEADS


def test_g15_a_person_about_to_lead_with_a_cante_unsung_is_asked_first():
    saves = []
    table = sit(after(standard_deal(), f"{FIRST_TRICK} 2:sing:e"), saves=saves)
    before = table.client.view
    assert table.client.question is Question.BEFORE_LEADING
    assert table.move("2b") == []
    assert (table.client.view, saves) == (before, [])
    table.decline()
    table.move("2b")
    assert (sung(table), len(saves)) == (["2:e"], 1)


def test_g15_the_partner_waits_again_for_a_cante_that_the_exchange_has_made():
    table = sit(after(standard_deal(), f"{PARTNER_WON} 0:sing:c"))
    assert table.client.question is None
    table.move("swap")
    assert (names(table.client.on_offer), table.computer_move()) == ("sing:o", [])


def test_g15_h1_the_partner_waits_for_a_tute():
    table = sit(arrastre("2b", "4b", "12o 12c 12e 12b", "5b", rules="tute"), seat=2)
    assert (names(table.client.on_offer), table.computer_move()) == ("tute", [])
    table.move("tute")
    assert table.client.state.winner == 0


def test_g15_h2_nobody_waits_for_a_second_cante():
    table = sit(arrastre("2b", "4b", "12o 10o 12c 10c", "5b", rules="one-cante"), seat=2)
    table.move("sing:o")
    assert table.client.question is None


def test_g15_h3_the_partner_waits_for_a_strict_seven():
    table = sit(after(standard_deal(rules="strict-seven"), f"{PARTNER_WON} 0:sing:c"))
    assert (names(table.client.on_offer), table.computer_move()) == ("swap", [])


@pytest.mark.parametrize("answer", ["swap", "keep"])
def test_g17_the_person_is_asked_once_before_playing_to_the_last_free_trick(answer):
    table = sit(after(standard_deal(), THREE_TRICKS))
    assert table.client.question is None
    table.computer_move()
    assert table.client.question is Question.LAST_CHANCE_FOR_SEVEN
    assert table.move("12c") == []
    if answer == "swap":
        table.move("swap")
    else:
        table.decline()
    assert table.client.question is None
    table.move("12c")
    assert str(table.client.view.board.pinta) == ("7o" if answer == "swap" else "12o")


def test_g17_nobody_is_asked_earlier_or_when_there_is_nothing_to_take():
    earlier = sit(after(standard_deal(), THREE_TRICKS.removesuffix(" 0:6c")))
    low_pinta = standard_deal(pinta="2o", stock="6c 7c 11c 3c 7b 11b 3e 11e")
    nothing = sit(after(low_pinta, f"{THREE_TRICKS} 3:3b"))
    for table in (earlier, nothing):
        assert (table.client.view.board.turn, table.client.question) == (0, None)


def test_a_computer_thinks_again_after_a_move_out_of_turn_and_g5_gets_only_its_view():
    class Watched(PlainEngine):
        def choose(self, level, view, rng, stop=None):
            asked.append((type(view), view.seat, level, str(view.board.pinta)))
            return super().choose(level, view, rng)

    asked = []
    table = sit(after(standard_deal(), f"{FIRST_TRICK} 0:2b"), computers=bots(Watched()))
    table.move("swap")
    table.computer_move()
    assert asked == [(View, 1, "easy", "12o"), (View, 1, "easy", "7o"), (View, 2, "expert", "7o")]
    assert table.client.state.finished == ()


def test_an_illegal_move_changes_and_saves_nothing():
    saves = []
    table = sit(standard_deal(), saves=saves)
    before = table.client.view
    for name in ("2c", "sing:c", "swap", "tute"):
        assert table.host.take(0, move(name), table.client.state.at) in Refusal
    assert (table.client.view, saves, table.computer_move()) == (before, [], [])
