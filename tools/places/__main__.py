"""Draws assets/places: `python -m tools.places`."""

from game.basics.assets import ASSETS
from game.scenes.prizes.road import LANDSCAPE
from game.ui.cloth import PROPS, SIDE, TOP, WALL
from tools.cards import kit, outlines
from tools.places.indoors import bar, casino, final, kitchen
from tools.places.landscape import landscape
from tools.places.outdoors import fair, fiestas
from tools.things.marks import square

_SIZES = {"top": TOP, "wall": WALL, "side": SIDE, "left": PROPS, "right": PROPS}

if __name__ == "__main__":
    for draw in (kitchen, bar, fiestas, casino, fair, final):
        place = draw()
        pieces = {
            part: kit.document(outlines.compact(getattr(place, part), 0.2), *size)
            for part, size in _SIZES.items()
        }
        kit.write(ASSETS / "places" / draw.__name__, pieces | {"landmark": square(place.landmark)})
    kit.write(ASSETS / "places", {"road": kit.document(outlines.compact(landscape()), *LANDSCAPE)})
