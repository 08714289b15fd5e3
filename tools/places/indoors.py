"""The kitchen, the bar, the social club and the theatre."""

from random import Random

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import GOLD, RED, Tone, place
from tools.cards.pen import dots, lines, shape, tint
from tools.cast import prizes
from tools.cast.marks import cord, dye, form
from tools.places import landmarks
from tools.places.scenery import (
    HORIZON,
    WIDTH,
    Place,
    along,
    crowd,
    far_edge,
    glow,
    lit,
    lying,
    onlooker,
    rect,
    side,
    standing,
    veil,
    wash,
)
from tools.things import household, living
from tools.things import kitchen as larder
from tools.things.marks import BRASS, CLAY, OAK, WALNUT, box, flower, solid


def _oilcloth() -> str:
    bands = range(0, 240, 60)
    squares = (box(x, y, x + 30, y + 30) for x in bands for y in bands)
    sprigs = (complex(x + 45, y + 45) for x in bands for y in bands if (x + y) % 120)
    return (
        rect(0, 0, 240, 240, "#335C78")
        + "".join(rect(x, 0, 30, 240, "#274F70") + rect(0, x, 240, 30, "#274F70") for x in bands)
        + tint("#1C4266", *squares)
        + "".join(flower(at, 7, "#1C4266", "#6A5820") for at in sprigs)
    )


def kitchen() -> Place:
    light, rim = "#C6B8A0", Tone("#24486A", "", "#5F86A4")
    petals = "0,0! 5,-7 0,-14! -5,-7"

    def tiles(x: int) -> str:
        motif = (
            geo.moved(petals, complex(x + 20, y + 20), 1j**turn)
            for y in (42, 82)
            for turn in range(4)
        )
        plain = rect(x + 1, 43, 38, 38, "#F7F1DE") + rect(x + 1, 83, 38, 38, "#F7F1DE")
        return plain + tint("#7FA2D4", *motif) + dots([x + 20 + 62j, x + 20 + 102j], 2.6, GOLD.base)

    def window(x: int) -> str:
        curtain = form(
            "-60,-4! -22,-4! -32,36 -50,62! -44,92! -62,92!",
            RED,
            lines(RED.shade, 1.6, "-36,0 -42,36 -54,60;-50,0 -55,56"),
            depth=3,
            edge=1.2,
        )
        view = (
            rect(-52, -4, 104, 96, "#BFE4F6", 1.5)
            + tint("#9CC07A", "-52,92! -52,58! -20,44 14,60 52,50! 52,92!")
            + lines(WALNUT.base, 6, "0,0 0,92;-52,36 52,36;-52,0 -52,92;52,0 52,92")
            + curtain
            + place(curtain, flip=True)
            + rect(-66, 90, 132, 8, OAK.base, 1.3)
            + place(living.geranio(), 16, 64, 0.3)
        )
        return place(view, x)

    pan = solid("-5,-80! 5,-80! 6,-20! -6,-20!", WALNUT, depth=2) + solid(
        oval(0, 30, 56), CLAY, shape(oval(0, 30, 42), CLAY.light, 2)
    )
    peppers = "".join(
        place(larder.guindilla(), 14 * (-1) ** i, y, 0.46, -24 + 20 * (-1) ** i)
        for i, y in enumerate(range(-50, 70, 24))
    )
    hung = (larder.ajos(), pan, peppers, larder.jamon(), larder.paella())
    spots = (60, 150, 240, 330, 420, 500, 886, 950, 1018, 1380)
    wall = (
        rect(0, 0, WIDTH, HORIZON, "#E9D6AC")
        + rect(0, 42, WIDTH, 80, "#B9AE92")
        + along(tiles, 40)
        + rect(-2, 35, WIDTH + 4, 7, "#3F6CB0", 1)
        + rect(-2, 8, WIDTH + 4, 8, WALNUT.base, 1.3)
        + "".join(
            place(hung[(i + 4) % 5], x, 54, 0.46) + dots([x + 12j], 3, BRASS.base, 1)
            for i, x in enumerate(spots)
        )
        + window(604)
        + window(1290)
    )
    return Place(
        _oilcloth(),
        lit(wall, light) + glow(604, 40, 110, "#FFF2C8", 0.22) + far_edge(rim),
        side(rim, ("#6E3A24", "#5C2E1E"), 46, (150, 184, 224, 272, 330, 400, 440)),
        lit(standing(larder.fruit_bowl(), 86, 190, 0.7), light),
        lit(
            standing(place(prizes.rosquillas(), 0, 86), 104, 118, 0.4, 50)
            + standing(larder.coffee_cup(), 40, 126, 0.3, 70),
            light,
        ),
        landmarks.house(),
    )


