"""The words that help a first reading of a list, in lower case and without accents.

They only choose what starts out struck or ticked. The player sees it, and has the last word.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SURNAME_HEADINGS = _words(
    "apellido apellidos cognom cognoms llinatge llinatges surname surnames lastname last family"
)
NAME_HEADINGS = _words(
    """nombre nombres nom noms name names firstname first given full alumno alumna alumnos alumnas
    alumnado alumne alumnes alumnat estudiante estudiantes estudiant estudiants student students
    pupil pupils learner learners participante participantes participant participants jugador
    jugadora jugadores jugadoras jugadors player players socio socia socios socias soci socis member
    members miembro miembros membre membres persona personas persones person people asistente
    asistentes assistent assistents attendee attendees invitado invitados convidat convidats guest
    guests inscrito inscritos inscrits apuntados apuntats integrantes integrants ninos ninas xiquet
    xiquets xiquetes child children concursante concursantes concursants comensales comensals
    voluntarios voluntaris candidatos candidats amigos amics friends quien qui who"""
)
# Titles, totals, roles and other headings. Those that are surnames too, as «Mesa» is, are left out.
LIST_WORDS = (
    SURNAME_HEADINGS
    | NAME_HEADINGS
    | _words(
        """padres madres parents familias families somos actualizado actualitzat updated matematicas
        matematiques maths lengua llengua lista listado llista llistat list roster register relacion
        relacio total totales totals subtotal suma mitjana average grupo grup group clase classe
        class curso curs course year aula equipo equip team taula table turno torn nivel nivell
        tutoria tutor tutora profesor profesora professor professora profesores professors maestra
        mestra teacher teachers delegado delegada delegat monitor monitora monitores rol role chicos
        chicas xics xiques nens nenes boys girls hombres mujeres homes dones men women titulares
        titulars suplente suplentes suplents reserva reservas reserves ausentes absents absent
        presente presentes presents present confirmados confirmats colegio escuela escola school
        instituto institut ies ceip eso bachillerato batxillerat primaria infantil club torneo
        torneig campeonato campionat excursion excursio sopar fecha data date pagina hoja sheet
        numero num number id nia dni nota notas correo correu email telefono telefon phone direccion
        adreca address carrer avenida avinguda sexo sexe edad edat firma observaciones observacions
        lunes martes miercoles jueves viernes sabado dilluns dimarts dimecres dijous divendres
        dissabte diumenge monday tuesday wednesday thursday friday saturday sunday"""
    )
)
ORDINALS = _words("primer primero segundo segon second er")
PARTICLES = _words("de del la las los el i y e d da di do dos van von der ben bin al")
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
