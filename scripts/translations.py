"""Brings the app's translations up to date: `python scripts/translations.py`.

It gathers the texts of the source into the .ts files, and compiles those to the .qm files that the
app reads. Translate what it lists, with `pyside6-linguist` or any editor, and run it again.
"""

from __future__ import annotations

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

APP = Path(__file__).resolve().parents[1] / "python" / "connect6_qt"


def run(tool: str, *arguments: str | Path) -> None:
    """Runs one of Qt's translation tools."""
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def update(source: Path) -> list[str]:
    """Updates a .ts file and its .qm, and returns the texts that lack a translation."""
    modules = sorted(APP.rglob("*.py"))
    run("lupdate", "-locations", "none", "-no-obsolete", *modules, "-ts", source)
    run("lrelease", source, "-qm", source.with_suffix(".qm"))
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(source).iter("message")
        if not message.findtext("translation") or message.find("translation[@type]") is not None
    ]


def main(folder: Path = APP / "translations") -> int:
    """Updates every language, and returns 1 if anything is left to translate."""
    missing = [(path, text) for path in sorted(folder.glob("*.ts")) for text in update(path)]
    for path, text in missing:
        print(f"{path.name} lacks: {text}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:2])))
