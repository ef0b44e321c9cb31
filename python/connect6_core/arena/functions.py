"""A Python function that is named in text, as `bot.py:choose` or `package.module:choose`."""

from __future__ import annotations

import importlib
import importlib.util
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from connect6_core.arena.fingerprints import Files, fingerprints
from connect6_core.game import Game
from connect6_core.point import Stones

_loading = threading.Lock()
_folders: set[Path] = set()
"""Those that players have been loaded from."""
_loaded: dict[tuple[str, Path], tuple[ModuleType, Files]] = {}
"""Each source's module, with the user's files that it was read from."""
_LIBRARIES = (
    *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[1]),
)


class NamedFunction:
    """Calls the function. Another process loads it anew, so this can go to a cluster.

    `files` are its own file and those of the user's that it imported. Whatever the user's code
    raises becomes a `ValueError` that says where.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._source, _, self._name = text.rpartition(":")
        if not self._source or not all(map(str.isidentifier, self._name.split("."))):
            raise ValueError(f"function must be FILE.py:NAME or MODULE:NAME, not {text!r}")
        self._folder = Path.cwd()
        self._function: Callable[[Game], Stones] | None
        self._function, self.files = self._find()

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_function": None}

    def __call__(self, game: Game) -> Stones:
        if self._function is None:
            self._function, _ = self._find()
        with _explained(self.text):
            answer = self._function(game)
            return list(answer) if isinstance(answer, Iterator) else answer

    def _find(self) -> tuple[Callable[[Game], Stones], Files]:
        with _loading:
            module, files = _current(self._source, self._folder)
        with suppress(AttributeError):
            if callable(function := attrgetter(self._name)(module)):
                return function, files
        raise ValueError(f"{self._source} has no function {self._name}")


def _current(source: str, folder: Path) -> tuple[ModuleType, Files]:
    """A module as it is on the disk now. A notebook or a worker may hold an older one."""
    _forget_if_edited()
    if (source, folder) not in _loaded:
        before = set(map(id, sys.modules.values()))
        module = _load(source, folder)
        new = [_file_of(other) for other in list(sys.modules.values()) if id(other) not in before]
        own = [file for file in new if file and _is_the_users(file)]
        _loaded[source, folder] = module, fingerprints(filter(None, [_file_of(module), *own]))
    return _loaded[source, folder]


def _forget_if_edited() -> None:
    """After an edit, forget all the user's modules, since any may have imported the edited one."""
    files = {path: text for _, files in _loaded.values() for path, text in files.items()}
    now = fingerprints(files)
    if now == files:
        return
    _loaded.clear()
    importlib.invalidate_caches()
    edited = {path for path in files if now.get(path) != files[path]}
    for name, module in list(sys.modules.items()):
        file = _file_of(module)
        if file is not None and file in files and (file in edited or _is_the_users(file)):
            del sys.modules[name]
    for path in edited:
        # Python would trust its compiled copy after an edit within the same second.
        with suppress(OSError):
            Path(importlib.util.cache_from_source(str(path))).unlink()


def _is_the_users(file: Path) -> bool:
    is_installed = str(file).startswith(_LIBRARIES) or "site-packages" in file.parts
    return not is_installed and any(map(file.resolve().is_relative_to, _folders))


def _file_of(module: ModuleType) -> Path | None:
    file = getattr(module, "__file__", None)
    return Path(file) if isinstance(file, str) else None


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
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.startswith(("<", *_LIBRARIES))]
        place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
        raise ValueError(f"{doing} raised {type(error).__name__}: {error}{place}") from error
