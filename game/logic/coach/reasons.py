"""Why a card is played. A reason is given only if it is true, and tells the card from the others.

The catalogues word each reason as `hint.<key>`, and must say all that its claim here does.
"""

from enum import StrEnum, auto

from game.logic.coach.choice import Choice, Claim


class Reason(StrEnum):
    """The values are `advise`'s, and never change."""

    CALL = auto()
    TUTE = auto()
    SING = auto()
    EXCHANGE = auto()
    ONLY_CARD = auto()
    SURE_101 = auto()
    STOP_101 = auto()
    DUCK_FOR_FORTY = auto()
    SURE_TO_SING = auto()
    WIN_TO_SING = auto()
    WIN_TO_EXCHANGE = auto()
    DUCK_FOR_PINTA = auto()
    LOAD_PARTNER = auto()
    TRUMP_POINTS = auto()
    STOP_CANTE = auto()
    TRUMPS_COUNTED = auto()
    DRAW_WITH_MASTER = auto()
    DRAW_TRUMPS = auto()
    PARTNER_TRUMPS = auto()
    SURE_TRICK = auto()
    BANK_POINTS = auto()
    WIN_CHEAPLY = auto()
    LEAD_MASTER = auto()
    GAMBLE_LOAD = auto()
    GAMBLE_ON_PARTNER = auto()
    GAMBLE_ON_TRICK = auto()
    FORCE_TRUMP = auto()
    VOID_SUIT = auto()
    KEEP_CANTE = auto()
    KEEP_MASTER_TRUMP = auto()
    TAKE_LEAD = auto()
    ADD_POINTS = auto()
    CANNOT_WIN = auto()
    LEAVE_TO_PARTNER = auto()
    LET_IT_GO = auto()
    LEAD_LOW = auto()
    ALL_ALIKE = auto()
    SAVE_TRUMPS = auto()
    KEEP_HOPE = auto()
    KEEP_GUARD = auto()
    SMALL_TRUMP = auto()
    BEAT_WITH_FIGURE = auto()
    PLAY_HIGH = auto()
    KEEP_HIGHER = auto()
    SMALL_STAKE = auto()
    BANK_TRUMP = auto()
    FORCE_HIGHER = auto()
    NEAR_101 = auto()
    SHED_FIGURE = auto()
    BEST_CHANCE = auto()


def _lowest(claim: Claim) -> Claim:
    return lambda c: c.is_lowest(claim)


def _plain_lead_in_arrastre(c: Choice) -> bool:
    return c.leads and c.board.arrastre and not c.trump


def _keeps_master_trump(c: Choice) -> bool:
    could_be_spent = [other.card for other in c.among if other.trump and other.master]
    return c.board.arrastre and any(card in c.kept for card in could_be_spent)


def _above_lowest_trump(c: Choice) -> bool:
    return c.trump and c.on_top and not c.is_lowest(lambda other: other.trump)


def _spare(c: Choice) -> bool:
    return not c.trump and not c.breaks_cante


def _rather_than(c: Choice, dear: Claim) -> bool:
    """Whether it is the lowest spare card that is not dear, where one that is dear is no higher."""
    passed_over = c.some(lambda other: dear(other) and _spare(other) and other.points <= c.points)
    return (
        passed_over and not c.rich and c.is_lowest(lambda other: _spare(other) and not dear(other))
    )


