"""The player's settings: their defaults and their ranges."""

from typing import Any, NamedTuple

from game.basics.options import LANGUAGES
from game.logic.bots.levels import Level
from game.logic.draw.cards import SUITS
from game.play.names import plain_name

COLOURS = ("green", "blue", "red")
HOUSE_RULES = "tute", "one_cante", "strict_seven", "call", "thirty"
VILLAGE_RULES = *HOUSE_RULES, "bar"


class Settings(NamedTuple):
    language: str = ""  # Empty follows the system.
    our_name: str = ""
    use_our_name: bool = False
    their_name: str = ""
    use_their_name: bool = False
    speed: int = 1
    trick_pause: int = 120
    process_speed: int = 100
    coto_length: int = 3
    level: str = Level.NORMAL.value
    partner_level: str = Level.EXPERT.value
    cotos_to_win: int = 0  # As many as we like.
    one_partida: bool = False  # A match is then that, whatever the cotos.
    experience: str = ""  # "knows" or "learning", once the player has been asked.
    bar: bool = False  # «Como en el bar».
    village: str = ""
    village_rules: str = ""  # Those of VILLAGE_RULES that it plays by, between spaces.
    partner: str = ""  # A regular. Empty takes whoever comes, as with the next two.
    right_rival: str = ""
    left_rival: str = ""
    player_name: str = ""
    player_face: str = ""
    coached: bool = False
    talk: bool = True
    tute: bool = False
    one_cante: bool = False
    strict_seven: bool = False
    call: bool = False
    thirty: bool = False
    two_players: bool = False
    sort_hand: bool = True
    show_score: bool = True
    confirm_card: bool = False
    large: bool = False
    reduced_motion: bool = False
    cloth: str = "green"
    back: str = "red"
    volume: int = 70
    music_volume: int = 70
    music_everywhere: bool = False  # And not only in the run.
    muted: bool = False
    fullscreen: bool = True
    maximised: bool = False
    window_width: int = 1280
    window_height: int = 720
    pack: str = "french"
    jokers: bool = False
    suits: str = SUITS
    replacement: bool = False
    ace_high: bool = True
    group_size: int = 4  # For a draw among people who are only numbered.


RANGES = {
    "speed": (1, 2),
    "trick_pause": (1, 400),
    "process_speed": (60, 200),
    "coto_length": (2, 10),
    "cotos_to_win": (0, 3),
    "volume": (0, 100),
    "group_size": (2, 54),
    "music_volume": (0, 100),
    "window_width": (1, 16384),
    "window_height": (1, 16384),
}
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("", *LANGUAGES),
    "level": tuple(Level),
    "partner_level": tuple(Level),
    "experience": ("", "knows", "learning"),
    "pack": ("french", "spanish"),
    "cloth": (*COLOURS, "ochre", "wine", "night"),  # The last three are won in the circuit.
    "back": (*COLOURS, "gold"),
}


def checked(name: str, value: object) -> Any:
    """A setting's value in its proper form. Raises ValueError if it has none."""
    word = str(value).strip().lower() if isinstance(value, str | int) else "?"
    if name in RANGES:
        low, high = RANGES[name]
        if low <= int(word) <= high:
            return int(word)
    elif name in CHOICES:
        if word in CHOICES[name]:
            return word
    elif name == "suits":
        if word and set(word) <= set(SUITS):
            return "".join(suit for suit in SUITS if suit in word)
    elif name == "village_rules":
        if set(word.split()) <= set(VILLAGE_RULES):
            return " ".join(rule for rule in VILLAGE_RULES if rule in word.split())
    elif isinstance(Settings._field_defaults[name], bool):
        if word in ("true", "false"):
            return word == "true"
    elif isinstance(value, str):
        return plain_name(value.strip()).strip()
    raise ValueError(f"{name} cannot be {value!r}")
