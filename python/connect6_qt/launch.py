"""Starts the app. Qt is imported only once it is known what to say if that fails."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from connect6_qt import startup

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from connect6_qt.friend.friends import Friends
    from connect6_qt.model import Settings

CANNOT_START = 2
INTERRUPTED = 130


def main(argv: Sequence[str] = (), *, invite: str | None = None, join: str | None = None) -> int:
    """Opens the window, with the files and folders in `argv`, and returns the exit status.

    Or it invites a friend, to play as "black", "white" or "random"; or joins one by their code.
    """
    if any(word.startswith("-") and not Path(word).exists() for word in argv):
        return _refuse("the window takes no options. `connect6 --help` lists the commands.")
    if problem := startup.no_display():
        return _refuse(problem)
    try:
        app = _application()
    except ImportError as error:
        return _refuse(startup.explain_import_error(error))
    from connect6_qt.model import Settings

    return _run(app, Settings(), list(map(Path, argv)), invite, join)


def avoid_stalls() -> None:
    """Tunes the interpreter for the window. Call it once the app is built."""
    # Python's other threads then hold up the window for a millisecond at a time, and not for five.
    sys.setswitchinterval(0.001)
    # What exists by now lives as long as the app, and a collection that walked it would stall.
    gc.freeze()


def _refuse(problem: str) -> int:
    print(f"connect6: {problem}", file=sys.stderr, flush=True)
    return CANNOT_START


def _application() -> QApplication:
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    messages: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and no exception can pass through it.
            os._exit(_refuse(startup.explain_platform_failure(messages)))

    qInstallMessageHandler(listen)
    # Wayland desktops find the icon by this name.
    QApplication.setDesktopFileName("connect6")
    app = QApplication(["connect6"])
    qInstallMessageHandler(None)
    app.setApplicationName("Connect6")
    return app


def _run(
    qt: QApplication,
    settings: Settings,
    files: Sequence[Path],
    invite: str | None,
    join: str | None,
) -> int:
    from PySide6.QtCore import QTimer

    from connect6_qt.resources import app_icon
    from connect6_qt.running import Running
    from connect6_qt.speaker import Speaker

    qt.setWindowIcon(app_icon())
    running, speaker = Running(qt, settings), Speaker()
    running.app.cues.due.connect(speaker.play)
    running.rebuilt.connect(lambda: running.app.cues.due.connect(speaker.play))

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        running.app.notices.report_fault(error)

    sys.excepthook = report
    signal.signal(signal.SIGINT, lambda *_: qt.exit(INTERRUPTED))
    signal.signal(signal.SIGTERM, lambda *_: qt.exit(0))
    # Python handles a signal only while it runs, so it must wake now and then.
    heartbeat = QTimer(interval=200)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()

    avoid_stalls()
    if invite is None and join is None:
        running.app.begin(files)
    else:
        _meet(running.app.friends, invite, join)
    try:
        return qt.exec()
    finally:
        running.close()
        speaker.close()


def _meet(friends: Friends, invite: str | None, join: str | None) -> None:
    """Whoever started this in a terminal is told there too."""
    from connect6_core import Color

    friends.invitation.code_given.connect(lambda code: print(code, flush=True))
    friends.invitation.failed.connect(_refuse)
    if join is not None:
        friends.join(join)
    else:
        color, options = {str(color): color for color in Color}.get(str(invite)), friends.options
        friends.invite(color, options.clock, options.size)
