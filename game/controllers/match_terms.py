"""The terms that the settings ask for, with a regular in every other seat."""

from random import Random

from game.logic.bots.regulars import REGULARS, level_of
from game.logic.guinote.board import Rules, pair_of, seat_count
from game.logic.guinote.moves import Seat
from game.play.terms import Occupant, Terms
from game.storage.matches import house_rules
from game.storage.settings import VILLAGE_RULES, Settings

# The settings that name who sits at the viewer's right, opposite and at the left.
CHAIRS = "right_rival", "partner", "left_rival"


def regular(name: str) -> Occupant:
    return Occupant(face=name, bot=name)


def player(settings: Settings) -> Occupant:
    return Occupant(settings.player_name, settings.player_face)


def terms_for(settings: Settings, lots: Random, viewer: Seat = 0) -> Terms:
    rules = house_rules(settings._replace(call=settings.call or settings.bar))
    occupants = choose_occupants(settings, rules, lots, viewer % seat_count(rules))
    length = (1, 1) if settings.one_partida else (settings.coto_length, settings.cotos_to_win)
    return Terms(occupants, rules, *length, bar=settings.bar)


def rules_chosen(settings: Settings) -> str:
    """In the form in which a village's are kept."""
    return " ".join(rule for rule in VILLAGE_RULES if getattr(settings, rule))


def plays_as_village(settings: Settings) -> bool:
    return bool(settings.village) and rules_chosen(settings) == settings.village_rules


def choose_occupants(
    settings: Settings, rules: Rules, lots: Random, viewer: Seat
) -> tuple[Occupant, ...]:
    """Those who were asked for, and in the other seats whoever comes, of the right level."""
    seats = seat_count(rules)
    others = [(viewer + step) % seats for step in range(1, seats)]
    asked = {getattr(settings, chair): seat for chair, seat in zip(CHAIRS, others, strict=False)}
    names = {seat: name for name, seat in asked.items() if name in REGULARS}
    for seat in others:
        level = settings.partner_level if pair_of(seat) == pair_of(viewer) else settings.level
        free = [name for name in REGULARS if level_of(name) == level and name not in names.values()]
        names[seat] = names.get(seat) or lots.choice(free)
    return tuple(regular(names[s]) if s in names else player(settings) for s in range(seats))
