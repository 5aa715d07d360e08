"""Having items graded: a job, a single line's checks, and a replay of labelled items."""
