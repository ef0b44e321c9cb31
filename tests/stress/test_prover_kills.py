"""The prover is killed again and again, mostly in mid-save, and its store loses no saved work."""

import random
import subprocess
import sys
import time

import connect6_core as c6
import doomed_prover
from connect6_core import _native
from connect6_core.goals import Goal
from connect6_core.prover.store import opened

UNDECIDED = "J10 I9 K9"
NEVER = -1


def nodes_kept(store):
    game, prover = c6.Game(UNDECIDED), _native.Prover(1, 64)
    with opened(store, game) as kept:
        kept.load_work(prover)
    return sum(note.nodes for color in c6.Color if (note := prover.note(Goal(game, color).key())))


def test_kills_of_the_prover(tmp_path, length, tally):
    dice, store = random.Random(0), tmp_path / "db"
    c6.solve(c6.Game(UNDECIDED), kind="any", nodes=100_000, threads=1, store=store)
    kept = first = nodes_kept(store)
    for kill in range(length(3, 60)):
        saves = (0, NEVER, dice.randint(1, 3))[kill % 3]
        command = [sys.executable, doomed_prover.__file__, UNDECIDED, store, str(saves)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            if saves == NEVER:
                assert run.stdout.readline()
                time.sleep(dice.random() / 5)
                run.kill()
            else:
                assert run.wait() == doomed_prover.KILLED
        tally.update({"kills": 1, "kills that left a journal": len(list(tmp_path.glob("*-*")))})
        before, kept = kept, nodes_kept(store)
        assert kept >= before if saves else kept == before
    assert tally["kills that left a journal"]
    assert kept > first > 0
    resumed = c6.solve(c6.Game(UNDECIDED), kind="any", nodes=1, store=store)
    assert resumed.tried or resumed.defences
