"""Grading: planning a job, running it, and reading its verdicts and cost."""
