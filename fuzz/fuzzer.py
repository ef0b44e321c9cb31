"""Fuzz one of the parsers, guided by coverage.

Usage: python fuzz/fuzzer.py TARGET FOLDER [libFuzzer options, such as -max_total_time=60]

TARGET is a module of fuzz/targets. FOLDER keeps the inputs worth mutating from run to run. An
input that fails is saved beside it; give that file in place of FOLDER to run just that input.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import atheris

import targets


def main() -> None:
    """Run until the time is up or an input fails."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", choices=targets.NAMES)
    parser.add_argument("folder", type=Path)
    options, flags = parser.parse_known_args()

    with atheris.instrument_imports(include=["connect6_core", "connect6_qt"]):
        target = targets.load(options.target)
    folder: Path = options.folder
    longest = max(1000, 2 * max(map(len, target.SEEDS)))
    defaults = ["-timeout=10", f"-max_len={longest}", f"-artifact_prefix={folder}-"]
    if not folder.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(target.SEEDS):
            (folder / f"seed-{number}").write_bytes(seed)
        # Coverage says nothing about the inside of a regular expression, so keywords are given.
        words = folder.with_name(f"{folder.name}.words")
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        defaults += [f"-dict={words}"] if target.WORDS else []
    atheris.Setup([sys.argv[0], *defaults, *flags, str(folder)], target.check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
