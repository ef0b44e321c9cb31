"""The cards beside the board on which a hint and the coach speak."""

from __future__ import annotations

from connect6_qt.board.marks import fault_icon
from connect6_qt.model import Session
from connect6_qt.model.warning import SixWarning
from connect6_qt.panels.card import Card
from connect6_qt.resources import line_icon
from connect6_qt.study import hint_phrases, phrases
from connect6_qt.study.coach import Coach
from connect6_qt.study.hint_steps import HintStep, HintSteps
from connect6_qt.widgets import button, icon_button


class HintCard(Card):
    """Each step adds a sentence, and one button leads to the next."""

    def __init__(self, session: Session, steps: HintSteps) -> None:
        super().__init__()
        self._session, self._steps = session, steps
        self.header.addWidget(icon_button("close", self.tr("Close the hint"), steps.dismiss))
        self._more = button("", steps.advance)
        self._play = button(self.tr("Play it"), steps.play)
        self.add_buttons(self._more, self._play)
        steps.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, step, hint = self._session, self._steps.step, self._steps.hint
        self.setVisible(step is not HintStep.NONE)
        if step is HintStep.NONE:
            return
        game, text = session.history.game, self.tr("Let me look…")
        if hint is not None:
            you = session.kind.person
            sentences = [hint_phrases.what_matters(game, hint, you)]
            if step is HintStep.WHERE:
                sentences.append(self.tr("Look at the ringed points."))
            elif step is HintStep.TURN:
                sentences.append(hint_phrases.what_to_play(hint, self._steps.turn))
            text = "\n".join(sentences)
        title = self.tr("Hint {step} of 3").format(step=int(step))
        self.say(title, text, line_icon("hint"))
        where = step is HintStep.WHAT
        self._more.setText(self.tr("Show me where") if where else self.tr("Show the turn"))
        self._more.setVisible(step is not HintStep.TURN)
        self._play.setVisible(bool(self._steps.turn) and session.can_place)


class CoachCard(Card):
    """Says what threatens. It gives way to a hint, and to the coach's two questions."""

    def __init__(
        self, session: Session, coach: Coach, steps: HintSteps, warning: SixWarning
    ) -> None:
        super().__init__()
        self._session, self._coach, self._steps, self._warning = session, coach, steps, warning
        self._hint = button(self.tr("Give me a hint"), steps.advance)
        self.add_buttons(self._hint)
        for signal in (coach.changed, steps.changed, warning.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        coach = self._coach
        other = self._steps.step or coach.blunder or self._warning.held is not None
        self.setVisible(coach.present and not other)
        if coach.present:
            self._hint.setEnabled(self._steps.possible)
            self.say(self.tr("Your coach"), self._remark())

    def _remark(self) -> str:
        session, game = self._session, self._session.history.game
        if not session.kind.persons_turn:
            return self.tr("Let's see the answer.")
        if len(game.turns) < 2:
            text = self.tr("I mark every four, and speak up if a turn goes badly wrong.")
            start = "" if game.turns else self.tr("Click the middle of the board to begin.")
            return f"{text} {start}".strip()
        urgent = hint_phrases.urgent(game, session.kind.person)
        return urgent or self.tr("There is no four to block. Look for threes, on both sides.")


class BlunderPrompt(Card):
    """Says why a turn is bad, without naming a better one, and offers to take it back."""

    def __init__(self, session: Session, coach: Coach) -> None:
        super().__init__(prompt=True)
        self._session, self._coach = session, coach
        back = button(self.tr("Take it back"), coach.take_back)
        back.setDefault(True)
        self.add_buttons(back, button(self.tr("Keep it"), coach.play_on))
        coach.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        entry = self._coach.blunder
        self.setVisible(entry is not None)
        if entry is not None:
            sign = fault_icon(entry.judgement) if entry.judgement.is_fault else None
            text = phrases.harm(entry, self._session.kind.person)
            self.say(self.tr("Try that turn again?"), text, sign)
