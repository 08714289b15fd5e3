"""What a player can see that a card would do."""

from functools import cached_property

from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.board import best_play, pair_of
from game.logic.guinote.cards import AS, TRES, Card


class Candidate:
    """A card that the seat whose turn it is may play, from that seat's view."""

    def __init__(self, knowledge: Knowledge, card: Card) -> None:
        self.knowledge, self.card, self.code = knowledge, card, knowledge.coding.codes[card]
        self.view = view = knowledge.view
        self.board = board = view.board
        best = best_play(board.trick, board.trump) if board.trick else None
        self.leads, self.last = best is None, len(board.trick) == board.seats - 1
        self.partner_winning = best is not None and pair_of(best.seat) == pair_of(view.seat)
        self.rivals_winning = not self.leads and not self.partner_winning
        self.on_top = best is None or card.beats(best.card, board.trump)
        self.ours = self.on_top or self.partner_winning  # So far, once it is played.
        self.secure = kernel.secures(knowledge.position, self.code)  # Ours whatever follows.
        self.trump, self.rich = card.suit == board.trump, card.number in (AS, TRES)

    @property
    def usual(self) -> bool:
        return self.code == kernel.usual_card(self.knowledge.position)

    @property
    def gives_away_rich_card(self) -> bool:
        """Whether it hands the rivals an as or a tres, as the last card of a trick."""
        return self.last and self.rich and not self.ours

    @property
    def counted_on(self) -> bool:
        """Whether it loads the partner's sure trick, or makes sure of a rich one or one to sing."""
        if self.leads or not self.secure:
            return False
        if self.partner_winning:
            return self.rich
        return self.rich_trick or self.cantes > 0

    @property
    def rich_trick(self) -> bool:
        return any(play.card.number in (AS, TRES) for play in self.board.trick)

    @cached_property
    def cantes(self) -> int:
        """The points that the rest of the hand could sing."""
        position = self.knowledge.position
        return position.cante_points(position.hand(self.view.seat) & ~(1 << self.code))

    @cached_property
    def unseen(self) -> list[Card]:
        return self.knowledge.coding.cards_in(self.knowledge.position.unseen_by(self.view.seat))
