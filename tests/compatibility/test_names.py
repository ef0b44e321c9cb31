"""The public names, options, JSON keys and protocol commands are as they were released."""

import io
import json
import runpy
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_cli.main import main
from connect6_core.analysis import examiner
from connect6_core.benchmark import speed

HERE = Path(__file__).parent
LISTS = runpy.run_path(str(HERE / "surface.py"))["LISTS"]
FOUR = "J10 A1 S1 K10 L10 A19 S19 M10 C16 A7 S7"
PROOF = "to_move verdict win_in turn line nodes"
LINE = "turn score win_in pv"
PLAYER = "name elo elo_error elo_interval games wins losses draws score"
MATCH = "first second games wins losses draws score repeats pairs elo elo_error elo_interval"
MATCH += " seconds_per_turn"

# Command lines, and their keys. "a.b" is the key b of the objects under a. test_files.py has
# those of `train`.
JSON_KEYS = {
    "solve four.sgf": f"{PROOF} tried unanswered defences",
    "solve four.sgf --game all": f"game black white {PROOF} tried unanswered defences",
    "solve one-bad.text --game all --turn 9": "game black white skipped",
    "solve four.sgf --turn 3 --kind any --nodes 300 --threads 1": f"{PROOF} tried unanswered "
    "defences",
    "verify PROOF": f"{PROOF} size black white stones",
    "analyze four.sgf --nodes 50": f"to_move {LINE} depth nodes time "
    "lines.turn lines.score lines.win_in lines.pv",
    "review J10": "black white result ending accuracy.black accuracy.white "
    "decided reasons.black reasons.white turns.merit turns.imposed moments finished "
    + " ".join(
        f"turns.{key}"
        for key in f"number color judgement {LINE} best best_score best_win_in best_pv "
        "last_chance reason points".split()
    ),
    "convert one-bad.text out.sgf": "format games lost skipped.game skipped.line skipped.reason",
    "match level=1 PROGRAM -n 2 --sprt 0 20 --openings four.sgf": f"{MATCH} finished output "
    "sprt.elo0 sprt.elo1 sprt.llr sprt.bound sprt.accepted "
    "forfeits.game forfeits.player forfeits.reason",
    "tournament level=1 level=2 -n 1": "finished output "
    + " ".join(f"players.{key}" for key in PLAYER.split())
    + " "
    + " ".join(f"pairings.{key}" for key in f"{MATCH} sprt forfeits".split()),
    "selfplay games -n 1 --nodes 10": "games played",
    "bench --time 0.001 --threads 1": "profile cpu_path signature threads one_thread all_threads "
    "separate_engines place_and_undo_ns vector_evaluation_ns scalar_evaluation_ns",
    "bench wins.tsv --time 0.01": "scores.file scores.measure scores.positions scores.missed "
    "scores.proved_lost scores.median_ms",
}

# Each command of the protocols, and how its answer starts.
DIALOGUE = [
    ("name", "name Connect6"),
    *((line, None) for line in ("time 5", "depth 1", "threads 1", "level 10", "vcf", "unvcf")),
    ("new black", "move JJ"),
    ("white KKKI", None),
    ("black IJKJ", None),
    ("end", None),
    ("new white", None),
    ("move JJ", "move "),
    ("error", "move "),
    ("next", "move "),
    ("name?", "name Connect6"),
    ("new black", "move JJ@@"),
    ("nonsense", "error: "),
]


@pytest.mark.parametrize("file", LISTS)
def test_names_and_signatures(file):
    if file == "environment.txt":
        pytest.importorskip("pettingzoo")
    assert LISTS[file]() == (HERE / file).read_text().splitlines()


def test_the_package_shows_no_other_name():
    assert [name for name in dir(c6) if not name.startswith("__")] == sorted(c6.__all__)
    assert isinstance(c6.__version__, str)


def test_threats_unpack_in_order():
    assert c6.Threats._fields == ("stones_to_block", "windows", "blocks")


def keys(value):
    found = set()
    for key, inner in value.items():
        inner = inner[0] if isinstance(inner, list) and inner else inner
        found |= {f"{key}.{name}" for name in inner} if isinstance(inner, dict) else {key}
    return found


@pytest.mark.parametrize("line", JSON_KEYS)
def test_json_keys(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for module, name in ((examiner, "NODES"), (speed, "_ROUNDS")):
        monkeypatch.setattr(module, name, 100)
    monkeypatch.setattr(speed, "_SIGNATURE_DEPTH", 2)
    c6.write_games("four.sgf", c6.Game(FOUR))
    Path("one-bad.text").write_text("1.j10 2.j10k9\n1.j10 2.k11k9")
    Path("wins.tsv").write_text(f"stones\twin_in\n{FOUR}\t1\n")
    quitter = f"""cmd="{sys.executable}" -S -c "print('name', input())\""""
    words = {"PROGRAM": quitter, "PROOF": str(HERE / "samples/quiet.c6proof")}
    main([words.get(word, word) for word in line.split()] + ["--json"])
    (printed,) = capsys.readouterr().out.splitlines()
    assert keys(json.loads(printed)) == set(JSON_KEYS[line].split())


@pytest.fixture
def answers(monkeypatch, capsys):
    def answers(*lines):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        assert main(["engine", "--hash", "1"]) == 0
        return capsys.readouterr().out.splitlines()

    return answers


def test_the_protocols_commands(answers):
    expected = [answer for _, answer in DIALOGUE if answer]
    found = answers(*(line for line, _ in DIALOGUE))
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected
    assert answers("print") == str(c6.Game()).splitlines()
    assert any("quit" in line for line in answers("help"))
    assert answers("quit", "name") == answers("exit", "name") == []
