"""Where the bundle's programs start. They are told apart by name."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import MutableMapping
from pathlib import Path

from connect6_cli.main import engine_main, main

ENGINES = ("connect6-engine", "connect6-engine-full")


def use_plugins(folder: str) -> None:
    """Give Qt its plugins' folder. PyInstaller's qt.conf breaks on a comma or a quote in a path."""
    # If Qt does not load, the commands that need it say why.
    with contextlib.suppress(ImportError):
        from PySide6.QtCore import QCoreApplication

        QCoreApplication.addLibraryPath(folder)


def restore(environment: MutableMapping[str, str]) -> None:
    """Undo PyInstaller's changes, so that outside engines load their own libraries, not ours.

    This process is not affected: its loader has read the library path already.
    """
    if sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            environment["LD_LIBRARY_PATH"] = original
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.pop(name, None)
    # Else the bundle, started as an outside engine, would count on the path that was just removed.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def keep_dlls_private(bundle: Path) -> None:
    """On Windows, find the bundle's DLLs in a way that outside engines do not inherit.

    PyInstaller and PySide6 use the DLL directory and the PATH, which both pass to children.
    """
    if sys.platform == "win32":
        import ctypes

        import win32api

        folders = os.get_exec_path()
        own = [folder for folder in folders if Path(folder).is_relative_to(bundle)]
        for folder in filter(os.path.isdir, {str(bundle), *own}):
            os.add_dll_directory(folder)
        os.environ["PATH"] = os.pathsep.join(folder for folder in folders if folder not in own)
        search_default_dirs = 0x1000
        # pywin32 lacks this call.
        ctypes.windll.kernel32.SetDefaultDllDirectories(search_default_dirs)
        win32api.SetDllDirectory(None)


if __name__ == "__main__":
    plugins = os.environ["QT_PLUGIN_PATH"]
    restore(os.environ)
    use_plugins(plugins)  # After that, since Qt does not keep a folder that the variable names.
    keep_dlls_private(Path(__file__).parent)
    sys.exit(engine_main() if Path(sys.executable).stem.lower() in ENGINES else main())
