"""The parts of `distil.py`."""
