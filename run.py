#!/usr/bin/env python3
"""Build Connect6 from this checkout and run it. Needs only Python 3.11+ and a C linker.

    python3 run.py              play
    python3 run.py ARGS...      run `connect6 ARGS...`; try --help
    python3 run.py test         run the Rust tests, then the Python tests on several cores
    python3 run.py test ARGS... run pytest alone, with these arguments
    python3 run.py setup        install all that development needs into .venv

On Windows, type `py -3` for `python3`.

Packages go into .venv and .tools, at the versions in uv.lock. So does Rust, if the system has none
that is new enough. The engine is built in release mode, and again whenever a file under rust/
changes.
"""

from __future__ import annotations

import importlib.util
import os
import platform
import re
import runpy
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
RUST = TOOLS / "rust"
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / PYTHON_IN_VENV
EVERYTHING = ("--all-extras", "--group", "dev")
# JAX, which the trainer needs, is not built for these.
WITHOUT_JAX = {("darwin", "x86_64"): "Intel Macs", ("win32", "ARM64"): "Windows on Arm"}


class SetupError(Exception):
    """A step of the set-up failed. The message says what to do."""


def say(message: str) -> None:
    """Tell the user something, leaving standard output to the command."""
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def step(*command: str | Path) -> bool:
    """Run a set-up command and tell if it worked. It gets none of the input meant for an engine."""
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def read_toml(name: str) -> dict[str, Any]:
    """One of the project's files."""
    import tomllib

    return tomllib.loads((ROOT / name).read_text(encoding="utf-8"))


def locked(name: str) -> dict[str, Any]:
    """The entry of a package in uv.lock."""
    packages: list[dict[str, Any]] = read_toml("uv.lock")["package"]
    return next(package for package in packages if package["name"] == name)


def find_pip() -> list[str]:
    """The command that runs pip. Debian's Python comes without one, so it may be downloaded."""
    if importlib.util.find_spec("pip") is not None:
        return [sys.executable, "-m", "pip"]
    import hashlib
    import urllib.request

    (wheel,) = locked("pip")["wheels"]
    try:
        with urllib.request.urlopen(wheel["url"], timeout=120) as response:
            content = response.read()
    except OSError as error:
        raise SetupError(f"could not download pip: {error}") from None
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        raise SetupError("the download of pip does not match its hash in uv.lock")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(content)
    return [sys.executable, str(TOOLS / "pip.whl" / "pip")]


def find_uv() -> str:
    """The locked version of uv, installed into .tools on first use."""
    version = locked("uv")["version"]
    folder = TOOLS / f"uv-{version}"
    search_path = os.pathsep.join(str(folder / name) for name in ("bin", "Scripts"))
    if shutil.which("uv", path=search_path) is None:
        say("setting up; the first start takes a few minutes")
        os.environ.update(PIP_ROOT_USER_ACTION="ignore", PIP_REQUIRE_VIRTUALENV="0")
        options = ("--quiet", "--disable-pip-version-check", "--no-user", "--upgrade")
        step(*find_pip(), "install", *options, "--target", folder, f"uv=={version}")
    uv = shutil.which("uv", path=search_path)
    if uv is None:
        raise SetupError("could not install uv. The first start needs a connection to PyPI.")
    return uv


def sync_command(venv: Path) -> list[str]:
    """The command that makes `venv` and gives it the locked packages."""
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(venv)
    os.environ.setdefault("UV_SYSTEM_CERTS", "1")
    os.environ.pop("VIRTUAL_ENV", None)
    return [find_uv(), "sync", "--frozen", "--python", sys.executable]


def has_rust() -> bool:
    """Whether the cargo on the path runs, and is new enough for the engine."""
    cargo = shutil.which("cargo")
    if cargo is None:
        return False
    done = subprocess.run([cargo, "--version"], stdin=subprocess.DEVNULL, capture_output=True)
    version = re.match(rb"cargo (\d+)\.(\d+)", done.stdout)
    needed = read_toml("Cargo.toml")["workspace"]["package"]["rust-version"].split(".")
    return version is not None and [*map(int, version.groups())] >= [*map(int, needed)]


def download_rust(receipt: Path) -> None:
    """Install Rust into the clone. The installer writes `receipt` only when all has worked."""
    if os.name != "nt" and shutil.which("cc") is None:
        raise SetupError(
            "there is no C linker. Install gcc (on macOS: xcode-select --install) and try again."
        )
    say(
        "this system has no Rust that is new enough for the engine. Downloading rustup and the "
        f"stable compiler from static.rust-lang.org into {RUST}: some hundreds of megabytes. "
        "No Rust outside that folder is changed."
    )
    receipt.unlink(missing_ok=True)
    # Otherwise rustup complains of the system's own, older Rust.
    os.environ["RUSTUP_INIT_SKIP_PATH_CHECK"] = "yes"
    installer = TOOLS / "puccinialin"
    command = (installer / PYTHON_IN_VENV, "-m", "puccinialin", "--location", RUST)
    if not (
        step(*sync_command(installer), "--quiet", "--only-group", "rust")
        and step(*command, "--info-json", receipt)
    ):
        raise SetupError(
            "could not download Rust; see above. Try again, or get it from https://rustup.rs."
        )


