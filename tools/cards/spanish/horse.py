"""A horse facing left, posed by its outline and the joints of its legs."""

from dataclasses import dataclass

from tools.cards.kit import GOLD, INK, WHITE, Tone, circle, place
from tools.cards.spanish.body import Profile, bearing, joints, limb
from tools.cards.spanish.pen import (
    Shape,
    beads,
    blot,
    draw,
    flick,
    jewel,
    line,
    polar,
    spaced,
    through,
    tube,
)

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
    (0.12, 22, 19),
    (0.48, 13, 10.6),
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
    fetlock, coronet = joints(leg)[2:]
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
        blot("-7.4,23.6! -7.4,18.6 -2.4,15.4! -1.8,20.6", INK),
        circle(-5.2, 18.8, 0.9, WHITE.base),
        flick("-9.6,21 -8.4,15.6 -3,12.6; -0.4,62.4 0.6,57 1.4,51", 1.1),
        blot("-9.4,58.6! -9.6,54 -6,52.2 -5.4,55", INK),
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
    """Overlapping locks that fall from the crest."""
    locks = []
    for point, heading in spaced(crest, 9):
        way = -heading

        def at(*offsets: complex, root: complex = point, way: complex = way) -> str:
            return through(root + way * offset for offset in offsets)

        outline = (
            f"{at(-6 + 1j)}! {at(1 - 4j, 11 - 3.4j, 18 + 3j, 21 + 11j)} {at(27 + 18j)}!"
            f" {at(15 + 16j, 6 + 9j)}"
        )
        locks.append(
            Shape(outline, hair, 2, 1)
            .light(at(-1 - 0.6j, 8 - 0.4j, 15 + 5j), 2.2)
            .creases(at(3 + 3j, 11 + 6j, 18 + 13j), 0)
        )
    return draw(*locks[1:])


def _tail(spine: str, hair: Tone) -> str:
    marks = spaced(spine, 7)
    locks = []
    for spread, last in ((-9, 5), (10, 5), (0, 6)):
        run = [
            p + h * 1j * spread * (i / last) ** 1.3 for i, (p, h) in enumerate(marks[: last + 1])
        ]
        curve = through(run)
        locks.append(
            Shape(tube(curve, 7, 12, 16, 13, 0.4), hair, 2.4, 1.1)
            .light(through(p - 3 for p in run[1:-1]), 2.4)
            .creases(through(run[1:]), 1.6)
        )
    return draw(*locks)


def horse(pose: Pose, coat: Tone, hair: Tone, tack: Tone) -> str:
    """The horse in its harness, without saddle or reins."""
    far = Tone(coat.shade, coat.shade, coat.base)
    outline = " ".join(
        (
            pose.throat,
            limb(joints(pose.forelegs[0]), FORELEG),
            pose.belly,
            limb(joints(pose.hind_legs[0]), HIND_LEG),
            pose.back,
            pose.crest,
        )
    )
    pendants = (point + 7j for point, _ in spaced(pose.breast_strap, 6)[:-1])
    return draw(
        _tail(pose.tail, hair),
        Shape(limb(joints(pose.forelegs[1]), FORELEG), far, 0),
        Shape(limb(joints(pose.hind_legs[1]), HIND_LEG), far, 0),
        Shape(outline, coat, 4.4, 1.6)
        .light(pose.sheen, 7)
        .creases(pose.muscles, 4.4)
        .band(f"{pose.breast_strap}; {pose.crupper}", 7, tack),
        *(jewel(p.real, p.imag, 2.8, GOLD) for p in pendants),
        beads(pose.breast_strap, 9, 1.3, GOLD.light, 0),
        beads(pose.crupper, 8, 1.3, GOLD.light, 0),
        *map(_hoof, pose.forelegs + pose.hind_legs),
        _mane(pose.crest, hair),
        place(_head(coat, hair, tack), pose.poll.real, pose.poll.imag, HEAD_SIZE, pose.nod),
    )


def rein(pose: Pose, hand: complex, tack: Tone) -> str:
    """A rein that sags from the bit to `hand`."""
    bit = pose.poll + (2.6 + 51j) * HEAD_SIZE * polar(1, 90 + pose.nod)
    curve = through([bit, (bit + hand) / 2 + 11j, hand])
    return line(curve, 3.8) + line(curve, 2.2, tack.base)
