"""The four pages, on foot, in short clothes that show their legs."""

from tools.cards.kit import BLUE, GOLD, GREEN, RED, STEEL, WHITE, WIDTH, place
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import LEATHER, arm, belt, fist, ground, leg, open_hand, ruff
from tools.cards.spanish.emblems import coin, cudgel, cup, sword
from tools.cards.spanish.pen import Shape, beads, draw, jewel, line, scalloped, tube


def oros() -> str:
    """A courtier in a pleated coat, who shows a coin with a hand on his hip."""
    cape = Shape(
        "150,98! 176,106 194,150 204,200 212,250! 198,256 186,251 172,260 150,254 120,250! 120,120!",
        RED,
        6,
    )
    skirt = Shape(
        "114,164! 102,190 92,222! 102,228 112,227 123,233 135,230 147,233 158,227 167,227"
        " 175,220! 166,188 154,164!",
        GREEN,
        6,
    )
    doublet = Shape(
        "122,96! 105,103 101,116 107,140 114,168! 133,172 154,168! 161,140 167,114 162,102 146,95!",
        GREEN,
        6,
    )
    figure = draw(
        cape.band("214,246 198,252 186,247 172,256 150,250", 8, GOLD)
        .shadow("150,110! 176,130 182,190 180,262! 140,262!")
        .folds("186,170 193,215 197,258; 176,180 183,220 185,254"),
        leg("120,204 110,271 102,334", RED, LEATHER, toe=8),
        leg("148,204 148,271 149,336", RED, LEATHER, -1, toe=24),
        skirt.band("88,215 108,222 134,226 160,222 178,213", 9, GOLD)
        .light("112,176 104,196 99,212; 124,180 120,198 117,216")
        .folds("120,170 114,200 111,230; 132,172 133,200 134,233; 144,171 152,200 157,230"),
        place(coin(), 56, 96, 1),
        open_hand(61, 149, -14, flip=True),
        arm("104,114 90,166 63,149", RED, GOLD, RED),
        doublet.panel("117,94! 122,130 130,172! 140,130 150,92!", GOLD)
        .light("110,112 111,130 117,152", 4)
        .creases("118,150 121,165; 148,146 144,166"),
        line("122,112 141,119 124,127 138,135 126,143 135,151 128,158", 1, RED.shade),
        belt("112,166 132,171 156,166", LEATHER, RED),
        open_hand(174, 167, -108),
        arm("164,113 200,146 175,167", RED, GOLD, RED),
        place(faces.bobbed(faces.BLOND) + headwear.beret(RED, WHITE), 130, 67, 1.06),
        ruff(133, 98),
    )
    return ground(30) + place(figure, WIDTH, flip=True)


def copas() -> str:
    """A cupbearer in profile, stepping forward with a napkin on his arm."""
    hanging_sleeve = Shape(
        "158,106! 180,120 194,160 204,205 206,238! 194,230 184,240! 172,200 160,160!", GOLD, 5
    )
    tunic = Shape(
        "130,98! 114,108 109,126 114,148 118,168! 106,196 94,232! 108,240 122,238 136,244 150,239"
        " 166,241 182,232! 170,196 158,168! 164,140 168,114 154,97!",
        RED,
        7,
    )
    napkin = Shape("76,158! 92,166! 93,192 96,216! 84,214 72,220! 74,190", WHITE)
    return draw(
        ground(),
        hanging_sleeve.folds("176,140 188,190 194,232"),
        leg("150,212 156,274 176,328", WHITE, RED, toe=42),
        leg("126,212 110,273 106,338", BLUE, RED),
        place(cup(), 54, 112, 1.16),
        fist(54, 143),
        arm("122,118 102,166 69,151", BLUE, BLUE, WHITE),
        napkin.band("68,210 84,206 100,208", 3.6, BLUE).folds("82,170 83,195 83,218", 4),
        tunic.band("90,226 110,233 136,237 166,234 186,225", 11, WHITE)
        .band("126,98 119,130 125,168", 7, GOLD)
        .light("113,192 106,210 102,222; 130,186 127,206 127,226; 132,112 128,130 131,150", 4)
        .folds("126,172 121,205 120,242; 140,174 145,205 149,243; 150,172 161,204 167,243"),
        beads("124,106 119,130 123,158", 6, 1.5, RED.base),
        belt("116,167 136,172 160,167", GOLD, GREEN),
        Shape("150,186! 163,184! 168,197 162,207 151,206 147,197", GREEN).creases(
            "153,188 152,199; 160,187 162,199", 2
        ),
        line("152,172 154,186; 158,171 160,185", 1.2),
        open_hand(144, 152, -62, size=0.98),
        arm("158,116 178,160 145,152", BLUE, BLUE, WHITE),
        place(faces.bobbed(faces.CHESTNUT, True) + headwear.bonnet(GREEN, RED), 137, 68, 1.06),
        Shape(tube("128,97 140,101 155,95", 7), GOLD, 2, 1.1),
    )


