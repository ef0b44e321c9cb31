"""Every menu, in order, with the rule for when each entry is enabled or ticked."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from connect6_core import Color
from connect6_core.records import ENCODINGS
from connect6_qt import translations, words
from connect6_qt.model import Display, Session, Settings, Stage, navigation
from connect6_qt.model.cues import Cues
from connect6_qt.model.display import Look
from connect6_qt.model.game_options import CLOCKS, LEVELS
from connect6_qt.model.navigation import ALL_THE_WAY
from connect6_qt.model.status import clock_name
from connect6_qt.model.warning import SixWarning
from connect6_qt.practice.practice import LESSONS, PUZZLES, Practice
from connect6_qt.practice.stream import DAILY, DRILLS, STREAM
from connect6_qt.study.hint_steps import HintSteps
from connect6_qt.study.hints import Hints
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.review import Review
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import Keys, add_action
from connect6_qt.window.game_commands import GameCommands
from connect6_qt.window.help_commands import RULES, TIPS, HelpCommands
from connect6_qt.window.open_commands import OpenCommands
from connect6_qt.window.progress_commands import ProgressCommands
from connect6_qt.window.save_commands import SaveCommands

Standard = QKeySequence.StandardKey
Test = Callable[[], object]
T = TypeVar("T")


@dataclass(frozen=True)
class Commands:
    """What the menus do that needs a dialog, or more than one model."""

    open: OpenCommands
    save: SaveCommands
    game: GameCommands
    help: HelpCommands
    practice: Practice
    progress: ProgressCommands
    hint: HintSteps
    mistakes: Mistakes
    quit: Callable[[], object]


class Menus(QMenuBar):
    """The board takes plain letters and digits, so no shortcut is one of those."""

    def __init__(
        self,
        commands: Commands,
        session: Session,
        display: Display,
        settings: Settings,
        cues: Cues,
        warning: SixWarning,
        hints: Hints,
        review: Review,
        walkthrough: Walkthrough,
    ) -> None:
        super().__init__()
        self._do, self._settings = commands, settings
        self._session, self._display = session, display
        self._rules: list[tuple[Callable[[bool], None], Test]] = []
        self._file_menu(self.addMenu(self.tr("&File")))
        self._edit_menu(self.addMenu(self.tr("&Edit")))
        self._game_menu(self.addMenu(self.tr("&Game")))
        self._view_menu(self.addMenu(self.tr("&View")), cues)
        self._learn_menu(self.addMenu(self.tr("&Learn")), warning, hints, review, walkthrough)
        self._help_menu(self.addMenu(self.tr("&Help")))
        # Hints change with the session, the display and the review.
        for signal in (hints.changed, warning.changed, commands.game.settled):
            signal.connect(self._refresh)
        self._refresh()

    def _file_menu(self, menu: QMenu) -> None:
        add, opener, saving, shown = self._add, self._do.open, self._do.save, self._game_shown
        add(menu, self.tr("&Open…"), opener.choose_files, Standard.Open)
        add(menu, self.tr("Open a &folder…"), opener.choose_folder, "Ctrl+Shift+O")
        self._recent = menu.addMenu(self.tr("Open &recent"))
        self._reopen = menu.addMenu(self.tr("Reopen &with"))
        for encoding in ENCODINGS:
            add(self._reopen, words.encoding(encoding), partial(opener.reopen, encoding=encoding))
        self._reopen.addSeparator()
        for lettering, text in (
            ("with-i", self.tr("Columns A–S, with I")),
            ("skip-i", self.tr("Columns A–T, without I")),
        ):
            add(self._reopen, text, partial(opener.reopen, lettering=lettering))
        menu.aboutToShow.connect(self._list_files)
        add(menu, self.tr("&Your games"), opener.open_own_games)
        menu.addSeparator()
        add(menu, self.tr("&Save"), saving.save, Standard.Save, when=shown)
        add(menu, self.tr("Save &as…"), saving.save_as, Standard.SaveAs, "Ctrl+Shift+S", when=shown)
        add(menu, self.tr("&Export picture…"), saving.export, "Ctrl+E", when=shown)
        add(menu, self.tr("Game &details…"), saving.edit_details, "Ctrl+I", when=shown)
        menu.addSeparator()
        leave = add(menu, self.tr("&Quit"), self._do.quit, "Ctrl+Q", Standard.Quit)
        # macOS would otherwise guess the role from the text, which may be in any language.
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        add, game, saving, shown = self._add, self._do.game, self._do.save, self._game_shown
        self.undo = add(
            menu,
            self.tr("&Undo"),
            game.undo,
            Standard.Undo,
            icon="undo",
            tip=self.tr("Take back"),
            when=lambda: game.can_undo,
        )
        self.redo = add(
            menu,
            self.tr("&Redo"),
            game.redo,
            Standard.Redo,
            icon="redo",
            tip=self.tr("Put back what Undo took"),
            when=lambda: game.can_redo,
        )
        menu.addSeparator()
        add(menu, self.tr("&Copy game as text"), saving.copy_text, Standard.Copy, when=shown)
        add(menu, self.tr("Copy game as S&GF"), saving.copy_sgf, when=shown)
        add(menu, self.tr("&Paste game"), self._do.open.paste, Standard.Paste)
        menu.addSeparator()
        add(menu, self.tr("&Set up a position"), game.begin_set_up, when=self._alone)

    def _game_menu(self, menu: QMenu) -> None:
        add, game, session = self._add, self._do.game, self._session
        self.new_game = add(
            menu,
            self.tr("&New game"),
            game.new_game,
            Standard.New,
            icon="new",
            tip=self.tr("Choose the opponent, the board and the clocks"),
        )
        add(menu, self.tr("Play a &friend"), partial(self._display.show_stage, Stage.FRIEND))
        self.play_now = add(
            menu,
            self.tr("&Play now"),
            session.play_now,
            "Ctrl+G",
            tip=self.tr("Make the computer play at once"),
            when=lambda: session.can_play_now,
        )
        add(
            menu,
            self.tr("P&ause"),
            lambda: session.set_on_break(not session.on_break),
            "Ctrl+P",
            when=lambda: self._game_shown() and session.kind.can_pause,
            ticked=lambda: session.on_break,
        )
        add(
            menu,
            self.tr("&Resign"),
            game.resign,
            when=lambda: self._game_shown() and session.kind.can_resign,
        )
        menu.addSeparator()
        self.computer_first = add(
            menu,
            self.tr("&Computer first"),
            game.toggle_computer_first,
            tip=self.tr("The computer takes Black and opens"),
            when=self._no_form,
            ticked=lambda: session.options.computer is Color.BLACK,
        )
        levels, clocks = menu.addMenu(self.tr("&Level")), menu.addMenu(self.tr("Clock&s"))
        for choices in (levels, clocks):
            self._rules.append((choices.setEnabled, lambda: self._alone() and self._no_form()))
        self._choice(
            levels,
            {level: words.level(level) for level in LEVELS},
            game.set_level,
            lambda: None if session.options.engine else session.options.level,
        )
        self._choice(
            clocks,
            {clock: clock_name(clock) for clock in (None, *CLOCKS)},
            lambda clock: game.change_options(clock=clock),
            lambda: session.options.clock,
        )
        add(
            menu,
            self.tr("&Go on with the game"),
            session.go_on,
            when=lambda: self._game_shown() and session.kind.can_go_on,
        )
        play_on = menu.addMenu(self.tr("Play &on from here"))
        self._rules.append((play_on.setEnabled, lambda: self._may_study() and not session.outcome))
        add(play_on, self.tr("As &Black"), partial(session.play_on, Color.BLACK))
        add(play_on, self.tr("As &White"), partial(session.play_on, Color.WHITE))

    def _view_menu(self, menu: QMenu, cues: Cues) -> None:
        add, display, session = self._add, self._display, self._session
        self.study = add(
            menu,
            self.tr("Stud&y"),
            lambda: display.set_studying(not (display.studying and self._game_shown())),
            "Ctrl+L",
            icon="study",
            tip=self.tr("The turns, the winning chances and the review"),
            when=self._alone,
            ticked=lambda: display.studying and self._game_shown(),
        )
        add(
            menu,
            self.tr("&Numbers on the stones"),
            lambda: display.set_numbers(not display.numbers),
            "Ctrl+1",
            ticked=lambda: display.numbers,
        )
        menu.addSeparator()
        add(menu, self.tr("&Turn the board"), display.turn_board, "Ctrl+B")
        add(menu, self.tr("&Mirror the board"), display.mirror_board, "Ctrl+Shift+B")
        upright = partial(display.orient, 0)
        add(menu, self.tr("Put the board upri&ght"), upright, when=lambda: display.symmetry)
        menu.addSeparator()
        for text, turns, keys in (
            (self.tr("&Start of the game"), -ALL_THE_WAY, ("Home",)),
            (self.tr("&Previous turn"), -1, ("PgUp", "Left", "Alt+Left")),
            (self.tr("N&ext turn"), 1, ("PgDown", "Right", "Alt+Right")),
            (self.tr("&Latest turn"), ALL_THE_WAY, ("End",)),
        ):
            step = partial(self._do.game.step, turns)
            add(menu, text, step, *keys, when=lambda: display.stage in (Stage.GAME, Stage.WIN))
        for text, way, key in (
            (self.tr("Previous &variation"), -1, "Shift+Up"),
            (self.tr("Ne&xt variation"), 1, "Shift+Down"),
        ):
            add(
                menu,
                text,
                partial(navigation.switch_variation, session, way),
                key,
                when=self._game_shown,
            )
        add(
            menu,
            self.tr("&Back to the main line"),
            partial(navigation.back_to_main_line, session),
            "Ctrl+M",
            when=lambda: self._game_shown() and session.history.fork(),
        )
        menu.addSeparator()
        desktop = {"system": self.tr("Like the &desktop")}
        self._choice(
            menu.addMenu(self.tr("&Appearance")),
            {**desktop, "light": self.tr("&Light"), "dark": self.tr("Dar&k")},
            display.set_appearance,
            lambda: display.appearance,
        )
        self._choice(
            menu.addMenu(self.tr("Boar&d and stones")),
            {Look.WOOD: self.tr("&Wood and shell"), Look.FLAT: self.tr("&Flat")},
            display.set_look,
            lambda: display.look,
        )
        add(
            menu,
            self.tr("S&ounds"),
            lambda: cues.set_enabled(not cues.enabled),
            ticked=lambda: cues.enabled,
        )
        languages = menu.addMenu(self.tr("Lang&uage"))
        self._choice(
            languages,
            {**desktop, **translations.LANGUAGES},
            self._do.help.choose_language,
            lambda: self._do.help.language,
        )
        languages.addSeparator()
        languages.addAction(self.tr("The Chinese translations are model-made.")).setEnabled(False)

    def _learn_menu(
        self,
        menu: QMenu,
        warning: SixWarning,
        hints: Hints,
        review: Review,
        walkthrough: Walkthrough,
    ) -> None:
        add, display, session, shown = self._add, self._display, self._session, self._may_study
        attempt, steps = self._do.practice.attempt, self._do.hint
        self.hint = add(
            menu,
            self.tr("&Hint"),
            lambda: attempt.hint() if display.stage is Stage.PRACTICE else steps.advance(),
            "F2",
            icon="hint",
            tip=self.tr("What matters now; then where; then the turn"),
            when=lambda: attempt.can_hint if display.stage is Stage.PRACTICE else steps.possible,
        )
        add(
            menu,
            self.tr("Live &analysis"),
            lambda: hints.set_live(not hints.live),
            "F3",
            when=shown,
            ticked=lambda: hints.live,
        )
        add(
            menu,
            self.tr("Find a &forced win"),
            lambda: walkthrough.begin(session.node),
            "F4",
            when=lambda: shown() and session.history.game.outcome is None,
        )
        self.review = add(
            menu,
            self.tr("&Review the game"),
            review.start,
            "Ctrl+R",
            tip=self.tr("See where the game was won and lost"),
            when=lambda: shown() and review.possible,
        )
        add(
            menu,
            self.tr("Learn from your &mistakes"),
            self._do.mistakes.begin,
            when=lambda: shown() and self._do.mistakes.possible,
        )
        add(
            menu,
            self.tr("A&dd the review to the record"),
            review.add_to_record,
            when=lambda: shown() and review.entries,
        )
        menu.addSeparator()
        add(
            menu,
            self.tr("&Coach"),
            lambda: self._do.game.change_options(coached=not session.options.coached),
            when=lambda: session.options.computer is not None and self._no_form(),
            ticked=lambda: session.options.has_coach,
        )
        add(
            menu,
            self.tr("Mark &threats"),
            lambda: display.set_threats(not display.wants_threats),
            "Ctrl+T",
            when=self._unaided,
            ticked=lambda: display.wants_threats,
        )
        add(
            menu,
            self.tr("Show the li&nes through the pointer"),
            lambda: display.set_lines(not display.lines),
            when=self._alone,
            ticked=lambda: display.lines,
        )
        add(
            menu,
            self.tr("&Warn me before I miss a block"),
            lambda: warning.set_enabled(not warning.enabled),
            when=self._unaided,
            ticked=lambda: warning.enabled or session.options.has_coach,
        )
        menu.addSeparator()
        add(menu, self.tr("&Lessons"), partial(self._do.practice.open, LESSONS), "Ctrl+Shift+L")
        add(menu, self.tr("&Puzzles"), partial(self._do.practice.open, PUZZLES), "Ctrl+Shift+P")
        rated = self._do.practice.open_rated
        add(menu, self.tr("Pu&zzle of the day"), partial(rated, DAILY), "Ctrl+D")
        add(menu, self.tr("Puzzles for &your rating"), partial(rated, STREAM))
        add(menu, self.tr("Yo&ur drills"), partial(rated, DRILLS), "Ctrl+Shift+D")
        add(menu, self.tr("&Openings"), self._do.open.open_openings, when=self._alone)
        add(menu, self.tr("Your pro&gress…"), self._do.progress.show, "Ctrl+U")

    def _help_menu(self, menu: QMenu) -> None:
        add, show = self._add, self._do.help.show_help
        self.rules = add(menu, self.tr("&How to play"), partial(show, RULES), Standard.HelpContents)
        add(menu, self.tr("Five &tips"), partial(show, TIPS))
        menu.addSeparator()
        about = add(menu, self.tr("&About Connect6"), self._do.help.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        *keys: Keys,
        icon: str = "",
        tip: str = "",
        when: Test | None = None,
        ticked: Test | None = None,
    ) -> QAction:
        action = add_action(menu, text, act, *keys, icon=icon, tip=tip, checkable=bool(ticked))
        if when is not None:
            self._rules.append((action.setEnabled, when))
        if ticked is not None:
            self._rules.append((action.setChecked, ticked))
            # Qt ticks it at once, whether or not the command then goes through.
            action.triggered.connect(self._refresh)
        return action

    def _choice(
        self, menu: QMenu, texts: Mapping[T, str], choose: Callable[[T], object], chosen: Test
    ) -> None:
        def is_chosen(value: T) -> bool:
            return chosen() == value

        for value, text in texts.items():
            self._add(menu, text, partial(choose, value), ticked=partial(is_chosen, value))

    def _game_shown(self) -> bool:
        return self._display.stage is Stage.GAME

    def _no_form(self) -> bool:
        """Whether New game is closed. Beside it, an option would change the game that is left."""
        return self._display.stage is not Stage.NEW_GAME

    def _alone(self) -> bool:
        """Whether no game with a friend is under way."""
        return self._session.kind.allows_help

    def _unaided(self) -> bool:
        """Whether the player chooses the aids: the coach brings them all."""
        return self._alone() and not self._session.options.has_coach

    def _may_study(self) -> bool:
        return self._game_shown() and self._alone()

    def _refresh(self) -> None:
        for apply, test in self._rules:
            apply(bool(test()))

    def _list_files(self) -> None:
        """Fills the menu of recent files, which other windows may have added to."""
        self._recent.clear()
        for path in self._settings.recent_files():
            text = f"{path.name}  –  {path.parent}".replace("&", "&&")
            add_action(self._recent, text, partial(self._do.open.open_files, [path]))
        self._recent.setEnabled(not self._recent.isEmpty())
        self._reopen.setEnabled(self._do.open.reopenable is not None)
