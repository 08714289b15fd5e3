from game.controllers import guided
from game.logic.guinote.moves import Play
from game.ui.catalogue import texts_of
from tests.play.tables import sit


def follow_the_lessons():
    table, lessons = sit(guided.prepared_deal(), computers=guided.Script()), []
    client = table.client
    while not client.state.finished:
        lesson = guided.lesson_at(client.view.board)
        assert client.waits_for_person == (lesson is not None)
        if lesson:
            # The guided table has no buttons with which to answer a question.
            assert not (isinstance(lesson.move, Play) and client.question)
            lessons.append(lesson.name)
            table.move(str(lesson.move))
        else:
            assert table.computer_move()
    return client.view.board, lessons


def test_the_pupil_wins_a_trick_exchanges_sings_meets_the_arrastre_and_wins():
    board, lessons = follow_the_lessons()
    assert lessons[:3] == ["lead", "swap", "sing"] and "arrastre" in lessons
    assert [trick.winner for trick in board.tricks] == [0, 1, 2, 0, 1, 0, 3, 0, 2, 0]
    assert [trick.points for trick in board.tricks[:3]] == [21, 4, 21]
    assert (board.exchange.seat, board.exchange.automatic) == (0, False)
    assert [(cante.seat, cante.points) for cante in board.cantes] == [(0, 40)]
    assert (board.played_out, board.winner) == (True, 0)
    assert guided.lesson_at(board) is None


def test_every_lesson_and_trick_has_its_words():
    _, lessons = follow_the_lessons()
    keys = {f"guided.{name}" for name in (*lessons, *(f"trick.{n}" for n in range(1, 11)))}
    assert keys <= texts_of("en").keys()
