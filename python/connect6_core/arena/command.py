"""The command line of an outside program: its words, its file and its folder."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

# An argument with one of these endings is the engine itself, and the program only runs it.
SCRIPTS = (".py", ".pyw", ".pyz", ".jar", ".js", ".jl", ".lua", ".rb", ".sh", ".dll", ".exe")

# Nor is an engine the same with another network or other settings.
_DATA = (".c6net", ".nnue", ".onnx", ".pt", ".pth", ".npz", ".bin", ".gz", ".cfg", ".ini", ".toml")
_INTERPRETER = re.compile(r"(python|pypy|java|node|julia|lua|ruby|perl|bash|sh)w?(\b|\d)")

if sys.platform == "win32":
    import win32api

    _ENDINGS = (".exe", ".com", ".bat", ".cmd", "")

    def _words(text: str) -> list[str]:
        # Windows has other rules for the first word, so that one is not the user's.
        return list(win32api.CommandLineToArgv(f"x {text.strip()}")[1:])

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


def anchored(words: Sequence[str], directory: str | None) -> tuple[tuple[str, ...], str | None]:
    """The words and the folder with which a process elsewhere runs the same command.

    A program on the PATH is left to be found there. The folder is given only if it may matter.
    """
    program = _find(words[0], directory)
    paths = [words[0], *(word.rpartition("=")[2] for word in words[1:])]
    is_local = any(os.path.exists(path) and not os.path.isabs(path) for path in paths)  # noqa: PTH110, PTH117
    if directory or is_local or _local_modules(words, Path()):
        directory = str(Path(directory or "").expanduser().absolute())
    return (str(Path(program).absolute()) if program else words[0], *words[1:]), directory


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


def files(words: Sequence[str], directory: str | None, search_path: bool) -> list[Path]:
    """The files that make the engine: its scripts or else its program, and the data it is given."""
    here = Path(os.path.expanduser(directory or "")).absolute()  # noqa: PTH111
    given = [here / word.rpartition("=")[2] for word in words[1:]]
    scripts = [path for path in given if path.suffix.lower() in SCRIPTS]
    if words[1:] and not given[0].suffix and os.path.isfile(given[0]):  # noqa: PTH113
        scripts.append(given[0])
    scripts = [*filter(os.path.isfile, scripts), *_local_modules(words, here)]
    own = _find(words[0], directory)
    # An interpreter is no part of the engine, wherever it lies.
    is_interpreter = bool(scripts) and (own is None or _INTERPRETER.match(Path(own).name))
    program = None if is_interpreter else own or (search_path and shutil.which(words[0]))
    data = [path for path in given if path.suffix.lower() in _DATA and os.path.isfile(path)]  # noqa: PTH113
    return [*([Path(program).absolute()] if program else []), *scripts, *data]


def _local_modules(words: Sequence[str], folder: Path) -> list[Path]:
    """The files in `folder` of the module or the package that `python -m` is given."""
    found = []
    for option, module in pairwise(words):
        if option == "-m" and (package := module.partition(".")[0]).isidentifier():
            found += [*folder.glob(f"{package}.py"), *sorted(folder.glob(f"{package}/**/*.py"))]
    return found


def _script(words: Sequence[str]) -> str | None:
    return next((word for word in words[1:] if word.lower().endswith(SCRIPTS)), None)


def _find(program: str, directory: str | None) -> str | None:
    # Unlike Path's methods, these do not raise for an unknown user or a name that is too long.
    program = os.path.expanduser(program)  # noqa: PTH111
    places = [os.path.expanduser(directory), ""] if directory else [""]  # noqa: PTH111
    paths = (str(Path(place, program + ending)) for place in places for ending in _ENDINGS)
    return next(filter(os.path.isfile, paths), None)
