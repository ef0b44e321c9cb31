"""The stored samples, which a release wrote and every later one must read.

A sample is never changed or made again. A new version of a format gets a new one beside it.
"""

import lzma
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def samples(tmp_path, monkeypatch):
    """Works in an unpacked copy of the samples."""
    folder = shutil.copytree(Path(__file__).with_name("samples"), tmp_path / "samples")
    for packed in folder.rglob("*.xz"):
        packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    monkeypatch.chdir(folder)
    return folder
