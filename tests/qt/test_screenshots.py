"""The script that takes the manual's pictures still can."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_script_takes_every_picture_of_the_manual_and_no_other(tmp_path):
    pages = " ".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    names = set(re.findall(r"\(images/([\w-]+)\.png\)", pages))
    command = [sys.executable, ROOT / "scripts" / "screenshots.py", "--into", tmp_path]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1"}, check=True, timeout=170)
    assert "window" in names
    assert {file.stem for file in tmp_path.glob("*.png")} == names
