"""The circuit's prizes. Each stands on y = 0, about x = 0, in a square 200 wide."""

from tools.cards import geometry as geo
from tools.cards import kit, outlines
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, BROWN, GOLD, INK, IVORY, RED, SILVER, Tone
from tools.cards.pen import beads, both, brush, dots, lines, shape, tint
from tools.cast import props
from tools.cast.marks import cord, form, put, stripes, within

GLAZE = Tone(IVORY, "#D9CFB6", "#FFFFFF")
WINE = Tone("#9C1C34", "#661024", "#D0485A")


def _board(half: float) -> str:
    plank = f"{-half},-13! {half},-13! {half},-2! {-half},-2!"
    return form(plank, BROWN, brush(BROWN.light, 2.4, f"{5 - half},-10 {half - 20},-10"), depth=3)


def rosquillas() -> str:
    dough = Tone("#DF9C48", "#B46C28", "#F7CE86")

    def ring(at: complex, turn: float, iced: bool) -> str:
        icing = tint(GLAZE.light, geo.scalloped(geo.oval(-1, -4, 25, 16), 15, 2.4))
        sugar = beads("-20,-4 -14,-13 -3,-16 10,-15 19,-8 20,3 -15,7 7,10 -4,11", 1.3, IVORY, 0)
        gloss = brush(dough.light, 4, "-25,0 -19,-12 -4,-18")
        hole = shape(geo.oval(0, -3, 9.5, 6), "#6B3A16", 1.6)
        body = form(geo.oval(0, 0, 32, 23), dough, icing if iced else gloss + sugar, hole, depth=7)
        return put(body, at, turn=turn)

    pile = (
        (-2 - 142j, -8, True),
        (-29 - 114j, -16, False),
        (29 - 113j, 14, False),
        (-54 - 81j, -10, True),
        (54 - 81j, 12, True),
        (-84j, 3, False),
    )
    dish = mirrored("0,-66 94,-72! 80,-50 44,-37 0,-34")
    return (
        form(mirrored("0,-40 13,-40! 14,-20 42,-8! 42,-2! 0,-2"), GLAZE)
        + lines(BLUE.base, 3, "-37,-6 37,-6")
        + "".join(ring(*each) for each in pile)
        + form(dish, GLAZE, stripes(dish, BLUE.base, 4, "-98,-68 0,-61 98,-68"))
        + tint(
            BLUE.base,
            *(
                geo.moved(geo.star(4, 6.5, 2.4), p)
                for p in geo.points("-60,-53 -31,-49 0,-47 31,-49 60,-53")
            ),
        )
    )


def porron() -> str:
    glass = Tone("#CFE8E0", "#93BDB6", "#FFFFFF")
    flask = (
        "46,-186! 76,-176! 62,-146 56,-112 66,-76 84,-40 82,-12 62,-2! -14,-2! -32,-14 "
        "-35,-40 -58,-90 -88,-146! -85,-149! -46,-98 -10,-66! 12,-88 28,-118 38,-152"
    )
    wine = within(flask, WINE.base, "-90,-62! 100,-62! 100,4! -90,4!")
    wine += within(flask, WINE.shade, "60,-62! 100,-62! 100,4! -40,4! -30,-12! 40,-14 64,-34")
    wine += within(flask, WINE.light, "-90,-63! 100,-63! 100,-58! -90,-58!")
    gleam = brush(glass.light, 5, "48,-168 38,-122 18,-80;-68,-116 -50,-90 -32,-68")
    gleam += brush("#F0A0A4", 6, "-14,-50 -21,-34 -16,-18")
    return form(flask, glass, wine, gleam, depth=8) + cord(glass.base, 5, "44,-187 78,-176")


