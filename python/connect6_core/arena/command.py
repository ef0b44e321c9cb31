"""The command line of an outside program: its words, its file and its folder."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

# An argument with one of these endings is the engine itself, and the program only runs it.
SCRIPTS = (".py", ".pyw", ".pyz", ".jar", ".js", ".jl", ".lua", ".rb", ".sh", ".dll", ".exe")

if sys.platform == "win32":
    import ctypes

    _ENDINGS = (".exe", ".com", ".bat", ".cmd", "")

    def _words(text: str) -> list[str]:
        parse = ctypes.WinDLL("shell32").CommandLineToArgvW
        parse.restype = ctypes.POINTER(ctypes.c_wchar_p)
        count = ctypes.c_int()
        # Windows has other rules for the first word, so that one is not the user's.
        words = parse(f"x {text.strip()}", ctypes.byref(count))
        try:
            return list(words[1 : count.value])
        finally:
            ctypes.WinDLL("kernel32").LocalFree(words)

else:
    _ENDINGS = ("",)
    _words = shlex.split


def split(text: str, directory: str | None = None) -> list[str]:
    """The words of a command line, by this system's rules. The path of a file needs no quotes."""
    words = [text] if _find(text, directory) else _words(text)
    if not words:
        raise ValueError("the engine's command is empty")
    return words


def words(command: str | Sequence[str], directory: str | None = None) -> list[str]:
    """The words of a command, whether it is a line or a list already."""
    return split(command, directory) if isinstance(command, str) else list(command)


def join(words: Sequence[str]) -> str:
    """The command line that `split` turns into `words`."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def located(words: Sequence[str], directory: str | None) -> list[str]:
    """`words` with the program's path. It is sought in `directory`, here, then on the PATH."""
    if not words:
        raise ValueError("the engine's command is empty")
    program = _find(words[0], directory) or shutil.which(words[0])
    return [str(Path(program).absolute()) if program else words[0], *words[1:]]


def name(words: Sequence[str]) -> str:
    """What to call the engine: "bot", both for `./bot --fast` and for `python bot.py`."""
    return Path(_script(words) or words[0]).stem


def folder(words: Sequence[str]) -> str | None:
    """The folder of the engine's own file, where it may keep its data; None if that is unknown."""
    script = _script(words)
    if script and not Path(script).is_absolute():
        # In another folder, its interpreter would not find it.
        return None
    file = _find(script or words[0], None)
    return str(Path(file).absolute().parent) if file else None


def _script(words: Sequence[str]) -> str | None:
    return next((word for word in words[1:] if word.lower().endswith(SCRIPTS)), None)


def _find(program: str, directory: str | None) -> str | None:
    # Unlike Path's methods, these do not raise for an unknown user or a name that is too long.
    program = os.path.expanduser(program)  # noqa: PTH111
    places = [os.path.expanduser(directory), ""] if directory else [""]  # noqa: PTH111
    paths = (str(Path(place, program + ending)) for place in places for ending in _ENDINGS)
    return next(filter(os.path.isfile, paths), None)
