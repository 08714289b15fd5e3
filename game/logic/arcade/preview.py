"""What the player is shown before choosing a card (V6). It needs nothing that is hidden."""

from game.logic.arcade.scoring import PLAYER, Meter, Payment, pay_trick
from game.logic.guinote.board import Board, Played
from game.logic.guinote.cards import Card, Hand, Suit


def pay_for_following(meter: Meter, board: Board, card: Card) -> Payment:
    return pay_trick(meter, (*board.trick, Played(PLAYER, card)), board.trump)


def amulets_for_leading(meter: Meter, hand: Hand, trump: Suit) -> dict[Card, list[str]]:
    """For each card, the amulets that it would fire by winning, whatever worthless card fell to
    it. Those that every card would fire tell nothing, and are left out."""
    fired = {card: _sure_to_fire(meter, card, trump) for card in hand}
    for_all = set.intersection(*fired.values())
    return {
        card: [meter.held[slot].name for slot in sorted(slots - for_all)]
        for card, slots in fired.items()
    }


def _sure_to_fire(meter: Meter, card: Card, trump: Suit) -> set[int]:
    """Two answers that differ in suit and in number have nothing in common but losing."""
    losing = [suit for suit in Suit if suit not in (card.suit, trump)]
    answers = (Played(1 - PLAYER, Card(4 + n, suit)) for n, suit in enumerate(losing[:2]))
    paid = (pay_trick(meter, (Played(PLAYER, card), answer), trump) for answer in answers)
    return set.intersection(*(_slots_at_work(meter, payment) for payment in paid))


def _slots_at_work(meter: Meter, payment: Payment) -> set[int]:
    """An amulet that grows pays on every trick, so it counts only when it would grow."""
    return set(payment.grown_from(meter)) | {
        part.slot for part in payment.parts if not meter.held[part.slot].charges
    }