def ham() -> str:
    rind, fat = Tone("#C07A34", "#8A4A1E", "#E6AE62"), "#FBEBCB"
    leg = (
        "-90,-62 -80,-98 -46,-118 -6,-122 26,-130 52,-148 66,-166! 80,-154! 68,-136 48,-108 "
        "30,-72 -4,-40 -46,-27 -78,-36"
    )
    cut = "-82,-76 -68,-102 -36,-114 0,-116 8,-108 -14,-84 -48,-68 -72,-66"
    lean = geo.moved(cut, -7.4 - 18j, 0.8)
    marbling = brush(
        "#F2B8A8", 1.8, "-62,-82 -46,-97 -22,-105;-54,-77 -34,-91 -8,-105;-38,-80 -24,-88 -14,-96"
    )
    return (
        form("52,-13! 54,-128! 68,-136! 72,-13!", BROWN, depth=5)
        + form("-72,-13! -78,-40! -22,-40! -28,-13!", BROWN, depth=5)
        + _board(92)
        + form(
            leg,
            rind,
            shape(cut, fat, 1.3) + tint("#B02A34", lean) + marbling,
            brush(rind.light, 5, "20,-118 44,-134 62,-154;-76,-54 -52,-54 -22,-66"),
            brush(rind.shade, 2, "30,-104 20,-86 4,-70;14,-76 0,-60 -18,-50"),
            depth=13,
        )
        + form(
            "64,-166! 74,-182 90,-193! 89,-180! 96,-183! 92,-166 81,-152!",
            props.BLACK,
            brush(props.BLACK.light, 2.4, "70,-167 76,-178 85,-186"),
            depth=3,
        )
        + cord(SILVER.base, 4, "48,-148 60,-140 69,-128")
        + lines(INK, 1.2, "42,-136 36,-118 40,-98")
        + put(
            shape("0,0! 8,7! 8,28! -8,28! -8,7!", RED.base, 1.4) + dots([17j], 4.4, GOLD.base),
            40 - 100j,
            turn=8,
        )
    )


def cheese() -> str:
    rind, paste = Tone("#B97A32", "#85501C", "#DDA558"), Tone("#FBE9A8", "#E8C970", "#FFF8D8")
    oil = Tone("#B5A82A", "#7C7C1C", "#E6DC6A")
    bottle = mirrored("0,-176 7,-176! 8,-146 22,-124 24,-100 24,-13! 0,-13")
    label = (
        shape("-24,-122! 24,-122! 24,-88! -24,-88!", IVORY, 1.3)
        + props.leaf(-14 - 101j, -30)
        + dots([5 - 99j], 5, "#3A3048", 1)
    )
    side = "-88,-78! 52,-78! 54,-54 52,-32! 28,-18 -18,-13 -64,-18 -88,-32! -90,-54"
    plaits = (
        geo.through(
            (complex(x + 6 * (i % 2), -66 + i * 8 - abs(x + 18) ** 2 / 420) for i in range(7)), True
        )
        for x in range(-84, 46, 10)
    )
    return (
        form("-84,-32! 84,-32! 96,-13! -96,-13!", BROWN._replace(base=BROWN.light), depth=0)
        + _board(96)
        + put(
            put(
                form(mirrored("0,-192 6,-192! 5,-174! 0,-174"), rind, depth=2)
                + form(bottle, oil, brush(oil.light, 4, "-3,-168 -4,-146 -14,-128"), label),
                56,
            ),
            -8j,
            0.97,
        )
        + form(side, rind, lines(rind.shade, 1.5, *plaits), depth=9)
        + form(
            geo.oval(-18, -79, 70, 23),
            rind._replace(base=rind.light, shade=rind.base),
            shape(geo.oval(-18, -79, 54, 16), "none", 1.3, rind.base),
        )
        + shape("-18,-80! -38,-56! -38,-14! -18,-36!", paste.shade, 1.6)
        + shape("-18,-80! 30,-62! 30,-19! -18,-36!", paste.base, 1.6)
        + tint(BROWN.light, "-37,-14! -18,-35! 29,-18! 29,-14!")
        + beads("-6,-64 8,-52 18,-38 -8,-46 20,-56 4,-38 -28,-48 -30,-34", 1.7, "#C9A24A", 0)
        + shape("22,-14! 84,-14! 84,-44! 22,-38!", paste.base, 1.7)
        + shape("22,-38! 84,-44! 72,-56!", paste.light, 1.5)
        + cord(rind.base, 3.4, "73,-56! 85,-44! 85,-16!", edge=1.3)
        + beads("40,-28 56,-22 66,-34 74,-22", 1.7, "#C9A24A", 0)
    )