def _bottle(x: float, y: float, rng: Random) -> str:
    tall = rng.choice((36, 40, 44))
    glass = dye(rng.choice(("#2D7A42", "#8A1E2C", "#D8922E", "#C4DAD4", "#27592C")))
    body = mirrored(f"0,{-tall} 2.6,{-tall}! 3,{11 - tall} 8,{19 - tall}! 8,0! 0,0")
    label = rect(-7, -17, 14, 11, "#F5EAD0") + rect(-4, -13, 8, 3, RED.base)
    gleam = lines(glass.light, 1.6, f"-4,{20 - tall} -4,-20")
    return place(shape(body, glass.base, 1.1) + label + gleam, x, y)


def bar() -> Place:
    light, rim, rng = "#C8B490", Tone("#2A302C", "", "#7C8880"), Random(2)

    def mirror(x: int) -> str:
        streaks = tint("#66725F", f"{x + 60},4! {x + 96},4! {x + 50},96! {x + 14},96!")
        return rect(x + 6, 4, 228, 92, "#54604E", 1.4) + streaks

    regulars = (
        (96, "#6A7A94", "#C8C8CC", "beret"),
        (250, "#8A3A3A", "#3A2A22", "bun"),
        (420, "#4A6A4A", "#2A2220", "moustache"),
        (566, "#7A4A7A", "#D8D8DC", "bun spectacles"),
        (642, "#8A6A3A", "#B8B8BC", "beret moustache"),
        (900, "#4A6494", "#D0D0D4", "beret"),
        (972, "#A04A34", "#5A3420", "bun"),
        (1036, "#5A6A4A", "#2E2624", "spectacles moustache"),
        (1330, "#7A5A44", "#C8C8CC", "beret spectacles"),
    )
    wall = (
        rect(0, 0, WIDTH, HORIZON, "#4A2C18")
        + along(mirror, 240)
        + "".join(
            _bottle(x + rng.randrange(5), y, rng)
            for y in (48, 96)
            for x in range(20, WIDTH - 20, 23)
            if rng.random() < 0.8
        )
        + rect(-2, 48, WIDTH + 4, 4, OAK.base, 1)
        + rect(-2, 96, WIDTH + 4, 7, OAK.base, 1)
    )
    people = "".join(onlooker(x, 70 + x % 9, *looks, scale=0.95) for x, *looks in regulars)
    lamps = "".join(glow(x, -6, 130, "#FFD070", 0.4) for x in (130, 600, 960, 1310))
    olives = place(larder.olives(), 0, 30)
    return Place(
        rect(0, 0, 240, 240, "#465E56"),
        lit(wall, "#B4A07C") + lamps + lit(people, light) + far_edge(rim),
        side(rim, ("#5C5444", "#2A2420"), 40, (146, 174, 206, 244, 288, 338, 396, 440)),
        lit(
            standing(larder.sifon(), 72, 176, 0.62, 36)
            + standing(larder.wine_glass(), 122, 204, 0.32, 30),
            light,
        ),
        lit(
            standing(larder.porron(), 98, 118, 0.42, 50) + standing(olives, 36, 126, 0.3, 70),
            light,
        ),
        landmarks.tavern(),
    )


