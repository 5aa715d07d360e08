"""The run check: bounds on the judge's errors in one run, from a random sample of it."""
