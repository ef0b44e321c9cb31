"""A Python function that is named in text, as `bot.py:choose` or `package.module:choose`."""

from __future__ import annotations

import importlib
import importlib.util
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from connect6_core.game import Game, Stones

_loading = threading.Lock()
_folders: set[Path] = set()
"""Those that players have been loaded from."""


class NamedFunction:
    """Calls the function. It is loaded once in each process, so this can go to a cluster.

    Whatever the user's code raises becomes a `ValueError` that says where.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._source, _, self._name = text.rpartition(":")
        if not self._source or not all(map(str.isidentifier, self._name.split("."))):
            raise ValueError(f"function must be FILE.py:NAME or MODULE:NAME, not {text!r}")
        self._folder = Path.cwd()
        self._function()

    def __call__(self, game: Game) -> Stones:
        function = self._function()
        with _explained(self.text):
            answer = function(game)
            return list(answer) if isinstance(answer, Iterator) else answer

    def _function(self) -> Callable[[Game], Stones]:
        with _loading:
            module = _load(self._source, self._folder)
        try:
            function: Callable[[Game], Stones] = attrgetter(self._name)(module)
            if callable(function):
                return function
        except AttributeError:
            pass
        raise ValueError(f"{self._source} has no function {self._name}")


@cache
def _load(source: str, folder: Path) -> ModuleType:
    """Import a file as `python FILE` would find its imports, or a module as `python -m` would."""
    if not source.lower().endswith(".py"):
        _import_from(folder)
        with _explained(f"importing {source}"):
            return importlib.import_module(source)
    path = folder / Path(source).expanduser()
    # Two files of one name, such as old/bot.py and new/bot.py, are two modules.
    name = path.stem
    while name in sys.modules:
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None or not path.is_file():
        raise ValueError(f"{source}: no such file")
    _import_from(path.parent)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    with _explained(f"loading {source}"):
        spec.loader.exec_module(module)
    return module


def _import_from(folder: Path) -> None:
    """Has imports find this folder's modules, even where another player's has the same name."""
    folder = folder.resolve()
    own = {path.name.partition(".")[0] for path in folder.iterdir()}
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        theirs = tuple(str(other / package) for other in _folders - {folder})
        if package in own and (getattr(module, "__file__", None) or "").startswith(theirs):
            del sys.modules[name]
    _folders.add(folder)
    sys.path.insert(0, str(folder))


@contextmanager
def _explained(doing: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        # The innermost line of the user's own, rather than of a library that it called.
        installed = map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
        libraries = ("<", *installed, str(Path(__file__).parents[1]))
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.startswith(libraries)]
        place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
        raise ValueError(f"{doing} raised {type(error).__name__}: {error}{place}") from error
