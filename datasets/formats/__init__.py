"""Readers of the files that users already have, in a folder for each family.

`registry.py` lists the formats, and `reading.py` takes a file from its bytes to items and labels. A companion
is a file with no replies, such as a card or lorebook, that gives other files' items their context.
"""
