"""Where the bundle's programs start: `connect6` and `connect6-engine`, told apart by name."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import MutableMapping
from pathlib import Path

from connect6_cli.main import engine_main, main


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


if __name__ == "__main__":
    plugins = os.environ["QT_PLUGIN_PATH"]
    restore(os.environ)
    use_plugins(plugins)  # Last, since Qt does not keep a folder that the variable still names.
    sys.exit(engine_main() if Path(sys.executable).stem == "connect6-engine" else main())
