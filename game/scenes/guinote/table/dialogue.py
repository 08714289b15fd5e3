"""What passes between the table and the person: attempts, refusals, questions, hints, lessons."""

from functools import partial

from game.controllers.seat_client import Question, SeatClient
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Call, Move, Play, Refusal, Sing, Swap
from game.logic.guinote.view import View
from game.play.messages import Objection
from game.scenes.guinote import wording
from game.scenes.guinote.reasons import instead_in_words, sentence, warning_in_words, why
from game.scenes.guinote.table.advice import Advice
from game.scenes.guinote.table.animator import Animator
from game.scenes.guinote.table.hand import HeldHand
from game.scenes.guinote.table.mode import Lesson, Mode
from game.scenes.guinote.table.prompt import Prompt, kind_of, offer_in_words
from game.scenes.guinote.viewpoint import Viewpoint, refusal
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.scene import Scene
from game.ui import theme

_DOUBLE_CLICK = 0.3
_OVER_A_LESSON = 4.0  # Seconds. Then the lesson that a message covered comes back.


class Dialogue:
    def __init__(
        self,
        scene: Scene,
        client: SeatClient,
        mode: Mode,
        hand: HeldHand,
        animator: Animator,
        advice: Advice,
    ) -> None:
        self._scene, self._stage, self._client, self._mode = scene, scene.stage, client, mode
        self._hand, self._animator, self._advice = hand, animator, advice
        self.at_rest = False  # The screen has caught up with the host, and the deal is saved.
        self._message = ""
        self._refused: tuple[Move, Refusal] | None = None  # What the message is about, if that.
        self._message_for = self._echo_for = 0.0
        self._intended: Card | None = None  # A lead that waits for the answer to a question.
        self._trick_read: object = None
        self._taught: object = None  # The trick or the move that a teacher last spoke of.

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self._stage, self._shown.seat, self._client.state.terms.occupants)

    @property
    def my_turn(self) -> bool:
        return self.at_rest and self._client.may_play

    @property
    def echoing(self) -> bool:
        return self._echo_for > 0

    @property
    def explaining(self) -> bool:
        """Whether a full trick is waiting for a pupil to have read about it."""
        trick = self._shown.board.trick
        full = len(trick) == self._shown.board.seats and self._animator.landed
        return self._mode.teaching is not None and full and trick != self._trick_read

    @property
    def busy(self) -> bool:
        return self.echoing or self._message_for > 0 or self._advice.busy

    @property
    def suggestion(self) -> Move | None:
        return lesson.move if (lesson := self._lesson) else self._advice.suggested

    @property
    def doubted(self) -> Card | None:
        """The card that the coach is speaking against."""
        return self._advice.checked if self._advice.warning else None

    def may(self, move: Move) -> bool:
        return not self._animator.dealing and not self._shown.refusal(move)

    def update(self, seconds: float) -> None:
        self._echo_for = max(0.0, self._echo_for - seconds)
        if 0 < self._message_for <= seconds or self._refusal_outdated:
            self._message, self._refused = "", None
            self._scene.refresh()
        self._message_for = max(0.0, self._message_for - seconds)
        if card := self._advice.take_check():
            if self._advice.warning:
                self._mode.on_help()
                self._scene.form.focused = ""
                self.say("")
            else:
                self._send(Play(card))
            self._scene.refresh()
        self._follow_the_teacher()
        if self.at_rest and (hint := self._advice.take()):
            move = hint.best.move
            if isinstance(move, Play):
                what = wording.card_name(self._stage, move.card)
            else:
                what = offer_in_words(self._stage, self._shown.board, move)
            self._point_at(move)
            self._mode.on_help()
            instead = [instead_in_words(self._stage, hint.other)] if hint.other else []
            self.say(" ".join([f"{sentence(what)}: {why(self._stage, hint.best)}", *instead]))

    def moved_on(self) -> None:
        """Something has been sent or has happened, so what was said no longer holds."""
        if self.my_turn:
            self.ignore_echo()
        self._advice.forget()
        self.at_rest, self._intended, self._message = False, None, ""

    def ignore_echo(self) -> None:
        """For a moment, takes any click for the second half of a double click."""
        self._echo_for = _DOUBLE_CLICK

    def choose(self, card: Card) -> None:
        """The first of two clicks."""
        self._hand.chosen, self._intended, self._message = card, None, ""
        self._advice.drop_check()

    def take_back(self) -> bool:
        """Whether a card had been chosen."""
        chosen = bool(self._intended or self._hand.chosen)
        self._intended = self._hand.chosen = None
        self._advice.drop_check()
        return chosen

    def ask_for_hint(self) -> None:
        self.take_back()  # Or two cards would be lit.
        self._advice.ask(self._shown)

    def try_move(self, move: Move) -> None:
        """Sends the person's move, or says why not."""
        client, text = self._client, self._stage.text
        lesson = self._mode.teaching.lesson(self._shown.board) if self._mode.teaching else None
        if isinstance(move, Play) and self._holds_the_lead:
            self.say("")  # The question stays: told to wait, the person would wait for ever.
        elif reason := self._shown.refusal(move) or client.view.refusal(move):
            self.refuse(reason)
            self._refused = move, reason
        elif lesson and move != lesson.move:
            self._nudge(lesson.move)
        elif not isinstance(move, Play):
            self._send(move)
        elif not client.may_play:
            self.refuse(Objection.LEAD_HELD)
        elif client.question is Question.BEFORE_LEADING:
            self._intended = self._hand.chosen = move.card
            self._message = self._scene.form.focused = ""
        elif client.question:
            self._scene.form.focused = ""  # It goes to the answers.
            self.say(text("ask.answer_first"))
        elif self._coach_looks_first(move):
            self._hand.chosen, self._message = move.card, ""
            self._advice.check(self._shown, move.card)
        else:
            self._send(move)
        self._scene.refresh()

    def offer_to_call(self) -> None:
        """It asks first, and the safe answer has the focus (H7)."""
        stage, deal = self._stage, self._client.state.at.deal

        def call() -> None:
            if self._client.state.at.deal == deal:  # In company, play goes on meanwhile.
                self.try_move(Call())

        options = Option("call.no"), Option("shout.call", call, theme.DANGER)
        title, body = stage.text("call.title"), self.viewpoint.text("call.body")
        stage.stack.push(Dialog(stage, title, body, options, unasked=True))

    def refuse(self, reason: Refusal | Objection) -> None:
        self.say(refusal(self.viewpoint, self._shown.board, reason))

    def say(self, message: str) -> None:
        self._refused = None
        self._message, self._message_for = message, _OVER_A_LESSON if self._lesson else 0.0
        self._stage.sounds.play("click")
        self._scene.refresh()

    def prompt(self) -> Prompt:
        teaching = self._mode.teaching
        if alert := self._mode.alert():
            return Prompt(alert, urgent=True)
        if teaching and self.explaining:
            go_on = Option("count.next", self._go_on, theme.PRIMARY)
            return Prompt(
                teaching.trick_note(self.viewpoint, self._shown.board), [go_on], steady=True
            )
        if lesson := self._lesson:
            return Prompt(self._message or lesson.words, urgent=True)
        if (card := self._advice.checked) and (warning := self._advice.warning):
            think = Option("hint.think_again", self._think_again, theme.PRIMARY)
            anyway = Option("hint.play_anyway", partial(self._send, Play(card)))
            return Prompt(warning_in_words(self._stage, warning), [think, anyway])
        if self.at_rest and (question := self._client.question):
            return self._asking(question)
        if self._message:
            # It stays until the table moves, which it may not do while somebody is away.
            return Prompt(f"{self._message} {self._absence()}".rstrip(), urgent=True)
        return Prompt(self._remark())

    @property
    def _shown(self) -> View:
        return self._animator.shown

    @property
    def _holds_the_lead(self) -> bool:
        """Whether somebody else is to lead, and cannot until this person has answered."""
        return self._client.question in (Question.BEFORE_PARTNER_LEADS, Question.IN_COMPANY)

    @property
    def _refusal_outdated(self) -> bool:
        """Cards still on their way may have made the move legal, or brought a question."""
        if not self._refused:
            return False
        move, reason = self._refused
        if reason is Refusal.NOT_YOUR_TURN and self._holds_the_lead:
            return True
        return reason not in (self._shown.refusal(move), self._client.view.refusal(move))

    @property
    def _lesson(self) -> Lesson | None:
        teaching = self._mode.teaching
        return teaching.lesson(self._shown.board) if teaching and self.at_rest else None

    def _nudge(self, wanted: Move) -> None:
        card = wording.the_card(self._stage, wanted.card) if isinstance(wanted, Play) else ""
        self.say(self._stage.text(f"guided.nudge.{kind_of(wanted)}", card=card))

    def _follow_the_teacher(self) -> None:
        """The focus goes, once, to each thing that the pupil is asked to press."""
        lesson = self._lesson
        asked = self._shown.board.trick if self.explaining else lesson and lesson.move
        if asked is None or asked == self._taught:
            return
        self._taught, self._scene.form.focused = asked, "count.next"
        if lesson and not self.explaining:
            self._point_at(lesson.move)
        self._scene.refresh()

    def _point_at(self, move: Move) -> None:
        """So that Enter makes it, and no other card is lit beside it."""
        if isinstance(move, Play):
            self._scene.form.focused = f"card:{move.card}"
        elif isinstance(move, Sing):
            self._scene.form.focused = f"sing:{move.suit}"
        elif isinstance(move, Swap):
            self._scene.form.focused = "pinta"

    def _coach_looks_first(self, move: Play) -> bool:
        advice, teaching = self._advice, self._mode.teaching
        heard = move == advice.suggested or (move.card == advice.checked and not advice.busy)
        return teaching is not None and teaching.warns and not heard

    def _think_again(self) -> None:
        self.take_back()
        self.ignore_echo()

    def _asking(self, question: Question) -> Prompt:
        offer = self._client.on_offer[0]
        key, no = {
            Question.BEFORE_PARTNER_LEADS: ("ask.partner_waits", "answer.pass"),
            Question.LAST_CHANCE_FOR_SEVEN: ("ask.last_chance", "answer.keep"),
            Question.IN_COMPANY: ("ask.in_company", ""),
            Question.BEFORE_LEADING: (
                ("ask.before_leading", "answer.just_lead")
                if self._intended
                else ("ask.you_may", "")
            ),
        }[question]
        options = [Option(f"answer.{kind_of(offer)}", self._accept, theme.PRIMARY)]
        options += [Option(no, self._decline)] if no else []
        what = offer_in_words(self._stage, self._shown.board, offer)
        return Prompt(self._message or self._stage.text(key, what=what), options)

    def _remark(self) -> str:
        text = self._stage.text
        if self.my_turn and self._hand.chosen and not self._advice.busy:
            return text("table.click_again")
        if self.my_turn and self._mode.your_turn:
            return self._mode.your_turn()
        if absence := self._absence():
            waiting = [absence]
        elif self._client.state.winner is not None:  # It was given up.
            return ""
        elif self.at_rest and not self.my_turn and self._shown.board.turn == self._shown.seat:
            waiting = [text("table.lead_held")]
        else:
            waiting = []
        turn = "table.your_turn" if self._shown.board.trick else "table.your_lead"
        remarks = [turn] * self.my_turn + ["table.may_swap"] * self.may(Swap())
        own_card_down = any(play.seat == self._shown.seat for play in self._shown.board.trick)
        return ". ".join([*map(text, [] if own_card_down else remarks), *waiting])

    def _absence(self) -> str:
        state = self._client.state
        absent = sorted(state.away or state.awaited - {self._shown.seat})
        if not (absent and self.at_rest):
            return ""
        key = "table.away" if state.away else "table.awaited"
        names = ", ".join(map(self.viewpoint.name, absent))
        return self._stage.text(key, names=names, count=len(absent))

    def _accept(self) -> None:
        self._send(*self._client.on_offer, *([Play(self._intended)] if self._intended else []))

    def _decline(self) -> None:
        self._client.decline()
        self._message = ""
        self.ignore_echo()
        if self._intended:
            self._send(Play(self._intended))
        elif self._client.sending:
            self.moved_on()
        self._scene.refresh()

    def _send(self, *moves: Move) -> None:
        self.moved_on()
        self._hand.chosen = None
        self._client.ask(*moves)

    def _go_on(self) -> None:
        self._trick_read = self._shown.board.trick
        self.ignore_echo()
