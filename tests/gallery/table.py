"""The guiñote table."""

from functools import cache, partial

from game.logic.guinote.board import HouseRule, pair_of
from game.logic.guinote.deal import legal_moves
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Play, Sing, Swap
from tests.driver import partida_where
from tests.gallery.menus import menu, then

TWO = frozenset({HouseRule.TWO_PLAYERS})


def cantes_open(deal):
    return sum(isinstance(move, Sing) for move in legal_moves(deal, 0))


def forbidden(deal):
    allowed = [move.card for move in legal_moves(deal, 0) if isinstance(move, Play)]
    return [card for card in deal.hands[0] if allowed and card not in allowed]


POSITIONS = {
    "following": lambda d: d.board.turn == 0 and len(d.board.trick) == 3 and d.board.cantes,
    "arrastre": lambda d: (
        len(forbidden(d)) >= 3
        and d.board.exchange
        and d.board.vueltas
        and len(d.board.trick) == 3
        and d.board.cantes
    ),
    "partner_waits": lambda d: cantes_open(d) and d.board.turn == 2,
    "own_lead": lambda d: cantes_open(d) and d.board.turn == 0,
    "forty": lambda d: Sing(d.board.trump) in legal_moves(d, 0) and d.board.turn == 0,
    "two_cantes": lambda d: cantes_open(d) == 2,
    "may_swap": lambda d: (
        Swap() in legal_moves(d, 0) and d.board.turn == 0 and len(d.board.tricks) == 1
        and not cantes_open(d)
    ),
    "last_chance": lambda d: (
        Swap() in legal_moves(d, 0) and d.board.turn == 0 and d.board.last_free_trick
        and d.board.trick
    ),
    "after_cantes": lambda d: (
        len({cante.seat for cante in d.board.cantes} - {0}) >= 2 and d.board.exchange
        and d.board.turn == 0 and not d.board.trick and not cantes_open(d)
    ),
    "last_card": lambda d: d.board.turn == 0 and sum(d.board.hand_sizes) == 1
    and pair_of(d.board.leader) == 1 and max(d.board.points) > 110,
    "to_vueltas": lambda d: d.board.over and d.board.winner is None,
    "won_in_vueltas": lambda d: d.board.winner == 0 and d.board.vueltas,
}  # fmt: skip


@cache
def position(name):
    # The rare ones are looked for near where they are known to be.
    first_seed = {"arrastre": 1751, "two_cantes": 1141, "after_cantes": 56}.get(name, 0)
    return partida_where(POSITIONS[name], first_seed=first_seed)


def at(name, game, tally=None):
    return game.sit_at(position(name), tally)


def mano_a_mano(game):
    game.sit_at(partida_where(lambda d: d.board.turn == 0 and len(d.board.tricks) == 5, TWO))


def refused(game):
    at("arrastre", game, Tally(10, (9, 8), (12, 11)))
    game.click(f"card:{forbidden(position('arrastre')[-1])[0]}")


def asked_before_leading(game):
    game.click(f"card:{at('own_lead', game).hand.order[0]}")


SCREENS = {
    **{name: partial(at, name) for name in POSITIONS if name != "last_card"},
    "mano_a_mano": mano_a_mano,
    "refused": refused,
    "asked_before_leading": asked_before_leading,
    "hint": then(partial(at, "following"), "hint"),
    "last_trick": then(partial(at, "arrastre"), "last_trick"),
    "pause": then(partial(at, "following"), "pause"),
    "give_up": then(partial(at, "following"), "pause", "give_up"),
    "match_end": then(partial(at, "following"), "pause", "give_up", "give_up.match"),
    "sitting_down": then(menu, "guinote", "sit.more", "tute", "strict_seven", "back"),
    "sitting_down_to_mano_a_mano": then(menu, "guinote", "sit.more", "two_players:True", "back"),
    "choosing_a_regular": then(menu, "guinote", "chair:partner"),
    "choosing_a_face": then(menu, "guinote", "chair:you", "face:guest2"),
}
