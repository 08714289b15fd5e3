"""A horse facing left, posed by its outline and the joints of its legs."""

from dataclasses import dataclass

from tools.cards import geometry as geo
from tools.cards.geometry import dial, spaced, through, tube
from tools.cards.kit import GOLD, INK, WHITE, Tone, circle, place
from tools.cards.pen import dots, flick, jewel, lines, studs, tint
from tools.cards.shading import Shape, draw
from tools.cards.spanish.body import Profile, bearing, limb

# Both are posed by their top, the knee or hock, the fetlock and the coronet.
FORELEG: Profile = (
    (0.15, 13, 12),
    (0.45, 10.4, 8.6),
    (0.8, 6.2, 5.6),
    (1, 7.4, 5.6),
    (1.22, 4.6, 4.6),
    (1.5, 3.9, 4.3),
    (1.78, 4.3, 4.6),
    (2, 5.6, 6.6),
    (2.55, 4.6, 4.4),
    (3, 5.8, 5.6),
)
HIND_LEG: Profile = (
    (0.24, 20, 17),
    (0.52, 13, 11),
    (0.78, 7.6, 7.6),
    (0.98, 7.4, 10.4),
    (1.22, 5.4, 6),
    (1.5, 4.3, 4.9),
    (1.8, 4.6, 5),
    (2, 5.8, 6.8),
    (2.55, 4.7, 4.5),
    (3, 5.8, 5.6),
)
HOOF = Tone("#5D5450", "#38302D", "#958B85")
HEAD_SIZE = 1.02


@dataclass(frozen=True)
class Pose:
    """The outline runs throat, near foreleg, belly, near hind leg, back, crest."""

    poll: complex
    nod: float
    throat: str
    belly: str
    back: str
    crest: str
    forelegs: tuple[str, str]
    hind_legs: tuple[str, str]
    muscles: str
    sheen: str
    tail: str
    breast_strap: str
    crupper: str


def _hoof(leg: str) -> str:
    fetlock, coronet = geo.points(leg)[2:]
    # A hoof that bears weight stands flat whatever the slope of the pastern.
    turn = 0 if coronet.imag > 338 else bearing(coronet, fetlock) - 20
    shape = Shape("-5.6,-3! 0,-2 5.6,1! 5.6,8! -11,8!", HOOF, 2.4, 1.2).light("-4,0 -7,6", 2)
    return place(draw(shape), coronet.real, coronet.imag, turn=turn)


def _head(coat: Tone, hair: Tone, tack: Tone) -> str:
    """Hanging straight down from the poll."""
    outline = (
        "-6,0 -12,9 -14.4,20 -13,34 -12.4,47 -13.4,55 -10.6,62 -4.6,64.4 -0.4,62! 3,63 7,60"
        " 8,54.6 7.6,49 10,40! 17,35 22,25 21,12 14,2 4,-3"
    )
    ear = Shape("-4,3! -5.6,-7 -1,-19! 4,-9 4.6,3!", coat, 1.6, 1.1).creases(
        "0,0 -0.6,-6 -1,-13", 2
    )
    return draw(
        place(draw(ear), -2, 2, 0.92, -34),
        Shape(outline, coat, 3.4)
        .light("-9,10 -11,24 -9.6,40", 4)
        .shadow("-16,52! -6,49 2,53 10,50! 10,68! -16,68!")
        .creases("10,40 5,33 5,24; -3,28 -2,35 -3,44", 2.4),
        tint(WHITE.base, "-12,11! -8.4,14 -10.4,27 -9,42 -12,48! -12.4,34 -13.6,20"),
        tint(INK, "-7.4,24! -7.4,18.6 -1,15! -1.6,20.6"),
        circle(-5.2, 19, 0.9, WHITE.base),
        flick(INK, 1.1, "-9.6,21 -8.4,15.6 -3,12.6; -0.4,62.4 0.6,57 1.4,51"),
        tint(INK, "-9.4,58.6! -9.6,54 -6,52.2 -5.4,55"),
        Shape(tube("-13.6,43 -3,42 9.6,43", 3.6), tack, 0, 0.8),
        Shape(tube("-12,9 -2,8.6 9,6.6", 3.6), tack, 0, 0.8),
        Shape(tube("9,-1 8,22 3,50", 3.6), tack, 0, 0.8),
        jewel(9, 7, 3.4, GOLD),
        jewel(4.6, 42, 2.2, GOLD),
        circle(2.6, 51, 3, GOLD.base, INK),
        place(draw(ear), 6, 1, 1, -14),
        Shape("3,-3! -6,-4 -14,3 -17,11 -21,15! -13,13! -13,18! -6,10 0,4", hair, 2, 1).creases(
            "-2,-1 -10,5 -13,13", 1.4
        ),
    )


