"""The habits by which a person would know a regular, each a kind of card that they lean to."""

from collections.abc import Callable
from enum import StrEnum

from game.logic.bots.candidate import Candidate
from game.logic.guinote.cards import REY, SOTA, Card


class Quirk(StrEnum):
    HASTY = "hasty"
    FORGETFUL = "forgetful"
    BOLD = "bold"
    CAUTIOUS = "cautious"
    HOARDS_TRUMPS = "hoards trumps"
    LOADS = "loads the partner"
    SPENDS_TRUMPS = "spends trumps"
    CHASES_CANTES = "chases cantes"
    GRABS_TRICKS = "goes for every trick"
    CAREFUL = "careful"
    SAVES_FOR_ULTIMAS = "saves for the últimas"


def _cashes_early(play: Candidate) -> bool:
    return play.leads and play.rich


def _overlooks_a_master(play: Candidate) -> bool:
    """Anything but putting on top a card that has become the best of its suit in old tricks."""
    card, board = play.card, play.board
    old = [played.card for trick in board.tricks[:-1] for played in trick.plays]
    gone, out = (any(c.beats(card, card.suit) for c in cards) for cards in (old, play.unseen))
    return not (play.on_top and gone and not out)


def _risks_a_rich_card(play: Candidate) -> bool:
    return play.rich and not play.trump and play.ours and not play.secure


def _risks_nothing(play: Candidate) -> bool:
    return play.secure or not play.card.points


def _keeps_trumps(play: Candidate) -> bool:
    return not play.trump


def _loads(play: Candidate) -> bool:
    return play.partner_winning and not play.trump and play.card.points > 0


def _spends_a_trump(play: Candidate) -> bool:
    return play.trump and play.on_top and not play.rich and not play.partner_winning


def _keeps_hopes_of_singing(play: Candidate) -> bool:
    card = play.card
    if play.board.arrastre or card.number not in (REY, SOTA):
        return True
    return Card(REY + SOTA - card.number, card.suit) not in (*play.unseen, *play.view.hand)


def _takes_the_trick(play: Candidate) -> bool:
    return play.rivals_winning and play.on_top


def _plays_by_the_book(play: Candidate) -> bool:
    return play.usual


def _keeps_the_best_trump(play: Candidate) -> bool:
    return not play.trump or any(card.beats(play.card, play.card.suit) for card in play.view.hand)


LEANS_TO: dict[Quirk, Callable[[Candidate], bool]] = {
    Quirk.HASTY: _cashes_early,
    Quirk.FORGETFUL: _overlooks_a_master,
    Quirk.BOLD: _risks_a_rich_card,
    Quirk.CAUTIOUS: _risks_nothing,
    Quirk.HOARDS_TRUMPS: _keeps_trumps,
    Quirk.LOADS: _loads,
    Quirk.SPENDS_TRUMPS: _spends_a_trump,
    Quirk.CHASES_CANTES: _keeps_hopes_of_singing,
    Quirk.GRABS_TRICKS: _takes_the_trick,
    Quirk.CAREFUL: _plays_by_the_book,
    Quirk.SAVES_FOR_ULTIMAS: _keeps_the_best_trump,
}
