import pytest

from game.logic.guinote.deal import legal_moves
from game.logic.guinote.view import view_of
from tests.support import after, arrastre, move, names, refused

# Oros are trumps. Each case: the trick so far, the next player's hand, and what they may play.
TABLE = {
    "leader": ("", "2c 1o 3b", "2c 1o 3b"),
    "partner winning, holds suit": ("12c 4c", "1c 2c 1o 3b", "1c 2c"),
    "partner winning, void": ("12c 4c", "1o 2o 3b", "1o 2o 3b"),
    "partner trumped, holds suit": ("12c 5o 4c", "1c 2c 1o", "1c 2c"),
    "partner trumped, void": ("12c 5o 4c", "1o 2o 3b", "1o 2o 3b"),
    "rival winning, can beat": ("11c", "1c 10c 7c 1o 3b", "1c 10c"),
    "rival winning, cannot beat": ("3c", "12c 2c 1o 3b", "12c 2c"),
    "rival winning, void": ("3c", "1o 2o 3b", "1o 2o"),
    "rival winning, void, no trump": ("3c", "1e 3b", "1e 3b"),
    "rival overtook partner": ("7c 12c", "3c 10c 1o", "3c"),
    "rival trumped, holds suit": ("12c 5o", "1c 2c 1o 3b", "1c 2c"),
    "rival trumped, void": ("12c 5o", "1o 6o 2o 3b", "1o 6o"),
    "rival trumped, void, only lower trumps": ("12c 5o", "2o 3b", "2o 3b"),
    "rival trumped, void, no trump": ("12c 5o", "1e 3b", "1e 3b"),
    "rival overtrumped partner": ("12c 5o 10o", "12o 11o 3b", "12o"),
    "trumps led, can beat": ("10o", "12o 11o 1c", "12o"),
    "trumps led, cannot beat": ("10o", "2o 11o 1c", "2o 11o"),
    "trumps led, void": ("10o", "1c 2b", "1c 2b"),
    "trumps led by partner": ("10o 2o", "1o 5o 1c", "1o 5o"),
}


def facing(trick, hand):
    played = trick.split()
    deal = arrastre(*played, hand, *["7e"] * (3 - len(played)))
    return after(deal, " ".join(f"{seat}:{card}" for seat, card in enumerate(played)))


@pytest.mark.parametrize(("trick", "hand", "allowed"), TABLE.values(), ids=TABLE)
def test_g11_every_cell_of_the_table(trick, hand, allowed):
    deal = facing(trick, hand)
    seat = deal.board.turn
    assert names(legal_moves(deal, seat)) == allowed
    assert names(card for card in hand.split() if not refused(deal, f"{seat}:{card}")) == allowed


@pytest.mark.parametrize(
    ("trick", "hand", "card", "reason"),
    [
        ("11c", "1c 7c 1o", "1o", "MUST_FOLLOW_SUIT"),
        ("11c", "1c 7c 1o", "7c", "MUST_BEAT"),
        ("11c", "2o 3b", "3b", "MUST_TRUMP"),
        ("11c 5o", "6o 2o 3b", "2o", "MUST_OVERTRUMP"),
        ("11c 5o", "6o 2o 3b", "3b", "MUST_OVERTRUMP"),
    ],
)
def test_g12_a_forbidden_card_is_refused_and_the_view_says_so_first(trick, hand, card, reason):
    deal = facing(trick, hand)
    seat = deal.board.turn
    assert view_of(deal, seat).refusal(move(card)).name == reason
    assert refused(deal, f"{seat}:{card}") == reason


def test_h4_the_other_player_is_always_a_rival():
    deal = after(arrastre("11c 2b 4b", "1c 2c 1o", rules="two-players"), "0:11c")
    assert names(legal_moves(deal, 1)) == "1c"