# The most telling first.
_CLAIMS: dict[Reason, Claim] = {
    Reason.ONLY_CARD: lambda c: len(c.among) == 1,
    Reason.SURE_101: _lowest(lambda c: c.reaches_101),
    Reason.STOP_101: lambda c: c.stops_101,
    Reason.NEAR_101: lambda c: c.is_lowest(
        lambda each: each.goes_for_101 and each.card.suit == c.card.suit
    ),
    Reason.DUCK_FOR_FORTY: _lowest(lambda c: c.ducks_for_forty),
    Reason.SURE_TO_SING: lambda c: c.cantes and c.on_top and c.secure,
    Reason.WIN_TO_SING: _lowest(lambda c: c.cantes and c.contends),
    Reason.WIN_TO_EXCHANGE: _lowest(lambda c: c.earns_exchange),
    Reason.DUCK_FOR_PINTA: _lowest(lambda c: c.ducks_for_pinta),
    Reason.LOAD_PARTNER: lambda c: c.partner_winning and c.secure and c.rich and not c.trump,
    Reason.TRUMP_POINTS: _lowest(lambda c: c.trumping and c.rich_trick),
    Reason.STOP_CANTE: lambda c: c.forty_looms and c.on_top and c.secure,
    Reason.TRUMPS_COUNTED: lambda c: (
        _plain_lead_in_arrastre(c) and c.master and not c.rivals_may_trump
    ),
    Reason.DRAW_WITH_MASTER: lambda c: c.draws_trumps and c.master,
    Reason.DRAW_TRUMPS: _lowest(lambda c: c.draws_trumps),
    Reason.PARTNER_TRUMPS: lambda c: _plain_lead_in_arrastre(c) and c.partner_may_trump_it,
    Reason.SURE_TRICK: lambda c: c.on_top and c.secure,
    Reason.BANK_POINTS: lambda c: c.on_top and c.secure and c.rich and not c.trump,
    Reason.WIN_CHEAPLY: _lowest(lambda c: c.on_top and c.secure),
    Reason.LEAD_MASTER: lambda c: c.leads and c.master and c.points and not (c.secure or c.trump),
    Reason.GAMBLE_LOAD: lambda c: c.partner_winning and c.rich and not (c.on_top or c.secure),
    Reason.GAMBLE_ON_PARTNER: lambda c: c.rich and not c.ours and c.partner_to_play,
    Reason.GAMBLE_ON_TRICK: lambda c: c.rich and c.on_top and not c.secure and not c.trump,
    Reason.FORCE_TRUMP: _lowest(
        lambda c: _plain_lead_in_arrastre(c) and c.a_rival_lacks_suit and c.rivals_may_trump
    ),
    Reason.VOID_SUIT: lambda c: c.voids_to_trump,
    Reason.KEEP_CANTE: lambda c: (
        c.may_yet_sing and not c.breaks_cante and c.some(lambda other: other.breaks_cante)
    ),
    Reason.KEEP_MASTER_TRUMP: _keeps_master_trump,
    Reason.TAKE_LEAD: _lowest(lambda c: c.rivals_winning and c.on_top),
    Reason.ADD_POINTS: lambda c: c.partner_winning and c.secure and c.figure,
    Reason.CANNOT_WIN: _lowest(lambda c: not c.some(lambda other: other.ours)),
    Reason.LEAVE_TO_PARTNER: lambda c: c.blank and c.partner_winning,
    Reason.LET_IT_GO: lambda c: c.blank and not c.ours,
    Reason.LEAD_LOW: lambda c: c.blank and c.leads,
    Reason.ALL_ALIKE: lambda c: not c.some(lambda other: other.sort != c.sort),
    Reason.SAVE_TRUMPS: lambda c: c.some(lambda other: other.trump) and c.is_lowest(_spare),
    Reason.KEEP_HOPE: lambda c: _rather_than(c, lambda other: other.hopes_to_sing),
    Reason.KEEP_GUARD: lambda c: _rather_than(c, lambda other: other.guards),
    Reason.SMALL_TRUMP: lambda c: c.on_top and c.is_lowest(lambda other: other.trump),
    Reason.BEAT_WITH_FIGURE: lambda c: c.figure and c.on_top and not c.leads,
    Reason.PLAY_HIGH: lambda c: c.on_top and c.is_highest(lambda other: True),
    Reason.KEEP_HIGHER: _lowest(lambda c: True),
    Reason.SHED_FIGURE: lambda c: c.figure and not c.ours,
    Reason.SMALL_STAKE: lambda c: c.figure and not c.secure and c.ours,
    Reason.BANK_TRUMP: lambda c: _above_lowest_trump(c) and c.secure and c.points and not c.rich,
    Reason.FORCE_HIGHER: lambda c: (
        _above_lowest_trump(c) and not c.secure and not c.rich and c.outranks_more
    ),
}
# These need only tell a card from the others of its suit: their words name the suit, or the score.
_OF_ONE_SUIT = {
    Reason.NEAR_101,
    Reason.VOID_SUIT,
    Reason.PARTNER_TRUMPS,
    Reason.TRUMPS_COUNTED,
    Reason.LEAD_MASTER,
}
# These tell what a card keeps, and would be half the story of one that leaves points to the rivals.
_OF_WHAT_IS_KEPT = {
    Reason.VOID_SUIT,
    Reason.KEEP_CANTE,
    Reason.KEEP_MASTER_TRUMP,
    Reason.SAVE_TRUMPS,
    Reason.KEEP_HOPE,
    Reason.KEEP_GUARD,
    Reason.KEEP_HIGHER,
}


def _could_trump(c: Choice) -> bool:
    return c.some(lambda other: other.trump)


def _chose_lowest_trump(c: Choice) -> bool:
    return bool(c.kept_trumps) and all(kept.strength > c.card.strength for kept in c.kept_trumps)


# Their full words also speak of something that a hand may lack, such as a trump to save.
_FULL_WORDS: dict[Reason, Claim] = {
    Reason.BANK_POINTS: _could_trump,
    Reason.BEAT_WITH_FIGURE: _could_trump,
    Reason.GAMBLE_ON_TRICK: _could_trump,
    Reason.LEAD_LOW: _could_trump,
    Reason.LEAVE_TO_PARTNER: _could_trump,
    Reason.LET_IT_GO: _could_trump,
    Reason.SHED_FIGURE: _could_trump,
    Reason.SAVE_TRUMPS: lambda c: c.some(lambda other: other.breaks_cante),
    Reason.DRAW_TRUMPS: _chose_lowest_trump,
    Reason.SMALL_TRUMP: _chose_lowest_trump,
}


def needs_short_words(reason: Reason, choice: Choice) -> bool:
    """Whether to say `hint.<key>.short`, which leaves out what would not be true of this hand."""
    return reason in _FULL_WORDS and not _FULL_WORDS[reason](choice)


def concedes_points(reason: Reason, choice: Choice) -> bool:
    """Whether the reason must begin by owning up to the card's points."""
    return reason in _OF_WHAT_IS_KEPT and choice.points > 0 and not choice.ours


def reason_of(choice: Choice, instead: Choice | None = None) -> Reason:
    """What tells the card from all of another sort or, failing that, from the one `instead`."""
    allowed = [reason for reason in _CLAIMS if not (instead and reason is Reason.ALL_ALIKE)]
    unlike = [other for other in choice.among if other.sort != choice.sort]
    found = (
        reason
        for others in ([unlike, [instead]] if instead else [unlike])
        for reason in allowed
        if _tells(reason, choice, others)
    )
    return next(found, Reason.BEST_CHANCE)


def _tells(reason: Reason, choice: Choice, others: list[Choice]) -> bool:
    """Whether it is true of the card, and of none of those."""
    claim = _CLAIMS[reason]
    if reason in _OF_ONE_SUIT:
        others = [other for other in others if other.card.suit == choice.card.suit]
    return bool(claim(choice)) and not any(claim(other) for other in others)
