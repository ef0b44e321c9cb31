"""What the bundle holds. bundle.py has PyInstaller run this where the wheel is installed."""

import re
import sys
from importlib import metadata
from pathlib import Path, PurePath

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QImage

HERE = Path(CONF["specpath"])
OUT = Path(CONF["distpath"])
sys.path.insert(0, str(HERE))

import notices  # noqa: E402
from connect6_qt.translations import LANGUAGES  # noqa: E402

PACKAGES = ["connect6_core", "connect6_qt", "connect6_cli"]
WHEEL = metadata.distribution("connect6")
ICON = Path(str(WHEEL.locate_file("connect6_qt/resources/icon.svg")))

# The standard library imports these only if they exist. They would bring OpenSSL and GNU Readline.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter"]
UNUSED_MODULES += ["setuptools", "PySide6.QtNetwork", "PySide6.QtDBus"]
# Without these, the websocket library uses plain Python. With them it reads C sources as it starts.
UNUSED_MODULES += ["autobahn.nvx", "_nvx_utf8validator", "_nvx_xormasker"]
UNUSED_QT = re.compile(
    r"""Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|EglFS|EglFs) | opengl32sw
    | plugins/(egldeviceintegrations|generic|xcbglintegrations)/
    | plugins/imageformats/(?!(lib)?qsvg)
    | plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)
    | qtvirtualkeyboardplugin""",
    re.VERBOSE,
)
# Linux's libraries stay the system's, which match its drivers, fonts and themes. The exceptions are
# those that desktops often lack, or have under another name.
CARRIED = ["libxcb-cursor.*", "libxcb-icccm.*", "libxcb-keysyms.*", "libxcb-image.*"]
CARRIED += ["libxcb-render-util.*", "libxcb-util.*", "libffi.*", "libbz2.*", "libsqlite3.*"]


def own_modules() -> list[str]:
    """Every module of the wheel: commands and much of the library are imported by name."""
    files = [file for file in WHEEL.files or [] if file.suffix == ".py"]
    names = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
    return [name for name in names if not name.endswith("__main__")]


def unseen_modules() -> list[str]:
    """What compiled code imports, and the plugin by which Twisted reaches a wss:// server."""
    files = metadata.files("openskill") or []
    runtime = [file.name.partition(".")[0] for file in files if "__mypyc" in file.name]
    ratings = [*runtime, *collect_submodules("openskill"), "statistics"]
    return [*ratings, "_cffi_backend", "twisted.plugins.twisted_core"]


def own_data() -> list[tuple[str, str]]:
    """The wheel's translations, puzzles and icons."""
    sources = ["**/*.ts", "**/*.pyi", "**/py.typed"]
    return [file for name in PACKAGES for file in collect_data_files(name, excludes=sources)]


def is_used(entry: notices.Entry) -> bool:
    """Whether to keep a file. A link goes with its target, which is its source."""
    name, source, kind = entry
    path = PurePath(source if kind == "SYMLINK" else name)
    if path.parts[0].endswith(".dist-info"):
        return path.name == "METADATA"
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in LANGUAGES
    return not UNUSED_QT.search(path.as_posix())


def system_icon() -> str | None:
    """The icon as a file of the kind that Windows or macOS wants. Linux takes the SVG."""
    suffix = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
    if suffix is None:
        return None
    path = str(Path(CONF["workpath"], "icon").with_suffix(suffix))
    if not QImage(str(ICON)).save(path):
        raise SystemExit(f"Qt could not write {path}")
    return path


found = Analysis(
    [str(HERE / "launcher.py")],
    hiddenimports=[*own_modules(), *unseen_modules()],
    datas=own_data(),
    excludes=UNUSED_MODULES,
    # Twisted looks for its plugins as files.
    module_collection_mode={"twisted.plugins": "pyz+py"},
)
if sys.platform == "linux":
    found.exclude_system_libraries(CARRIED)
files = list(filter(is_used, [*found.binaries, *found.datas]))

code, icon = PYZ(found.pure), system_icon()
shared = {"exclude_binaries": True, "upx": False, "icon": icon}
programs = [
    EXE(code, found.scripts, name=name, **shared)
    for name in ("connect6", "connect6-engine", "connect6-engine-full")
]
if sys.platform == "win32":
    # A double click gives the others a console, which a player does not want.
    programs.append(EXE(code, found.scripts, name="connect6-window", console=False, **shared))
folder = COLLECT(*programs, files, name="programs", upx=False)
if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    # PyInstaller takes a program with standard streams for one that has no window.
    plist = {"CFBundleExecutable": "connect6", "LSBackgroundOnly": False}
    plist["NSHighResolutionCapable"] = True
    BUNDLE(folder, name="Connect6.app", icon=icon, version=WHEEL.version, info_plist=plist)

notices.write(OUT / "licences", [*found.pure, *files])
