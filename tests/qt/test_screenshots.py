"""The script that takes the manual's pictures still can."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = ROOT / "scripts" / "screenshots.py"


def pictures_in_the_manual():
    pages = " ".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    return set(re.findall(r"\(images/([\w-]+)\.png\)", pages))


def test_the_script_knows_every_picture_of_the_manual_and_no_other():
    assert set(runpy.run_path(str(SCRIPT))["SCENES"]) == pictures_in_the_manual()


@pytest.mark.parametrize("names", [["window"], pytest.param([], marks=pytest.mark.long, id="all")])
def test_the_script_takes_them(tmp_path, names):
    command = [sys.executable, SCRIPT, *names, "--into", tmp_path]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1"}, check=True, timeout=170)
    assert {file.stem for file in tmp_path.glob("*.png")} == set(names or pictures_in_the_manual())
