"""Draws assets/amulets, assets/badges and three icons: `python -m tools.things`."""

from game.basics.assets import ASSETS
from tools.cards import kit
from tools.things import badges, fiesta, household, kitchen, living
from tools.things.marks import rimmed, square

AMULETS = (
    *(kitchen.ajos, kitchen.almirez, kitchen.bota, kitchen.botijo, kitchen.cesta),
    *(kitchen.guindilla, kitchen.hucha, kitchen.jamon, kitchen.naranja, kitchen.olivo),
    *(kitchen.paella, kitchen.porron, kitchen.sifon, kitchen.tonel),
    *(household.abanico, household.alpargatas, household.boina, household.cachirulo),
    *(household.candil, household.cayado, household.dedal, household.duro),
    *(household.escalera, household.estampa),
    *(household.herradura, household.llave, household.manta, household.navaja),
    *(household.paraguas, household.reloj, household.silla, household.tijeras),
    *(living.colmena, living.gallo, living.gato, living.geranio),
    *(fiesta.bandurria, fiesta.cabezudo, fiesta.campana, fiesta.castanuelas, fiesta.cencerro),
    *(fiesta.cohete, fiesta.guitarra, fiesta.tambor),
)

if __name__ == "__main__":
    kit.write(ASSETS / "amulets", {draw.__name__: square(rimmed(draw())) for draw in AMULETS})
    kit.write(ASSETS / "badges", {feat: square(medal) for feat, medal in badges.badges().items()})
    icons = {"verbena": square(fiesta.lanterns()), "expert": square(badges.expert())}
    kit.write(ASSETS / "icons", icons | {"rope": badges.rope()})
