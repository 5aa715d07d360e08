"""The `roll` command: the tested models write replies to a suite's cases. Start at planning.py."""
