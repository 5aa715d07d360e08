"""Retuning a rubric from labels, and its versions."""