def casino() -> Place:
    light, rim = "#C0AC8C", Tone("#4C2412", "", "#C49A44")
    diamonds = (
        geo.moved(geo.star(4, 7, 2.4), complex(x, y))
        for x in range(20, 240, 40)
        for y in range(20, 240, 40)
        if (x + y) % 80
    )

    def mirror(x: int) -> str:
        glass = mirrored("0,8 28,14 42,36! 42,90! 0,90")
        streaks = tint("#B4C6C0", "-30,88! 6,12! 20,14! -16,88!;-8,88! 27,16! 31,19! -3,88!")
        return place(
            shape(glass, "#8FA6A2", 8, BRASS.shade) + streaks + shape(glass, "none", 4, BRASS.base),
            x,
        )

    def founder(x: int) -> str:
        sitter = onlooker(0, -6, "#23222C", "#D8D8DC", "moustache spectacles", scale=0.58)
        frame = shape(box(-27, -32, 27, 40), "none", 10) + shape(
            box(-27, -32, 27, 40), "none", 7, BRASS.base
        )
        return place(rect(-27, -32, 54, 72, "#5A4630") + sitter + frame, x, 44)

    def sconce(x: int) -> str:
        arms = cord(BRASS.shade, 2.4, "0,70 0,40;0,62 -14,60 -18,46;0,62 14,60 18,46", edge=0.8)
        return glow(x, 40, 62, "#FFD888", 0.5) + place(
            arms + dots([-18 + 40j, 33j, 18 + 40j], 7.5, "#F8E8B4", 1), x
        )

    wall = (
        rect(0, 0, WIDTH, HORIZON, "#28523A")
        + along(lambda x: rect(x, 0, 8, 96, "#316044"), 18)
        + "".join(map(mirror, (100, 460, 760, 1130)))
        + "".join(map(founder, (280, 570, 1000, 1340)))
        + rect(-2, 92, WIDTH + 4, 30, WALNUT.base, 1.3)
        + along(lambda x: rect(x + 6, 102, 48, 18, WALNUT.shade), 60)
        + rect(-2, 91, WIDTH + 4, 5, OAK.base, 1)
    )
    return Place(
        rect(0, 0, 240, 240, "#78243E") + tint("#6A1E36", *diamonds),
        lit(wall, light) + "".join(map(sconce, (196, 374, 646, 914, 1232))) + far_edge(rim),
        side(rim, ("#4A2C18", "#3C2212"), 18, (170, 230, 310, 440)),
        glow(80, 150, 80, "#FFB060", 0.12)
        + lit(standing(household.table_lamp(), 82, 196, 0.68, 40), light),
        lit(
            standing(larder.brandy(), 100, 118, 0.38, 34)
            + lying(household.reloj(), 48, 104, 0.26, -24),
            light,
        ),
        landmarks.club(),
    )


def final() -> Place:
    light, rim = "#BCB0A8", Tone("#8A6418", "", "#E8C460")
    stars = (geo.moved(geo.star(5, 8, 3.2), at) for at in (60 + 60j, 180 + 180j))

    def balcony(x: int) -> str:
        front = form(
            f"{x + 3},52! {x + 60},57 {x + 117},52! {x + 117},70! {x + 60},76 {x + 3},70!",
            Tone("#8E6A28", "#5E4216", ""),
            depth=3,
            edge=1,
        )
        return (
            front
            + lines(
                BRASS.base, 1.6, f"{x + 14},59 {x + 37},68 {x + 60},62! {x + 83},68 {x + 106},59"
            )
            + rect(x - 3, 0, 6, 76, "#5E4216")
        )

    def swag(x: int) -> str:
        cloth = f"{x},-4! {x + 120},-4! {x + 120},8! {x + 60},28 {x},8!"
        folds = lines(
            RED.shade, 2, f"{x + 14},4 {x + 60},18 {x + 106},4;{x + 30},1 {x + 60},8 {x + 90},1"
        )
        tassel = shape(f"{x},8! {x + 4},34! {x - 4},34!", BRASS.base, 1)
        return (
            shape(cloth, RED.base, 1.2)
            + folds
            + lines(BRASS.base, 3, f"{x},9 {x + 60},29 {x + 120},9")
            + tassel
        )

    def beam(x: int, lean: int) -> str:
        return veil(
            tint(
                "#FFF0C0",
                f"{x - 6},0! {x + 6},0! {x + lean + 46},{HORIZON}! {x + lean - 46},{HORIZON}!",
            ),
            0.13,
        )

    house = (
        wash(0, HORIZON, ("#5A1420", 1), ("#7A3424", 1))
        + crowd(40, 24, "#24101A", 0.62)
        + along(balcony, 120)
        + along(lambda x: glow(x, 48, 26, "#FFD070", 0.6) + dots([x + 48j], 3.4, "#FFEEB8"), 120)
        + crowd(86, 27, "#341420", 0.8)
        + crowd(100, 36, "#160A12", 1.05)
    )
    beams = beam(560, 50) + beam(1010, -70) + beam(250, 60) + beam(1230, -40)
    return Place(
        rect(0, 0, 240, 240, "#34407E")
        + tint("#4C4E74", *stars)
        + dots([180 + 60j, 60 + 180j], 2, "#4C4E74"),
        house + beams + lit(along(swag, 120), light) + far_edge(rim),
        side(rim, ("#40141A", "#341016"), 24, (440,)),
        lit(standing(larder.cava(), 84, 200, 0.68, 44), light),
        lit(standing(living.bouquet(), 66, 122, 0.48, 30), light),
        landmarks.theatre(),
    )