def espadas() -> str:
    """A man-at-arms in breastplate and trunk hose, standing guard."""
    cloak = Shape(
        "110,102! 160,98! 184,116 200,170 216,226! 200,236 186,232 168,244 104,240 90,226! 98,160",
        GREEN,
        6,
    )
    plate = Shape(
        "120,98! 106,104 104,122 108,144 115,166! 131,177! 155,166! 162,140 166,116 161,102 146,97!",
        STEEL,
        7,
    )
    trunks = (
        Shape("132,168! 155,164! 172,186 176,210 167,228! 141,231! 131,212", RED, 5).slashes(
            "140,172 145,202 147,230; 148,170 158,198 156,229; 155,168 169,198 165,227", 6, GOLD
        ),
        Shape("136,168! 115,164! 98,186 94,210 102,228! 128,231! 137,212", RED, 5).slashes(
            "129,172 126,202 122,230; 122,170 112,198 113,229; 115,168 101,198 104,227", 6, GOLD
        ),
    )
    return draw(
        ground(),
        cloak.shadow("90,130! 176,130 182,250! 80,250!").folds("186,150 196,195 200,238"),
        leg("118,204 108,271 98,335", GOLD, LEATHER, toe=8, boot=RED),
        leg("151,204 158,271 163,335", GOLD, LEATHER, -1, toe=24, boot=RED),
        *trunks,
        place(sword(132, 8.4), 58, 172, 1.14, 4),
        fist(58, 172, -20),
        arm("104,115 97,160 73,174", BLUE, RED, GOLD),
        plate.light("116,112 114,132 123,160", 6)
        .seams("130,100 127,135 131,177")
        .band("116,101 132,109 150,99; 112,163 131,174 158,163", 5, GOLD)
        .band("160,102 140,136 110,160", 10, RED),
        Shape("176,158! 198,152 220,160! 221,190 212,214 196,228! 181,212 174,188", GOLD),
        Shape(
            "181,162! 198,157 215,163! 216,189 208,210 196,221! 185,210 179,188", RED, 4, 0.8
        ).band("197,150 197,226; 174,182 222,182", 7, WHITE),
        fist(198, 153, 80, flip=True, size=0.9),
        arm("164,114 196,120 196,138", BLUE, RED, GOLD),
        place(faces.curled(faces.BLACK) + headwear.morion(RED), 130, 68, 1.06),
        ruff(133, 99),
    )


def bastos() -> str:
    """A forester in hood and jerkin, with a cudgel on his shoulder."""
    hem = scalloped("176,220 156,229 132,231 110,228 94,219", 7, 6)
    jerkin = Shape(
        f"122,98! 146,96! 164,106 162,140 156,168! 168,192 {hem} 102,192 113,168! 106,140 103,108",
        GOLD,
        7,
    )
    hood = Shape(
        f"120,94! 134,99 150,90! 166,98 {scalloped('177,112 158,127 132,132 110,126 94,113', 7, 5)}"
        " 104,101",
        RED,
        4,
    )
    figure = draw(
        leg("148,204 152,271 160,335", GREEN, LEATHER, -1, toe=22, boot=GOLD),
        leg("120,204 106,269 108,336", GREEN, LEATHER, toe=5, boot=GOLD),
        place(cudgel(176, GREEN, 1.42), 76, 204, turn=-9),
        fist(71, 174, -24),
        arm("106,116 108,162 86,175", BLUE, BLUE, WHITE),
        jerkin.light("114,134 117,150 120,162; 114,180 106,200 103,214", 4)
        .seams("130,130 131,170")
        .folds("122,172 118,200 116,232; 136,174 139,202 141,234; 148,172 157,200 164,230"),
        beads("130,140 130,150 131,161", 3, 2, RED.base),
        belt("111,167 132,173 158,167", LEATHER, GREEN, 8),
        Shape(tube("134,200 152,210 170,204 180,190", 3, 7, 11, 14), WHITE).band(
            "152,200 150,220; 168,190 186,199", 4, RED
        ),
        line("146,174 140,203; 153,172 172,196", 1.2),
        open_hand(176, 166, -112),
        arm("163,116 199,144 177,166", BLUE, BLUE, WHITE),
        hood.light("104,110 114,103 124,102").creases(
            "120,106 114,122; 136,108 137,126; 152,102 160,120"
        ),
        place(faces.flowing(faces.AUBURN) + headwear.hunting_cap(GREEN, RED), 131, 67, 1.06, -3),
        jewel(131, 106, 3.6, GOLD),
    )
    return ground(30) + place(figure, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
