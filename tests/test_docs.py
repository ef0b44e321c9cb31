"""The examples in the README and the manual run, and their links lead somewhere.

A page's `python` blocks are executed and its `pycon` blocks are checked as doctests. They run in
order, in one namespace and in an empty folder, as for a reader who follows the page.

Each `connect6` line of an `sh` block is parsed as written. Those that need nothing but records and
a network are then run, with small limits.

The examples of earlier releases are run too, since programs written from them must keep working.
"""

import doctest
import re
import shlex
import shutil
from itertools import takewhile
from pathlib import Path

import click
import pytest

import connect6_core as c6
from connect6_cli import commands
from connect6_cli.main import cli, main
from connect6_core.analysis import examiner
from connect6_core.arena.options import parse_player
from connect6_core.point import names
from positions import full_board

# Drawing a picture would else start an application on which no later test can open a window.
pytestmark = pytest.mark.usefixtures("qapp")

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RELEASED = sorted(ROOT.glob("tests/compatibility/samples/examples-*.md"))
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SHELL = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)[^)]*\)")
CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.MULTILINE | re.DOTALL)
# The commands that are run, and what is added to make them quick: an option's last value counts.
SMALL = {
    "analyze": ["--time", "0.01", "--threads", "1"],
    "convert": [],
    "match": ["--games", "1", "--workers", "1"],
    "review": ["--effort", "1", "--threads", "1"],
    "selfplay": ["--games", "1", "--nodes", "20"],
    "solve": ["--time", "0.01", "--threads", "1"],
    "tournament": ["--games", "1", "--workers", "1"],
}


def read(page):
    return page.read_text(encoding="utf-8")


def run_examples(text, name):
    namespace = {"__name__": "example"}
    for block in EXAMPLE.finditer(text):
        language, code = block.groups()
        line = text.count("\n", 0, block.start(2))
        if language == "python":
            exec(compile("\n" * line + code, name, "exec"), namespace)
        else:
            test = doctest.DocTestParser().get_doctest(code, namespace, name, name, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            namespace = test.globs


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES + RELEASED if EXAMPLE.search(read(page))],
    ids=lambda page: page.name,
)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(read(page), str(page))


@pytest.mark.parametrize("wrong", ["```python\nassert x == 2\n```", "```pycon\n>>> x\n2\n```"])
def test_a_wrong_example_fails(wrong):
    with pytest.raises(AssertionError):
        run_examples(f"```python\nx = 1\n```\n{wrong}", "page")


def command_lines():
    """The arguments of each `connect6` line, up to any pipe or redirection."""
    seen = set()
    for page in PAGES + RELEASED:
        for line in "".join(SHELL.findall(read(page))).replace("\\\n", " ").splitlines():
            if line.startswith("connect6 ") and line not in seen:
                seen.add(line)
                words = shlex.split(line, comments=True)[1:]
                arguments = list(takewhile(lambda word: word[:1] not in tuple("|<>&"), words))
                yield pytest.param(arguments, id=f"{page.name}: {' '.join(arguments)}")


def parse(arguments, monkeypatch):
    """The command's name, or None for the window, and its values. No file has to exist."""
    name = arguments[0] if arguments and arguments[0] in commands.names() else None
    with monkeypatch.context() as patch:
        patch.setattr(click.Path, "convert", lambda self, value, *_: value)
        command = commands.load(name) if name else cli
        try:
            with command.make_context("connect6", arguments[1 if name else 0 :]) as context:
                values = context.params
        except click.exceptions.Exit:  # --help or --version
            return None, {}
    if name is None and not (values["invite"] or values["join"]):
        assert all(re.search(r"[./]|^[A-Z-]", word) for word in arguments), "not a file"
    if name in ("match", "tournament"):
        for player in values.get("players") or (values["first"], values["second"]):
            parse_player(player)
    return name, values


def provide(path):
    """Make a file that an example reads."""
    path.parent.mkdir(parents=True, exist_ok=True)
    game = c6.Game(full_board()[:29])
    if path.suffix == ".c6net":
        shutil.copy(ROOT / "rust/engine/network.c6net", path)
    elif path.suffix == ".csv":
        path.write_text(f"moves\n{names(game.stones)}\n")
    else:
        is_collection = path.stem.endswith("s")  # games.sgf, but not game.sgf
        c6.write_games(path, [game] * (20 if is_collection else 1))


@pytest.mark.parametrize("arguments", list(command_lines()))
def test_command_lines_work(arguments, tmp_path, monkeypatch):
    name, values = parse(arguments, monkeypatch)
    line = " ".join(arguments)
    if name not in SMALL or re.search(r"cmd=|--cluster|--openings (?!none)", line):
        return
    source = values.get("source", "")
    if source == "-":
        return
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(examiner, "NODES", 200)
    for file in re.findall(r"[\w/.-]+\.c6net", line) + ([source] if "." in source else []):
        provide(Path(file))
    assert main([*arguments, *SMALL[name]]) == 0


@pytest.mark.parametrize(
    "line", ["solve", "solve J10 --fast", "slove J10", "match speed=1 level=1"]
)
def test_a_wrong_command_line_fails(line, monkeypatch):
    with pytest.raises((click.UsageError, ValueError, AssertionError)):
        parse(line.split(), monkeypatch)


def test_every_command_is_in_the_table():
    listed = re.findall(r"^\| `connect6 (\w+)", read(ROOT / "docs/commands.md"), re.MULTILINE)
    assert sorted(listed) == commands.names()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in LINK.findall(CODE.sub("", read(page))):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
