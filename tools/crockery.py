"""Draws the bar's crockery and the endings' emblems into assets/icons: `python -m tools.crockery`.

Each is drawn about the origin of a square 200 across, and lit from above and to the left.
"""

import math
from random import Random

from game.basics.assets import ASSETS
from game.ui.props import bean_drawing
from game.ui.theme import PAIRS

_GREEN, _PURPLE = "#2f8a5a", "#4a2a48"  # The two glazes of Teruel's pottery.
_LINE = 'stroke="#4a2a08" stroke-width="2.2" stroke-linejoin="round"'


def _gradient(name: str, span: tuple[int, int, int, int], *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    x1, y1, x2, y2 = span
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}">{stops}</linearGradient>'
    )


def _ring(radius: float, colour: str, width: float) -> str:
    return f'<circle r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _shadow(radius: float, drop: float) -> str:
    return "".join(
        f'<circle cx="{drop / 2}" cy="{drop}" r="{radius + spread}" fill-opacity="0.11"/>'
        for spread in (-1, 1, 3, 5)
    )


def _saucer(well: float) -> str:
    return (
        _shadow(86, 6)
        + _gradient("rim", (-60, -70, 60, 70), "#fffdf4", "#f3ead2", "#d6c8a6")
        + _gradient("well", (-40, -50, 40, 50), "#cfc09c", "#efe5cc", "#fffaec")
        + '<circle r="86" fill="url(#rim)" stroke="#8a7a58"/>'
        + f'<circle r="{well}" fill="url(#well)"/>'
    )


def coffee() -> str:
    spoon = "M0-62C4-62 4-52 2.4 14C12 20 12 48 0 50C-12 48-12 20-2.4 14C-4-52-4-62 0-62Z"
    return (
        _saucer(56)
        + _ring(79, "#a8322c", 2.4)
        + _gradient("steel", (-9, 0, 9, 0), "#7e8486", "#f4f6f4", "#a4aaac")
        + f'<path transform="translate(-50 39) rotate(-34)" d="{spoon}" fill-opacity="0.25"/>'
        + f'<path transform="translate(-52 35) rotate(-34)" d="{spoon}" fill="url(#steel)" '
        + 'stroke="#5a6062"/>'
        + _shadow(47, 8)
        + '<rect transform="rotate(28)" x="40" y="-8" width="36" height="16" rx="8" '
        + 'fill="#fbf6e6" stroke="#9a8a66"/>'
        + '<circle r="48" fill="#fffdf4" stroke="#9a8a66"/><circle r="43" fill="url(#well)"/>'
        + _gradient("crema", (-24, -28, 24, 28), "#5a2c10", "#9a5a24", "#c8904c")
        + '<circle r="37" fill="url(#crema)"/>'
        + _ring(36, "#6a3614", 2)
        + '<path d="M-22 14C-10 32 24 26 25 0C25-18 2-24-8-12C-16-1-4 12 6 6C11 2 8-5 3-4" '
        + 'fill="none" stroke="#f0d4a0" stroke-opacity="0.75" stroke-width="4.5" '
        + 'stroke-linecap="round"/>'
    )


def dish() -> str:
    leaf = (
        f'<path d="M-13-73Q0-84 13-73Q0-64-13-73Z" fill="{_GREEN}" stroke="{_PURPLE}"/>'
        f'<circle transform="rotate(15)" cy="-73" r="2.4" fill="{_PURPLE}"/>'
    )
    rng, beans = Random(3), []
    for place in range(17, 0, -1):
        reach, angle = 11 * math.sqrt(place - 0.6), place * 2.4
        beans.append(
            f'<g transform="translate({reach * math.cos(angle):.1f} {reach * math.sin(angle):.1f}) '
            f'scale(0.3)">{bean_drawing(int(place % 3 == 0), rng.randrange(-90, 90))}</g>'
        )
    return (
        _saucer(62)
        + _ring(83, _GREEN, 3)
        + _ring(63, _PURPLE, 1.6)
        + "".join(f'<g transform="rotate({turn})">{leaf}</g>' for turn in range(0, 360, 30))
        + "".join(beans)
    )


def saucer() -> str:
    """With the one bean that the rivals have won."""
    bean = f'<g transform="scale(0.9)">{bean_drawing(1, -30)}</g>'
    return f'<g transform="scale(0.8)">{_saucer(62)}{_ring(79, _GREEN, 3)}{bean}</g>'


