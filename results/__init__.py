"""What a run came to: its pass rates and trends, and the release gate."""
