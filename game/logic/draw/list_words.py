"""The words that help a first reading of a list, in lower case and without accents.

A heading is written without its ending: «alumn» is alumno, alumna, alumne and their plurals.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SURNAME_HEADINGS = _words("apellid cognom llinatg surnam lastnam last family")
NAME_HEADINGS = _words(
    """nombr nom name names firstnam first full alumn alumnad alumnat estudiant student pupil
    participant jugador player soci member miembr membr person peopl asistent assistent invitad
    convidat"""
)
# Titles, totals and roles. Those that are people's names too, as «Mesa» is, are left out.
LIST_WORDS = (SURNAME_HEADINGS | NAME_HEADINGS) | _words(
    """list listad llist llistat total grup group clas class curs year equip team tutor profesor
    professor teacher delegad delegat rol ninos ninas xiquet chicos chicas xics xiqu boy girl
    titular suplent reserv ausent absent ies ceip eso pagin fech nota notas nia dni corre correu
    email hombr homes men mujer dones women lunes martes miercoles jueves viernes sabado dilluns
    dimarts dimecres dijous divendres dissabte diumenge"""
)
# Common given names, to tell a column of them from one of surnames or of towns.
GIVEN_NAMES = _words(
    """adrian adria aina aitana alba alberto alejandra alejandro alex alice alicia alvaro amparo ana
    andrea andres andreu angel angela anna antonio antoni arnau beatriz carla carles carlos carme
    carmen clara claudia cristina daniel daniela david diego dolores eduardo elena emily emma
    enrique eva fatima fernando francisco francesc george guillem harry hugo iker ines irene isabel
    ivan jack jaime james jaume javier jesus joan john jordi jorge jose josep juan julia laia laura
    leo lola lucas lucia luis luisa lluis ma manuel mar marc marcos maria marina mario marta martina
    mary mateo miguel miquel mireia mohamed nerea neus noa nuria oliver olivia oscar pablo paco pau
    paula pedro pepa pepe pere peter pilar rafael raquel raul rosa ruben sara sarah sergi sergio
    silvia sofia teresa thomas toni valeria vicent vicente victor xavier ximo"""
)
