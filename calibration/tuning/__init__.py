"""Retuning a rubric from labels, and testing whether it helped. DSPy is imported here and nowhere else."""
