"""The desktop entry and the bundle's launcher. packaging/bundle.py checks each bundle it builds."""

import configparser
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from connect6_qt import startup

PACKAGING = Path(__file__).parents[1] / "packaging"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are parts for Linux")


def read_entry(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"))
    return parser["Desktop Entry"]


def fake_program(folder):
    folder.mkdir()
    program = folder / "connect6"
    program.write_text("#!/bin/sh\necho started\n")
    program.chmod(0o755)
    return program


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def add_to_menu(*args, folder=PACKAGING):
    return subprocess.run(["sh", folder / "add-to-menu.sh", *args], capture_output=True, text=True)


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def start_from_menu(data):
    """Undoes the escapes of the value; those of its quoted argument are the shell's too."""
    command = read_entry(data / "applications/connect6.desktop")["Exec"].removesuffix(" %f")
    return subprocess.check_output(re.sub(r"\\\\", r"\\", command), shell=True, text=True)


@pytest.mark.parametrize("name", ["bin", "my games", "六子棋", "a\"b'c$d`e\\f&g"])
def test_the_entry_starts_the_program_wherever_it_lies(data, tmp_path, name):
    assert add_to_menu(fake_program(tmp_path / name)).returncode == 0
    assert start_from_menu(data) == "started\n"


def test_the_program_on_the_path_is_added_with_its_icon_and_removed(data, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(fake_program(tmp_path / "bin").parent), prepend=os.pathsep)
    add_to_menu()
    icon = read_entry(PACKAGING / "connect6.desktop")["Icon"]
    wanted = ["applications/connect6.desktop", f"icons/hicolor/scalable/apps/{icon}.svg"]
    assert (files_in(data), start_from_menu(data)) == (wanted, "started\n")
    add_to_menu("--remove")
    assert files_in(data) == []


def test_a_bundle_adds_its_own_program(data, tmp_path):
    bundle = fake_program(tmp_path / "bundle").parent
    (bundle / "connect6.svg").write_text("<svg/>")
    for name in ("add-to-menu.sh", "connect6.desktop"):
        shutil.copy(PACKAGING / name, bundle)
    add_to_menu(folder=bundle)
    assert start_from_menu(data) == "started\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["nothing"], "not a program"), (["--add"], "usage"), (["100%/connect6"], "%, =")],
)
def test_a_bad_program_is_refused(data, tmp_path, monkeypatch, args, cause):
    fake_program(tmp_path / "100%")
    monkeypatch.chdir(tmp_path)
    done = add_to_menu(*args)
    assert (done.returncode, cause in done.stderr, data.exists()) == (2, True, False)


def test_the_entry_has_the_names_that_the_app_gives_the_desktop():
    code = (
        "from connect6_qt.launch import _application; app = _application();"
        "print(app.desktopFileName(), app.applicationName())"
    )
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    names = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    file, window_class = names.split()
    assert read_entry(PACKAGING / f"{file}.desktop")["StartupWMClass"] == window_class


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_outside_engines_get_the_users_library_path_and_not_the_bundles(own):
    environment = {f"{name}_ORIG": value for name, value in own.items()}
    environment |= {"LD_LIBRARY_PATH": "/bundle/_internal", "QT_PLUGIN_PATH": "/bundle/plugins"}
    runpy.run_path(str(PACKAGING / "launcher.py"))["restore"](environment)
    assert environment == own | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


@pytest.mark.parametrize("error", [ImportError("libQt6Core.so.6"), ModuleNotFoundError("PySide6")])
def test_a_damaged_bundle_is_not_sent_to_pip(error, monkeypatch):
    monkeypatch.setattr(startup, "absent_libraries", dict)
    assert "pip" in startup.explain_import_error(error)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert startup.explain_import_error(error).endswith("Unpack the whole bundle again.")


def test_a_missing_plugin_is_not_blamed_on_the_display(monkeypatch):
    monkeypatch.setattr(startup, "absent_libraries", dict)
    message = 'Could not find the Qt platform plugin "xcb" in ""'
    assert message in startup.explain_platform_failure([message], {"DISPLAY": ":0"})
