"""Builds the request that SillyTavern would send, from its saved files. Start at replay.py."""
