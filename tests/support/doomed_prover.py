"""A prover that saves at every tick, and dies when a save is written but not committed.

Run as `python doomed_prover.py STONES STORE SAVES`. It prints a line after each whole save, and
dies in the one that follows SAVES of them.
"""

import itertools
import math
import os
import sqlite3
import sys

import connect6_core as c6
from connect6_core.prover import store

KILLED = 77


def main(stones, path, saves):
    commits, connect = itertools.count(), sqlite3.connect

    def die_if_due(statement):
        if statement == "COMMIT" and next(commits) == int(saves):
            os._exit(KILLED)

    def doomed(*arguments, **options):
        database = connect(*arguments, **options)
        # With no cache, the file itself is changed before the commit.
        database.execute("PRAGMA cache_size = 0")
        database.set_trace_callback(die_if_due)
        return database

    sqlite3.connect = doomed
    store._LEAST_SECONDS, store._SAVING_SHARE = 0, math.inf
    options = {"store": path, "on_progress": lambda proof: print("saved", flush=True)}
    c6.solve(c6.Game(stones), kind="any", time=100, threads=1, **options)


if __name__ == "__main__":
    main(*sys.argv[1:])
