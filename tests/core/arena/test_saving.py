"""The order of a match's file, and players that change between two runs."""

import shutil
import sys
import threading
from pathlib import Path

import pytest

import connect6_core as c6
import mock_engine
from connect6_core import networks
from connect6_core.arena import command, runner, versions
from job_samples import first_empty_points

ENGINE = "nodes=100,hash=1"
BOOK = ["J10 K11 K9", "J10 J11 K9", "J10 I9 K9", "J10 A1 K9", "J10 A2 K9", "J10 A3 K9", "J10 A4 K9"]
NETWORK = Path(__file__).parents[3] / "rust/engine/network.c6net"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def play(player, games, **options):
    return c6.match(ENGINE, player, games, openings=BOOK, output="m.sgf", resume=True, **options)


def numbers():
    return [int(record.event.split()[-1]) for record in c6.read_games("m.sgf")]


def edit(path, text="\n# Better\n"):
    with Path(path).open("a") as file:
        file.write(text)


class TestOrder:
    @pytest.fixture
    def slow(self, monkeypatch):
        """Game 2 ends only once this is set, or the match is stopped."""
        release, play_game = threading.Event(), runner.play_game

        def held(fixture, stop, listen):
            while fixture.number == 2 and not release.wait(0.01) and not stop.is_set():
                pass
            game = play_game(fixture, stop, listen)
            if fixture.number == 13:
                release.set()
            return game

        monkeypatch.setattr(runner, "play_game", held)
        return release

    def interrupted(self):
        def interrupt(result):
            if len(result.games) == 3:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            play(first_empty_points, 5, workers=2, on_progress=interrupt)
        assert numbers() == [1, 3, 4]

    def test_a_slow_game_takes_its_place(self, slow):
        result = play(first_empty_points, 14, workers=3)
        assert numbers() == list(range(1, 15))
        assert [r.game for r in c6.read_games("m.sgf")] == [game.game for game in result.games]

    def test_a_sequential_test_leaves_no_gap(self, slow):
        result = play(first_empty_points, 14, workers=3, sprt=(0, 400))
        assert numbers() == [game.number for game in result.games] == list(range(1, 11))

    def test_a_gap_is_filled_between_games_that_the_user_has_changed(self, slow):
        self.interrupted()
        records = list(c6.read_games("m.sgf"))
        records[1].tree.root.comment = "Look :) [here] (or not"
        records[1].tree.root.place("A1")
        c6.write_games("m.sgf", records)
        slow.set()
        play(first_empty_points, 5)
        assert numbers() == [1, 2, 3, 4, 5]
        assert list(c6.read_games("m.sgf"))[2] == records[1]

    def test_a_file_with_other_games_is_only_added_to(self, slow):
        self.interrupted()
        c6.write_games("m.sgf", list(c6.read_games("m.sgf"))[::-1])
        before = Path("m.sgf").read_bytes()
        slow.set()
        play(first_empty_points, 5, workers=1)
        assert Path("m.sgf").read_bytes().startswith(before)
        assert numbers() == [4, 3, 1, 2, 5]


@pytest.mark.parametrize(
    ("form", "encoding"), [("contest", "utf-8"), ("text", "utf-8"), ("sgf", "utf-16")]
)
def test_no_game_is_added_to_a_file_that_was_saved_in_another_form(form, encoding):
    play(first_empty_points, 2)
    path = Path("m.sgf")
    converted = c6.records.format_games(c6.read_games(path), form).encode(encoding)
    path.write_bytes(converted)
    with pytest.raises(ValueError, match="no longer SGF in UTF-8; rename it"):
        play(first_empty_points, 3)
    assert path.read_bytes() == converted
    path.rename("converted")
    play(first_empty_points, 3)
    assert numbers() == [1, 2, 3]


