from game.controllers.review import Review
from game.logic.bots.engine import BotEngine
from tests.support import FIRST_TRICK, after, bots, standard_deal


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
