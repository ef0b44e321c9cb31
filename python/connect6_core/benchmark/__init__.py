"""Benchmarks that anyone can run again: speed, and sets of positions."""