def rosette() -> str:
    """With the bean that we have won."""
    tail = f'<path d="M-20 0H20V112L0 98L-20 112Z" fill="#c02830" {_LINE}/>'
    pleat = f'<path d="M-12-44L-17-66Q0-78 17-66L12-44Z" fill="url(#pleat)" {_LINE}/>'
    return (
        '<g transform="translate(0 -20)">'
        + _gradient("pleat", (-16, 0, 16, 0), "#c88a1c", "#fff2b0", "#dc9e24")
        + "".join(f'<g transform="rotate({turn})">{tail}</g>' for turn in (-22, 22))
        + "".join(f'<g transform="rotate({turn})">{pleat}</g>' for turn in range(0, 360, 24))
        + f'<circle r="48" fill="#a01c24" {_LINE}/>{_ring(43, "#ffd870", 1.6)}'
        + f'<g transform="scale(0.72)">{bean_drawing(0, -30)}</g></g>'
    )


def again() -> str:
    """An arrow in each pair's chalk, chasing the other's."""
    return "".join(
        f'<path transform="rotate({turn})" d="M-62-14A64 64 0 0 1 54-34M28-38L55-33L61-60" '
        f'fill="none" stroke="#{bytes(chalk).hex()}" stroke-width="11" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
        for turn, chalk in zip((0, 180), PAIRS, strict=True)
    )


def trophy() -> str:
    def both_sides(half: str) -> str:
        return f'{half}<g transform="scale(-1 1)">{half}</g>'

    def gold(outline: str) -> str:
        return f'<path d="{outline}" fill="url(#gold)" {_LINE}/>'

    handle = "M44-66C62-88 88-70 78-44C72-26 50-20 34-6C30 0 38 6 43 0"
    ribbon = "M68-32C80-14 66 6 84 30L73 27L70 39C56 14 70-8 61-27Z"
    flute = '<path d="M{0}-30Q{0}-8 {1} 6" fill="none" stroke="#9a620e" stroke-width="1.6"/>'
    star = " ".join(
        f"{radius * math.sin(point * math.pi / 5):.1f},"
        f"{-48 - radius * math.cos(point * math.pi / 5):.1f}"
        for point, radius in enumerate((12, 5) * 5)
    )
    return (
        _gradient("gold", (-52, 0, 52, 0), "#c88a1c", "#fff2b0", "#f6c648", "#dc9e24", "#94580c")
        + _gradient("oak", (-48, 0, 48, 0), "#5a3216", "#9a6234", "#74421e", "#3e200c")
        + '<ellipse cy="94" rx="62" ry="5" fill-opacity="0.35"/>'
        + both_sides(
            f'<path d="{ribbon}" fill="#c02830" {_LINE}/>'
            + "".join(
                f'<path d="{handle}" fill="none" stroke="{colour}" stroke-width="{width}" '
                'stroke-linecap="round"/>'
                for colour, width in (("#4a2a08", 11), ("#e8ae30", 6.6), ("#fff0a8", 1.8))
            )
        )
        + gold("M-6 10H6C6 36 10 44 30 52V60H-30V52C-10 44-6 36-6 10Z")
        + gold("M-14 25C-14 16 14 16 14 25S-14 34-14 25Z")
        + gold("M-50-80H50C48-40 42-2 9 14H-9C-42-2-48-40-50-80Z")
        + both_sides(flute.format(10, 3) + flute.format(27, 9))
        + '<path d="M-46-50Q0-38 46-50M-44-42Q0-30 44-42" fill="none" stroke="#9a620e" '
        + 'stroke-width="1.6"/>'
        + f'<circle cy="-48" r="17" fill="#b01e24" {_LINE}/>'
        + f'<polygon points="{star}" fill="#fff0a8"/>'
        + gold("M-55-83C-55-95 55-95 55-83C55-68-55-68-55-83Z")
        + '<ellipse cy="-83" rx="47" ry="5" fill="#8a520a"/>'
        + '<path d="M-36-64Q-35-34-26-16" fill="none" stroke="#fff" stroke-opacity="0.8" '
        + 'stroke-width="4" stroke-linecap="round"/>'
        + f'<path d="M-40 60H40V84H-40ZM-48 84H48V94H-48Z" fill="url(#oak)" {_LINE}/>'
        + '<rect x="-24" y="66" width="48" height="12" rx="2" fill="url(#gold)"/>'
    )


def main() -> None:
    drawings = {each.__name__: each() for each in (coffee, dish, saucer, rosette, again, trophy)}
    for name, drawing in drawings.items():
        (ASSETS / "icons" / f"{name}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" '
            f'viewBox="0 0 200 200">\n<g transform="translate(100 100)">{drawing}</g>\n</svg>\n',
            "utf-8",
        )


if __name__ == "__main__":
    main()
