"""Gathers the licence of each part of the bundle. It runs where the wheel is installed.

The texts come from the parts themselves. Those that a part leaves out are kept in licences/.
"""

from __future__ import annotations

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
KEPT = HERE / "licences"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
QT_WHEELS = {"pyside6_essentials", "shiboken6"}

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: its name in the bundle, its source and its kind."""

INTRODUCTION = """\
Connect6 is under the MIT licence. This bundle also holds the parts listed below, each under the
licence in the folder of its name.

Qt and PySide6 are copyright The Qt Company Ltd. and other contributors. They are used unchanged,
under the GNU Lesser General Public License, version 3. They are shared libraries, in the folders
PySide6 and shiboken6, which you may replace with your own builds. Their source is at
https://download.qt.io/official_releases/, under qt and QtForPython.

Qt and Python hold code by others, whose notices are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html and https://docs.python.org/3/license.html.

"""


@dataclass(frozen=True)
class Part:
    """Something in the bundle, and the files that hold its licence."""

    name: str
    version: str
    texts: Sequence[Path]


def output(*command: str) -> str:
    """What a command prints, run in the checkout."""
    return subprocess.check_output(command, cwd=HERE.parent, encoding="utf-8").strip()


def texts_in(folder: Path) -> list[Path]:
    """The licence files at the top of a folder."""
    return sorted(p for p in folder.glob("*") if p.is_file() and LICENCE_FILE.search(p.name))


def python_packages(sources: set[Path]) -> Iterator[Part]:
    """Each installed package that gave a file, and PyInstaller, whose loader is in the programs."""
    for package in metadata.distributions():
        name = package.name.lower()
        files = {Path(str(file.locate())).resolve(): file for file in package.files or []}
        if name in QT_WHEELS or (sources.isdisjoint(files) and name != "pyinstaller"):
            continue
        about = [path for path, file in files.items() if file.parts[0].endswith(".dist-info")]
        texts = [path for path in about if LICENCE_FILE.search(path.name)]
        yield Part(name, package.version, texts or texts_in(KEPT / name))


def python_and_qt(sources: set[Path]) -> Iterator[Part]:
    """The interpreter, Qt, and the ICU that Qt brings on Linux."""
    texts = texts_in(Path(sysconfig.get_path("stdlib"))) or texts_in(Path(sys.base_prefix))
    yield Part("python", platform.python_version(), texts)
    yield Part("qt", metadata.version("PySide6-Essentials"), sorted((KEPT / "qt").iterdir()))
    for path in sources:
        if path.name.startswith("libicuuc.so."):
            yield Part("icu", path.name.removeprefix("libicuuc.so."), texts_in(KEPT / "icu"))


def rust_crates() -> Iterator[Part]:
    """Rust's standard library, and the crates that are linked into the engine."""
    docs = Path(output("rustc", "--print", "sysroot"), "share/doc/rust")
    yield Part("rust", output("rustc", "--version").split()[1], [*docs.glob("COPYRIGHT-library*")])
    tree = ("--package", "connect6-bindings", "--edges", "normal,no-proc-macro", "--prefix", "none")
    lines = output("cargo", "tree", "--locked", *tree).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    listing = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))
    for crate in listing["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            texts = texts_in(Path(crate["manifest_path"]).parent)
            if not texts and "Apache-2.0" in (crate["license"] or "").split(" OR "):
                texts = texts_in(KEPT / "apache-2.0")
            yield Part(f"rust-{crate['name']}", crate["version"], texts)


def system_libraries(sources: set[Path]) -> Iterator[Part]:
    """The libraries taken from Debian or Ubuntu."""
    for path in sources:
        if re.match(r"(/usr)?/lib/[\w-]+-linux-gnu/", str(path)):
            # By a pattern, since dpkg may know the file under /lib or under /usr/lib.
            package = output("dpkg-query", "--search", f"*/{path.parent.name}/{path.name}")
            package = package.partition(": ")[0]
            version = output("dpkg-query", "--show", "--showformat=${Version}", package)
            name = package.partition(":")[0]
            yield Part(name, version, texts_in(Path("/usr/share/doc", name)))


def write(folder: Path, entries: Iterable[Entry]) -> None:
    """Fill `folder` with the licences of these files. A part without one stops the build."""
    sources = {Path(source).resolve() for _, source, kind in entries if kind != "SYMLINK"}
    parts = [*python_packages(sources), *python_and_qt(sources), *system_libraries(sources)]
    parts = sorted([*parts, *rust_crates()], key=lambda part: part.name)
    if lacking := [part.name for part in parts if not part.texts]:
        raise SystemExit(f"found no licence for: {', '.join(lacking)}")
    for part in parts:
        (folder / part.name).mkdir(parents=True, exist_ok=True)
        for text in part.texts:
            # NumPy has many files of one name, each in the folder of what it covers.
            shared = sum(other.name == text.name for other in part.texts) > 1
            name = f"{text.parent.name}-{text.name}" if shared else text.name
            shutil.copyfile(text, folder / part.name / name)
    listing = "".join(f"{part.name} {part.version}\n" for part in parts)
    (folder / "README.txt").write_text(INTRODUCTION + listing, encoding="utf-8")
