"""A run's results: its pass rates and trends, and the release gate."""
