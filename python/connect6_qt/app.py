"""Builds the models, and hands each view the ones that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from connect6_core.analysis import Analyst
from connect6_qt import migrations, theme, words
from connect6_qt.friend.calls import Calls
from connect6_qt.friend.friends import Friends
from connect6_qt.friend.lobby import Lobby
from connect6_qt.friend.panel import FriendPanel
from connect6_qt.model import Display, Notices, Session, Settings, Stage
from connect6_qt.model.cues import Cue, Cues
from connect6_qt.model.remote import RemoteBoard
from connect6_qt.model.set_up import SetUp
from connect6_qt.model.warning import SixWarning
from connect6_qt.model.worker import wait_for
from connect6_qt.panels.banner import Banner
from connect6_qt.panels.new_game import NewGameView
from connect6_qt.panels.prompts import DoubtsPrompt, SixPrompt, VariationPrompt, WaitPrompt
from connect6_qt.panels.set_up import SetUpView
from connect6_qt.panels.status_bar import StatusBar
from connect6_qt.panels.table import Table
from connect6_qt.practice.practice import LESSONS, Practice
from connect6_qt.practice.reminder import DailyReminder
from connect6_qt.practice.reviewed_games import ReviewedGames
from connect6_qt.practice.stage import PracticeView
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.autosave import Autosave
from connect6_qt.storage.database import Database
from connect6_qt.storage.document import Document
from connect6_qt.storage.reader import Reader
from connect6_qt.storage.results import Results
from connect6_qt.storage.scoring import Scoring
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.board_marks import BoardMarks
from connect6_qt.study.coach import Coach
from connect6_qt.study.coach_cards import BlunderPrompt, CoachCard, HintCard
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.hint_steps import HintSteps
from connect6_qt.study.hints import Hints
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.mistakes_view import MistakesView
from connect6_qt.study.own_marks import OwnMarks
from connect6_qt.study.post_mortem import PostMortem
from connect6_qt.study.review import Review
from connect6_qt.study.turn_tree import TurnTree
from connect6_qt.study.view import StudyView
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.study.win_view import WinView
from connect6_qt.widgets import please_wait
from connect6_qt.window.ending import EndingCard
from connect6_qt.window.game_commands import GameCommands
from connect6_qt.window.help_commands import HelpCommands
from connect6_qt.window.main_window import MainWindow
from connect6_qt.window.menus import Commands, Menus
from connect6_qt.window.open_commands import OpenCommands
from connect6_qt.window.progress_commands import ProgressCommands
from connect6_qt.window.save_commands import SaveCommands
from connect6_qt.window.toolbar import ToolBar
from connect6_qt.window.welcome import Welcome


class App(QObject):
    """One window with all that is behind it. No part knows this class."""

    def __init__(
        self, settings: Settings, session: Session | None = None, analyst: Analyst | None = None
    ) -> None:
        super().__init__()
        self._closed = False
        self._build_models(settings, session or Session(settings.options()), analyst)
        self._apply_appearance()
        self.window = MainWindow(settings, self.display, self.document)
        self._build_commands()
        self._build_views()
        self._connect()

    @property
    def setting_up(self) -> bool:
        """Whether a position is being set up, or a forced win in it is being shown."""
        stage = self.display.stage
        return (self.walkthrough.came_from if stage is Stage.WIN else stage) is Stage.SET_UP

    def begin(self, files: Sequence[Path] = ()) -> None:
        """Puts the first game on the board: that in `files`, or the one left unfinished."""
        self.friends.start()
        if files:
            self.commands.open.open_files(files)
        elif not self.friends.restore() and self.autosave.restore():
            self.display.set_studying(not self.session.kind.under_way)
        if not files and self.session.kind.allows_help and self.set_up.restore(self.settings):
            self.commands.game.show_set_up()

    def close(self) -> None:
        """Stops every thread and stores what is remembered. Asks nothing."""
        if not self._closed:
            self._closed = True
            if self.setting_up and self.set_up.can_undo:
                self.set_up.store(self.settings)
            self._scoring.count_leaving()
            self.friends.close()
            self.reviewed_games.close()
            for part in (self.session, self.analysis, self.explorer, self.reader, self.practice):
                part.close()
            self.autosave.close()
            self.database.save()
            self.window.store_geometry()
            self.settings.sync()

    def _build_models(self, settings: Settings, session: Session, analyst: Analyst | None) -> None:
        self.settings, self.session = settings, session
        self.notices = notices = Notices()
        self.database = Database(settings.folder)
        self.database.failed.connect(notices.show)
        self.database.unusable.connect(partial(notices.set_trouble, "database"))
        self._migrate()
        self.display = display = Display(session, settings)
        self.set_up = SetUp()
        self.warning = SixWarning(session, settings)
        self.cues = Cues(session, settings)
        self.document = Document(session)
        self.archive = Archive(settings)
        self.autosave = Autosave(session, self.document, self.archive, settings, notices)
        self.results = Results(self.database)
        self._scoring = Scoring(session, self.results, notices)
        self.practice = Practice(display, settings, self.database)
        board = RemoteBoard(session, self.autosave.take_history)
        self.friends = Friends(
            session, board, self.archive, self.database, display, settings, notices
        )
        self.autosave.reopen_friends_with(self.friends.reopen, self.friends.is_live)
        self.reader = Reader(notices)
        self.analysis = Analysis(notices, analyst)
        self.review = Review(session, display, self.analysis)
        self.hints = Hints(session, display, self.analysis, self.review)
        self.hint_steps = HintSteps(session, self.analysis, self.review, self.hints)
        self.coach = Coach(session, self.analysis, self.review)
        self.post_mortem = PostMortem(session, self.analysis, self.review)
        self.mistakes = Mistakes(session, display, self.analysis, self.review)
        self.walkthrough = Walkthrough(session, display, self.analysis)
        self.explorer = Explorer(session, display, settings, notices, self.archive, self.hints)
        self.reviewed_games = ReviewedGames(
            session, self.archive, notices, lambda: self.analysis.busy
        )

    def _migrate(self) -> None:
        try:
            with please_wait(self.tr("Bringing your games up to date…")):
                wait_for(partial(migrations.migrate, self.settings, self.database))
        except OSError as error:
            text = self.tr(
                "Some of your earlier data could not be brought up to date ({problem}). "
                "Nothing is lost, and the next start will try again."
            )
            self.notices.show(text.format(problem=words.problem(error)))

    def _build_commands(self) -> None:
        session, display, settings = self.session, self.display, self.settings
        basics = self.window, session, display, settings
        save = SaveCommands(*basics, self.notices, self.document, self.autosave)
        archive, may_replace = self.archive, save.may_replace_game
        opener = OpenCommands(
            *basics,
            self.document,
            archive,
            self.autosave,
            self.reader,
            self.explorer,
            self.walkthrough,
            may_replace,
        )
        stages = self.set_up, self.walkthrough, self.mistakes, self.practice.attempt
        game = GameCommands(*basics, *stages, may_replace)
        figures = self.results, self.reviewed_games
        self.commands = Commands(
            opener,
            save,
            game,
            HelpCommands(self.window, settings, self.notices),
            self.practice,
            ProgressCommands(self.window, session, *figures, self.practice, game, opener),
            self.hint_steps,
            self.mistakes,
            self.window.close,
        )

    def _build_views(self) -> None:
        session, display, notices = self.session, self.display, self.notices
        hints, review, walkthrough = self.hints, self.review, self.walkthrough
        commands, warning = self.commands, self.warning
        self.study = StudyView(
            session,
            display,
            self.settings,
            hints,
            review,
            walkthrough,
            self.explorer,
            self.mistakes,
        )
        self.doubts = DoubtsPrompt(self.reader)
        lessons, coached = partial(self.practice.open, LESSONS), commands.game.play_with_coach
        self.welcome = Welcome(session, display, self.settings, lessons, coached)
        first, open_rated = self.settings.first_start, self.practice.open_rated
        self.reminder = DailyReminder(self.practice.stream, session, display, first, open_rated)
        self.ending = EndingCard(
            session, display, review, self.post_mortem, self.mistakes, self.results, commands.game
        )
        turns = TurnTree(session, review)
        self.friend_panel = FriendPanel(self.friends, display, turns, commands.game.resign)
        self.lobby = Lobby(self.friends, display, notices, commands.save.may_replace_game)
        self.calls = Calls(self.friends, self.lobby.go_to)
        steps, coach = self.hint_steps, self.coach
        self.hint_card = HintCard(session, steps)
        self.coach_card = CoachCard(session, coach, steps, warning)
        self.blunder_prompt = BlunderPrompt(session, coach)
        prompts = (
            self.welcome,
            self.reminder,
            self.ending,
            WaitPrompt(session),
            VariationPrompt(session),
            SixPrompt(session, warning),
            self.blunder_prompt,
            self.hint_card,
            self.coach_card,
            self.doubts,
            self.friend_panel,
        )
        self.table = Table(session, display, prompts, self.study)
        BoardMarks(
            self.table.board, session, display, warning, hints, review, self.explorer, steps, coach
        )
        self.mistakes_view = MistakesView(self.mistakes, session, display)
        self.new_game_view = NewGameView(session, display, self.settings)
        own_marks = OwnMarks(self.table.board, session, display)
        self.study.controls.marks_wanted.connect(own_marks.fill_menu)
        self.set_up_view = SetUpView(self.set_up, display)
        self.win_view = WinView(walkthrough, display)
        self.practice_view = PracticeView(self.practice, display)
        self.menus = Menus(
            commands,
            session,
            display,
            self.settings,
            self.cues,
            warning,
            hints,
            review,
            walkthrough,
        )
        self.toolbar = ToolBar(self.menus, commands, session, display)
        self.banner = Banner(notices)
        self.status_bar = StatusBar(session, display, notices)
        stages = {
            Stage.GAME: self.table,
            Stage.NEW_GAME: self.new_game_view,
            Stage.SET_UP: self.set_up_view,
            Stage.WIN: self.win_view,
            Stage.MISTAKES: self.mistakes_view,
            Stage.PRACTICE: self.practice_view,
            Stage.FRIEND: self.lobby,
        }
        banners = self.banner, self.calls
        self.window.lay_out(self.menus, self.toolbar, banners, stages, self.status_bar)

    def _connect(self) -> None:
        opener = self.commands.open
        self.window.dropped.connect(opener.open_data)
        self.window.ask_before_closing(self._may_close)
        self.doubts.settled.connect(opener.reopen)
        self.session.game_replaced.connect(self.reader.dismiss)
        self.study.explorer.games.game_chosen.connect(opener.open_from_collection)
        self.new_game_view.chosen.connect(self.commands.game.start)
        self.new_game_view.friend_chosen.connect(self.lobby.propose)
        self.set_up_view.play_chosen.connect(self.commands.game.play_set_up)
        self.set_up_view.solve_chosen.connect(self.walkthrough.begin)
        self.explorer.practice_wanted.connect(self.practice.practise_opening)
        self.practice_view.page.progress.clicked.connect(self.commands.progress.show)
        self.review.stored.connect(self.reviewed_games.take_review_on_board)
        self.reviewed_games.faults_found.connect(self.practice.keep_drills)
        for stage in (self.set_up_view, self.win_view, self.mistakes_view, self.practice_view):
            stage.board.stone_added.connect(lambda: self.cues.give(Cue.STONE))
        self.display.changed.connect(self._apply_appearance)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_appearance)

    def _apply_appearance(self) -> None:
        theme.apply(self.display.appearance)

    def _may_close(self) -> bool:
        if self._closed or self.commands.save.may_close():
            self.close()
        return self._closed