def plate() -> str:
    """In the green and manganese of Teruel, with a bird."""
    glaze, manganese = "#2F9466", "#43283E"
    petals = [geo.moved("60,0! 68,-7.6 79,0! 68,7.6", 0, geo.polar(1, 22.5 * i)) for i in range(16)]
    bird = (
        "-38,-22! -27,-26 -19,-32 -9,-27 -4,-12 14,-10 38,-30! 36,-16! 46,-16! 38,-4! 44,2! "
        "26,8 8,22 -14,19 -27,0 -28,-18!"
    )
    face = (
        form(geo.oval(0, 0, 89), GLAZE, depth=5)
        + shape(f"{geo.oval(0, 0, 83)};{geo.oval(0, 0, 57)}", "none", 2.6, manganese)
        + shape(";".join(petals), glaze, 1.3, manganese)
        + dots((geo.polar(76, 22.5 * i + 11.25) for i in range(16)), 2.4, manganese)
        + lines(manganese, 2, "-8,20 -9,34;4,22 4,34;-36,34 0,35 34,31")
        + shape(bird, glaze, 2, manganese)
        + shape("-16,-4! 4,-5 24,2! 6,13 -10,10", IVORY, 1.8, manganese)
        + lines(manganese, 1.3, "-8,1 4,1 14,3;-6,6 2,7 9,6;22,-6 34,-16;26,0 35,-4")
        + dots([-19 - 23j], 3.6, IVORY)
        + dots(
            [-19 - 23j, 6 - 38j, 14 - 30j, 16 - 41j, -42 + 6j, -38 + 16j, 36 + 18j], 2, manganese
        )
        + shape("-16,35! -10,44 0,47! -4,39;8,35! 16,42 25,41! 19,35", glaze, 1.2, manganese)
    )
    stand = cord(BROWN.base, 7, "30,-30 44,-14 56,-6;-30,-30 -44,-14 -56,-6;-42,-13 42,-13")
    return stand + put(face, -107j) + cord(BROWN.light, 7, "-34,-14 -35,-32;34,-14 35,-32")


def cup() -> str:
    bowl = mirrored(
        "0,-184 54,-184! 50,-150 40,-118 20,-98 8,-90! 7,-72 16,-60 32,-53! 32,-46! 0,-46"
    )
    handle = cord(SILVER.base, 6.5, "50,-166 68,-178 84,-168 80,-140 58,-120 38,-110", edge=1.8)
    laurel = "".join(
        tint(SILVER.shade, geo.moved("0,0! 5,-3 12,0! 5,3", at, way * geo.polar(1, side)))
        for at, way in geo.spaced("4,-116 22,-128 29,-154", 5)
        for side in (-38, 38)
    )
    gleam = brush(SILVER.light, 8, "-43,-176 -38,-142 -22,-110") + brush(
        SILVER.light, 3, "-3,-84 -5,-68 -18,-54"
    )
    return (
        both(handle)
        + form(bowl, SILVER, gleam, both(laurel), depth=15)
        + shape(geo.moved(geo.star(5, 17, 7.4), -146j), GOLD.base, 1.4)
        + cord(SILVER.light, 6, "-55,-186 55,-186", edge=1.8)
        + cord(GOLD.base, 6, "-9,-88 9,-88")
        + form("-42,-46! 42,-46! 46,-12! -46,-12!", props.CHESTNUT, depth=7)
        + _board(54)
        + shape("-25,-38! 25,-38! 25,-21! -25,-21!", GOLD.base, 1.3)
        + lines(GOLD.shade, 1.6, "-17,-32 17,-32;-11,-27 11,-27")
    )


def documents() -> dict[str, str]:
    return {
        draw.__name__: kit.document(outlines.compact(kit.place(draw(), 100, 199.5)), 200, 200)
        for draw in (rosquillas, porron, ham, cheese, plate, cup)
    }
