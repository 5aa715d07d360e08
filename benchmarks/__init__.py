"""Fits the embedded judge's weights and measures judges. Run from the root: python -m benchmarks.NAME."""