def find_rust() -> None:
    """Put cargo on the path: the clone's own, or else the system's, or else a new one."""
    receipt = RUST / "installed.json"
    if not receipt.exists():
        # The shell may have been opened before Rust was installed.
        home = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
        os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(home / "bin")])
        if has_rust():
            return
    os.environ.update(CARGO_HOME=str(RUST / "cargo"), RUSTUP_HOME=str(RUST / "rustup"))
    os.environ["PATH"] = os.pathsep.join([str(RUST / "cargo" / "bin"), *os.get_exec_path()])
    os.environ.pop("RUSTUP_TOOLCHAIN", None)
    if not (receipt.exists() and has_rust()):
        download_rust(receipt)


def install(*selection: str) -> None:
    """Bring .venv up to date, with the extras and groups selected, and build what has changed."""
    find_rust()
    options = ["--inexact", "--no-default-groups", "--group", "build", *selection]
    # A fresh build environment each time would make cargo compile PyO3 again each time.
    options += ["--no-build-isolation-package", "connect6"]
    package = ROOT / "python" / "connect6_core"
    if not any(path.suffix in (".so", ".pyd") for path in package.glob("_native*")):
        options += ["--reinstall-package", "connect6"]
    sync = (*sync_command(VENV), *options)
    if step(*sync, "--check", "-qq"):
        return
    if not step(*sync, "--no-install-project"):
        raise SetupError("could not install the Python packages; see above.")
    if not step(*sync):
        raise SetupError("the build failed; see above. It needs a C linker.")


def missing_qt_libraries() -> dict[str, str]:
    """The libraries that Qt needs and this system lacks, each with its Debian package."""
    # The app keeps the list. This file of it needs nothing installed.
    startup = runpy.run_path(str(ROOT / "python/connect6_qt/startup.py"))
    missing: dict[str, str] = startup["absent_libraries"]()
    return missing


def has_fonts() -> bool:
    """Whether the system has any font, which a bare container does not."""
    return any(path.is_file() for path in Path("/usr/share/fonts").rglob("*"))


def as_root() -> list[str] | None:
    """The prefix that runs a command as root, or None if this user cannot."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    if shutil.which("sudo") is None:
        return None
    may = sys.stdin.isatty() or step("sudo", "-n", "true")
    return ["sudo"] if may else None


def apt_install(*packages: str) -> bool:
    """Install Debian packages if this user may, and tell if it worked."""
    prefix = as_root()
    if prefix is None:
        return False
    say(f"installing system packages: {' '.join(packages)}")
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    step(*apt, "update")
    return step(*apt, "install", "--yes", "--no-install-recommends", *packages)


def provide_qt_libraries() -> None:
    """Install the system libraries that Qt lacks, or give the line that installs them."""
    missing = missing_qt_libraries()
    if shutil.which("apt-get") is None:
        if missing and (manager := next(filter(shutil.which, ("dnf", "zypper")), None)):
            names = " ".join(f"'{library}()(64bit)'" for library in missing)
            say(f"Qt needs some libraries. To install them:\n    sudo {manager} install {names}")
        elif missing:
            say(f"Qt needs these libraries; install the packages with them: {' '.join(missing)}")
        return
    packages = [*missing.values(), *([] if has_fonts() else ["fonts-dejavu-core"])]
    if packages and not apt_install(*packages):
        line = f"sudo apt-get update && sudo apt-get install {' '.join(packages)}"
        say(f"Qt needs some system packages. To install them:\n    {line}")


def needs_qt(args: Sequence[str]) -> bool:
    """Whether these arguments open the window, draw a PNG picture or prepare for tests."""
    if not args or any(arg.lower().endswith("png") for arg in args):
        return True
    commands = {path.stem for path in (ROOT / "python/connect6_cli/commands").glob("*.py")}
    return args[0] not in commands and not args[0].startswith("-")


def selection_for(args: Sequence[str]) -> list[str]:
    """The options that select the optional packages these arguments need."""
    without_jax = WITHOUT_JAX.get((sys.platform, platform.machine()))
    if args and args[0] in ("test", "setup"):
        return [*EVERYTHING, *(["--no-extra", "train"] if without_jax else [])]
    if args and args[0] == "train" and without_jax:
        raise SetupError(f"the trainer needs JAX, which is not built for {without_jax}.")
    selection = ["--extra", "train"] if args and args[0] == "train" else []
    if any(arg.partition("=")[0] == "--cluster" for arg in args):
        selection += ["--extra", "cluster"]
    return selection


def test(args: Sequence[str]) -> int:
    """Run the tests, and return a status that is 0 only if all pass."""
    if args:
        return subprocess.call([PYTHON, "-m", "pytest", *args])
    # The bindings are tested from Python; a Rust test of them would need libpython to link.
    cargo = ["cargo", "test", "--release", "--locked", "--manifest-path", "rust/engine/Cargo.toml"]
    rust = subprocess.call(cargo, cwd=ROOT)
    cores = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
    python = subprocess.call([PYTHON, "-m", "pytest", *cores], cwd=ROOT)
    if rust:
        say("the Rust tests failed; see above")
    return rust or python


def play(args: Sequence[str]) -> int:
    """Become the `connect6` command, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-P", "-m", "connect6_cli", *args]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda number, frame: None)  # The child gets Ctrl-C too.
    return subprocess.call(command)


def main(args: Sequence[str]) -> int:
    """Set up, then do what the arguments ask."""
    try:
        if sys.version_info < (3, 11):  # noqa: UP036
            raise SetupError(f"this needs Python 3.11 or later, not {sys.version.split()[0]}")
        if sys.platform == "linux" and needs_qt(args):
            provide_qt_libraries()
        install(*selection_for(args))
        if args and args[0] == "setup":
            return 0
        return test(args[1:]) if args and args[0] == "test" else play(args)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
