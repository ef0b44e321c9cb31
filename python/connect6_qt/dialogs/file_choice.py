"""Asks for a file's name."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from connect6_core.proof_file import SUFFIX as PROOF_SUFFIX
from connect6_core.records.reading import ENDINGS
from connect6_qt.model import Settings
from connect6_qt.widgets import warn

translate = QCoreApplication.translate

_FOLDER = "files/folder"
# Qt's Chinese translations lack these labels of its dialog, so our catalogues supply them.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")


def _folder(settings: Settings) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(name) for name in (settings.get(_FOLDER, ""), documents) if name)
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def _run(dialog: QFileDialog, settings: Settings) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        settings.set(_FOLDER, str(paths[0].parent))
    return paths


def files_to_open(parent: QWidget, settings: Settings) -> list[Path]:
    """The records or collections that the user picks."""
    dialog = QFileDialog(parent, translate("Files", "Open games"), str(_folder(settings)))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    patterns = " ".join(f"*{ending}" for ending in (*ENDINGS, PROOF_SUFFIX))
    dialog.setNameFilters(
        [
            translate("Files", "Game records and proofs") + f" ({patterns})",
            translate("Files", "All files") + " (*)",
        ]
    )
    return _run(dialog, settings)


def folder_to_open(parent: QWidget, settings: Settings) -> Path | None:
    """The folder of records that the user picks, if any."""
    dialog = QFileDialog(parent, translate("Files", "Open a folder"), str(_folder(settings)))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return next(iter(_run(dialog, settings)), None)


def file_to_save(
    parent: QWidget, settings: Settings, title: str, stem: str, kinds: Mapping[str, tuple[str, str]]
) -> tuple[Path, str] | None:
    """The file and the kind that the user picks, if any.

    `kinds` gives each kind's description and ending. An ending that the user types outweighs
    the kind chosen in the list, and one that stands for no kind is refused.
    """
    filters = {f"{text} (*.{ending})": kind for kind, (text, ending) in kinds.items()}
    first = next(iter(kinds.values()))[1]
    dialog = QFileDialog(parent, title, str(_folder(settings)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(first)
    dialog.selectFile(f"{stem}.{first}")

    def chosen_kind() -> str:
        # A native dialog may hand back a filter in words of its own.
        return filters.get(dialog.selectedNameFilter(), next(iter(kinds)))

    dialog.filterSelected.connect(lambda: dialog.setDefaultSuffix(kinds[chosen_kind()][1]))
    if not (paths := _run(dialog, settings)):
        return None
    path, chosen = paths[0], chosen_kind()
    fitting = (kind for kind in (chosen, *kinds) if path.suffix.lower() == f".{kinds[kind][1]}")
    if (kind := next(fitting, None)) is None:
        endings = " ".join(dict.fromkeys(f".{ending}" for _, ending in kinds.values()))
        advice = translate("Files", "Its name must end in one of these: {endings}")
        headline = translate("Files", "{name} was not saved.").format(name=path.name)
        warn(parent, headline, advice.format(endings=endings))
        return None
    return path, kind
