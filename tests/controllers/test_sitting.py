"""Who waits for whom. The other seats declare all they can and play their first legal card."""

import pytest

from game.controllers.computers import Computers
from game.controllers.sitting import Question, Sitting, Unanswered
from game.logic.bots.levels import Level
from game.logic.guinote.moves import IllegalMove
from game.logic.guinote.view import View
from tests.support import (
    FIRST_TRICK,
    PlainBrain,
    after,
    arrastre,
    move,
    names,
    standard_deal,
    thinker,
)

# Seat 0 holds the seven, and rivals lead the last free trick.
THREE_TRICKS = f"{FIRST_TRICK} 0:2b 1:1b 2:4b 3:5b 1:4e 2:6e 3:7e 0:6c"
PARTNER_WON = "0:2b 1:2c 2:4b 3:5c"


def sit(deal, seat=0, saves=None, brain=None):
    others = Computers(thinker(brain), seat, Level.EXPERT, Level.EASY)
    sitting = Sitting(deal, seat, others, ([] if saves is None else saves).append)
    sitting.start()
    return sitting


def sung(sitting):
    return [f"{cante.seat}:{cante.suit}" for cante in sitting.view.board.cantes]


def test_g15_computers_sing_with_the_trick_that_lets_them_before_any_lead():
    saves = []
    sitting = sit(after(standard_deal(), "0:1c 1:2c 2:4c"), saves=saves)
    events = [type(each.event).__name__ for each in sitting.computer_move()]
    assert events == ["CardPlayed", "TrickWon", *["Drew"] * 4, "Sang"]
    assert sung(sitting) == ["2:e"]
    assert [deal.board for deal in saves] == [sitting.view.board]


def test_g15_a_cante_pending_in_a_resumed_deal_is_sung():
    assert sung(sit(after(standard_deal(), FIRST_TRICK))) == ["2:e"]


@pytest.mark.parametrize("answer", ["sing", "pass"])
def test_g15_the_partner_waits_until_the_person_has_sung_or_passed(answer):
    sitting = sit(after(standard_deal(), PARTNER_WON))
    assert (sitting.question, sitting.waits_for_person) == (Question.BEFORE_PARTNER_LEADS, True)
    assert (names(sitting.expiring), sitting.computer_move()) == ("sing:c", [])
    if answer == "sing":
        sitting.move(move("sing:c"))
    else:
        sitting.decline()
    assert ("0:c" in sung(sitting)) == (answer == "sing")
    assert not sitting.waits_for_person
    assert sitting.computer_move()[0].event.seat == 2


def test_g15_a_pass_holds_for_that_trick_only():
    sitting = sit(arrastre("1b 3b 2e", "2b 4b 4e", "6b 12c 10c", "5b 7b 5e"), seat=2)
    sitting.decline()
    while not sitting.waits_for_person:
        sitting.computer_move()
    sitting.move(move("6b"))
    sitting.computer_move()
    assert sitting.question is Question.BEFORE_PARTNER_LEADS


def test_g15_a_person_about_to_lead_with_a_cante_unsung_is_asked_first():
    saves = []
    sitting = sit(after(standard_deal(), f"{FIRST_TRICK} 2:sing:e"), saves=saves)
    before = sitting.view
    assert sitting.question is Question.BEFORE_LEADING
    with pytest.raises(Unanswered):
        sitting.move(move("2b"))
    assert (sitting.view, saves) == (before, [])
    sitting.decline()
    sitting.move(move("2b"))
    assert (sung(sitting), len(saves)) == (["2:e"], 1)


def test_g15_the_partner_waits_again_for_a_cante_that_the_exchange_has_made():
    sitting = sit(after(standard_deal(), f"{PARTNER_WON} 0:sing:c"))
    assert sitting.question is None
    sitting.move(move("swap"))
    assert (names(sitting.expiring), sitting.computer_move()) == ("sing:o", [])


def test_g15_h1_the_partner_waits_for_a_tute():
    sitting = sit(arrastre("2b", "4b", "12o 12c 12e 12b", "5b", rules="tute"), seat=2)
    assert (names(sitting.expiring), sitting.computer_move()) == ("tute", [])
    sitting.move(move("tute"))
    assert sitting.finished_deal.board.winner == 0


def test_g15_h2_nobody_waits_for_a_second_cante():
    sitting = sit(arrastre("2b", "4b", "12o 10o 12c 10c", "5b", rules="one-cante"), seat=2)
    sitting.move(move("sing:o"))
    assert sitting.question is None


def test_g15_h3_the_partner_waits_for_a_strict_seven():
    sitting = sit(after(standard_deal(rules="strict-seven"), f"{PARTNER_WON} 0:sing:c"))
    assert (names(sitting.expiring), sitting.computer_move()) == ("swap", [])


@pytest.mark.parametrize("answer", ["swap", "keep"])
def test_g17_the_person_is_asked_once_before_playing_to_the_last_free_trick(answer):
    sitting = sit(after(standard_deal(), THREE_TRICKS))
    assert sitting.question is None
    sitting.computer_move()
    assert sitting.question is Question.LAST_CHANCE_FOR_SEVEN
    with pytest.raises(Unanswered):
        sitting.move(move("12c"))
    if answer == "swap":
        sitting.move(move("swap"))
    else:
        sitting.decline()
    assert sitting.question is None
    sitting.move(move("12c"))
    assert str(sitting.view.board.pinta) == ("7o" if answer == "swap" else "12o")


def test_g17_nobody_is_asked_earlier_or_when_there_is_nothing_to_take():
    earlier = sit(after(standard_deal(), THREE_TRICKS.removesuffix(" 0:6c")))
    low_pinta = standard_deal(pinta="2o", stock="6c 7c 11c 3c 7b 11b 3e 11e")
    nothing = sit(after(low_pinta, f"{THREE_TRICKS} 3:3b"))
    for sitting in (earlier, nothing):
        assert (sitting.view.board.turn, sitting.question) == (0, None)


def test_a_computer_thinks_again_after_a_move_out_of_turn_and_g5_gets_only_its_view():
    class Watched(PlainBrain):
        def choose(self, level, view, rng, stop=None):
            asked.append((type(view), view.seat, level, str(view.board.pinta)))
            return super().choose(level, view, rng)

    asked = []
    sitting = sit(after(standard_deal(), f"{FIRST_TRICK} 0:2b"), brain=Watched())
    sitting.move(move("swap"))
    sitting.computer_move()
    assert asked == [(View, 1, "easy", "12o"), (View, 1, "easy", "7o"), (View, 2, "expert", "7o")]
    assert sitting.finished_deal is None


def test_an_illegal_move_changes_and_saves_nothing():
    saves = []
    sitting = sit(standard_deal(), saves=saves)
    before = sitting.view
    for name in ("2c", "sing:c", "swap", "tute"):
        with pytest.raises(IllegalMove):
            sitting.move(move(name))
    assert (sitting.view, saves, sitting.computer_move()) == (before, [], [])
