"""A draw among people: who draws which card, and what the cards decide (D32-D38, D48, D49)."""

import math
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from game.logic.draw.cards import FRENCH, JOKER, KING, PACKS, SUITS, Card, DeckKind
from game.logic.draw.round import CARDS_A_PLAYER, MOST_PLAYERS, IllegalAction, highest_first
from game.logic.kings import dealt_for_kings
from game.logic.shuffle import shuffled

FEWEST_PEOPLE, MOST_PEOPLE = 2, 54
_PARTNERS = 4


class Purpose(StrEnum):
    STARTS = "starts"
    SPEAKS = "speaks"
    COLOURS = "colours"
    SUITS = "suits"
    ORDER = "order"
    PARTNERS = "partners"
    TEAMS = "teams"
    PAIRS = "pairs"
    ONE_BY_ONE = "one_by_one"
    TURNS = "turns"  # Higher or lower, which is a `Round` and not a `Lots`.


class Obstacle(StrEnum):
    FEW_PEOPLE = "few_people"
    MANY_PEOPLE = "many_people"
    FEW_CARDS = "few_cards"
    FEW_SUITS = "few_suits"


class Drawn(NamedTuple):
    person: int  # Their place in the order of drawing.
    card: Card


class Lots(NamedTuple):
    purpose: Purpose
    kind: DeckKind
    ace_high: bool
    people: tuple[str, ...]  # In the order of drawing.
    order: tuple[Card, ...]
    drawn: tuple[Drawn, ...] = ()
    team_count: int = 0  # For `Purpose.TEAMS`; the other purposes fix their own.

    @property
    def remaining(self) -> int:
        return len(self.order) - len(self.drawn)

    @property
    def chosen(self) -> list[Drawn]:
        """The cards that are being looked for, of those drawn."""
        match self.purpose:
            case Purpose.STARTS:
                return self.ranking[:1]
            case Purpose.SPEAKS:
                return [each for each in self.drawn if each.card.court]
            case Purpose.PARTNERS:
                return [each for each in self.drawn if each.card.rank == KING]
        return []

    @property
    def finished(self) -> bool:
        if sought := {Purpose.SPEAKS: 1, Purpose.PARTNERS: _PARTNERS}.get(self.purpose):
            return len(self.chosen) == sought
        return len(self.drawn) == len(self.people)

    @property
    def under_way(self) -> bool:
        """Whether giving it up would lose something. Turns taken one by one stay taken (D49)."""
        return bool(self.drawn) and not self.finished and self.purpose is not Purpose.ONE_BY_ONE

    @property
    def turn(self) -> int:
        """Who draws next. Whoever holds a rey is passed over (D37)."""
        if self.purpose is not Purpose.PARTNERS:
            return len(self.drawn) % len(self.people)
        dealt = dealt_for_kings(range(len(self.people)), self.order, lambda card: card.rank == KING)
        return next(islice(dealt, len(self.drawn), None))[0]

    @property
    def ranking(self) -> list[Drawn]:
        cards = [each.card for each in self.drawn]
        return [self.drawn[place] for place in highest_first(cards, self.ace_high)]

    @property
    def tied(self) -> bool:
        """Whether the order of drawing has settled a tie that mattered."""
        deciding = {Purpose.STARTS: 2, Purpose.ORDER: len(self.drawn)}.get(self.purpose, 0)
        values = [each.card.value(self.ace_high) for each in self.ranking[:deciding]]
        return len(set(values)) < len(values)

    @property
    def teams(self) -> dict[str, list[Drawn]]:
        """Each colour, suit or numbered team, with its members so far. Empty for other draws."""
        return {
            team: [each for each in self.drawn if each.card in pile]
            for team, pile in self._piles.items()
        }

    @property
    def team_sizes(self) -> dict[str, int]:
        """What the trimmed deck holds for each team."""
        return {team: len(set(pile) & set(self.order)) for team, pile in self._piles.items()}

    def team_of(self, card: Card) -> str:
        return next((team for team, pile in self._piles.items() if card in pile), "")

    @property
    def _piles(self) -> dict[str, list[Card]]:
        return _team_piles(self.purpose, self.kind, len(self.people), self.team_count)


