"""Finds out why no window can open, and says what to do. Loads no Qt."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Mapping

_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _uses_x11_or_wayland() -> bool:
    return sys.platform not in ("win32", "darwin")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def absent_libraries() -> dict[str, str]:
    """The system libraries that Qt needs and that do not load, each with its Debian package."""
    if not _uses_x11_or_wayland():
        return {}
    return {library: package for library, package in _LIBRARIES.items() if not _loads(library)}


def no_display(environment: Mapping[str, str] = os.environ) -> str | None:
    """What to tell a user who has no display at all, or None if there may be one."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if not _uses_x11_or_wayland() or any(environment.get(name) for name in names):
        return None
    return (
        "there is no display to open the window on (DISPLAY and WAYLAND_DISPLAY are not set).\n"
        "Start it from a desktop, or log in with `ssh -X`. "
        "`connect6 --help` lists the commands that need no window."
    )


def _advice_on_libraries() -> str | None:
    missing = absent_libraries()
    if not missing:
        return None
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
        "Install them with your package manager. On Debian and Ubuntu:\n"
        f"    sudo apt-get install {' '.join(missing.values())}"
    )


def explain_import_error(error: ImportError) -> str:
    """Why Qt could not be imported."""
    cure = f'with:\n    "{sys.executable}" -m pip install --force-reinstall PySide6-Essentials'
    if getattr(sys, "frozen", False):
        advice = f"Qt does not load ({error}). Unpack the whole bundle again."
    elif isinstance(error, ModuleNotFoundError):
        return f"the window needs PySide6, which is not installed. Install it {cure}"
    else:
        advice = f"Qt does not load ({error}). Install it again {cure}"
    return _advice_on_libraries() or advice


def explain_platform_failure(
    qt_messages: list[str], environment: Mapping[str, str] = os.environ
) -> str:
    """Why Qt found no way to show windows. Its own message often blames the wrong library."""
    platform = environment.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        return f"Qt cannot start with QT_QPA_PLATFORM={platform}. Unset it and try again."
    if libraries := _advice_on_libraries():
        return libraries
    lacks_plugin = any("not find the Qt platform plugin" in message for message in qt_messages)
    if lacks_plugin or not _uses_x11_or_wayland():
        return "Qt cannot open a window. It says:\n" + "\n".join(qt_messages)
    display = environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")
    problem = f"the display {display} does not answer" if display else "there is no display"
    return (
        f"{problem}, so the window cannot open.\n"
        "Start it from a desktop, or log in again with `ssh -X`."
    )
