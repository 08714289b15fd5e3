"""What a move is said to have caused, which is all that a table shows of it."""

from game.logic.guinote.board import Cante, Exchange, Played, Trick
from game.logic.guinote.cards import Suit
from game.logic.guinote.deal import steps
from game.logic.guinote.events import CardPlayed, Drew, Exchanged, Sang, TrickWon, TuteDeclared
from game.logic.guinote.view import view_of
from tests.support import FIRST_TRICK, after, arrastre, cards, move, names, standard_deal


def events(deal, seat, name):
    return [step.event for step in steps(deal, seat, move(name))]


def test_g10_a_tricks_last_card_is_followed_by_its_winner_and_then_the_draws():
    deal, plays = after(standard_deal(), "0:12c 1:2c 2:4c"), cards("12c 2c 4c 5c")
    trick = Trick(tuple(Played(*play) for play in enumerate(plays)), winner=0, points=4)
    assert events(deal, 3, "5c") == [CardPlayed(3, plays[3]), TrickWon(trick), *map(Drew, range(4))]


def test_each_declaration_says_who_made_it():
    deal = after(standard_deal(), FIRST_TRICK)
    assert events(deal, 2, "sing:e") == [Sang(Cante(2, Suit.ESPADAS, 20, after_tricks=1))]
    assert events(deal, 0, "swap") == [Exchanged(Exchange(0, cards("12o")[0], 1, automatic=False))]
    reyes = arrastre("1o 1c 1e 1b", "2o 2c 2e 2b", "12o 12c 12e 12b", "3o 3c 3e 3b", rules="tute")
    assert events(reyes, 2, "tute") == [TuteDeclared(2)]


def test_a_seat_remembers_what_it_was_dealt_and_drew():
    view = view_of(after(standard_deal(), FIRST_TRICK), 1)
    assert names(view.received) == "2c 12b 10b 1b 4e 5e 7c"