class TestChangedPlayers:
    def refused(self, player, change, difference):
        first = play(player, 1)
        before = Path("m.sgf").read_bytes(), Path("m.sgf.journal").read_bytes()
        change()
        with pytest.raises(ValueError, match=f"is not the same player: {difference}"):
            play(player, 2)
        assert (Path("m.sgf").read_bytes(), Path("m.sgf.journal").read_bytes()) == before
        return first

    def test_another_release(self, monkeypatch):
        def upgrade():
            monkeypatch.setattr(versions, "__version__", "9.0.0")

        assert self.refused(ENGINE, upgrade, "our release was .* now 9.0.0") == play(ENGINE, 1)

    def test_lost_games_come_back_though_the_match_cannot_go_on(self, monkeypatch):
        play(ENGINE, 2)
        Path("m.sgf").unlink()
        monkeypatch.setattr(versions, "__version__", "9.0.0")
        with pytest.raises(ValueError, match="cannot go on"):
            play(ENGINE, 4)
        assert numbers() == [1, 2]

    def test_another_built_in_network(self, monkeypatch):
        def rebuild():
            monkeypatch.setattr(networks, "digest", lambda _: "other")

        self.refused(ENGINE, rebuild, "the built-in network has changed")

    def test_another_network_file(self, monkeypatch):
        shutil.copy(NETWORK, "my.c6net")
        network = networks.load(None)
        monkeypatch.setattr(networks, "load", lambda _: network)
        self.refused(f"{ENGINE},network=my.c6net", lambda: edit("my.c6net"), "my.c6net has changed")

    @pytest.mark.parametrize("name", ["saved_bot.py:choose", "saved_bot:choose"])
    @pytest.mark.parametrize("file", ["saved_bot.py", "saved_helper.py"])
    def test_another_function_file(self, name, file):
        Path("saved_bot.py").write_text("from saved_helper import choose")
        Path("saved_helper.py").write_text("def choose(game): return game.empty_points()[:2]")
        first = self.refused(f"function={name}", lambda: edit(file), f"{file} has changed")
        with pytest.warns(UserWarning, match=f"{file} has changed since the games in m.sgf"):
            assert play(f"function={name}", 1) == first

    def test_another_file_behind_a_callable(self):
        Path("saved_callable.py").write_text("def choose(game): return game.empty_points()[:2]")
        sys.path.insert(0, str(Path.cwd()))
        choose = __import__("saved_callable").choose
        self.refused(choose, lambda: edit("saved_callable.py"), "saved_callable.py has changed")

    def test_another_program(self):
        shutil.copy(mock_engine.__file__, "bot.py")
        program = {"cmd": [sys.executable, "-S", "bot.py"]}
        self.refused(program, lambda: edit("bot.py"), "bot.py has changed")

    def test_a_file_that_is_only_saved_again_is_the_same(self):
        shutil.copy(mock_engine.__file__, "bot.py")
        program = {"cmd": [sys.executable, "-S", "bot.py", "none", "heard.txt"]}
        play(program, 1)
        shutil.copy(mock_engine.__file__, "bot.py")
        assert len(play(program, 2).games) == 2

    def test_a_program_that_changes_during_a_match_ends_it(self):
        shutil.copy(mock_engine.__file__, "bot.py")
        program = {"cmd": [sys.executable, "-S", "bot.py"]}
        with pytest.raises(OSError, match=r"bot\.py has changed while games were being played"):
            play(program, 4, workers=1, on_progress=lambda _: edit("bot.py"))
        assert numbers() == [1]


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("./engine gtp -model net.bin.gz --config=a.cfg games.log", "engine net.bin.gz a.cfg"),
        ("./python3 -u bot.py", "bot.py"),
        ("./engine bot.py", "engine bot.py"),
        ("sh engine", "engine"),
        ("./python3 -m bot", "bot.py"),
        ("./python3 -m pack.main", "main.py"),
    ],
)
def test_the_files_that_make_a_program(line, files):
    Path("bots/pack").mkdir(parents=True)
    for name in ("engine", "net.bin.gz", "a.cfg", "games.log", "python3", "bot.py", "pack/main.py"):
        Path("bots", name).touch()
    found = command.files(line.split(), "bots", search_path=True)
    assert " ".join(path.name for path in found) == files
