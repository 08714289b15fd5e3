"""A sitter, and how one is posed and framed."""

from typing import NamedTuple

from game.logic.talk.faces import Mood
from tools.cards import geometry as geo
from tools.cards import kit, outlines
from tools.cards.kit import GOLD, INK, Tone, circle
from tools.cards.pen import brush, lines
from tools.cast import features, gestures
from tools.cast.features import EXPRESSIONS, Brows, Eyes, Mouth, Nose, crease
from tools.cast.marks import bent, blend, cropped, form, put, shade, within

FAIR = Tone("#F9D9BC", "#E5AB88", "#FFEEDC")
ROSY = Tone("#F5C8A6", "#DD9873", "#FDE3CB")
OLIVE = Tone("#E9BC8E", "#C98F61", "#F7D8B2")
WEATHERED = Tone("#E2A577", "#BD784D", "#F3C59C")
TAWNY = Tone("#CC9562", "#A66C40", "#E2B383")
DEEP = Tone("#9A6240", "#774428", "#B87F58")

SIZE, RIM = 200, 95.6
_CHEEK = "-11,0 -3,-5 8,-6 11,-1 4,5 -6,5"
NAPE = 12 + 50j  # what the head tilts about


class Sitter(NamedTuple):
    """Everything is drawn about the head's origin. The frame is 92 from about 7,12."""

    ground: str
    skin: Tone
    skull: str
    eyes: Eyes
    brows: Brows
    nose: Nose
    mouth: Mouth
    sleeve: Tone
    clothes: str
    hair: str
    shadow: str  # the lower edge, from left to right, of what hair or hat casts on the brow
    neck: tuple[float, float] = (-8, 36)
    scene: str = ""
    collar: str = ""  # what rises behind the neck
    back_hair: str = ""
    wrinkles: str = ""
    complexion: str = ""  # freckles and stubble
    beard: str = ""
    moustache: str = ""
    glasses: str = ""
    blush: float = 0.22
    faces_right: bool = False
    lean: float = 0
    size: float = 1.11
    rim: Tone = GOLD


def framed(picture: str, ground: str, rim: Tone) -> str:
    """A medallion round a picture that is drawn about its centre."""
    arcs = [geo.through(geo.polar(RIM, start + 25 * i) for i in range(5)) for start in (175, -5)]
    body = (
        circle(0, 0, RIM, ground)
        + cropped(picture, RIM)
        + circle(0, 0, RIM, "none", INK, 8.4)
        + circle(0, 0, RIM, "none", rim.base, 5)
        + lines(rim.light, 2.4, arcs[0])
        + lines(rim.shade, 2.4, arcs[1])
    )
    return kit.document(outlines.compact(kit.place(body, SIZE / 2, SIZE / 2), 0.26), SIZE, SIZE)


def _face(who: Sitter, mood: Mood) -> str:
    skin, level = who.skin, who.mouth.level
    flush = blend(skin.base, "#E8554C", who.blush * 0.75 + 0.1 * (mood is Mood.PLEASED))
    cheek = 15 if mood is Mood.PLEASED else 17
    start, *_, end = geo.points(who.shadow)
    cast = f"{geo.word(start - 60j, True)} {who.shadow} {geo.word(end - 60j, True)}"
    bare = form(
        who.skull,
        skin,
        shade(who.skull, blend(skin.base, skin.shade, 0.4), 17),
        shade(who.skull, skin.shade, 7),
        within(
            who.skull,
            flush,
            geo.moved(_CHEEK, complex(25, cheek)),
            geo.moved(_CHEEK, complex(-23, cheek), 0.7, True),
        ),
        within(who.skull, skin.shade, cast),
        who.complexion,
        brush(blend(skin.shade, crease(skin), 0.6), 1.25, who.wrinkles) if who.wrinkles else "",
        depth=0,
    )
    drop = EXPRESSIONS[mood].jaw

    def jaw(point: complex) -> complex:
        return point + 1j * drop * min(1, max(0, (point.imag - level + 8) / 18))

    return bent(bare + who.beard, jaw) + features.mouth(who.mouth, skin, mood) + who.moustache


def _neck(who: Sitter) -> str:
    left, right = who.neck
    neck = (
        f"{left},30! {left},56 {left - 8},74! {left - 8},104! "
        f"{right + 10},104! {right + 10},70! {right},52 {right + 2},20!"
    )
    return form(neck, who.skin, within(neck, who.skin.shade, geo.moved(who.skull, 5 + 9j)), depth=0)


def _gesture(who: Sitter, mood: Mood) -> str:
    chin = max(point.imag for point in geo.points(who.skull))
    skin = who.skin._replace(
        base=blend(who.skin.base, who.skin.light, 0.55)
    )  # Apart from the face.
    size = 0.58 + (who.neck[1] - who.neck[0]) / 115  # Hands go with the build.
    match mood:
        case Mood.THINKING:
            return put(gestures.stroking_chin(skin, who.sleeve), complex(-2, chin - 1), size)
        case Mood.DISMAYED:
            return put(gestures.holding_cheek(skin, who.sleeve), 41 + 41j, size, 6)
        case Mood.SINGING:
            return put(gestures.showing_cante(skin, who.sleeve), -43 + 62j, 0.94, turn=-6)
    return ""


def portrait(who: Sitter, mood: Mood) -> str:
    def tilted(drawing: str) -> str:
        turn = geo.polar(1, who.lean + EXPRESSIONS[mood].tilt)
        return bent(drawing, lambda point: (point - NAPE) * turn + NAPE)

    eyes, brows = features.upper_face(who.eyes, who.brows, who.skin, mood)
    head = (
        _face(who, mood) + eyes + features.nose(who.nose, who.skin) + brows + who.hair + who.glasses
    )
    figure = tilted(who.back_hair) + who.collar + _neck(who) + who.clothes + tilted(head)
    posed = put(put(figure + _gesture(who, mood), -7 - 11j), size=who.size)
    singing = mood is Mood.SINGING
    scene = gestures.fanfare(who.ground) if singing else put(who.scene, -7 - 11j, 1.04)
    picture = put(scene + posed, flip=who.faces_right)
    if singing:
        picture += put(gestures.notes(), (60 if who.faces_right else -71) - 4j, turn=-8)
    if mood is Mood.PLEASED:
        picture += put(gestures.sparkles(), flip=who.faces_right)
    return framed(picture, who.ground, who.rim)
