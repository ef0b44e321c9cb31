"""The app is killed in mid-save again and again, on one data folder, and loses no game.

A stone is acknowledged once the autosave that it started has been written. A later one may be lost.
"""

import contextlib
import itertools
import multiprocessing
import random
import sys
from collections import defaultdict
from dataclasses import dataclass, field

import doomed_app
from connect6_core import Game, read_games

PATIENCE = 120


@dataclass
class Story:
    """What the app has told of one game. A line is a tuple of stones."""

    shown: set = field(default_factory=set)
    sides: str = ""
    levels: set = field(default_factory=set)
    """The level acknowledged, and any chosen since."""
    acknowledged: tuple = ()
    endings: set = field(default_factory=set)
    """The acknowledged lines in which the game has ended."""
    saved: tuple = ()
    may_be_over: bool = False


class Witness:
    """Hears the app's news over all its lives, and holds the disk to it."""

    def __init__(self, folder):
        self._folder = folder
        self.stories = defaultdict(Story)
        self._recent = set()
        self._on_board = None
        self._files = {}
        self.in_save = False
        self.last_call = ""

    def started(self, name, stones, sides, level, notice):
        assert not notice
        last = self.stories.get(self._on_board)
        if last and last.acknowledged and not last.may_be_over:
            assert name == self._on_board, "the game in progress did not come back"
        if story := self.stories.get(name):
            assert stones in story.shown
            assert _begins(stones, story.acknowledged), "acknowledged stones are gone"
            assert sides == story.sides
            assert level in story.levels
            story.may_be_over = False
        for other, files in self._files.items():
            _check_kept(self.stories[other], *files, restored=stones if other == name else ())
        self._recent = set()
        self.shown(name, stones, sides, level)

    def shown(self, name, stones, sides, level):
        story, self._on_board = self.stories[name], name
        self._recent.add(name)
        story.shown.add(stones)
        story.sides = sides
        story.levels.add(level)
        story.may_be_over |= Game(stones).outcome is not None

    def acknowledged(self, name, stones, sides, level, ended):
        story = self.stories[name]
        story.acknowledged, story.levels = stones, {level}
        if ended:
            story.endings.add(stones)

    def level(self, name, level):
        self.stories[name].levels.add(level)

    def saved(self, name, stones):
        self.stories[name].saved = stones

    def leaving(self, name):
        self.stories[name].may_be_over = True

    def saving(self, in_save):
        self.in_save = in_save

    def ripe(self, call):
        self.last_call = call

    def fault(self, error):
        raise AssertionError(error)

    def read_disk(self, every_game=False):
        """Reads the files while no app runs. They are judged once the next start has restored."""
        self._files = {
            name: [
                [_line(file) for file in self._folder.glob(pattern)]
                for pattern in (f"{name}.sgf", f"home/games/{name}-*.sgf")
            ]
            for name in (self.stories if every_game else self._recent)
        }


def _check_kept(story, own, archived, restored):
    assert {*own, *archived} <= story.shown
    assert story.endings <= set(archived), "a finished game is not in the archive"
    lines = (*own, *archived, restored)
    assert any(_begins(line, story.acknowledged) for line in lines), "a game is lost"
    if story.saved:
        (line,) = own
        assert line == story.saved or _begins(line, story.acknowledged), "neither old nor new"
        story.saved = line


def _line(file):
    (record,) = read_games(file)
    return tuple(map(str, record.game.stones))


def _begins(line, beginning):
    return line[: len(beginning)] == beginning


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
        while not {"started", "ripe"} <= heard:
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
        for save in doomed_app.SAVES:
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
        witness.read_disk()

    witness.read_disk(every_game=True)
    run_and_kill(witness, tmp_path, 0, "autosave", 1, True)
    tally["games"] = sum(bool(story.acknowledged) for story in witness.stories.values())
    assert tally["games"] > 0
