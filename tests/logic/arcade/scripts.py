"""Boards written as scripts, with espadas as trumps.

"1o 4c" is a trick that the player leads with the as de oros, and "< 4c 1o" one that the rival
leads. "20" and "40" are the player's cantes. "lose 3" is three empty tricks that the rival takes.
"""

from game.logic.arcade.amulets import Held
from game.logic.arcade.run import RULES
from game.logic.arcade.scoring import new_meter, payments
from game.logic.arcade.twists import NO_TWIST, TWISTS
from game.logic.guinote.board import Board, Cante, Played, Trick, best_play
from game.logic.guinote.cards import CARDS_BY_NAME, Suit

PINTA = CARDS_BY_NAME["6e"]


def board_of(script):
    tricks, cantes = [], []
    for step in filter(None, script.split(", ")):
        if step in ("20", "40"):
            cantes.append(Cante(0, Suit.OROS, int(step), len(tricks)))
        elif step.startswith("lose"):
            tricks += [_trick("< 5b 4b")] * int(step.split()[1])
        else:
            tricks.append(_trick(step))
    return Board(RULES, 1, (0, 0), PINTA, PINTA, 27, (6, 6), (), tuple(tricks), tuple(cantes))


def meter_of(amulets="", host=""):
    return new_meter(tuple(map(Held, amulets.split())), TWISTS[host] if host else NO_TWIST)


def played(script, amulets="", host=""):
    return list(payments(meter_of(amulets, host), board_of(script)))


def pay(script, amulets="", host=""):
    """What was paid each time that anything was."""
    return [payment.paid for payment in played(script, amulets, host) if payment.paid]


def _trick(step):
    seats = (1, 0) if step.startswith("<") else (0, 1)
    cards = [CARDS_BY_NAME[name] for name in step.removeprefix("<").split()]
    plays = tuple(map(Played, seats, cards))
    return Trick(plays, best_play(plays, Suit.ESPADAS).seat, sum(card.points for card in cards))
