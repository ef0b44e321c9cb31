#!/usr/bin/env python3
"""Build the stand-alone bundle for this system, check it, and leave its archive in dist/.

It needs what run.py needs. On Linux it runs on Debian and Ubuntu, whose packages tell it the
licences of the system libraries that it copies.
"""

from __future__ import annotations

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

import check_bundle  # noqa: E402
import run  # noqa: E402

SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
ICON = run.ROOT / "python/connect6_qt/resources/icon.svg"


def call(*command: str | Path) -> None:
    """Run one step of the build."""
    if not run.step(*command):
        raise run.SetupError(f"this step failed; see above: {' '.join(map(str, command))}")


def make_environment(folder: Path) -> Path:
    """Install the locked dependencies and build tools, but no extra. Returns their Python."""
    groups = ("--no-default-groups", "--group", "build", "--group", "bundle")
    call(*run.sync_command(folder), "--quiet", "--no-install-project", *groups)
    return folder / run.PYTHON.relative_to(run.VENV)


def build_wheel(python: Path, folder: Path) -> Path:
    """Build the checkout's wheel. The engine that run.py has built stays as it is."""
    call(python.with_name("maturin"), "build", "--locked", "--interpreter", python, "--out", folder)
    return next(folder.glob("*.whl"))


def freeze(python: Path, wheel: Path, scratch: Path) -> Path:
    """Run PyInstaller on the wheel. Returns the folder of what it made."""
    call(run.find_uv(), "pip", "install", "--quiet", "--python", python, "--no-deps", wheel)
    folders = ("--workpath", scratch / "work", "--distpath", scratch / "out")
    call(python, "-I", "-m", "PyInstaller", "--log-level=WARN", *folders, HERE / "connect6.spec")
    return scratch / "out"


def assemble(frozen: Path, folder: Path) -> None:
    """Lay out the folder that a player unpacks."""
    if SYSTEM == "macos":
        folder.mkdir()
        (frozen / "Connect6.app").rename(folder / "Connect6.app")
    else:
        (frozen / "programs").rename(folder)
    (frozen / "licences").rename(folder / "licences")
    shutil.copy(HERE / "README.txt", folder)
    if SYSTEM == "linux":
        shutil.copy(ICON, folder / "connect6.svg")
        for name in ("add-to-menu.sh", "connect6.desktop"):
            shutil.copy(HERE / name, folder)
        # Only Python's own files: stripping breaks libraries that were patched into a wheel.
        python = [*folder.glob("_internal/libpython*"), *folder.rglob("lib-dynload/*.so")]
        call("strip", "--strip-unneeded", *python)


def build(wheel: Path | None, out: Path, scratch: Path) -> Path:
    """Make and check the archive, and return its path."""
    run.find_rust()
    if SYSTEM == "linux":
        run.provide_qt_libraries()
    python = make_environment(scratch / "venv")
    wheel = wheel or build_wheel(python, scratch / "wheel")
    name = f"connect6-{wheel.name.split('-')[1]}-{SYSTEM}-{platform.machine().lower()}"
    assemble(freeze(python, wheel, scratch), scratch / name)
    kind = "zip" if SYSTEM == "windows" else "gztar"
    archive = Path(shutil.make_archive(os.fspath(scratch / name), kind, scratch, name))
    check_bundle.check(archive, python)
    out.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(archive, out / archive.name))


def main() -> int:
    """Read the arguments and build."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", nargs="?", type=Path, help="this checkout's wheel, if it is built")
    parser.add_argument("--out", type=Path, default=run.ROOT / "dist", help="another folder")
    args = parser.parse_args()
    if args.wheel and not (args.wheel.is_file() and args.wheel.match("connect6-*.whl")):
        parser.error(f"{args.wheel} is not a wheel of Connect6")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            archive = build(args.wheel and args.wheel.resolve(), args.out, Path(scratch))
    except (run.SetupError, OSError, subprocess.SubprocessError) as error:
        print(f"bundle.py: {error}", file=sys.stderr)
        return 2
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
