import pytest

from game.controllers.review import Review
from game.logic.bots.engine import BotEngine
from game.logic.coach.judge import Appraisal
from game.logic.guinote.moves import Refusal
from game.storage.weights import load_engine
from tests.logic.bots.deals import arranged
from tests.logic.coach.test_by_hand import FIGURES
from tests.logic.coach.test_choice import FOUR
from tests.support import (
    FIRST_TRICK,
    HANDS,
    after,
    bots,
    cards,
    dealt,
    move,
    standard_deal,
    to_be_called,
)


def review():
    return Review(after(standard_deal(), f"{FIRST_TRICK} 0:swap 0:2b"), bots(BotEngine()), 0)


def test_a_full_trick_is_shown_before_it_is_collected():
    frames = [(frame.position, len(frame.deal.board.trick)) for frame in review().frames]
    assert frames == [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (4, 0), (5, 0), (6, 1)]


def test_stepping_stops_at_both_ends_and_play_resumes_only_from_a_whole_position():
    opened = review()
    opened.go_to(99)
    assert opened.frame.deal == opened.deal
    opened.go_to(-1)
    assert opened.frame.deal == standard_deal()
    opened.go_to(4)
    assert opened.playable_position == after(standard_deal(), FIRST_TRICK)
    assert opened.frame_of(4) == 5


def at_95(viewer=3):
    """Seat 3 could have trumped the as for 101, and threw the four of copas."""
    deal = arranged("2b", "4o 5o 1o 4c", "", "4b 5c 6c 5e 6e", carried=(95, 95))
    return Review(deal, bots(load_engine()), viewer)


def test_it_opens_at_the_start_and_names_the_viewers_first_chance_to_call():
    deal = after(to_be_called(90), "0:2b")
    ours, theirs = (Review(deal, bots(), viewer) for viewer in (2, 1))
    assert (ours.frame.position, ours.first_call, theirs.first_call) == (0, 4, None)
    assert Review(dealt(*HANDS[:2], pinta="12o", rules="two-players"), bots(), 3).viewer == 1


def test_the_analysis_lists_the_viewers_mistakes_and_says_how_far_it_has_got():
    opened = at_95()
    assert (opened.progress, opened.mistakes, opened.analysing) == (0, [], False)
    opened.analyse()
    assert (opened.analysing, opened.progress) == (False, 1)
    assert [(each.index, each.better) for each in opened.mistakes] == [(3, move("4b"))]
    opened.appraisals.pop()
    assert opened.progress == 4 / 5


@pytest.mark.parametrize(
    ("frame", "card", "asked"),
    [
        (0, "2b", (0, 0, "2b", "1c")),  # Why not this one, of the hand that is choosing?
        (1, "1c", (0, 0, "1c", "1c")),
        (1, "1b", (1, 1, "1b", "2c")),
        (5, "10c", (5, 0, "10c", "2b")),
    ],
)
def test_what_pressing_a_card_asks(frame, card, asked):
    opened = review()
    opened.go_to(frame)
    position, seat, *two = opened.questions[cards(card)[0]]
    assert (position, seat, *map(str, two)) == asked


def test_with_the_trick_full_nobody_is_choosing_and_only_played_cards_can_be_asked_about():
    opened = review()
    opened.go_to(4)
    assert set(opened.questions) == set(cards("1c 2c 4c 5c 2b"))


def test_a_card_that_is_set_against_another_is_not_said_to_be_like_them_all():
    opened = Review(after(arranged("2b", "", FIGURES), "0:11o"), bots(load_engine()), 0)
    opened.ask(opened.turns[cards("11o")[0]])
    own, (best, other) = opened.answer
    assert other and "all_alike" not in (own.reason, best.reason)


def test_a_question_shows_its_card_on_the_table_and_is_answered_until_it_is_dismissed():
    opened, (four, trump) = at_95(), cards("4c 4b")
    opened.ask(opened.turns[four])
    assert (opened.frame.position, len(opened.frame.deal.board.trick)) == (4, 4)
    own, (best, other) = opened.answer
    assert (own.move, best.move, other.played, other.cost) == (move("4c"), move("4b"), four, 1)
    opened.ask(opened.questions[trump])
    assert (opened.answer.own.reason, opened.answer.opinion.other) == ("sure_101", other)
    opened.dismiss()
    assert (opened.asked, opened.answer) == (None, None)


def test_a_card_that_was_not_allowed_is_answered_with_the_rule():
    opened = Review(arranged("2b", f"{FOUR}1c 6c", "", "", "", "6e"), bots(), 1)
    six, other_suit = cards("6c 6e")
    opened.ask(opened.turns[six]._replace(card=other_suit))
    assert opened.answer is Refusal.MUST_FOLLOW_SUIT


def with_a_mistake():
    """Seat 1's two of copas cost a quarter, and seat 0's as a hair."""
    opened, better = review(), move("1b")
    opened.appraisals = [
        Appraisal(0, 0.5, *cards("1c"), better, 0.01),
        Appraisal(1, 0.75, *cards("2c"), better, 0.25),
        Appraisal(4, 0.625),
    ]
    return opened


def test_the_graph_drops_by_a_mistakes_cost_as_its_card_lands():
    assert with_a_mistake().outlook == [(0, 0.5), (1, 0.75), (2, 0.5), (5, 0.625)]


@pytest.mark.parametrize(("frame", "card"), [(0, "1c"), (1, "2c"), (3, "4c"), (4, "5c"), (5, "2b")])
def test_why_is_asked_of_the_mistake_or_else_the_last_card_down_or_else_the_next(frame, card):
    opened = with_a_mistake()
    opened.go_to(frame)
    assert (str(opened.evident_question.card), bool(opened.mistake_here)) == (card, frame == 1)


@pytest.mark.parametrize(("copas", "others"), [("7c", True), ("7e", False)])
def test_other_cards_are_offered_only_where_one_was_allowed(copas, others):
    opened = Review(arranged("2b", f"{FOUR}1c 6c", "", "", "", f"{copas} 6e 4b 5b 6b"), bots(), 1)
    assert not opened.other_cards_allowed
    opened.asked = opened.turns[cards("6c")[0]]
    assert opened.other_cards_allowed is others
