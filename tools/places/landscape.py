"""The country that the circuit's road runs through, as the day ends."""

from random import Random

from game.scenes.prizes.road import LANDSCAPE, STOPS
from tools.cards import geometry as geo
from tools.cards.geometry import oval
from tools.cards.pen import dots, lines, shape, tint
from tools.places.scenery import glow

_WIDTH, _HEIGHT = LANDSCAPE


def _across(name: str, stops: tuple[tuple[float, str, float], ...]) -> str:
    colours = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="{_WIDTH}">{colours}'
        f'</linearGradient><rect width="{_WIDTH}" height="{_HEIGHT}" fill="url(#{name})"/>'
    )


def _hills(level: float, rise: float, pitch: int, colour: str) -> str:
    crest = (
        complex(x, level + rise * (-1) ** (x // pitch))
        for x in range(-pitch, _WIDTH + 2 * pitch, pitch)
    )
    return tint(colour, f"{-pitch},{_HEIGHT}! {geo.through(crest)} {_WIDTH + pitch},{_HEIGHT}!")


def _olive_tree(at: complex) -> str:
    trunk = lines("#5A3A20", 3, geo.moved("0,0 1,-9", at))
    crown = shape(geo.moved(geo.scalloped(oval(0, -15, 11, 8), 8, 2), at), "#4E7A44", 1, "#2C4A2A")
    return trunk + crown + tint("#7FA05A", geo.moved(oval(-3, -18, 5, 3), at))


def landscape() -> str:
    rng = Random(1)
    way = geo.through([-10 + 140j, 50 + 146j, *(complex(x, y + 3) for x, y in STOPS)])
    stars = (complex(rng.uniform(600, _WIDTH), rng.uniform(3, 56)) for _ in range(36))
    trees = geo.points(
        "22,122 56,112 40,184 84,130 232,180 262,172 290,184 474,182 504,172 532,183"
    )
    trees += geo.points("716,182 748,170 780,180 824,136 852,160 818,176 858,120")
    furrows = (f"{x},{_HEIGHT} {x + 30},150" for x in range(0, _WIDTH, 14))
    return (
        _across(
            "sky",
            ((0, "#9CD4F4", 1), (0.4, "#F8DCA0", 1), (0.65, "#D87C78", 1), (0.9, "#282C68", 1)),
        )
        + glow(138, 26, 60, "#FFFBD8", 0.9)
        + dots([138 + 26j], 13, "#FFF4B8")
        + dots(stars, 0.9, "#F0F0FF")
        + tint("#F8F0C8", "622,10! 612,22 618,36 634,36! 622,32 618,21")
        + _hills(62, 11, 90, "#8C9CB4")
        + _hills(86, 9, 130, "#A8B870")
        + _hills(118, 6, 170, "#8CA858")
        + lines("#80A050", 3, *furrows)
        + lines("#8A6C40", 21, way)
        + lines("#EAD4A0", 18, way)
        + dots((at for at, _ in geo.stations(way, 13)), 1.5, "#B89860")
        + "".join(map(_olive_tree, trees))
        + _across("dusk", ((0.35, "#181848", 0), (1, "#181848", 0.55)))
    )
