"""Rewrite a picture in whole tenths and relative steps, so that it loads faster."""

import re

from tools.cards.kit import place

_NUMBER = r"-?\d*\.?\d+"


def _tenths(text: str) -> int:
    return round(float(text) * 10)


def _path_data(data: str) -> str:
    """Handles the absolute M, L, C and Z that the kit writes."""
    out, x, y = "", 0, 0
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if command not in "MLCZ":
            raise ValueError(f"cannot minify the path command {command}")
        values = [_tenths(text) for text in re.findall(_NUMBER, arguments)]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command == "M":
            (x, y), *points = points
            out += f"M{x} {y}"
        steps = []
        for i, (px, py) in enumerate(points):
            steps.append(f"{px - x} {py - y}")
            if command != "C" or i % 3 == 2:
                x, y = px, py
        out += {"C": "c", "Z": "z"}.get(command, "l") + " ".join(steps)
    return out.replace(" -", "-")


def minify(picture: str) -> str:
    """The same picture in fewer bytes. It is filled by the nonzero rule."""
    picture = re.sub(r'<path d=""[^>]*>', "", picture)
    picture = re.sub(r' d="([^"]*)"', lambda m: f' d="{_path_data(m[1])}"', picture)
    picture = re.sub(
        rf' (cx|cy|r|stroke-width)="({_NUMBER})"', lambda m: f' {m[1]}="{_tenths(m[2])}"', picture
    )
    picture = re.sub(
        rf"translate\(({_NUMBER}) ({_NUMBER})\)",
        lambda m: f"translate({_tenths(m[1])} {_tenths(m[2])})",
        picture,
    )
    picture = picture.replace(' fill="none"', "")
    return f'<g fill="none" fill-rule="nonzero">{place(picture, scale=0.1)}</g>'
