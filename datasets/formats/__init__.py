"""Readers of the files that users already have, in a folder for each family. `registry.py` lists them.

The modules here serve them all: `reading.py` takes a file from its bytes to items and labels.
"""
