"""The app is killed in mid-save again and again, on one data folder, and loses no game.

A game is acknowledged once its autosave has been written. What comes later may be lost, but nothing
that was typed or played by then disappears, and a game that had ended never changes.
"""

import contextlib
import itertools
import multiprocessing
import random
import shutil
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import doomed_app
from connect6_core import Record, parse_games, read_games
from connect6_qt.migrations import games
from connect6_qt.model import Settings
from ledger import assert_holds, game_played, work_in

PATIENCE = 120


@dataclass
class Story:
    """What the app has told of one game."""

    sides: str = ""
    levels: set = field(default_factory=set)
    """The level acknowledged, and any chosen since."""
    acknowledged: Record | None = None
    saved: Record | None = None


class Witness:
    """Hears the app's news over all its lives, and holds the disk to it."""

    def __init__(self, folder):
        self._folder = folder
        self.stories = defaultdict(Story)
        self._due = None
        """The game that must come back, unless it has ended since it was acknowledged."""
        self.in_save = False
        self.last_call = ""

    def started(self, name, text, sides, level, notice):
        assert not notice
        if self._due and self._stored(self._due).result is None:
            assert name == self._due, "the game in progress did not come back"
        if (story := self.stories.get(name)) and story.acknowledged:
            _check(_record(text), story.acknowledged)
            assert (sides, level in story.levels) == (story.sides, True)

    def acknowledged(self, name, text, sides, level):
        story, self._due = self.stories[name], name
        if story.acknowledged:
            _check(_record(text), story.acknowledged)
        story.acknowledged, story.sides, story.levels = _record(text), sides, {level}

    def level(self, name, level):
        self.stories[name].levels.add(level)

    def saved(self, name, text):
        self.stories[name].saved = _record(text)

    def leaving(self, name):
        self._due = None

    def saving(self, in_save):
        self.in_save = in_save

    def ripe(self, call):
        self.last_call = call

    def fault(self, error):
        raise AssertionError(error)

    def check_disk(self):
        """While no app runs."""
        for name, story in self.stories.items():
            if story.acknowledged:
                _check(self._stored(name), story.acknowledged)
            if story.saved:
                _check(*read_games(self._folder / f"{name}.sgf"), story.saved)

    def _stored(self, name):
        (record,) = read_games(self._folder / "home" / "games" / f"{name}.sgf")
        return record


def _record(text):
    (record,) = parse_games(text)
    return record


def _check(record, earlier):
    assert_holds(record, work_in(earlier))
    assert record.game.stones[: len(earlier.game.stones)] == earlier.game.stones
    if earlier.result is not None:
        assert game_played(record) == game_played(earlier), "the game played has changed"


def _processes():
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    # Importing is most of the cost of a start, so it is done once.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "connect6_qt.app"])
    return context


def run_and_kill(witness, *arguments):
    """Starts the app, kills it when it is ripe, and hears what else it had told by then."""
    context = _processes()
    pipe, its_end = context.Pipe(duplex=False)
    process = context.Process(target=doomed_app.live, args=(its_end, *arguments), daemon=True)
    process.start()
    its_end.close()
    witness.in_save, heard = False, set()

    def hear():
        kind, *news = pipe.recv()
        getattr(witness, kind)(*news)
        heard.add(kind)

    try:
        while not {"ripe", *(() if arguments[2] == "migration" else ["started"])} <= heard:
            assert pipe.poll(PATIENCE), "the app hangs"
            hear()
    finally:
        process.kill()
        process.join()
    with pipe, contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            hear()


def moments():
    """Each kind of save in turn, and after how many calls to the disk the kill comes."""
    for number in itertools.count():
        for save in ("autosave", "Save over a file"):
            yield save, 1 + number * 47 % (150 if save == "autosave" else 20)


def test_kills(tmp_path, length, tally):
    dice, witness = random.Random(1), Witness(tmp_path)
    plan = moments()
    while tally["kills inside a save"] < length(9, 200):
        (save, calls), hold = next(plan), tally["kills"] % 5 < 4
        run_and_kill(witness, tmp_path, dice.random(), save, calls, hold)
        assert witness.in_save or not hold
        tally.update({"kills": 1, "kills inside a save": witness.in_save})
        tally[f"kills inside a save: {save}"] += witness.in_save
        tally[f"kills right after {witness.last_call}"] += hold
        witness.check_disk()

    run_and_kill(witness, tmp_path, 0, "autosave", 1, True)
    tally["games"] = sum(bool(story.acknowledged) for story in witness.stories.values())
    assert tally["games"] > 0


def test_kills_in_a_migration(tmp_path, length, tally):
    """Each start gets a little further, and the last finds what one whole run would have made."""
    old = Path(__file__).parents[1] / "compatibility" / "samples" / "games-1.1.0"
    whole, killed = (shutil.copytree(old, tmp_path / name / "home") for name in ("whole", "killed"))
    dice = random.Random(2)
    for _ in range(length(5, 100)):
        if len([*killed.glob("games/*-*-*-*"), *killed.glob("autosave/*")]) < 6:
            break
        run_and_kill(
            Witness(killed.parent), killed.parent, 0, "migration", dice.randint(1, 15), True
        )
        tally["kills in a migration"] += 1
    for home in (whole, killed):
        games.migrate(Settings(home))
    assert _files(killed) == _files(whole)
    assert set(_files(old).values()) <= set(_files(killed).values())


def _files(folder):
    return {
        file.relative_to(folder): file.read_bytes()
        for file in folder.rglob("[!.]*.*")
        if file.is_file() and file.suffix != ".sqlite"
    }
