"""Input past each limit of the manual is refused by name, within a cap on memory and on time.

The time is the processor's, which other load does not change. A friend's limits are tested with
the rest of that protocol, since a message past them is never read.
"""

import re
import shlex
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from functools import partial

import pytest

import connect6_core as c6
import mock_engine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

MB = 2**20
MEMORY, SECONDS = 1500 * MB, 20
CAPPED = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
from connect6_cli.main import main
sys.exit(main())
"""
PROOF = b"Connect6 proof 1\n"
CONVERT = "convert input out.sgf"


def text(start, piece, count, end=""):
    return lambda path: path.write_text(start + piece * count + end)


def hollow(start, path):
    """A file of a terabyte that takes no room."""
    with path.open("wb") as file:
        file.write(start)
        file.truncate(2**40)


def endless(path):
    path.symlink_to("/dev/zero")


def packed(start, megabytes):
    """A zlib stream of `start` and then zeros, with no end. Only two blocks are compressed."""
    packer = zlib.compressobj()
    head, block = (
        packer.compress(part) + packer.flush(zlib.Z_FULL_FLUSH) for part in (start, bytes(MB))
    )
    return head + block * megabytes


def proof(megabytes):
    return lambda path: path.write_bytes(PROOF + packed(b"//J10\n", megabytes))


def too_many_steps(path):
    path.write_bytes(PROOF + zlib.compress(b"//J10\n" + bytes(4 * 4_000_001), 1))


def swollen_store(column, path):
    c6.solve(c6.Game("J10"), kind="any", nodes=1, threads=1, store=path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE work SET {column} = ?", [packed(b"", 4096)])


CASES = {
    "a record's size": (partial(hollow, b"(;"), CONVERT, "limit of 256 MB"),
    "an endless record": (endless, CONVERT, "limit of 256 MB"),
    "endless standard input": (endless, "convert - out.sgf", "limit of 256 MB"),
    "lines": (text("J10", "\n", 20_000_001), CONVERT, "limit of 20,000,000"),
    "games": (text("", "(;B[jj])", 1_000_001), f"{CONVERT} --game 1000001", "limit of 1,000,000"),
    "a game's length": (text("(;C[", "x", 16 * MB, "])"), CONVERT, "limit of 16,777,216"),
    "a cell": (text('moves\n"', "x", 131_073, '"'), CONVERT, "131,?072"),
    "nesting": (text("", "(;", 1_000_000), CONVERT, "limit of 2,000"),
    "a set-up": (text("(", ";AE[aa:ss]", 1_000_000, ")"), CONVERT, "limit of 2,000"),
    "openings": (endless, "match level=1 level=1 --openings input", "limit of 256 MB"),
    "a set of positions": (endless, "bench input", "limit of 256 MB"),
    "a proof's file": (partial(hollow, PROOF), "verify input", "limit of 256 MB"),
    "a proof unpacked": (proof(4096), "verify input", "limit of 256 MB"),
    "a proof's steps": (too_many_steps, "verify input", "too large to check"),
    **{
        f"a store's {column}": (
            partial(swollen_store, column),
            "solve J10 --kind any --threads 1 --store input",
            "limit of 640 MB",
        )
        for column in ("steps", "notes")
    },
    "a network": (partial(hollow, b"C6NETWK\n\2\0\0\0"), "analyze J10 --network input", "damaged"),
    "a table": (endless, "analyze J10 --hash 100000", "not enough memory"),
}


# These take some seconds each, and so are left to --stress.
SLOW = ("games", "a set-up", "a store's steps", "a store's notes", "an endless record", "openings")


def run(folder, arguments):
    with (folder / "input").open("rb") as source:
        command = [sys.executable, "-c", CAPPED, *arguments]
        return subprocess.run(command, cwd=folder, stdin=source, capture_output=True, text=True)


@pytest.mark.parametrize("case", CASES)
def test_input_past_a_limit_is_refused(case, tmp_path, length):
    if length(case in SLOW, False):
        pytest.skip("only with --stress")
    make, line, complaint = CASES[case]
    make(tmp_path / "input")
    done = run(tmp_path, line.split())
    assert done.returncode == 2, done.stderr
    assert re.fullmatch(f"connect6: .*{complaint}.*\n", done.stderr)
    (tmp_path / "input").unlink()


def test_a_shard_past_its_limit_is_refused(tmp_path):
    endless(tmp_path / "input")
    hollow(b"C6SHARD\n\1\0", tmp_path / "shard-00000.c6data")
    done = run(tmp_path, ["selfplay", "."])
    assert (done.returncode, "64 MB" in done.stderr) == (2, True), done.stderr
    (tmp_path / "shard-00000.c6data").unlink()


def test_our_engine_outlasts_a_line_of_any_length(tmp_path, length):
    with (tmp_path / "input").open("wb") as file:
        file.seek(length(MB, MEMORY))
        file.write(b"\nname\n")
    done = run(tmp_path, ["engine", "--threads", "1"])
    assert done.stdout == "error: the line is longer than 4096 bytes\nname Connect6\n"
    (tmp_path / "input").unlink()


def test_a_program_that_floods_its_output_forfeits(tmp_path):
    endless(tmp_path / "input")
    program = shlex.join(mock_engine.player(tmp_path, "flood-one-line")["cmd"])
    done = run(tmp_path, ["match", "level=1", f"cmd={program}", "-n", "1"])
    assert (done.returncode, "flooded its output" in done.stdout) == (0, True), done.stderr
