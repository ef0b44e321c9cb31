"""The script that takes the manual's pictures still can."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_every_picture_of_the_guide_is_taken(tmp_path):
    guide = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    names = re.findall(r"\(images/([\w-]+)\.png\)", guide)
    command = [sys.executable, ROOT / "scripts" / "screenshots.py", "--into", tmp_path, *names]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1"}, check=True, timeout=120)
    assert "window" in names
    assert sorted(file.stem for file in tmp_path.glob("*.png")) == sorted(names)
