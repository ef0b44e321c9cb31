"""Settings and fixtures for every test."""

import os
import runpy
import signal
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from servers import MailboxServer, RelayServer

pytest.register_assert_rewrite("ledger", "random_friend", "random_user")

# Not setdefault: a desktop's own choice of platform would open real windows.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":
    # There the offscreen platform does not look for the system's fonts, and warns.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))

# Neither the tests nor their children can reach another machine. Nor is the public mailbox server
# or relay ever chosen: a test that wants them starts its own, and puts their addresses here.
OFFLINE = Path(__file__).with_name("support") / "offline"
runpy.run_path(str(OFFLINE / "sitecustomize.py"))
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(OFFLINE), os.getenv("PYTHONPATH")]))
os.environ["CONNECT6_MAILBOX"] = os.environ["CONNECT6_RELAY"] = "no server has been started"

# Without bytecode, each child would take seconds to compile its imports. It is kept out of sight.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.pycache_prefix = str(Path(__file__).resolve().parents[1] / ".pytest_cache" / "bytecode")
    os.environ["PYTHONPYCACHEPREFIX"], sys.dont_write_bytecode = sys.pycache_prefix, False

# A shell starts background jobs with Ctrl-C ignored, and their children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--stress", action="store_true", help="run the long suite")


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("stress"):
        pytest.skip("only with --stress")


@pytest.fixture
def qtbot(qtbot):
    """A wait fails after a minute. Its usual five seconds can be too few on a busy machine."""
    for name in ("waitUntil", "waitSignal", "waitActive", "waitExposed"):
        setattr(qtbot, name, partial(getattr(qtbot, name), timeout=60_000))
    return qtbot


@pytest.fixture(scope="session")
def shared():
    """The folder of real games and positions beside the checkout. Skips the test without it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "games").is_dir():
        pytest.skip("no ../shared folder of real games")
    return folder


@pytest.fixture(scope="session")
def mailbox():
    """A real mailbox server on loopback."""
    with MailboxServer() as server:
        yield server


@pytest.fixture(scope="session")
def relay():
    """A real transit relay on loopback."""
    with RelayServer() as server:
        yield server


@pytest.fixture(scope="module")
def scheduler():
    """A Dask scheduler on this machine, with no workers yet."""
    with pytest.importorskip("distributed").LocalCluster(
        n_workers=0, processes=True, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster
