"""Retuning a rubric as a job, and moving between its versions."""