def even_sizes(people: int, teams: int) -> list[int]:
    """The larger teams come last."""
    return [(people + team) // teams for team in range(teams)]


def most_teams(people: int) -> int:
    """Nobody is a team alone (D48)."""
    return people // 2


def teams_of_size(people: int, size: int) -> int:
    """The number of teams that comes nearest to that size."""
    return max(2, min(most_teams(people), (2 * people + size) // (2 * size)))


def obstacle(purpose: Purpose, kind: DeckKind, people: int) -> Obstacle | None:
    """Why this group cannot decide that with this deck, if it cannot (D38)."""
    by_fours = purpose in (Purpose.SUITS, Purpose.PARTNERS)
    two_pairs = by_fours or purpose in (Purpose.TEAMS, Purpose.PAIRS)
    if people < (_PARTNERS if two_pairs else 1 if purpose is Purpose.ONE_BY_ONE else FEWEST_PEOPLE):
        return Obstacle.FEW_PEOPLE
    if people > (MOST_PLAYERS if purpose is Purpose.TURNS else MOST_PEOPLE):
        return Obstacle.MANY_PEOPLE
    if len(kind.cards) < cards_needed(purpose, people):
        return Obstacle.FEW_CARDS
    if by_fours and kind.suits != SUITS:
        return Obstacle.FEW_SUITS
    piles = _colour_or_suit_piles(purpose, kind).values()
    if piles and min(map(len, piles)) < people // len(piles):
        return Obstacle.FEW_SUITS
    return None


def cards_needed(purpose: Purpose, people: int) -> int:
    """Cards that go round until one turns up need not reach everybody, as the order is by lot."""
    each = {Purpose.SPEAKS: 0, Purpose.PARTNERS: 0, Purpose.TURNS: CARDS_A_PLAYER}.get(purpose, 1)
    return each * people


def deck_for(people: int, kind: DeckKind) -> DeckKind:
    """The deck nearest to `kind` that serves so many people for every purpose."""
    whole = kind._replace(suits=SUITS)
    french = whole.in_pack(FRENCH.name)
    larger = whole, french, french._replace(jokers=True)
    return next(deck for deck in larger if len(deck.cards) >= people)


def new_lots(
    purpose: Purpose,
    kind: DeckKind,
    ace_high: bool,
    people: Sequence[str],
    rng: Random,
    team_count: int = 0,
) -> Lots:
    """Ties and courts favour whoever draws first, so who that is goes by lot (D32)."""
    if reason := obstacle(purpose, kind, len(people)):
        raise IllegalAction(f"cannot draw for {purpose}: {reason}")
    if not _is_team_count(purpose, len(people), team_count):
        raise IllegalAction(f"cannot make {team_count} teams")
    piles = _team_piles(purpose, kind, len(people), team_count)
    cards = _trimmed(list(piles.values()), len(people), rng) if piles else kind.cards
    people, order = shuffled(people, rng), shuffled(cards, rng)
    if purpose is Purpose.ONE_BY_ONE:  # So that the deck shows how many are still waiting.
        order = order[: len(people)]
    return Lots(purpose, kind._replace(replacement=False), ace_high, people, order, (), team_count)


def draw_next(lots: Lots) -> Lots:
    if lots.finished:
        raise IllegalAction("the draw is over")
    return lots._replace(drawn=(*lots.drawn, Drawn(lots.turn, lots.order[len(lots.drawn)])))


def is_sound(lots: Lots) -> bool:
    """Whether `new_lots` could have made it."""
    purpose, kind, people = lots.purpose, lots.kind, len(lots.people)
    if purpose is Purpose.TURNS or obstacle(purpose, kind, people):
        return False
    if not _is_team_count(purpose, people, lots.team_count):
        return False
    if not (lots.teams or purpose is Purpose.ONE_BY_ONE):
        return sorted(lots.order) == sorted(kind.cards)
    sizes = lots.team_sizes.values() or [people]
    one_each = len(set(lots.order)) == len(lots.order) == sum(sizes) == people
    return one_each and max(sizes) - min(sizes) <= 1


def _is_team_count(purpose: Purpose, people: int, count: int) -> bool:
    return 2 <= count <= most_teams(people) if purpose is Purpose.TEAMS else count == 0


def _team_piles(
    purpose: Purpose, kind: DeckKind, people: int, team_count: int
) -> dict[str, list[Card]]:
    """The cards that stand for each team."""
    count = most_teams(people) if purpose is Purpose.PAIRS else team_count
    if not count:
        return _colour_or_suit_piles(purpose, kind)
    cards = sorted(kind.cards, key=lambda card: (card.value(ace_high=False), card.red))
    sizes, of_a_value = even_sizes(people, count), len(kind.suits)
    # Each team has values of its own if the deck is large enough for that (D48).
    whole_values = [math.ceil(size / of_a_value) * of_a_value for size in sizes]
    starts = accumulate(whole_values if sum(whole_values) <= len(cards) else sizes, initial=0)
    runs = (cards[start : start + size] for start, size in zip(starts, sizes, strict=False))
    return {str(number): run for number, run in enumerate(runs, 1)}


def _colour_or_suit_piles(purpose: Purpose, kind: DeckKind) -> dict[str, list[Card]]:
    """Among four teams a joker goes with hearts or spades (D35)."""

    def team_of(card: Card) -> str:
        if purpose is Purpose.COLOURS:
            return "red" if card.red else "black"
        return ("h" if card.red else "s") if card.rank == JOKER else card.suit

    teams = {Purpose.COLOURS: ("red", "black"), Purpose.SUITS: tuple(PACKS[kind.pack].suits)}
    return {
        team: [card for card in kind.cards if team_of(card) == team]
        for team in teams.get(purpose, ())
    }


def _trimmed(piles: Sequence[Sequence[Card]], people: int, rng: Random) -> list[Card]:
    """A card from each team's pile in turn, jokers last. Which teams get an odd one is by lot."""
    mixed = [sorted(shuffled(pile, rng), key=lambda card: card.rank == JOKER) for pile in piles]
    mixed = list(shuffled(mixed, rng))
    return [pile[row] for row in range(people) for pile in mixed if row < len(pile)][:people]