def _mane(crest: str, hair: Tone) -> str:
    """Hair that stands off the crest and falls down the neck in pointed locks."""
    marks = spaced(crest, 9)[::-1]

    def at(i: int, back: float, down: float) -> complex:
        point, heading = marks[i]
        return point - heading * complex(back, down)

    top = [through([at(i, 0, -5 if i else -1)]) for i in range(9)]
    fringe, strands, shine = [], [], []
    for i in range(7, -1, -1):
        fall = (9, 14, 18, 16, 20, 17, 20, 14)[i]
        fringe += [
            through([at(i, 13, fall)], corners=True),
            through([at(i, 4, fall * 0.74)]),
            through([at(i, 0, fall * 0.42)], corners=True),
        ]
        strands.append(through([at(i, -9, -3), at(i, -2, 2), at(i, 0, fall * 0.42)]))
        shine.append(through([at(i, -3, -2.4), at(i, 3, 3), at(i, 7, fall * 0.66)]))
    shape = Shape(" ".join(top + fringe), hair, 0, 1.1)
    return draw(shape.light(";".join(shine), 2.6).creases(";".join(strands), 2.4))


def _tail(spine: str, hair: Tone) -> str:
    marks = spaced(spine, 7)
    locks = []
    for spread, last in ((-6, 4), (13, 5), (0, 6)):
        run = [p + h * 1j * spread * (i / last) ** 2 for i, (p, h) in enumerate(marks[: last + 1])]
        locks.append(
            Shape(tube(through(run), 7, 12, 15, 12, 0.4), hair, 2.4, 0.9)
            .light(through(p - 3 for p in run[1:-1]), 2.4)
            .creases(through(run[1:]), 0)
        )
    return draw(*locks)


def _sock(leg: str) -> str:
    """An area that takes in the leg from half way down the cannon."""
    return limb(geo.points(leg)[1:], ((0.55, 8, 8), (0.56, 9, 9), (1, 10, 10), (2.3, 10, 10)))


def horse(pose: Pose, coat: Tone, hair: Tone, tack: Tone, socks: Tone | None = None) -> str:
    """The horse in its harness, without saddle or reins."""
    far = Tone(coat.shade, coat.shade, coat.base)
    outline = " ".join(
        (
            pose.throat,
            limb(geo.points(pose.forelegs[0]), FORELEG),
            pose.belly,
            limb(geo.points(pose.hind_legs[0]), HIND_LEG),
            pose.back,
            pose.crest,
        )
    )
    pendants = [
        point + 6.4j
        for strap in (pose.breast_strap, pose.crupper)
        for point, _ in spaced(strap, 7)[1:-1]
    ]
    far_fore = Shape(limb(geo.points(pose.forelegs[1]), FORELEG), far, 0)
    far_hind = Shape(limb(geo.points(pose.hind_legs[1]), HIND_LEG), far, 0)
    body = Shape(outline, coat, 5, 1.6).light(pose.sheen, 7).creases(pose.muscles, 4.4)
    if socks:
        far_fore.panel(_sock(pose.forelegs[1]), socks)
        far_hind.panel(_sock(pose.hind_legs[1]), socks)
        body.panel(f"{_sock(pose.forelegs[0])}; {_sock(pose.hind_legs[0])}", socks)
    return draw(
        _tail(pose.tail, hair),
        far_fore,
        far_hind,
        body,
        Shape(tube(pose.breast_strap, 7), tack, 2, 0.9),
        Shape(tube(pose.crupper, 7), tack, 2, 0.9),
        dots(pendants, 2.8, GOLD.base, 0.7),
        studs(pose.breast_strap, 9, 1.3, GOLD.light, 0),
        studs(pose.crupper, 8, 1.3, GOLD.light, 0),
        *map(_hoof, pose.forelegs + pose.hind_legs),
        _mane(pose.crest, hair),
        place(_head(coat, hair, tack), pose.poll.real, pose.poll.imag, HEAD_SIZE, pose.nod),
    )


