"""Random actions in the window raise nothing, never hang, and never show an illegal position.

The user's `Ledger` also sees to it that no work disappears, and that no game played changes.
"""

import contextlib
import random
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import naive
from connect6_qt.friend import connection
from friend_player import QUICK
from random_friend import FRIEND_WEIGHTS, RandomFriend, bring_together, check_friend
from random_user import WEIGHTS, RandomUser, pause, wait_while
from servers import Line

ALSO_WHILE_THINKING = ("click", "undo", "redo", "load", "level", "analysis", "review", "close")
IN_THE_STUDY_VIEW = ("turn_menu", "filter", "graph")
AT_LEAST_ONCE = (*IN_THE_STUDY_VIEW, "puzzle", "own_game")
WITH_A_FRIEND = ("stone", "offer", "actions in a game with a friend")
LEDGER = ("games left, and found on disk", "checks that a game played is unchanged")

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(10 if metafunc.config.getoption("stress") else 1))


def check_position(user):
    session, history = user.session, user.session.history
    game = session.game
    black, white = game.setup
    board = naive.Board(game.stones, black=black, white=white)
    shown = user.app.table.board.position.stones
    for color, stones in board.stones.items():
        assert stones == {str(point) for point in shown if str(shown[point]) == color}
    assert len(board.stones["black"]) == sum(
        naive.color_of_stone(number) == "black" for number in range(len(board))
    )
    assert board.outcome == (game.outcome and str(game.outcome))
    assert session.node.game() == game
    assert session.node in session.history.line()
    assert history.tip in session.record.tree.root.walk()
    due = session.kind.computers_turn and history.at_tip and not session.paused
    assert session.thinking == (due and not session.held)


def check_study(user):
    app, session = user.app, user.session
    tree, advice = app.study.tree, app.hints.advice
    assert [row.node for row in tree.rows if not row.more].count(session.node) == 1
    for line in advice.lines if advice else ():
        session.game.play(*line.turn)
    if advice is not None or app.display.threats:
        assert not session.stakes.rated, "help was given and not noted"


def act(user, name, tally):
    thinking, analysing = user.session.thinking, user.app.analysis.busy
    print(name, "while thinking" * thinking)
    if getattr(user, name)():
        tally.update({"actions": 1, "actions during analysis": analysing})
        tally.update({name: 1, f"{name} while thinking": thinking})
    pause()
    wait_while(QApplication.activeModalWidget, "a dialog")
    tally["actions with the study view open"] += user.app.study.isVisible()
    check_position(user)
    check_study(user)


@contextlib.contextmanager
def answering(monkeypatch, user):
    """Has `user` answer every dialog."""
    monkeypatch.setattr("connect6_qt.window.open_commands.files_to_open", user.files_to_open)
    monkeypatch.setattr("connect6_qt.window.open_commands.folder_to_open", user.folder_to_open)
    monkeypatch.setattr("connect6_qt.window.save_commands.file_to_save", user.file_to_save)
    answers = QTimer(interval=4)
    answers.timeout.connect(user.answer)
    answers.start()
    yield
    answers.stop()


@pytest.fixture
def user(qapp, tmp_path, monkeypatch, seed, tally):
    threads = set(threading.enumerate())
    user = RandomUser(tmp_path, random.Random(seed), tally)
    with answering(monkeypatch, user):
        yield user
        user.leave()
    wait_while(lambda: set(threading.enumerate()) - threads, "a thread")


@pytest.fixture
def second_user(user, tmp_path, seed, tally):
    second = RandomUser(tmp_path, random.Random(f"second {seed}"), tally, beside=user)
    yield second
    second.leave()


@pytest.fixture
def friends(qapp, tmp_path, monkeypatch, mailbox, relay, seed, tally):
    lines, friends = (Line(mailbox), Line(relay)), []
    monkeypatch.setenv("CONNECT6_MAILBOX", lines[0].url)
    monkeypatch.setenv("CONNECT6_RELAY", lines[1].url)
    monkeypatch.setattr(connection, "TIMING", QUICK)
    for name in "ab":
        (tmp_path / name).mkdir()
        friends.append(RandomFriend(tmp_path / name, random.Random(f"{name}{seed}"), tally, lines))
    with answering(monkeypatch, friends[0]):
        yield friends
        for friend in reversed(friends):
            friend.leave()
    for line in lines:
        line.close()


def test_random_user(qtbot, caplog, user, seed, length, tally):
    dice = random.Random(-1 - seed)
    actions = length(300, 5000)
    with qtbot.captureExceptions() as raised:
        for _ in range(2 * actions + 1000):
            missing = [name for name in ALSO_WHILE_THINKING if not tally[f"{name} while thinking"]]
            missing = missing or [name for name in AT_LEAST_ONCE if not tally[name]]
            missing = missing or ["finish" for count in LEDGER if not tally[count]]
            if tally["actions"] >= actions and not missing:
                break
            (name,) = dice.choices(list(WEIGHTS), WEIGHTS.values())
            if missing and dice.random() < 0.2:
                name = dice.choice(missing)
                if name == "redo":
                    user.undo()
                user.set_computer_thinking()
            elif dice.random() < 0.05:
                user.set_computer_thinking()
            elif dice.random() < 0.15:
                user.wait()
                wait_while(QApplication.activeModalWidget, "a dialog")
            act(user, name, tally)
            if raised:
                raise raised[0][1]
            # An exception in a future's callback is only logged.
            assert (user.faults, caplog.text) == ([], "")
    assert tally["actions"] >= actions
    assert not missing


def test_two_windows_on_one_folder(qtbot, caplog, user, second_user, seed, length, tally):
    dice, users = random.Random(-1 - seed), (user, second_user)
    weights = WEIGHTS | {"own_game": 10, "finish": 4, "close": 2}
    with qtbot.captureExceptions() as raised:
        for _ in range(length(100, 400)):
            act(dice.choice(users), dice.choices(list(weights), weights.values())[0], tally)
            if raised:
                raise raised[0][1]
            assert (user.faults, second_user.faults, caplog.text) == ([], [], "")
            assert user.session.game_id != second_user.session.game_id
    assert tally["click"]


def test_random_friends(qtbot, caplog, friends, seed, length, tally):
    dice, steps = random.Random(-1 - seed), length(150, 1500)
    with qtbot.captureExceptions() as raised:
        for step in range(steps + 1000):
            if step >= steps and all(tally[name] for name in WITH_A_FRIEND):
                break
            if step % 25 == 0:
                bring_together(friends, tally)
            user = dice.choice(friends)
            tally["actions in a game with a friend"] += not user.session.kind.allows_help
            act(user, dice.choices(list(FRIEND_WEIGHTS), FRIEND_WEIGHTS.values())[0], tally)
            for friend in friends:
                check_friend(friend)
                assert (friend.faults, caplog.text) == ([], "")
            if raised:
                raise raised[0][1]
        bring_together(friends, tally)
    assert all(tally[name] for name in WITH_A_FRIEND)
