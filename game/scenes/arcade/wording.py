"""The run's figures, amulets and twists, in words."""

from game.logic.arcade.amulets import AMULETS, Effect, Held
from game.logic.arcade.night import TABLES
from game.logic.arcade.scoring import Part
from game.logic.arcade.twists import TWISTS, WHOLE
from game.ui.catalogue import Catalogue

TIMES = "\N{MULTIPLICATION SIGN}"


def figure(text: Catalogue, number: int) -> str:
    return f"{number:,}".replace(",", text("arcade.thousands"))


def signed(text: Catalogue, number: int) -> str:
    return ("+" if number > 0 else "\N{MINUS SIGN}" if number else "") + figure(text, abs(number))


def table_name(text: Catalogue, table: int) -> str:
    key = "arcade.table" if table < TABLES else "arcade.table.beyond"
    return text(key, number=table + 1, total=TABLES)


def picture_of(name: str) -> str:
    return f"amulets/{name}"


def amulet_name(text: Catalogue, name: str) -> str:
    return text(f"amulet.{name}")


def amulet_line(text: Catalogue, name: str) -> str:
    return text(f"amulet.{name}.line", n=AMULETS[name].amount)


def stored_up(held: Held) -> int:
    """What an amulet that keeps a count would add now."""
    amulet = AMULETS[held.name]
    return amulet.amount * held.charges if amulet.effect in (Effect.ADD, Effect.START) else 0


def part_in_words(text: Catalogue, part: Part) -> str:
    match part.effect:
        case Effect.ADD:
            return signed(text, part.amount)
        case Effect.TIMES:
            return f"{TIMES}{part.amount}"
        case Effect.RAISE:
            return text("arcade.raises", n=part.amount)
        case _:
            return text("arcade.holds")


def share_in_words(text: Catalogue, host: str, share: int) -> str:
    name = text(f"cast.{host}.name")
    return text("arcade.half", name=name) if share < WHOLE else f"{name} {TIMES}{share // WHOLE}"


def twist_line(text: Catalogue, host: str) -> str:
    twist = TWISTS[host]
    return text(f"twist.{host}", ceiling=twist.ceiling, toll=twist.toll)