def rein(pose: Pose, hand: complex, tack: Tone) -> str:
    """A rein that sags from the bit to `hand`."""
    bit = pose.poll + (2.6 + 51j) * HEAD_SIZE * dial(1, 90 + pose.nod)
    curve = through([bit, (bit + hand) / 2 + 11j, hand])
    return lines(INK, 3.8, curve) + lines(tack.base, 2.2, curve)


PRANCING = Pose(
    poll=54 + 120j,
    nod=24,
    throat="56,126! 68,148 70,168 62,192 59,208 62,219!",
    belly="94,252! 122,262 146,260 160,255!",
    back="207,230 207,206 193,191 171,190 146,196",
    crest="122,184 110,150 92,123 72,113 56,117",
    forelegs=("74,233 33,240 38,275 48,284", "92,244 92,294 92,331 87,343"),
    hind_legs=("180,246 189,292 180,331 175,343", "164,246 160,292 142,329 135,341"),
    muscles="96,200 103,224 94,250; 172,214 161,232 159,250; 76,154 79,174 72,194;"
    "196,224 193,246 185,264; 62,219 70,221 76,226; 68,238 56,240 46,239",
    sheen="76,210 84,216 86,230; 176,200 188,199 198,208; 82,156 88,170 88,188",
    tail="198,198 214,193 221,218 216,254 220,288 213,320",
    breast_strap="59,203 88,204 120,194",
    crupper="164,206 186,214 208,215",
)
WALKING = Pose(
    poll=54 + 134j,
    nod=14,
    throat="58,140! 72,160 74,178 65,200 62,220 69,238",
    belly="97,255! 122,263 146,260 157,254!",
    back="207,230 207,206 192,191 170,190 146,196",
    crest="122,186 111,156 93,132 73,124 57,130",
    forelegs=("85,244 86,294 88,331 83,343", "78,232 40,252 44,287 53,296"),
    hind_legs=("180,246 178,292 158,329 151,341", "180,240 198,282 190,314 184,324"),
    muscles="96,200 104,224 97,256; 172,214 160,234 157,254; 81,166 82,182 76,200;"
    "70,234 78,240 80,252; 196,224 192,246 182,264; 88,258 88,272 86,284",
    sheen="72,216 76,224 84,230; 176,200 188,199 198,208; 86,164 91,176 90,194",
    tail="198,198 213,192 220,216 218,246 221,274 217,304",
    breast_strap="62,209 90,208 120,196",
    crupper="164,206 186,214 208,215",
)
REARING = Pose(
    poll=64 + 102j,
    nod=38,
    throat="64,108! 71,132 71,154 62,178 61,193!",
    belly="90,226! 110,252 132,266 149,269!",
    back="200,254 204,236 194,218 174,208 150,203",
    crest="128,180 118,142 102,110 83,97 66,99",
    forelegs=("76,207 35,216 44,249 54,257", "72,190 31,182 23,214 28,226"),
    hind_legs=("173,266 185,306 160,334 152,343", "156,262 150,304 124,332 115,341"),
    muscles="98,186 101,206 90,226; 166,232 151,246 146,265; 80,138 81,156 74,174;"
    "192,250 186,266 182,282; 61,193 70,195 77,199",
    sheen="76,194 84,198 86,208; 178,220 190,226 197,238; 86,136 92,152 92,172",
    tail="196,226 213,219 221,244 216,272 220,298 211,326",
    breast_strap="62,176 92,186 126,188",
    crupper="164,222 184,238 205,245",
)
CURVETING = Pose(
    poll=56 + 124j,
    nod=12,
    throat="60,130! 74,150 74,172 64,194 62,210!",
    belly="94,242! 116,258 138,265 154,265!",
    back="203,248 206,227 195,209 174,201 148,200",
    crest="126,184 116,150 98,123 77,114 59,120",
    forelegs=("78,224 44,250 66,276 78,279", "74,212 29,216 27,250 35,260"),
    hind_legs=("175,258 190,300 172,333 165,343", "160,256 158,300 134,331 126,341"),
    muscles="98,198 103,218 94,242; 168,224 155,240 151,261; 83,158 83,174 76,192;"
    "194,240 190,258 186,274; 62,210 69,213 74,218",
    sheen="78,210 86,214 87,226; 178,211 190,216 198,228; 88,152 94,166 93,186",
    tail="197,215 213,207 221,232 217,262 221,290 213,320",
    breast_strap="63,196 92,201 124,194",
    crupper="164,214 185,228 206,233",
)
